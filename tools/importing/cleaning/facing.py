"""Which way each player's trunk faces."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

from sim_core.recording.frames import FRAME_RATE, HOME
from tools.importing.cleaning.arrays import Reals, ramp, spans
from tools.importing.cleaning.grounds import ground_of
from tools.importing.tracking import Flags, Tracking, Wholes

Points = NDArray[np.complex64]  # on the ground, as x + iy, which makes headings short to write

EVERY = 3  # frames between those for which it is worked out
TURN_RATE = 9.0  # rad/s
SETTLES_S = 0.15
WATCHING = (1.2, 2.6)  # m/s: slower he faces the ball, and faster he faces his run
BACKING = (2.0, 4.0)  # the same for one who gives ground, and for a goalkeeper
STROLLING = (0.6, 1.8)  # and for everyone while the ball is dead
ON_THE_BALL = (1.5, 0.7)  # m from it, between which he stops watching it and looks up the field


def with_facing(tracking: Tracking) -> Tracking:
    """The source's own facing is kept where it has one, but turns no faster than a man can."""
    assert tracking.home_attacks is not None
    facing = np.zeros((len(tracking.cast), len(tracking.time)), np.float32)
    ball, goal_x = _watched(tracking), ground_of(tracking).goal_x
    live = np.ones(len(ball), bool) if tracking.live is None else tracking.live
    for column, player in enumerate(tracking.cast):
        place = _complex(tracking.places[:, column])
        goal = goal_x * tracking.home_attacks * (1 if player.team == HOME else -1)
        labels = np.where(np.isnan(place), 0, tracking.period)
        for span in (span for span in spans(labels) if labels[span.start]):
            frames = np.arange(span.start, span.stop)
            some = frames[::EVERY]
            angles = _inferred(
                place[some], ball[some], goal[some], live[some], bool(player.goalkeeper)
            )
            angles = np.interp(frames, some, _limited(angles, EVERY / FRAME_RATE))
            if tracking.facing is not None:
                given = tracking.facing[span, column]
                angles = _limited(np.where(np.isnan(given), angles, given), 1 / FRAME_RATE)
            facing[column, span] = angles - 2 * np.pi * np.round(angles / (2 * np.pi))
    return replace(tracking, facing=np.ascontiguousarray(facing.T))


def _complex(places: Reals) -> Points:
    return np.ascontiguousarray(places[:, :2], np.float32).view(np.complex64)[:, 0]


def _watched(tracking: Tracking) -> Points:
    """The ball, or where it probably is while it is lost."""
    ball = _complex(tracking.ball)
    seen = np.isfinite(ball)
    if not seen.any():
        return np.zeros_like(ball)
    return np.interp(tracking.time, tracking.time[seen], ball[seen]).astype(np.complex64)


def _unit(vectors: Points) -> Points:
    return (vectors / np.maximum(abs(vectors), 1e-6)).astype(np.complex64, copy=False)


def _inferred(place: Points, ball: Points, goal: Wholes, live: Flags, keeper: bool) -> Reals:
    velocity = np.gradient(place) * (FRAME_RATE / EVERY) if len(place) > 1 else 0 * place
    speed, run, upfield = abs(velocity), _unit(velocity), _unit(goal - place)
    own_ball = ramp(abs(ball - place), *ON_THE_BALL)
    interest = _unit(own_ball * upfield + (1 - own_ball) * _unit(ball - place))
    retreats = 1.0 if keeper else ramp(-(run * upfield.conj()).real, 0, 0.5) * (1 - own_ball)
    running = retreats * ramp(speed, *BACKING) + (1 - retreats) * ramp(speed, *WATCHING)
    running = np.where(live, running, ramp(speed, *STROLLING))
    heading = running * run + (1 - running) * interest
    return np.angle(gaussian_filter1d(heading, SETTLES_S * FRAME_RATE / EVERY, mode="nearest"))


def _limited(angles: Reals, step: float) -> Reals:
    """Unwrapped, and midway between the tightest bounds above and below that keep to TURN_RATE."""
    angles, allowed = np.unwrap(angles.astype(float)), TURN_RATE * step * np.arange(len(angles))

    def under(values: Reals) -> Reals:
        forward = np.minimum.accumulate(values - allowed) + allowed
        return np.minimum.accumulate((forward + allowed)[::-1])[::-1] - allowed

    return (under(angles) - under(-angles)) / 2
