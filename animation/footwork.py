"""The steps round a kick: the gait is timed so that the right foot is swinging, and the other is
put down beside the ball and kept there."""

import cmath
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from animation.actions import Action
from animation.clips import Floats
from animation.graph import Meeting
from animation.motion import DUTY, HEADING, PHASE, X, Y, at
from animation.script import MAX_STEPS
from sim_core.geometry import capped
from sim_core.recording.frames import FRAME_RATE
from sim_core.records import Table

LANDING_S = 0.3  # after a touch in stride, in which the gait keeps its own rate
RECOVERY_S = 1.4  # in which it then makes up what it has gained or lost
BACK_LIFT = 0.8  # the share of a kick's wind-up for which the foot is off the ground
SLOWING = (0.26, 0.18)  # the share of its cycles that a gait may lose before a touch, and after
# Cycles a second. A kick that needs more than the first has a short back-lift, and a touch that
# needs more than the second is played out of stride.
HURRIED_RATE, MAX_RATE = 2.3, 3.1
# The standing foot is down this long before and after the contact, as in the CMU kicks, unless
# it would be further than PLANT_REACH metres from his axis.
PLANT_S, PLANT_REACH = (0.15, 0.26), (0.56, 0.5)
LEAST_PLANT_S = 0.05
QUICKEST_STEP_S = 0.19
LANDS_WITHIN = 0.45  # m of his axis: the kicking foot comes down under him
MAX_DODGE = 0.25  # m
PASSING_S = 0.08  # before the contact, when the kicking foot is on its way past the hips
RECENT_S = 0.9  # a foot that was lifted longer before the contact is left where it stands
BALL_ROOM, ROLL_CHECKED = 0.17, 0.8  # m from the ball's centre to a boot's axis, and along its path
_SHIFTS = np.add.outer([0.0, -0.06, -0.12], 1j * np.linspace(-0.3, 0.12, 15)).ravel()  # of a print
_ALONG_THE_BOOT = 1j * np.array([0.05, -0.08, -0.2])


@dataclass(frozen=True)
class Footwork(Meeting):
    """A Meeting in which he stands on the other foot. Metres on the rest skeleton."""

    standing: tuple[float, float] | None = None  # the ball of that foot: to the right and ahead
    sends: float = 0.0  # the way that the clip strikes the ball, in radians to the left
    check: float = 0.0  # the share of his speed that he gives up while he stands
    height: float | None = (
        None  # of the ball over his soles, if he should leap no more than for that
    )
    surge: float = 0.0  # m/s: he goes into the ball at least this fast


def fall_in_stride(
    cycles: Floats, track: Floats, times: Floats, begin: float, action: Action, stride: float
) -> None:
    """Add to the gait's phase, so that the foot is that far through its swing at the contact.
    Afterwards the sum comes to whole cycles, which leave no trace."""
    own = track[:, PHASE]
    so_far = float(np.interp(begin, times, own + cycles))
    for marks in _timings(action, float(np.interp(action.contact, times, track[:, DUTY])), stride):
        (first, wanted), seconds = marks[0], marks[0][0] - begin
        natural = float(np.interp(first, times, own) - np.interp(begin, times, own))
        gained = _catching_up(wanted - so_far - natural, SLOWING[0] * natural)
        fastest = HURRIED_RATE if first < action.contact else MAX_RATE
        if seconds > 0.0 and natural + gained <= fastest * seconds:
            break
    else:
        return
    moments = [begin, *(time for time, _ in marks)]
    phases = [so_far, *(phase - wanted + so_far + natural + gained for _, phase in marks)]
    if len(marks) == 1:
        moments.append(first + LANDING_S)
        phases.append(phases[-1] + np.diff(np.interp(moments[-2:], times, own))[0])
    moments.append(moments[-1] + RECOVERY_S)
    usual = np.interp(moments, times, own)
    added = phases - usual[:-1]
    spare = SLOWING[1] * (usual[-1] - usual[-2])
    added = np.append(added, added[-1] + _catching_up(-added[-1], spare))
    later, kicking = times >= begin, (times >= moments[1]) & (times <= moments[-2])
    cycles[later] = np.interp(times[later], moments, added)
    cycles[kicking] = np.interp(times[kicking], moments[:-1], phases) - own[kicking]


def _timings(action: Action, duty: float, stride: float) -> list[list[tuple[float, float]]]:
    """Ways to fit the touch in, best first: each is times, and the phase wanted at them."""
    lifting, swing = 0.5 * (action.side + duty), 1.0 - duty
    contact = (action.contact, lifting + stride * swing)
    meeting = action.shot.meeting
    if not isinstance(meeting, Footwork) or meeting.standing is None:
        return [[contact]]
    lift = (action.contact - BACK_LIFT * (action.contact - action.begin), lifting)
    landing = (action.contact + action.shot.follow_through, lifting + swing)
    return [[lift, contact, landing], [contact, landing]]


def _catching_up(behind: float, spare: float) -> float:
    """`behind`, give or take whole cycles, for a gait that can lose `spare` of them."""
    least = -min(spare, 0.5)
    return least + (behind - least) % 1.0


def plant(script: Any, track: Floats, time: float, action: Action, last: float) -> None:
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
    return complex(prints[np.argmin(abs(_SHIFTS) + 4.0 * np.maximum(BALL_ROOM - apart, 0.0))])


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
    earliest = max(
        time - action.contact + action.begin, steps[index - 1]["land"] + 0.5 * QUICKEST_STEP_S
    )
    steps[index]["lift"] = min(steps[index]["lift"], earliest)
    _within_reach(steps[index], track, LANDS_WITHIN * script["scale"])
    if len(steps) < MAX_STEPS and steps[index]["lift"] < time - QUICKEST_STEP_S:
        foot["steps"][index + 1 : len(steps) + 1] = steps[index:].copy()
        foot["count"] += 1
        to_ball, onward = foot["steps"][index : index + 2]
        to_ball["land"], onward["lift"] = time - PASSING_S, time - 0.9 * PASSING_S
        to_ball["x"], to_ball["y"] = at(track, time, X), at(track, time, Y)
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
        onward["lift"] = max(onward["lift"], latest)
