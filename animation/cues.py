"""From a body's actions and jumps to one-shots with exact times."""

import math
from typing import Any

import numpy as np

from animation.actions import Action
from animation.arrays import runs
from animation.clips import Clip
from animation.graph import Graph, OneShot
from animation.script import BOTH_FEET, MAX_CUES, MAX_JUMPS, NEVER, NO_NUDGE
from sim_core.geometry import clamp
from sim_core.recording.frames import FRAME_RATE, Hand
from sim_core.records import Table

MAX_AIM = math.radians(70)
FULL_JUMP_SPEED = 2.2  # m/s: a smaller hop gets less of a dip
RUNNING_SPEED = 2.0  # m/s: a faster run-up is a bound, with little dip
EARLY_LEAP_S = 0.2  # before a move's wind-up: a take-off so soon is still for that move
_RUN_UP_FRAMES = 6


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
        if any(action.is_down_between(take_off, landing) for action in actions):
            continue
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


def _move_cue(action: Action, rows: dict[Clip, int], start: float) -> tuple[Any, ...]:
    shot, contact = action.shot, start + action.contact
    clip = shot.two_handed if shot.two_handed and action.hand == Hand.BOTH else shot.clip
    aim = clamp(action.bearing, -MAX_AIM, MAX_AIM) if shot.aims else 0.0
    times = (start + action.begin, contact, contact + shot.follow_through, start + action.given_up)
    return (rows[clip] + action.side, *times, shot.fade_in, shot.fade_out, 1.0, aim, NO_NUDGE)


def _jump_cues(
    shots: tuple[OneShot, OneShot],
    rows: dict[Clip, int],
    take_off: float,
    landing: float,
    strength: float,
) -> list[tuple[Any, ...]]:
    up, down = shots
    rising = (take_off - up.wind_up, take_off, landing + up.follow_through)
    falling = (max(landing - down.wind_up, take_off), landing, landing + down.follow_through)
    return [
        (rows[shot.clip], *times, NEVER, shot.fade_in, shot.fade_out, strength, 0.0, NO_NUDGE)
        for shot, times in ((up, rising), (down, falling))
    ]


def _run_up_speed(frames: Table, airborne: int) -> float:
    before, last = frames[max(airborne - _RUN_UP_FRAMES, 0)], frames[airborne]
    return (
        math.hypot(last["x"] - before["x"], last["y"] - before["y"]) * FRAME_RATE / _RUN_UP_FRAMES
    )


def _driven_knee(actions: list[Action], take_off: float) -> int:
    for action in actions:
        if action.shot.off_one_foot and action.begin - EARLY_LEAP_S <= take_off <= action.contact:
            return action.side
    return BOTH_FEET
