"""The man behind a camera: from what he should frame to how he pans, tilts and zooms.

Every step is a filter with a short reach, over all the frames of a scene at once. So he needs no
memory of the whole match, and sees no more than FORESIGHT frames ahead.
"""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.cameras.camera import Points
from game.cameras.passage import bell
from game.director.scene import Framing, Series
from sim_core.recording.frames import FRAME_RATE

# The limits of a real camera and its head.
PAN_SPEED, TILT_SPEED = 60.0, 25.0  # degrees a second
ZOOM_SPEED = 2.0  # the factor by which the picture may grow or shrink in a second
NARROWEST, WIDEST = 2.5, 60.0  # degrees, vertically

# In the picture, from -1 to 1 each way. What is kept stays clear of the score bug and the straps.
_SAFE_SIDE, _SAFE_TOP, _SAFE_FOOT = 0.88, 0.74, 0.66
_LEASH = 0.75  # of that: where he starts to chase the ball, before he has to zoom out for it
_FILLED, _RAISED = 0.84, 0.05  # the height that what is wanted takes up, and its middle
_SLACK = 0.25  # in the log of the picture's size: a smaller change needs no getting ready for

# Reaches, in frames.
_AIM, _ZOOM, _STEADY, _WARNING = 22, 44, 12, 24
_READY = _AIM + _STEADY + _WARNING
FORESIGHT = max(_READY, _ZOOM) + _STEADY


def operate(framing: Framing, aspect: float) -> Points:
    """(frames, 3): the heading and the pitch in radians, and the log of the tangent of half the
    vertical field of view."""
    wanted, kept = framing.wanted - framing.eye, framing.kept - framing.eye
    pan, tilt, slope = _composed(wanted, framing.eye, aspect)
    pan, tilt = (_smoothed(each, _AIM + framing.lag, framing.lag) for each in (pan, tilt))
    zoom = np.maximum(_smoothed(np.log(slope), _ZOOM), _in_reach_of(np.log(slope)) - _SLACK)

    across, up = _on_lens(kept, pan, tilt)
    leash = _LEASH * _smoothed(slope, _AIM)
    pan -= _chase(across, -leash * aspect * _SAFE_SIDE, leash * aspect * _SAFE_SIDE)
    tilt += _chase(up, -leash * _SAFE_FOOT, leash * _SAFE_TOP)
    pan, tilt = _steadied(pan, math.radians(PAN_SPEED)), _steadied(tilt, math.radians(TILT_SPEED))

    zoom = np.maximum(zoom, _widest_nearby(_zoom_to_keep(*_on_lens(kept, pan, tilt), aspect)))
    zoom = _steadied(np.clip(zoom, zoom_of(NARROWEST), zoom_of(WIDEST)), math.log(ZOOM_SPEED))
    return np.stack([pan, tilt, zoom], 1)


def zoom_of(fov: float) -> float:
    return math.log(math.tan(math.radians(fov) / 2))


def fov_of(zoom: float) -> float:
    return math.degrees(2 * math.atan(math.exp(zoom)))


def _composed(rays: Points, eye: Points, aspect: float) -> tuple[Series, Series, Series]:
    """The tightest picture of each frame's points, taken by itself."""
    x, y, z = rays.mean(axis=1).T
    inward = math.atan2(-eye[1], -eye[0])  # headings wrap round behind the camera, unseen
    pan = inward + (np.arctan2(y, x) - inward + math.pi) % math.tau - math.pi
    tilt = np.arctan2(z, np.hypot(x, y))
    for _ in range(2):  # perspective shifts the points as the camera turns
        across, up = _on_lens(rays, pan, tilt)
        slope = np.maximum(np.ptp(across, axis=1) / aspect, np.ptp(up, axis=1) / _FILLED) / 2
        pan = pan - np.arctan(_middle(across))
        tilt = tilt + np.arctan(_middle(up) - _RAISED * slope)
    return pan, tilt, np.clip(slope, *np.exp([zoom_of(NARROWEST), zoom_of(WIDEST)]))


def _on_lens(rays: Points, pan: Series, tilt: Series) -> tuple[Points, Points]:
    """Rightwards and upwards, as tangents."""
    x, y, z = np.moveaxis(rays, -1, 0)
    pan, tilt = pan[:, None], tilt[:, None]
    level = x * np.cos(pan) + y * np.sin(pan)
    ahead = np.maximum(level * np.cos(tilt) + z * np.sin(tilt), 0.5)
    right, up = x * np.sin(pan) - y * np.cos(pan), z * np.cos(tilt) - level * np.sin(tilt)
    return right / ahead, up / ahead


def _middle(values: Points) -> Series:
    return (values.min(axis=1) + values.max(axis=1)) / 2


def _chase(places: Points, low: Series, high: Series) -> Series:
    """The turn that brings them back between `low` and `high`."""
    over = np.maximum(np.arctan(places.max(axis=1)) - np.arctan(high), 0.0)
    under = np.minimum(np.arctan(places.min(axis=1)) - np.arctan(low), 0.0)
    return over + under


def _zoom_to_keep(across: Points, up: Points, aspect: float) -> Series:
    needs = (np.abs(across) / (aspect * _SAFE_SIDE), up / _SAFE_TOP, -up / _SAFE_FOOT)
    return np.log(np.max(needs, axis=(0, 2), initial=1e-6))


def _in_reach_of(zoom: Series) -> Series:
    """The tightest from which the lens can open in time, at half its speed, for what is coming."""
    coming = sliding_window_view(np.pad(zoom, (0, _READY), "edge"), _READY + 1)
    return (coming - np.arange(_READY + 1) * math.log(ZOOM_SPEED) / FRAME_RATE / 2).max(axis=1)


def _widest_nearby(zoom: Series) -> Series:
    """He opens up before he must, and does not close again at once."""
    return sliding_window_view(np.pad(zoom, _WARNING, "edge"), 2 * _WARNING + 1).max(axis=1)


def _smoothed(values: Series, reach: int, lag: int = 0) -> Series:
    weights = bell(np.arange(-reach, reach + 1.0), reach + 1)
    return np.convolve(np.pad(values, (reach + lag, reach - lag), "edge"), weights, "valid")


def _steadied(values: Series, speed: float) -> Series:
    """No faster than `speed` a second. Smoothing cannot quicken it again."""
    step, limited = speed / FRAME_RATE, values.tolist()
    if np.abs(np.diff(values)).max(initial=0.0) > step:
        for frame in range(1, len(limited)):
            before = limited[frame - 1]
            limited[frame] = min(max(limited[frame], before - step), before + step)
    return _smoothed(np.array(limited), _STEADY)
