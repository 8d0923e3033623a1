"""Maps and transitions as they are drawn, with every role starting from his centre, as a Diagram.

Roles are numbered from 1 in a strategy, and from 0 in a Diagram.
"""

import math
from collections.abc import Mapping, Sequence

from game.chalkboard.diagram import Diagram, Leg, Pass, Route, Shot, Zone
from game.chalkboard.ground import Ground, ground_of
from strategies.parts import Map, Role, Transition
from strategies.sports import SOCCER, Sport


def rules_of(sport: Sport) -> str:
    """Those for whose field a strategy is drawn."""
    return "ifab" if sport is SOCCER else "nba"


def ground_for(sport: Sport) -> Ground:
    return ground_of(sport.name, rules_of(sport))


def on_field(place: complex, sport: Sport, beyond: float = 0.0) -> complex:
    """The nearest place that is no more than so many metres outside the lines."""
    x, y = sport.half_length + beyond, sport.half_width + beyond
    return complex(min(max(place.real, -x), x), min(max(place.imag, -y), y))


def zones_of(drawn: Map) -> tuple[Zone, ...]:
    return (
        *(_zone(number, role, False) for number, role in drawn.roles.items()),
        *(_zone(number, role, True) for number, role in drawn.opponents.items()),
    )


def diagram_of(
    steps: Sequence[Transition], maps: Mapping[str, Map | None], sport: Sport
) -> Diagram:
    """Of transitions that follow one another. Whatever has no place to start from is left out,
    so that unfinished work can be drawn."""
    first = maps.get(steps[0].origin)
    if first is None:
        return Diagram({})
    sketch = _Sketch(first, ground_for(sport))
    for step in steps:
        if destination := maps.get(step.destination):
            sketch.add(step, destination)
    holder = None if is_dead_ball(first) else first.ball - 1
    passes, starts = tuple(sketch.passes), tuple(sketch.starts[:-1] or [0.0])
    return Diagram(sketch.routes, zones_of(first), passes, sketch.shot, holder, starts)


def length_of(diagram: Diagram) -> float:
    """Seconds until the last run, pass or shot is done."""
    runs = (route.legs[-1].until for route in diagram.routes.values() if route.legs)
    passes = (throw.arrival for throw in diagram.passes)
    return max((*runs, *passes, diagram.shot.release if diagram.shot else 0.0))


def is_dead_ball(drawn: Map) -> bool:
    return drawn.restart.name not in ("NONE", "BREAK")


def _zone(number: int, role: Role, opposing: bool) -> Zone:
    angles = math.radians(role.facing), math.radians(role.tolerance)
    return Zone(
        number - 1, complex(*role.at), role.size[0] / 2, role.size[1] / 2, *angles, opposing
    )


class _Sketch:
    def __init__(self, first: Map, ground: Ground) -> None:
        self._ground, self._holder = ground, first.ball - 1
        self.routes = {number - 1: Route(complex(*role.at)) for number, role in first.roles.items()}
        self.passes: list[Pass] = []
        self.shot: Shot | None = None
        self.starts = [0.0]

    def add(self, transition: Transition, destination: Map) -> None:
        ends = [self._run(role, transition, destination) for role in list(self.routes)]
        self.starts.append(max((*ends, self._move_ball(transition))))

    def _run(self, role: int, transition: Transition, destination: Map) -> float:
        route, time, step = self.routes[role], self.starts[-1], len(self.starts) - 1
        legs, place = list(route.legs), route.before(len(route.legs))
        for leg, (x, y) in transition.legs(role + 1, destination):
            depart, to = time + leg.wait, complex(x, y)
            arrive = depart + abs(to - place) / leg.speed
            time, place = arrive + leg.hold, to
            legs.append(Leg(step, to, depart, arrive, time, leg.screen - 1 if leg.screen else None))
        self.routes[role] = Route(route.start, tuple(legs))
        return time

    def _move_ball(self, transition: Transition) -> float:
        done, start, step = self.starts[-1], self.starts[-1], len(self.starts) - 1
        for _, throw in transition.passes_in_order():
            passer, self._holder = throw.passer - 1, throw.receiver - 1
            if passer in self.routes and self._holder in self.routes:
                self._pass(step, passer, start + throw.time, throw.kind)
                done = max(done, self.passes[-1].arrival)
        if transition.shot is not None and self._holder in self.routes:
            done = start + transition.shot
            place = self.routes[self._holder].at(done)
            self.shot = Shot(step, place, complex(self._ground.target_x), done)
        return done

    def _pass(self, step: int, passer: int, release: float, kind: int) -> None:
        start, flight = self.routes[passer].at(release), 0.0
        for _ in range(3):  # he runs on while it flies
            end = self.routes[self._holder].at(release + flight)
            flight = abs(end - start) / self._ground.pass_speed
        throw = Pass(step, passer, self._holder, start, end, release, release + flight, kind)
        self.passes.append(throw)
