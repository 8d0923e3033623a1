"""Brings a tracked player to the ball that he plays. The Recording itself is never changed.

Tracking often has him a metre from it, or on top of it, and never has him jump. What is done to a
frame depends only on those within _REACH_FRAMES, so neighbouring stretches agree.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from animation.arrays import smoothed
from animation.ball import SAME_TOUCH_S
from sim_core.physics.constants import GRAVITY
from sim_core.recording.easing import eased
from sim_core.recording.events import TOUCHES
from sim_core.recording.frames import FRAME_RATE, NOBODY, Move
from sim_core.recording.in_hands import frames_as_shown
from sim_core.recording.recording import Frames, Recording
from sim_core.records import Table

Points = NDArray[np.complex128]  # x + iy, in metres

FARTHEST = 3.0  # m: a man who is further from the ball than that did not play it
_EASE_FRAMES = {"soccer": 36, "basketball": 20}  # to leave the tracked path, and to rejoin it
_STEADY_FRAMES = {"soccer": 7, "basketball": 6}  # either side, over which the way is smoothed
_REACH_FRAMES = 60
_LOWEST_JUMP = 0.08  # m


class Room(NamedTuple):
    """Where the animation can meet the ball, in metres from the body's axis."""

    ahead: float
    slack: float  # any way round that
    top: float = math.inf  # the ball's height when he stands, as a share of his own
    leap: float = 0.0  # the most that he jumps for it


_AT_THE_FEET, _IN_HANDS = Room(0.42, 0.25), Room(0.38, 0.12)
_ROOMS = {
    "soccer": {
        Move.HEADER: Room(0.2, 0.15, top=0.95, leap=0.7),
        Move.CHEST: Room(0.25, 0.15),
        Move.TACKLE: Room(0.6, 0.3),
        Move.SLIDE: Room(0.9, 0.5),
        Move.DIVE: Room(0.3, 1.5),
        Move.CATCH: Room(0.42, 0.2, top=1.2, leap=0.7),
        Move.THROW_IN: Room(0.25, 0.1),
        Move.OVERHEAD_PASS: _IN_HANDS,
    },
    "basketball": {
        Move.JUMP_SHOT: Room(0.35, 0.12, top=1.15, leap=0.6),
        Move.FREE_THROW: Room(0.35, 0.12, top=1.22, leap=0.2),
        Move.LAYUP: Room(0.37, 0.15, top=1.15, leap=0.8),
        Move.DUNK: Room(0.5, 0.15, top=1.22, leap=1.0),
        Move.DRIBBLE: Room(0.25, 0.36),
    },
}
_OTHERWISE = {"soccer": _AT_THE_FEET, "basketball": Room(0.48, 0.2, top=1.2, leap=0.8)}
_HELD = {"soccer": _IN_HANDS, "basketball": Room(0.32, 0.28)}


def staged_frames(recording: Recording, start: int, stop: int) -> Frames:
    """As `recording.frames`. A simulated match's need nothing done."""
    if not recording.header.origin:
        return recording.frames(start, stop)
    first, sport = max(start - _REACH_FRAMES, 0), recording.header.sport
    match, bodies = frames_as_shown(recording, first, stop + _REACH_FRAMES)
    bodies = bodies.copy()
    events = recording.events_between(
        (first - 0.5) / FRAME_RATE, (first + len(match) - 1) / FRAME_RATE
    )
    events = events[np.isin(events["kind"], TOUCHES)]
    holders = match["holder"][match["grip"] > 0]
    for body in sorted({*events["player"].tolist(), *holders.tolist()} - {NOBODY}):
        own, touches = bodies[:, body], events[events["player"] == body]
        at = np.rint(touches["time"] * FRAME_RATE).astype(np.intp).clip(first) - first
        rooms = [
            _room(sport, own[frame], time) for frame, time in zip(at, touches["time"], strict=True)
        ]
        _close_in(own, match, body, sport, dict(zip(at.tolist(), rooms, strict=True)))
        height = recording.header.cast[body].height
        for touch, frame, room in zip(touches, at, rooms, strict=True):
            rise = min(match["ball_z"][frame] - room.top * height, room.leap)
            _jump(own, touch["time"] - first / FRAME_RATE, rise)
    span = slice(max(start, 0) - first, stop - first)
    return Frames(match[span], bodies[span])


def staged_events(recording: Recording, events: Table, match: Table, origin: float) -> Table:
    """With the ball where the staged frames have it. The first of those is at `origin`."""
    if not recording.header.origin:
        return events
    events, times = events.copy(), origin + np.arange(len(match)) / FRAME_RATE
    for axis in "xyz":
        events[axis] = np.interp(events["time"], times, match[f"ball_{axis}"])
    return events


def _room(sport: str, frame: np.record, time: float) -> Room:
    """By the move that he makes at that time."""
    announced = abs(frame["contact_time"] - time) < SAME_TOUCH_S or frame["move"] == Move.DRIBBLE
    if not announced and sport == "basketball":
        return _HELD[sport]
    return _ROOMS[sport].get(frame["move"], _OTHERWISE[sport])


def _close_in(own: Table, match: Table, body: int, sport: str, rooms: dict[int, Room]) -> None:
    """`rooms` are by the frames of his touches."""
    held = np.flatnonzero((match["holder"] == body) & (match["grip"] > 0))
    rooms = dict.fromkeys(held.tolist(), _HELD[sport]) | rooms
    frames = np.array(sorted(rooms), np.intp)
    ahead, slack = np.array([rooms[frame][:2] for frame in frames.tolist()]).T
    place = own["x"] + 1j * own["y"]
    ball = (match["ball_x"] + 1j * match["ball_y"])[frames]
    astray = ball - place[frames] - ahead * np.exp(1j * own["facing"][frames])
    known = (own["present"][frames] > 0) & (match["ball_unseen"][frames] == 0)
    known &= np.abs(astray) < FARTHEST
    frames, astray, slack = frames[known], astray[known], slack[known]
    steps = astray * (1.0 - slack / np.maximum(np.abs(astray), slack))
    way = smoothed(eased(len(own), frames, steps, _EASE_FRAMES[sport]), _STEADY_FRAMES[sport])
    own["x"] += way.real
    own["y"] += way.imag


def _jump(own: Table, top_at: float, rise: float) -> None:
    """Unless the frames have him in the air already."""
    if rise < _LOWEST_JUMP:
        return
    heights = rise - 0.5 * GRAVITY * (np.arange(len(own)) / FRAME_RATE - top_at) ** 2
    flight = heights > 0.0
    if not own["z"][flight].any():
        own["z"][flight] = heights[flight]
