"""From the moves that frames announce, and from their jumps, to one-shots with exact times."""

import math
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from animation.clips import Clip
from animation.graph import Graph, OneShot
from animation.pose import LEFT_SIDE, RIGHT_SIDE
from animation.script import BOTH_FEET, MAX_CUES, MAX_JUMPS, NEVER
from animation.vectors import Vector
from sim_core.recording.frames import FRAME_RATE, Hand
from sim_core.records import Table

MAX_WIND_UP_S = 0.85
MAX_AIM = math.radians(70)
FULL_JUMP_SPEED = 2.2  # m/s: a smaller hop gets less of a dip
RUNNING_SPEED = 2.0  # m/s: a faster run-up is a bound, with little dip
_RUN_UP_FRAMES = 6
LATE_S = 1.5 / FRAME_RATE  # a move that ends sooner than this before its contact was given up


class Action(NamedTuple):
    """A move as it turned out. Times count from the first frame given."""

    shot: OneShot
    hand: int  # Hand
    side: int  # the hand that leads
    begin: float
    contact: float
    given_up: float
    point: Vector
    bearing: float  # of the point, to the left of his facing at the contact


def runs(flags: NDArray[np.bool_]) -> list[list[int]]:
    """The start and stop of each run of true flags."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return edges.reshape(-1, 2).tolist()


def actions_of(graph: Graph, body: Table, origin: float, left_handed: bool) -> list[Action]:
    """`body` is one person's frames, the first of them at recording time `origin`."""
    moves, starts = body["move"], body["move_start"]
    if not moves.any():
        return []
    changes = np.flatnonzero((np.diff(moves) != 0) | (np.diff(starts) != 0)) + 1
    edges = [0, *changes.tolist(), len(body)]
    past = np.arange(len(body)) / FRAME_RATE >= body["contact_time"] - origin
    actions = []
    for first, stop in pairwise(edges):
        if shot := graph.moves.get(moves[first]):
            # The first frame after the contact has the last word on its time and place.
            final = first + int(past[first:stop].argmax()) if past[first:stop].any() else stop - 1
            actions.append(_action(shot, body[final], origin, stop / FRAME_RATE, left_handed))
    return actions


def _action(shot: OneShot, frame: Any, origin: float, stop: float, left_handed: bool) -> Action:
    contact, hand = frame["contact_time"] - origin, int(frame["hand"])
    wind_up = min(max(frame["contact_time"] - frame["move_start"], shot.wind_up), MAX_WIND_UP_S)
    left = hand == Hand.LEFT or (hand != Hand.RIGHT and left_handed)
    point = (frame["contact_x"], frame["contact_y"], frame["contact_z"])
    bearing = math.atan2(point[1] - frame["y"], point[0] - frame["x"]) - frame["facing"]
    return Action(
        shot,
        hand,
        LEFT_SIDE if left else RIGHT_SIDE,
        contact - wind_up,
        contact,
        stop if stop < contact - LATE_S else NEVER,
        point,
        math.remainder(bearing, math.tau),
    )


def write_cues(
    script: Any,
    graph: Graph,
    rows: dict[Clip, int],
    actions: list[Action],
    frames: Table,
    start: float,
) -> None:
    """Fill a Script's cues and jumps. The frames and actions start at `start` in its time."""
    cues = [_move_cue(action, rows, start) for action in actions]
    jumps, z = [], frames["z"]
    for first, stop in runs(z > 0.0):
        take_off, landing = (first - 1) / FRAME_RATE, stop / FRAME_RATE
        knee = _driven_knee(actions, take_off)
        jumps.append((start + take_off, start + landing, knee))
        running = knee != BOTH_FEET or _run_up_speed(frames, first) > RUNNING_SPEED
        shots = (graph.running_take_off if running else graph.take_off, graph.landing)
        speed = np.diff(z[first : first + 2], prepend=0.0).max() * FRAME_RATE
        strength = min(speed / FULL_JUMP_SPEED, 1.0)
        cues += _jump_cues(shots, rows, start + take_off, start + landing, strength)
    script["cue_count"] = min(len(cues), MAX_CUES)
    script["jump_count"] = min(len(jumps), MAX_JUMPS)
    for index, cue in enumerate(cues[:MAX_CUES]):
        script["cues"][index] = cue
    for index, jump in enumerate(jumps[:MAX_JUMPS]):
        script["jumps"][index] = jump


def _move_cue(action: Action, rows: dict[Clip, int], start: float) -> tuple[float, ...]:
    shot, contact = action.shot, start + action.contact
    clip = shot.two_handed if shot.two_handed and action.hand == Hand.BOTH else shot.clip
    aim = min(max(action.bearing, -MAX_AIM), MAX_AIM) if shot.aims else 0.0
    times = (start + action.begin, contact, contact + shot.follow_through, start + action.given_up)
    return (rows[clip] + action.side, *times, shot.fade_in, shot.fade_out, 1.0, aim)


def _jump_cues(
    shots: tuple[OneShot, OneShot],
    rows: dict[Clip, int],
    take_off: float,
    landing: float,
    strength: float,
) -> list[tuple[float, ...]]:
    up, down = shots
    rising = (take_off - up.wind_up, take_off, landing + up.follow_through)
    falling = (max(landing - down.wind_up, take_off), landing, landing + down.follow_through)
    return [
        (rows[shot.clip], *times, NEVER, shot.fade_in, shot.fade_out, strength, 0.0)
        for shot, times in ((up, rising), (down, falling))
    ]


def _run_up_speed(frames: Table, airborne: int) -> float:
    before, last = frames[max(airborne - _RUN_UP_FRAMES, 0)], frames[airborne]
    return (
        math.hypot(last["x"] - before["x"], last["y"] - before["y"]) * FRAME_RATE / _RUN_UP_FRAMES
    )


def _driven_knee(actions: list[Action], take_off: float) -> int:
    for action in actions:
        if action.shot.off_one_foot and action.begin - 0.2 <= take_off <= action.contact:
            return action.side
    return BOTH_FEET
