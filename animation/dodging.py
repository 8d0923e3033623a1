"""Keeps legs out of the ball's way: poses a man who is near it, finds where it is inside a leg, and
tries ways to take that foot round it, over it or to a print beside it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from animation.actions import Action
from animation.arrays import Floats
from animation.motion import X, Y, Z
from animation.script import MAX_DODGES, NEVER
from animation.vectors import ZERO
from sim_core.recording.frames import FRAME_RATE

TICK_S = 0.01
NEAR, LOW = 1.3, 1.1  # m from his axis and over his soles: no leg is looked at for another ball
GRAZE = 0.025  # m: a ball that is no deeper in a leg is only against it
TRIES = 3  # dodges for one pass of the ball
# Rounding must not make two stretches choose differently. So these times fall between ticks, and
# of two costs or depths that are nearer than TIE, the first is taken.
SAME_PASS_S, OFF_TICK_S, TIE = 0.11, 0.0013, 1e-5
DODGE_S = (0.04, 0.22)  # the least and the most in which a foot leaves its way, or rejoins it
MARGIN_S = 0.05  # either side of a pass of the ball, in which its deepest moment is sought
PRINT_S = 0.2  # a print is moved for a ball that is met this near to the stance
FORESEEN_S, FOLLOWED_S = 0.6, 0.3  # before and after the ball is deepest
TRIAL, SIZES = 0.14, (0.5, 1.5, 2.0)  # m that each way is tried at, and shares of it for the best
HARDEST = 0.05  # m of second difference in a tick, which is 50 g
BOOTS_APART = 0.12  # m
# What a dodge costs, beside the squares of the ball's depths at each tick.
PER_SIZE, PER_JOLT, PER_TRIP = 0.04, 40.0, 0.5
UNBROKEN_S = 0.02  # a foot that is planned to stand for less is only passing by

_AS_HE_IS = np.zeros((0, 3))  # no offsets to try
_LEVEL = [(np.cos(turn), np.sin(turn), 0.0) for turn in np.arange(8) * np.pi / 4]
_RISING = [(0.0, 0.0, 1.0), *((0.7 * x, 0.7 * y, 0.7) for x, y, _ in _LEVEL[::2])]

Span = tuple[float, float, float, float]  # a Dodge's times


class Viewer(NamedTuple):
    """Both take times in his script."""

    legs: Callable[[Floats, Floats, Floats], tuple[Floats, Floats]]  # as `Poser.legs`
    balls: Callable[[Floats], Floats]


def dodge_ball(
    script: Any, track: Floats, start: float, actions: list[Action], viewer: Viewer
) -> Iterator[None]:
    """Fill a Script's dodges, with a pause after each search. The actions' times count from
    `start` in it."""
    times = _near_the_ball(track, start, actions, viewer)
    if not len(times):
        return
    depths = _depths(viewer, times)
    yield
    for side in range(2):
        contacts = [start + a.contact for a in actions if _needs_that_leg(a, side)]
        inside = times[depths[:, side] > GRAZE]
        for passing in np.split(inside, np.flatnonzero(np.diff(inside) > SAME_PASS_S) + 1):
            for _ in range(TRIES if len(passing) else 0):
                if not _dodge(script, side, passing, contacts, viewer):
                    break
                yield


def _needs_that_leg(action: Action, side: int) -> bool:
    """To play the ball, or to hold up the chest or head that does."""
    meeting = action.shot.meeting
    if not meeting or not action.touched:
        return False
    return action.side == side or not meeting.part.own_ankle


def _near_the_ball(track: Floats, start: float, actions: list[Action], viewer: Viewer) -> Floats:
    """Every half frame at which he is on his feet with the ball round them."""
    frames = np.arange(round(start * FRAME_RATE), len(track))
    times = frames / FRAME_RATE
    x, y, z = (viewer.balls(times) - track[frames[0] :, [X, Y, Z]]).T
    times = times[(np.hypot(x, y) < NEAR) & (z < LOW)]
    for action in actions:
        if action.shot.grounded:
            times = times[(times < start + action.begin) | (times > start + action.end)]
    return np.add.outer(times, (0.0, 0.5 / FRAME_RATE)).ravel()


def _depths(viewer: Viewer, times: Floats) -> Floats:
    """How far the ball is inside each leg: shape (times, side)."""
    return viewer.legs(times, viewer.balls(times), _AS_HE_IS)[1][0]


def _ticks(first: float, last: float) -> Floats:
    start, stop = (round((time + OFF_TICK_S) / TICK_S) for time in (first, last))
    return np.asarray(TICK_S * np.arange(start, stop + 1), float)


def _dodge(script: Any, side: int, passing: Floats, contacts: list[float], viewer: Viewer) -> bool:
    """Add the best dodge for the deepest moment round those times, if any does good."""
    index = int(script["dodge_count"])
    times = _ticks(passing[0] - MARGIN_S, passing[-1] + MARGIN_S)
    depths = _depths(viewer, times)[:, side]
    if depths.max() <= GRAZE or index == MAX_DODGES:
        return False
    deepest = float(times[_least(-depths)]) + OFF_TICK_S
    script["dodge_count"] += 1
    found = [
        _best_over(script, (side, *span), ways, deepest, viewer)
        for span, ways in _spans(script["feet"][side], deepest, contacts)
    ]
    if best := _least([0.0, *(change for change, _ in found)]):
        script["dodges"][index] = found[best - 1][1]
    else:
        script["dodge_count"] -= 1
    return best > 0


def _least(values: ArrayLike) -> int:
    return int(np.argmax(np.asarray(values) < np.min(values) + TIE))


def _spans(foot: Any, time: float, contacts: list[float]) -> Iterator[tuple[Span, list[Any]]]:
    """When the foot can be off its way at `time`, and in which directions. It must be on it at its
    own contacts, and can leave it or rejoin it only in the air."""
    steps = foot["steps"][: foot["count"]]
    stands = np.append(steps["lift"][1:] - steps["land"][:-1] > UNBROKEN_S, True)
    lifts = [*steps["lift"][np.roll(stands, 1)].tolist(), NEVER]
    lands = [*steps["land"][stands].tolist(), NEVER + DODGE_S[1]]
    since = max([time - FORESEEN_S, *(each for each in contacts if each <= time)])
    until = min([2 * NEVER, *(each for each in contacts if each > time)])

    def span(lift: float, first: float, last: float, land: float) -> Iterator[Span]:
        begin, end = max(lift, since, first - DODGE_S[1]), min(land, until, last + DODGE_S[1])
        first, last = max(first, begin + DODGE_S[0]), min(last, end - DODGE_S[0])
        if first <= last:
            yield begin, first, last, end

    for index, (lift, land) in enumerate(zip(lifts[:-1], lands, strict=False)):
        leaves = lifts[index + 1]
        if lift < time < land:
            yield from ((each, _LEVEL + _RISING) for each in span(lift, time, time, land))
        if land - PRINT_S < time < leaves + PRINT_S:
            for each in span(lift, min(time, land), max(time, leaves), lands[index + 1]):
                if each[1] <= land and leaves <= each[2]:
                    yield each, _LEVEL


def _best_over(
    script: Any, when: tuple[Any, ...], ways: list[Any], deepest: float, viewer: Viewer
) -> tuple[float, tuple[Any, ...]]:
    """The change in cost, and the Dodge. Each is tried as the script's last."""
    side, begin, *_, end = when
    times = _ticks(begin - TICK_S, min(end + TICK_S, deepest + FOLLOWED_S))
    balls = viewer.balls(times)
    script["dodges"][script["dodge_count"] - 1] = (*when, *ZERO)
    tried = TRIAL * np.array([*ways, ZERO])
    *costs, undodged = _costs(*viewer.legs(times, balls, tried), side, tried)
    resized = np.outer(SIZES, tried[_least(costs)])
    costs += _costs(*viewer.legs(times, balls, resized), side, resized)
    best = _least(costs)
    return costs[best] - undodged, (*when, *[*tried[:-1], *resized][best])


def _costs(legs: Floats, depths: Floats, side: int, offsets: Floats) -> list[float]:
    """Of each trial."""
    jolts = np.linalg.norm(np.diff(legs[:, :, side], 2, axis=1), axis=-1)
    boots = legs[:, :, :, -1].mean(axis=-2)
    trips = BOOTS_APART - np.linalg.norm(boots[:, :, 0] - boots[:, :, 1], axis=-1)
    costs = PER_SIZE * (offsets * offsets).sum(axis=1)
    for price, faults in ((1.0, depths), (PER_JOLT, jolts - HARDEST), (PER_TRIP, trips)):
        costs += price * (np.maximum(faults, 0.0) ** 2).reshape(len(offsets), -1).sum(axis=1)
    return costs.tolist()
