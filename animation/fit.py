"""Puts boot, thigh, chest or head on the ball: poses each contact, measures the miss, and nudges
the cue until there is none. So the touch is exact, whatever the layers add up to."""

import cmath
import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from animation.actions import Action
from animation.arrays import Floats
from animation.footwork import Footwork
from animation.graph import Part
from animation.motion import HEADING, at
from animation.script import MAX_CUES, NEVER, NO_NUDGE
from animation.skeleton import INDEX
from sim_core.geometry import TINY, clamp

ROUNDS = 12
NEAR_ENOUGH = 0.002  # m
MAX_NUDGE = np.array([1.0, 1.0, 0.6])  # m to the side, ahead and up
MAX_SLICE = math.radians(40)  # between where a clip strikes the ball and where it is struck
# A ball that runs on this fast, in m/s, has glanced off the side of the leg.
RUNS_ON, MAX_GLANCE = 2.0, math.radians(95)
SINK_PER_LUNGE = 0.55  # m that the hips drop, for each square metre of a foot's nudge

PoseAt = Callable[[float], NDArray[np.float32]]  # a body's matrices at a time in its script


def fit_cues(
    script: Any, track: Floats, start: float, actions: list[Action], radius: float, pose: PoseAt
) -> None:
    """The script's first cues are those of the actions, whose times count from `start`."""
    played = [(i, a) for i, a in enumerate(actions[:MAX_CUES]) if a.given_up == NEVER]
    for index, action in played:
        meeting, time = action.shot.meeting, start + action.contact
        if not meeting:
            continue
        heading, scale = at(track, time, HEADING), script["scale"]
        cos, sin = math.cos(heading), math.sin(heading)
        to_body = np.array([[cos, sin, 0.0], [-sin, cos, 0.0], [0.0, 0.0, 1.0]]) / scale
        moved, way = np.zeros(3), _struck_towards(action, heading)
        script["cues"][index]["nudge"] = NO_NUDGE
        for _ in range(ROUNDS):
            to_ball = to_body @ _to_ball(meeting.part, action, pose(time))
            miss = _miss(meeting.part, to_ball, radius / scale, way)
            if miss @ miss < NEAR_ENOUGH**2:
                break
            moved = np.clip(moved + miss, -MAX_NUDGE, MAX_NUDGE)
            script["cues"][index]["nudge"] = _nudge(meeting.part, action, moved)


def _struck_towards(action: Action, heading: float) -> float:
    """The way from the part to the ball, to the left of the heading."""
    meeting, impact = action.shot.meeting, action.impact
    if not isinstance(meeting, Footwork) or not impact:
        return 0.0
    sends = action.sign * meeting.sends
    off = math.remainder(impact.facing + impact.push - math.pi / 2 - heading - sends, math.tau)
    way = sends + clamp(off, -MAX_SLICE, MAX_SLICE)
    if meeting.part.own_ankle and abs(impact.going) > RUNS_ON:
        leaving = cmath.phase(impact.going) - math.pi / 2 - heading
        way = leaving + clamp(math.remainder(way - leaving, math.tau), -MAX_GLANCE, MAX_GLANCE)
    return way


def _to_ball(part: Part, action: Action, matrices: NDArray[np.float32]) -> Floats:
    """From the nearest point of the part's axis, in the field's frame."""
    joint = part.joint if part.joint in INDEX else f"{part.joint}.{'RL'[action.side]}"
    start, end = (matrices[INDEX[joint]] @ (action.sign * x, y, z, 1.0) for x, y, z in part.ends)
    axis, to_ball = end - start, action.point - start
    return to_ball - axis * clamp(to_ball @ axis / (axis @ axis + TINY), 0.0, 1.0)


def _miss(part: Part, to_ball: Floats, radius: float, way: float) -> Floats:
    """How the part must move to lie against the ball, on the side that sends it that way."""
    apart = part.radius + radius
    rise = clamp(to_ball[2] / apart, *part.rise)
    level = math.sqrt(1.0 - rise * rise)
    return to_ball - apart * np.array([-level * math.sin(way), level * math.cos(way), rise])


def _nudge(part: Part, action: Action, moved: Floats) -> tuple[float, ...]:
    """In the order of NUDGED."""
    x, y, _ = moved
    hips = moved * part.hips
    hips[2] -= SINK_PER_LUNGE * (part.own_ankle - part.other_ankle) * (x * x + max(y, 0.0) ** 2)
    right, left = (part.own_ankle, part.other_ankle)[:: int(action.sign)]
    return (*hips, part.lean * y, part.lean * x, *(right * moved), *(left * moved * (-1, 1, 1)))
