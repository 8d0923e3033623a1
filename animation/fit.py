"""Puts boot, thigh, chest or head on the ball: poses each contact, measures the miss, and nudges
the cue until there is none. So the touch is exact, whatever the layers add up to."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from animation.actions import Action
from animation.clips import Floats
from animation.graph import Part
from animation.motion import HEADING, at
from animation.script import MAX_CUES, NEVER
from animation.skeleton import INDEX
from sim_core.geometry import TINY, clamp

ROUNDS = 12
NEAR_ENOUGH = 0.002  # m
MAX_NUDGE = np.array([1.0, 1.0, 0.6])  # m to the side, ahead and up
SINK_PER_LUNGE = 0.55  # m that the hips drop, for each square metre of a foot's nudge

Poser = Callable[[float], NDArray[np.float32]]  # a body's matrices at a time in its script


def fit_cues(
    script: Any, track: Floats, start: float, actions: list[Action], radius: float, pose: Poser
) -> None:
    """The script's first cues are those of the actions, whose times count from `start`."""
    for index, action in enumerate(actions[:MAX_CUES]):
        meeting, time = action.shot.meeting, start + action.contact
        if not meeting or action.given_up != NEVER:
            continue
        heading, scale = at(track, time, HEADING), script["scale"]
        cos, sin = math.cos(heading), math.sin(heading)
        to_body = np.array([[cos, sin, 0.0], [-sin, cos, 0.0], [0.0, 0.0, 1.0]]) / scale
        moved = np.zeros(3)
        for _ in range(ROUNDS):
            to_ball = to_body @ _to_ball(meeting.part, action, pose(time))
            miss = _miss(meeting.part, to_ball, radius / scale)
            if miss @ miss < NEAR_ENOUGH**2:
                break
            moved = np.clip(moved + miss, -MAX_NUDGE, MAX_NUDGE)
            script["cues"][index]["nudge"] = _nudge(meeting.part, action, moved)


def _to_ball(part: Part, action: Action, matrices: NDArray[np.float32]) -> Floats:
    """From the nearest point of the part's axis, in the field's frame."""
    joint = part.joint if part.joint in INDEX else f"{part.joint}.{'RL'[action.side]}"
    start, end = (matrices[INDEX[joint]] @ (action.sign * x, y, z, 1.0) for x, y, z in part.ends)
    axis, to_ball = end - start, action.point - start
    return to_ball - axis * clamp(to_ball @ axis / (axis @ axis + TINY), 0.0, 1.0)


def _miss(part: Part, to_ball: Floats, radius: float) -> Floats:
    """How the part must move to lie against the back of the ball."""
    apart = part.radius + radius
    rise = clamp(to_ball[2] / apart, *part.rise)
    return to_ball - apart * np.array([0.0, math.sqrt(1.0 - rise * rise), rise])


def _nudge(part: Part, action: Action, moved: Floats) -> tuple[float, ...]:
    """In the order of NUDGED."""
    x, y, _ = moved
    hips = moved * part.hips
    hips[2] -= SINK_PER_LUNGE * (part.own_ankle - part.other_ankle) * (x * x + max(y, 0.0) ** 2)
    right, left = (part.own_ankle, part.other_ankle)[:: int(action.sign)]
    return (*hips, part.lean * y, part.lean * x, *(right * moved), *(left * moved * (-1, 1, 1)))
