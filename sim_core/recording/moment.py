"""The match at any instant, between frames too."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.events import LAST_CONTACT
from sim_core.recording.frames import FRAME_RATE, Frame
from sim_core.recording.in_hands import frames_as_shown
from sim_core.recording.recording import Frames, Recording
from sim_core.records import Table

_BALL = ("ball_x", "ball_y", "ball_z")


class Moment(NamedTuple):
    """Positions and angles are interpolated; everything else is that of the frame before."""

    time: float
    match: Frame
    bodies: Table  # (cast,) of BodyFrame
    ball: NDArray[np.float64]  # (3,) m


def moment_at(recording: Recording, time: float) -> Moment:
    time = min(max(time, 0.0), recording.duration)
    index = min(int(time * FRAME_RATE + 1e-6), recording.frame_count - 1)
    pair = frames_as_shown(recording, index, index + 2)
    if recording.header.origin and index and not pair.bodies["present"][0].any():
        # A hole in real tracking leaves one empty frame, which would flash.
        index -= 1
        time, pair = index / FRAME_RATE, frames_as_shown(recording, index, index + 1)
    match, bodies = pair.match[:1].copy()[0], pair.bodies[0].copy()
    ball = np.array([match[axis] for axis in _BALL])
    if len(pair.match) == 2 and pair.match[1]["period"] == match["period"]:
        share = time * FRAME_RATE - index
        _move_on(bodies, pair.bodies[1], share)
        if not pair.match["ball_unseen"].any():
            ball = _ball_between(recording, pair, index / FRAME_RATE, time)
        match["ball_x"], match["ball_y"], match["ball_z"] = ball
    return Moment(time, match, bodies, ball)


def _move_on(bodies: Table, after: Table, share: float) -> None:
    shares = share * (bodies["present"] & after["present"])
    for name in ("x", "y", "z", "gaze_pitch"):
        bodies[name] += shares * (after[name] - bodies[name])
    for name in ("facing", "gaze"):
        bodies[name] += shares * ((after[name] - bodies[name] + math.pi) % math.tau - math.pi)


def _ball_between(
    recording: Recording, pair: Frames, start: float, time: float
) -> NDArray[np.float64]:
    """The path runs through each contact, or a slowed bounce would turn round in mid-air."""
    stop = start + 1 / FRAME_RATE
    first, last = ([frame[axis] for axis in _BALL] for frame in pair.match)
    contacts = [e for e in recording.events_between(start, stop) if e["kind"] <= LAST_CONTACT]
    if recording.header.origin:  # a real match's contacts lie on the path already
        contacts = []
    times = [start, *(e["time"] for e in contacts), stop]
    points = np.array([first, *([e["x"], e["y"], e["z"]] for e in contacts), last])
    return np.array([np.interp(time, times, points[:, axis]) for axis in range(3)])
