"""The match at any instant, between frames too."""

import math
from types import SimpleNamespace
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.events import LAST_CONTACT
from sim_core.recording.frames import FRAME_RATE, BodyFrame, Frame
from sim_core.recording.in_hands import frames_as_shown
from sim_core.recording.recording import Frames, Recording
from sim_core.records import Table, dtype_of, joined

_FIELDS = dtype_of(Frame).names or ()
_LAST_CONTACT = int(LAST_CONTACT)
_BODY_FIELDS = dtype_of(BodyFrame).names or ()
_MOVING = slice(_BODY_FIELDS.index("x"), _BODY_FIELDS.index("gaze_pitch") + 1)
_TURNS = slice(*(_BODY_FIELDS.index(name) - _MOVING.start for name in ("facing", "gaze_pitch")))
_BALL = ["ball_x", "ball_y", "ball_z"]


class Moment(NamedTuple):
    """Positions and angles are interpolated; everything else is that of the frame before."""

    time: float
    match: Frame  # its fields as plain attributes, which are far quicker to read than a record's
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
    match = cast(Frame, SimpleNamespace(**dict(zip(_FIELDS, pair.match.item(0), strict=True))))
    bodies, ball = joined([pair.bodies[0]]), np.array([match.ball_x, match.ball_y, match.ball_z])
    if len(pair.match) == 2 and pair.match["period"][1] == match.period:
        _move_on(bodies, pair.bodies[1], time * FRAME_RATE - index)
        if not (match.ball_unseen or pair.match["ball_unseen"][1]):
            ball = _ball_between(recording, pair, index / FRAME_RATE, time)
        match.ball_x, match.ball_y, match.ball_z = ball.tolist()
    return Moment(time, match, bodies, ball)


def _move_on(bodies: Table, after: Table, share: float) -> None:
    """The six fields lie side by side, and so can be moved in one sum."""
    before, then = (each[:, None].view(np.float64)[:, _MOVING] for each in (bodies, after))
    change = then - before
    change[:, _TURNS] = (change[:, _TURNS] + math.pi) % math.tau - math.pi
    before += change * (share * (bodies["present"] & after["present"]))[:, None]


def _ball_between(
    recording: Recording, pair: Frames, start: float, time: float
) -> NDArray[np.float64]:
    """The path runs through each contact, or a slowed bounce would turn round in mid-air."""
    stop = start + 1 / FRAME_RATE
    first, last = pair.match[_BALL].tolist()
    before, after = (start, *first), (stop, *last)
    if not recording.header.origin:  # a real match's contacts lie on the path already
        events = recording.events_between(start, stop)
        contacts = events[events["kind"] <= _LAST_CONTACT][["time", "x", "y", "z"]].tolist()
        before = next((each for each in reversed(contacts) if each[0] <= time), before)
        after = next((each for each in contacts if each[0] > time), after)
    share = (time - before[0]) / (after[0] - before[0]) if time > before[0] else 0.0
    return np.array([a + share * (b - a) for a, b in zip(before[1:], after[1:], strict=True)])
