"""Amends the planned steps round a kick: the standing foot is put down beside the ball and kept
there, and the other swings through."""

import cmath
import math
from typing import Any

import numpy as np

from animation.actions import Action
from animation.arrays import Floats
from animation.footwork import Footwork
from animation.motion import HEADING, X, Y, at
from animation.script import MAX_STEPS, NEVER
from sim_core.geometry import capped
from sim_core.recording.frames import FRAME_RATE
from sim_core.records import Table

# The standing foot is down this long before and after the contact, as in the CMU kicks, unless
# it would be further than PLANT_REACH metres from his axis.
PLANT_S, PLANT_REACH = (0.15, 0.26), (0.51, 0.5)
LEAST_PLANT_S = 0.05
QUICKEST_STEP_S = 0.19
ROLL_OVER_S = 0.14  # from heel to toe: any quicker, and the boot slaps down
LEFT_BEHIND = 0.62  # m from his axis, at which it must come up
LANDS_WITHIN = 0.45  # m of his axis: the kicking foot comes down under him
MAX_DODGE = 0.25  # m
PASSING_S = 0.08  # before the contact, when the kicking foot is on its way past the hips
PASSES_WITHIN = 0.25  # m of his axis, or a sprinter's foot would be flung ahead of him
RECENT_S = 0.9  # a foot that was lifted longer before the contact is left where it stands
BALL_ROOM, ROLL_CHECKED = 0.17, 0.8  # m from the ball's centre to a boot's axis, and along its path
PER_OVERLAP = 4.0  # m that a print is worth moving, for each metre less of the ball in the boot
_SHIFTS = np.add.outer([0.0, -0.06, -0.12], 1j * np.linspace(-0.3, 0.12, 15)).ravel()  # of a print
_ALONG_THE_BOOT = 1j * np.array([0.05, -0.08, -0.2])


def plant_feet(script: Any, track: Floats, start: float, actions: list[Action]) -> None:
    """The actions' times count from `start` in the script."""
    last = -NEVER
    for action in actions:
        if action.given_up == NEVER:
            _plant(script, track, start + action.contact, action, last)
            last = start + action.contact if action.touched else last


def _plant(script: Any, track: Floats, time: float, action: Action, last: float) -> None:
    """Amend the planned steps for a contact at `time`, but not those for the one at `last`."""
    meeting = action.shot.meeting
    if not isinstance(meeting, Footwork) or meeting.standing is None:
        return
    if not action.shot.reaches:
        _swing_through(script, track, time, action)
    steps = _steps_of(script, 1 - action.side)
    index = int(np.searchsorted(steps["lift"], time - QUICKEST_STEP_S)) - 1
    if (
        index < 1
        or steps["jump"][index : index + 2].any()
        or steps[index]["lift"] < max(time - RECENT_S, last - QUICKEST_STEP_S)
    ):
        return
    place = complex(at(track, time, X), at(track, time, Y))
    heading = at(track, time, HEADING)
    axes = script["scale"] * cmath.rect(1.0, heading)
    ball = (complex(*action.point[:2]) - place) / axes
    # He keeps that foot out of the way of a ball that is nearer to it than the clip expects.
    crowded = max(meeting.ball[0] - action.sign * ball.real, 0.0)
    place += axes * complex(
        action.sign * (meeting.standing[0] - min(crowded, MAX_DODGE)), meeting.standing[1]
    )
    place = _out_of_the_way(place, axes, action)
    steps[index]["x"], steps[index]["y"], steps[index]["heading"] = place.real, place.imag, heading
    _stand_through(steps[index:], track, time, script["scale"])


def _out_of_the_way(place: complex, axes: complex, action: Action) -> complex:
    """The nearest print that the ball does not roll through, as it comes or as it goes."""
    if not (impact := action.impact):
        return place
    shares = np.linspace(0.0, 1.0, 12)
    rolled = (-PLANT_S[0] * impact.coming, PLANT_S[1] * impact.going)
    ways = [complex(*capped(way.real, way.imag, ROLL_CHECKED)) for way in rolled]
    path = complex(*action.point[:2]) + np.outer(ways, shares).ravel()
    prints = place + axes * (action.sign * _SHIFTS.real + 1j * _SHIFTS.imag)
    apart = abs((prints[:, None] + axes * _ALONG_THE_BOOT)[..., None] - path).min(axis=(1, 2))
    overlap = np.maximum(BALL_ROOM - apart, 0.0)
    return complex(prints[np.argmin(abs(_SHIFTS) + PER_OVERLAP * overlap)])


def _steps_of(script: Any, side: int) -> Table:
    foot = script["feet"][side]
    return foot["steps"][: foot["count"]]


def _swing_through(script: Any, track: Floats, time: float, action: Action) -> None:
    """The kicking foot is off the ground before the clip can drag it. Its long step is planned as
    two, by way of the ball, so that the leg which the clip takes over is not left far behind."""
    foot, steps = script["feet"][action.side], _steps_of(script, action.side)
    index = int(np.searchsorted(steps["lift"], time)) - 1
    if index < 1 or steps[index]["jump"] or steps[index]["land"] < time + QUICKEST_STEP_S:
        return
    stood, begin = steps[index - 1], time - (action.contact - action.begin)
    lift = steps[index]["lift"] = min(steps[index]["lift"], max(begin, stood["land"] + ROLL_OVER_S))
    stood["settle"] = min(stood["settle"], 0.5 * (lift - stood["land"]))
    _within_reach(steps[index], track, LANDS_WITHIN * script["scale"])
    if len(steps) < MAX_STEPS and steps[index]["lift"] < time - QUICKEST_STEP_S:
        foot["steps"][index + 1 : len(steps) + 1] = steps[index:].copy()
        foot["count"] += 1
        to_ball, onward = foot["steps"][index : index + 2]
        to_ball["land"], onward["lift"] = time - PASSING_S, time - 0.9 * PASSING_S
        to_ball["x"], to_ball["y"] = at(track, time, X), at(track, time, Y)
        _within_reach(to_ball, track, PASSES_WITHIN * script["scale"])
        to_ball["heading"] = at(track, time, HEADING)


def _within_reach(step: Any, track: Floats, reach: float) -> None:
    x, y = at(track, step["land"], X), at(track, step["land"], Y)
    right, ahead = capped(step["x"] - x, step["y"] - y, reach)
    step["x"], step["y"] = x + right, y + ahead


def _stand_through(steps: Table, track: Floats, time: float, scale: float) -> None:
    """Land the first of the steps and lift the next, so that he stands long but within reach."""
    step = steps[0]

    def in_reach_until(last: float, reach: float) -> float:
        moments = np.linspace(time + math.copysign(LEAST_PLANT_S, last - time), last, 16)
        frames = np.arange(len(track)) / FRAME_RATE
        x, y = (np.interp(moments, frames, track[:, axis]) for axis in (X, Y))
        furthest = np.maximum.accumulate(np.hypot(x - step["x"], y - step["y"]))
        return float(np.interp(reach * scale, furthest, moments))

    soonest = min(step["land"], max(time - PLANT_S[0], step["lift"] + QUICKEST_STEP_S))
    step["land"] = max(soonest, in_reach_until(min(soonest, time - PLANT_S[0]), PLANT_REACH[0]))
    step["settle"] = max(time - step["land"], 0.5 * QUICKEST_STEP_S)
    for onward in steps[1:2]:
        latest = min(
            in_reach_until(time + PLANT_S[1], PLANT_REACH[1]), onward["land"] - QUICKEST_STEP_S
        )
        lift = max(onward["lift"], latest)
        if time + LEAST_PLANT_S < lift < time + RECENT_S:  # planned for the print's old place
            lift = in_reach_until(lift, LEFT_BEHIND)
        onward["lift"] = lift
