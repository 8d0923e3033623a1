"""A step on its court or pitch, attacking up the page. It reads as well in black and white."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from game.chalkboard import curves
from game.chalkboard.diagram import Diagram, Leg, Pass, Places, Route, Shot, Times
from game.chalkboard.notation import DASH, Conventions, Sign, Stroke, strokes_of
from game.overlays.canvas import CENTRE, Point, Rect, Style
from game.overlays.theme import Colour, Weight, ink_on, mixed
from sim_core.planning.playbook import PassKind
from sim_core.statistics.markings import markings
from strategies.sports import SOCCER, Sport
from tools.designer.model.drawing import ground_for, rules_of
from tools.designer.printing.sheet import (
    GREY,
    INK,
    PAPER,
    RULE,
    Line,
    Mark,
    Shape,
    Window,
    Words,
    corners,
)
from tools.designer.printing.steps import Step, shooter_in

_UNIT = 17.5  # points on paper for each metre of the notation's signs, whatever the scale
_TOKEN = 6.6  # points: a player's radius
_BALL_INK: Colour = (176, 58, 12, 255)
_FLOORS: dict[str, Colour] = {"basketball": (252, 246, 235, 255), "soccer": (239, 247, 238, 255)}
_MARKINGS: dict[str, Colour] = {"basketball": (196, 176, 146, 255), "soccer": (150, 188, 154, 255)}
_SURROUND = {"basketball": 0.5, "soccer": 3.0}  # m shown beyond the lines
_SHALLOWEST = {"basketball": 12.4, "soccer": 29.0}  # m from top to bottom: the place can be told
_ROOM = 0.07  # of the window, kept clear round the play
_ROOM_FOR_A_LETTER = 26.0  # points: it goes beside a shorter pass
_NUMERAL = Style(9.2, Weight.BOLD, INK)


class View(NamedTuple):
    rect: Rect
    middle: complex
    scale: float  # points to a metre

    def points(self, places: Iterable[complex]) -> list[Point]:
        (x, y), offsets = self.rect.middle, (np.array(list(places)) - self.middle) * self.scale
        return list(zip((x - offsets.imag).tolist(), (y - offsets.real).tolist(), strict=True))


def drawn(
    step: Step, among: Sequence[Step], rect: Rect, sport: Sport, colour: Colour
) -> list[Mark]:
    """`colour` is the team's. Steps show the same part of the field as those that they are
    `among`, unless that would make them much smaller."""
    own, shared = (_view([s.diagram for s in steps], rect, sport) for steps in ([step], among))
    view = shared if shared.scale > 0.8 * own.scale else own
    marks = [*_field(view, sport), *_zones(step, view, colour)]
    marks += _signs(step.diagram, view, ground_for(sport).conventions)
    for zone in step.diagram.zones:
        if zone.opposing:
            marks += _opponent(view.points([zone.centre])[0], str(zone.role + 1))
    for role, route in sorted(step.diagram.routes.items(), key=lambda item: item[0] == step.ball):
        fill = colour if role == step.ball else PAPER
        marks += _player(view.points([route.start])[0], str(role + 1), fill, role in step.newcomers)
    return [Window(rect, marks), Line([*corners(rect), corners(rect)[0]], RULE, 0.5)]


def legend(sport: Sport, colour: Colour) -> dict[str, list[Mark]]:
    """Each sign by its meaning, within 34 points to the right of the origin."""
    view, end = View(Rect(0, 0, 0, 0), 0j, _UNIT), -1.95j
    conventions = ground_for(sport).conventions

    def sign(diagram: Diagram) -> list[Mark]:
        return list(_signs(diagram, view, conventions))

    run = {0: Route(0j, (Leg(0, end, 0.0, 1.0, 1.0),))}
    signs = {
        "Player": list(_player((17, 0), "2", PAPER, False)),
        "With the ball": list(_player((17, 0), "1", colour, False)),
        "From anywhere": list(_player((17, 0), "3", PAPER, True)),
        "Opponent": list(_opponent((15, 0), "4")),
        "Run": sign(Diagram(run)),
        "Dribble": sign(Diagram(run, holder=0)),
        "Pass": sign(
            Diagram({}, passes=(Pass(0, 0, 1, 0.3j, end - 0.2j, 0.0, 1.0, PassKind.CHEST),))
        ),
        "Pass order": [*_letter((12, 0), "a"), *_letter((22, 0), "b")],
        "Shot": sign(Diagram({}, shot=Shot(0, 0.3j, end + 0.35j, 0.0))),
    }
    if sport is not SOCCER:
        hand_off = Pass(0, 0, 1, end / 2, end / 2, 0.0, 0.0, PassKind.HAND_OFF)
        signs["Screen"] = sign(Diagram({0: Route(0j, (Leg(0, end, 0.0, 1.0, 2.0, 1),))}))
        signs["Hand-off"] = sign(Diagram({}, passes=(hand_off,)))
    return signs


def _view(diagrams: Sequence[Diagram], rect: Rect, sport: Sport) -> View:
    """As close as shows them whole, and as far up the field as that allows."""
    surround = _SURROUND[sport.name]
    routes = [route for diagram in diagrams for route in diagram.routes.values()]
    places = [route.before(i) for route in routes for i in range(len(route.legs) + 1)]
    places += [zone.centre for diagram in diagrams for zone in diagram.zones]
    if any(diagram.shot for diagram in diagrams) or sport is not SOCCER or not places:
        places.append(complex(sport.half_length))
    xs, ys = np.real(places), np.imag(places)
    clear = _TOKEN + 2 + (_ROOM * rect.height if sport is SOCCER else 0.0)  # points
    scale = min(
        rect.height / _SHALLOWEST[sport.name],
        (rect.width - 2 * clear) / max(np.ptp(ys), 1.0),
        (rect.height - 2 * clear) / max(np.ptp(xs), 1.0),
    )

    def middle(values: Times, points: float, half_field: float, wanted: float) -> float:
        half = points / scale / 2
        limit = max(half_field + surround - half, 0.0)
        reach = half - (_TOKEN + 2) / scale
        within = min(max(wanted, -limit), limit)
        return float(min(max(within, values.max() - reach), values.min() + reach))

    up = sport.half_length if sport is not SOCCER else (xs.min() + xs.max()) / 2
    across = 0.0 if sport is not SOCCER else (ys.min() + ys.max()) / 2
    x = middle(xs, rect.height, sport.half_length, up)
    return View(rect, complex(x, middle(ys, rect.width, sport.half_width, across)), scale)


def _field(view: View, sport: Sport) -> Iterator[Mark]:
    x, y = sport.half_length, sport.half_width
    outline = [complex(x, y), complex(x, -y), complex(-x, -y), complex(-x, y)]
    yield Shape(view.points(outline), _FLOORS[sport.name])
    for line in markings(rules_of(sport)):
        for end in (1, -1):
            points = view.points(complex(end * x, y) for x, y in line)
            if _bounds(points).inset(-1).overlaps(view.rect):
                yield Line(points, _MARKINGS[sport.name], 0.7)


def _bounds(points: Sequence[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _zones(step: Step, view: View, colour: Colour) -> Iterator[Mark]:
    """Only a set-up shows how far from his mark each man may be."""
    for zone in step.diagram.zones if step.is_set_up else ():
        if min(zone.half_width, zone.half_height) * view.scale < 1.5 * _TOKEN:
            continue  # it would only smudge his disc
        outline = view.points(
            curves.ellipse(zone.centre, zone.half_width, zone.half_height, zone.facing)
        )
        ink = GREY if zone.opposing else colour
        yield Shape(outline, (*ink[:3], 22))
        yield Line(outline, mixed(ink, PAPER, 0.5), 0.4)


def _signs(diagram: Diagram, view: View, conventions: Conventions) -> Iterator[Mark]:
    conventions = conventions._replace(scale=_UNIT / view.scale)
    radius = _TOKEN / view.scale
    diagram = _stopping_short(_without_shuffles(replace(diagram, zones=()), 2 * radius), radius)
    strokes = strokes_of(diagram, conventions)
    for stroke in sorted(strokes, key=lambda stroke: stroke.sign):
        ink = _BALL_INK if stroke.sign >= Sign.PASS else INK
        width = {Sign.SCREEN: 1.7, Sign.SHOT: 0.8}.get(stroke.sign, 1.05)
        for part in (
            _dashes(stroke.points, 0.75 * DASH * conventions.scale)
            if stroke.dashed
            else [stroke.points]
        ):
            yield Line(view.points(part), ink, width)
    yield from _pass_order(strokes, view)


def _without_shuffles(diagram: Diagram, least: float) -> Diagram:
    """Whoever hardly leaves his own disc stands still, and the ball comes and goes from there."""
    still = {
        role: route.start
        for role, route in diagram.routes.items()
        if all(abs(leg.to - route.start) < least and leg.screen_for is None for leg in route.legs)
    }
    passes = tuple(
        throw._replace(
            start=still.get(throw.passer, throw.start), end=still.get(throw.receiver, throw.end)
        )
        for throw in diagram.passes
    )
    shot = diagram.shot
    if shot and (shooter := shooter_in(diagram)) in still:
        shot = shot._replace(start=still[shooter])
    routes = {**diagram.routes, **{role: Route(start) for role, start in still.items()}}
    return replace(diagram, routes=routes, passes=passes, shot=shot)


def _stopping_short(diagram: Diagram, radius: float) -> Diagram:
    """A run into a place that a team-mate has left would lose its arrowhead under his disc."""
    routes = dict(diagram.routes)
    starts = np.array([route.start for route in routes.values()])
    for role, route in diagram.routes.items():
        if route.legs:
            *legs, last = route.legs
            way = np.linspace(last.to, route.before(len(legs)), 60)
            is_clear = np.abs(way[:, None] - starts).min(axis=1) > radius
            routes[role] = Route(route.start, (*legs, last._replace(to=way[is_clear.argmax()])))
    return replace(diagram, routes=routes)


def _pass_order(strokes: Sequence[Stroke], view: View) -> Iterator[Mark]:
    """Letters, since numbers are players."""
    lines = [stroke.points for stroke in strokes if stroke.dashed]
    for letter, line in zip(ascii_lowercase, lines if len(lines) > 1 else (), strict=False):
        along = curves.distances(line)
        place = np.interp(0.45 * along[-1], along, line)
        if along[-1] * view.scale < _ROOM_FOR_A_LETTER:
            place += 1j * curves.heading(line[-1] - line[0]) * _TOKEN / view.scale
        yield from _letter(view.points([place])[0], letter)


def _letter(at: Point, letter: str) -> Iterator[Mark]:
    yield Shape(_circle(at, 3.7), _BALL_INK)
    yield Words((at[0], at[1] - 0.3), letter, Style(6.2, Weight.BOLD, PAPER), CENTRE)


def _dashes(points: Places, period: float) -> Iterator[Places]:
    along = curves.distances(points)
    for start in np.arange(0.0, along[-1], period):
        yield np.interp([start, start + 0.5 * period], along, points)


def _player(at: Point, number: str, fill: Colour, is_newcomer: bool) -> Iterator[Mark]:
    ring = _circle(at, _TOKEN)
    yield Shape(ring, fill)
    if is_newcomer:
        yield from (Line(ring[i : i + 3], INK, 0.7) for i in range(0, len(ring) - 2, 4))
    else:
        yield Line(ring, INK, 0.8)
    style = _NUMERAL._replace(colour=ink_on(fill), size=_NUMERAL.size - (len(number) > 1))
    yield Words(at, number, style, CENTRE)


def _opponent(at: Point, number: str) -> Iterator[Mark]:
    x, y = at
    for side in (-3, 3):
        yield Line([(x - 3, y - side), (x + 3, y + side)], GREY, 1.3)
    yield Words((x + 7, y + 3), number, Style(6.5, Weight.BOLD, GREY), CENTRE)


def _circle(at: Point, radius: float) -> list[Point]:
    turns = (math.tau * i / 32 for i in range(33))
    return [(at[0] + radius * math.cos(turn), at[1] + radius * math.sin(turn)) for turn in turns]
