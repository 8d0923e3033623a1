"""Coaches' notation: a Diagram in, strokes out.

| A run | A dribble | A pass | A screen | A hand-off | A shot |
|---|---|---|---|---|---|
| solid arrow | wavy arrow | dashed arrow | ends in a T | # | double line to a ring |
"""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.chalkboard import curves
from game.chalkboard.curves import heading
from game.chalkboard.diagram import Diagram, Leg, Pass, Places, Route, Shot, Times, Zone
from game.chalkboard.spotting import is_hand_off, with_screens
from sim_core.planning.plan import SET_UP
from sim_core.planning.playbook import PassKind

# Metres on a basketball court. A larger field multiplies them by its `scale`.
DASH = 0.42  # a dash and its gap, for whoever draws a stroke that is `dashed`
_SPACING = 0.05  # between a line's points
_SHORTEST_RUN = 0.7  # less is only a shuffle
_ROUNDING = 10  # points to either side of a corner
_WAVE_HEIGHT, _WAVELENGTH = 0.13, 0.62
_SWELL = 0.15  # in which the waves reach their height
_SHORTEST_DRIBBLE = 0.7
_STRAIGHT_END = 0.3  # a dribble's waves die out before its head
_HEAD, _SCREEN_BAR, _HASH = 0.34, 0.8, 0.68
_CLEARANCE = 0.14  # left at each end of a run, so that the next one stands apart
_PASS_CLEARANCE = 0.36
_SHOT_GAP, _SHOT_RING = 0.085, 0.32
_LOFT = 0.07  # of its length, by which a ball through the air is bowed


class Conventions(NamedTuple):
    """How a sport's coaches draw."""

    scale: float  # of every sign, against those on a basketball court
    has_screens: bool
    hand_off_within: float  # m: a shorter pass is handed over


class Sign(IntEnum):
    RUN = 0
    DRIBBLE = 1
    SCREEN = 2  # the bar of the T
    PASS = 3
    HAND_OFF = 4
    SHOT = 5
    ZONE = 6
    OPPONENT = 7  # a defender's zone


class Stroke(NamedTuple):
    """One line of the pen. It is closed if its last point is its first."""

    sign: Sign
    step: int
    points: Places
    times: Times  # at which the play gets to each point
    dashed: bool = False


def strokes_of(diagram: Diagram, conventions: Conventions) -> list[Stroke]:
    """The zones first, and then step by step."""
    scale = conventions.scale
    if conventions.has_screens:
        diagram = replace(diagram, routes=with_screens(diagram.routes))
    strokes = [stroke for zone in diagram.zones for stroke in _zone(zone, scale)]
    for role, route in diagram.routes.items():
        for start, legs in _stretches(route, conventions.has_screens):
            strokes += _run(diagram, role, start, legs, scale)
    runs = [stroke.points for stroke in strokes if stroke.sign <= Sign.SCREEN]
    for throw in diagram.passes:
        handed = is_hand_off(throw, conventions.hand_off_within)
        strokes += _hand_off(throw, runs, scale) if handed else _pass(throw, scale)
    if diagram.shot:
        strokes += _shot(diagram.shot, scale)
    return sorted(strokes, key=lambda stroke: stroke.step)


def _mark(sign: Sign, step: int, points: Places, time: float) -> Stroke:
    return Stroke(sign, step, points, np.full(len(points), time))


def _zone(zone: Zone, scale: float) -> Iterator[Stroke]:
    sign = Sign.OPPONENT if zone.opposing else Sign.ZONE
    outline = curves.ellipse(zone.centre, zone.half_width, zone.half_height, zone.facing)
    yield _mark(sign, SET_UP, outline, 0.0)
    if zone.tolerance < math.pi:
        way, size = cmath.rect(1.0, zone.facing), 0.7 * _HEAD * scale
        yield _mark(sign, SET_UP, curves.arrowhead(outline[0] + size * way, way, size), 0.0)


def _stretches(route: Route, has_screens: bool) -> Iterator[tuple[complex, list[Leg]]]:
    """Each with the place that it leaves. One arrow runs to a screen or to the end of a step."""
    start = route.start
    for step, group in groupby(route.legs, lambda leg: leg.step):
        legs, stretch = list(group), []
        for count, leg in enumerate(legs, 1):
            stretch.append(leg if has_screens else leg._replace(screen_for=None))
            if stretch[-1].screen_for is not None or count == len(legs):
                if step != SET_UP:
                    yield start, stretch
                start, stretch = leg.to, []


def _run(
    diagram: Diagram, role: int, start: complex, legs: list[Leg], scale: float
) -> Iterator[Stroke]:
    last = legs[-1]
    corners = np.array([start, *(leg.to for leg in legs)], complex)
    along = curves.distances(corners)
    if along[-1] < _SHORTEST_RUN * scale:
        if last.screen_for is not None:
            yield from _screen_on_the_spot(diagram, last, scale)
        return
    gap = _CLEARANCE * scale
    samples = curves.spaced(gap, along[-1] - (last.screen_for is None) * gap, _SPACING * scale)
    line = curves.softened(np.interp(samples, along, corners), _ROUNDING)
    ends = np.repeat(along, 2)[1:-1]
    times = np.interp(samples, ends, [time for leg in legs for time in (leg.depart, leg.arrive)])
    lines = list(_carried(line, times, diagram.has_ball(role, times), last.step, scale))
    yield from lines
    tip, way = line[-1], heading(line[-1] - line[-4])
    if last.screen_for is None:
        head = curves.arrowhead(tip, way, _HEAD * scale)
        yield _mark(lines[-1].sign, last.step, head, last.arrive)
    else:
        yield _mark(Sign.SCREEN, last.step, curves.bar(tip, way, _SCREEN_BAR * scale), last.until)


def _carried(
    line: Places, times: Times, held: NDArray[np.bool_], step: int, scale: float
) -> Iterator[Stroke]:
    """A run, in parts with the ball and without. A stride with it is not worth a wave."""
    cuts = [0, *np.flatnonzero(np.diff(held[:-1])) + 1, len(line) - 1]
    for first, last in pairwise(cuts):
        part, when = line[first : last + 1], times[first : last + 1]
        along = curves.distances(part) / scale
        if not held[first] or along[-1] < _SHORTEST_DRIBBLE:
            needed = curves.bends(part, when)
            yield Stroke(Sign.RUN, step, part[needed], when[needed])
            continue
        wavy = along[-1] - (_STRAIGHT_END if last == cuts[-1] else 0.0)
        heights = _WAVE_HEIGHT * scale * np.clip(np.minimum(along, wavy - along) / _SWELL, 0, 1)
        yield Stroke(Sign.DRIBBLE, step, curves.waved(part, heights, _WAVELENGTH * scale), when)


def _screen_on_the_spot(diagram: Diagram, leg: Leg, scale: float) -> Iterator[Stroke]:
    """With no run to end, the T gets a short stem, and faces the man who will use it."""
    cutter = diagram.routes.get(leg.screen_for) if leg.screen_for is not None else None
    way = heading(cutter.at(leg.arrive) - leg.to) if cutter else 1.0
    stem = leg.to + way * scale * _SHORTEST_RUN * np.array([0.0, 0.8])
    yield _mark(Sign.RUN, leg.step, stem, leg.until)
    yield _mark(Sign.SCREEN, leg.step, curves.bar(stem[1], way, _SCREEN_BAR * scale), leg.until)


def _pass(throw: Pass, scale: float) -> Iterator[Stroke]:
    span = throw.end - throw.start
    clear = heading(span) * min(_PASS_CLEARANCE * scale, 0.2 * abs(span))
    bow = _LOFT if throw.kind in (PassKind.LOB, PassKind.CROSS) else 0.0
    # It bows away from the middle of the field, so that a mirrored play is a mirror image.
    bow = math.copysign(bow, span.real * (throw.start + throw.end).imag)
    line = curves.bowed(throw.start + clear, throw.end - clear, bow)
    times = np.linspace(throw.release, throw.arrival, len(line))
    yield Stroke(Sign.PASS, throw.step, line, times, dashed=True)
    head = curves.arrowhead(line[-1], heading(line[-1] - line[-2]), _HEAD * scale)
    yield _mark(Sign.PASS, throw.step, head, throw.arrival)


def _hand_off(throw: Pass, runs: list[Places], scale: float) -> Iterator[Stroke]:
    """Beside the runs that meet there, since it would be lost among their waves."""
    size = _HASH * scale
    middle = curves.clear_of(runs, (throw.start + throw.end) / 2, size)
    for way in (1.0, 1j):
        for side in (-0.2, 0.2):
            line = curves.bar(middle + side * size * way, way, size)
            yield _mark(Sign.HAND_OFF, throw.step, line, throw.arrival)


def _shot(shot: Shot, scale: float) -> Iterator[Stroke]:
    """It is never shown as done: the play ends with it."""
    way, radius = heading(shot.target - shot.start), _SHOT_RING * scale
    yield _mark(Sign.SHOT, shot.step, curves.ellipse(shot.target, radius, radius, 0.0), math.inf)
    if abs(shot.target - shot.start) > 2 * radius + _PASS_CLEARANCE * scale:
        line = np.array([shot.start + way * _PASS_CLEARANCE * scale, shot.target - way * radius])
        for side in (-1j, 1j):
            yield _mark(Sign.SHOT, shot.step, line + side * way * _SHOT_GAP * scale, math.inf)
