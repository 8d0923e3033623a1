"""One transition, read for editing: its maps, each role's waypoints, and its Diagram.

Roles are numbered from 1. A place is x + iy, in metres. Waypoint 0 is where a role starts, and
waypoint N is the end of his Nth leg.
"""

import math
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.chalkboard.diagram import Pass, Route
from game.chalkboard.spotting import with_screens
from sim_core.errors import InputError
from strategies.parts import Leg, Map, Role, Transition
from strategies.sports import Sport
from tools.designer.model.document import Document
from tools.designer.model.drawing import diagram_of, ground_for, zones_of
from tools.designer.model.map_edits import readable

_SHUFFLE = 0.05  # m: a shorter way is no run


class Waypoint(NamedTuple):
    place: complex
    arrive: float  # s
    leave: float  # infinite, at the last
    leg: Leg  # that leads here; a default one, at the start


class Spot(NamedTuple):
    """A place on a role's path, and when he is there."""

    role: int
    place: complex
    earliest: float
    latest: float
    number: int  # of the waypoint that it is, or that comes next
    is_waypoint: bool = True


class Scene:
    def __init__(self, step: Transition, origin: Map, destination: Map, sport: Sport) -> None:
        self.step, self.origin, self.destination, self.sport = step, origin, destination, sport
        self.ground = ground_for(sport)
        # Whoever may start anywhere is shown waiting at the first place that he has to be.
        firsts = {role: step.legs(role, destination) for role in self.free_roles}
        stand_ins = {role: Role(at=legs[0][1]) for role, legs in firsts.items() if legs}
        cast = origin.model_copy(update={"roles": {**origin.roles, **stand_ins}})
        alone = step.model_copy(update={"origin": "from", "destination": "to"})
        diagram = diagram_of([alone], {"from": cast, "to": destination}, sport)
        self.diagram = replace(diagram, zones=zones_of(origin))
        self.paths = {role: self._waypoints(role) for role in sorted(cast.roles)}

    @property
    def free_roles(self) -> list[int]:
        """Those whom the first map leaves out."""
        return [role for role in range(1, self.sport.roles + 1) if role not in self.origin.roles]

    @property
    def holders(self) -> list[int]:
        """Who has the ball at first, and after each pass."""
        return holders_of(self.step, self.origin)

    def route(self, role: int) -> Route:
        return self.diagram.routes[role - 1]

    def path(self, role: int) -> list[Waypoint]:
        if role not in self.paths:
            raise InputError(f"Role {role} is free in both maps. Bring him on first.")
        return self.paths[role]

    def runs(self, role: int) -> bool:
        start, *rest = self.path(role)
        return any(abs(point.place - start.place) > _SHUFFLE for point in rest)

    def flight(self, index: int) -> Pass | None:
        """Of a pass, by its place in the file. None if either player is not drawn."""
        throw = self.step.passes[index]
        key = throw.passer - 1, throw.receiver - 1, throw.time
        drawn = (it for it in self.diagram.passes if (it.passer, it.receiver, it.release) == key)
        return next(drawn, None)

    def screened(self, role: int, number: int) -> int | None:
        """Whom his hold at a waypoint screens for, by name or by the geometry."""
        legs = self._with_screens[role - 1].legs if role in self.paths else ()
        cutter = legs[number - 1].screen_for if 0 < number <= len(legs) else None
        return cutter + 1 if cutter is not None and self.ground.conventions.has_screens else None

    def waypoint(self, role: int, number: int) -> Spot:
        point = self.path(role)[number]
        return Spot(role, point.place, point.arrive, point.leave, number)

    def nearest(self, role: int, place: complex, snap: float = 0.0) -> Spot:
        """On his path. A waypoint within `snap` metres is preferred."""
        if not self.runs(role):
            return Spot(role, self.path(role)[0].place, 0.0, math.inf, len(self.path(role)) - 1)
        numbers = range(len(self.path(role)))
        point = min((self.waypoint(role, at) for at in numbers), key=lambda it: gap(it, place))
        between = (self._on_leg(role, number, place) for number in numbers[1:])
        if gap(point, place) <= snap:
            return point
        return min((point, *between), key=lambda spot: round(gap(spot, place), 6))

    def _on_leg(self, role: int, number: int, place: complex) -> Spot:
        start, end = self.paths[role][number - 1 : number + 1]
        share = share_along(start.place, end.place, place)
        time = start.leave + share * (end.arrive - start.leave)
        return Spot(
            role, start.place + share * (end.place - start.place), time, time, number, False
        )

    @cached_property
    def _with_screens(self) -> dict[int, Route]:
        return with_screens(self.diagram.routes)

    def _waypoints(self, role: int) -> list[Waypoint]:
        route, legs = self.route(role), self.step.legs(role, self.destination)
        if not legs:  # he stays, and the last map does not care where
            start = Waypoint(route.start, 0.0, 0.0, Leg())
            return [start, start._replace(leave=math.inf)]
        leaves = [*(run.depart for run in route.legs), math.inf]
        ends = zip(route.legs, leaves[1:], legs, strict=True)
        return [
            Waypoint(route.start, 0.0, leaves[0], Leg()),
            *(Waypoint(run.to, run.arrive, leave, leg) for run, leave, (leg, _) in ends),
        ]


def scene_of(document: Document, index: int) -> Scene:
    step = readable_step(document, index)
    ends = readable(document, step.origin), readable(document, step.destination)
    return Scene(step, *ends, document.sport)


def readable_step(document: Document, index: int) -> Transition:
    if 0 <= index < len(document.transitions) and (step := document.transitions[index]):
        return step
    raise InputError("This transition cannot be read.")


def holders_of(step: Transition, origin: Map) -> list[int]:
    return [origin.ball, *(throw.receiver for _, throw in step.passes_in_order())]


def gap(spot: Spot, place: complex) -> float:
    return abs(spot.place - place)


def share_along(start: complex, end: complex, place: complex) -> float:
    """How far from `start` to `end` the point nearest to `place` lies, from 0 to 1."""
    return min(max(((place - start) / (end - start)).real, 0.0), 1.0) if end != start else 0.0
