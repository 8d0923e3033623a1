"""One diagram of a playbook, and the words that go with it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from game.chalkboard.diagram import Diagram, Pass, Route
from game.chalkboard.spotting import is_hand_off, with_screens
from sim_core.planning.playbook import PassKind
from strategies.parts import Map, Role, Transition
from strategies.sports import SOCCER, Sport
from tools.designer.model.drawing import diagram_of, ground_for, zones_of
from tools.designer.printing.spots import whither
from tools.words import listed

Standing = Mapping[int, Role]  # where the play has left each role, numbered from 1
_WORTH_A_WORD = 1.5  # m on a court: a shorter run is not mentioned
_CUT = 2.9  # m/s
_VERBS = {
    PassKind.BOUNCE: "bounces it to",
    PassKind.LOB: "lobs it to",
    PassKind.THROUGH: "plays it through for",
    PassKind.CROSS: "crosses to",
}


@dataclass(frozen=True)
class Step:
    label: str
    title: str
    diagram: Diagram
    ball: int  # roles are numbered from 0, as in the diagram
    story: str
    cue: str = ""  # what makes it an option
    links: str = ""  # the steps before and after it
    newcomers: frozenset[int] = frozenset()  # who come from wherever they happen to be
    is_set_up: bool = False


def set_up(label: str, drawn: Map, links: str) -> Step:
    routes = {number - 1: Route(complex(*role.at)) for number, role in drawn.roles.items()}
    story = f"{drawn.ball} has the ball."
    diagram = Diagram(routes, zones_of(drawn))
    return Step(label, "The set-up", diagram, drawn.ball - 1, story, links=links, is_set_up=True)


def step_of(
    label: str, transition: Transition, maps: Mapping[str, Map], standing: Standing, sport: Sport
) -> tuple[Step, Standing]:
    """With where it leaves everyone. A map draws only those whom it needs: the rest stay put."""
    origin, destination = maps[transition.origin], maps[transition.destination]
    roles = {**standing, **origin.roles}
    newcomers = {
        number: Role.model_construct(at=legs[0][1])
        for number in {*destination.roles, *transition.paths} - set(roles)
        if (legs := transition.legs(number, destination))
    }
    start = origin.model_copy(update={"roles": dict(sorted((roles | newcomers).items()))})
    diagram = diagram_of([transition], {**maps, transition.origin: start}, sport)
    if ground_for(sport).conventions.has_screens:
        diagram = replace(diagram, routes=with_screens(diagram.routes))
    arriving = frozenset(number - 1 for number in newcomers)
    cue = f"If {transition.when}" if transition.when else ""
    story = _story(diagram, arriving, sport)
    ends = {role + 1: route.before(len(route.legs)) for role, route in diagram.routes.items()}
    after = {number: Role.model_construct(at=(at.real, at.imag)) for number, at in ends.items()}
    return Step(label, transition.title, diagram, origin.ball - 1, story, cue, "", arriving), after


def _story(diagram: Diagram, newcomers: frozenset[int], sport: Sport) -> str:
    """In order of time. Those who do the same thing one after the other share a clause."""
    deeds = [(0.0, role, "get", " into place") for role in newcomers]
    deeds += _runs(diagram, sport)
    deeds += [(throw.release, throw.passer, "", _throw(throw, sport)) for throw in diagram.passes]
    if diagram.shot:
        deeds.append((diagram.shot.release, shooter_in(diagram), "shoot", ""))
    sentences = []
    for (verb, rest), group in groupby(sorted(deeds), key=lambda deed: deed[2:]):
        who = [str(role + 1) for role in sorted({deed[1] for deed in group})]
        sentences.append(f"{listed(who)} {verb}{'s' * (bool(verb) and len(who) == 1)}{rest}")
    return ("; ".join(sentences) or "Everyone holds his place") + "."


def shooter_in(diagram: Diagram) -> int:
    """Whoever is at the shot when it is taken. A restart's diagram has no holder to go by."""
    shot = diagram.shot
    assert shot
    gaps = {role: abs(way.at(shot.release) - shot.start) for role, way in diagram.routes.items()}
    return min(gaps, key=gaps.__getitem__, default=0)


def _runs(diagram: Diagram, sport: Sport) -> Iterator[tuple[float, int, str, str]]:
    least = _WORTH_A_WORD * ground_for(sport).conventions.scale
    for role, route in diagram.routes.items():
        screens = [i for i, leg in enumerate(route.legs) if leg.screen_for is not None]
        for leg in (route.legs[i] for i in screens):
            yield leg.depart, role, "screen", f" for {(leg.screen_for or 0) + 1}"
        first = screens[-1] + 1 if screens else 0
        legs = route.legs[first:]
        metres = sum(abs(leg.to - route.before(i)) for i, leg in enumerate(legs, first))
        if metres < least:
            continue
        times = np.linspace(legs[0].depart, legs[-1].arrive, 21)
        held = diagram.has_ball(role, times)
        seconds = sum(leg.arrive - leg.depart for leg in legs)
        where = whither(route.before(first), legs[-1].to, sport)
        if held.mean() > 0.5:
            yield float(times[held][0]) + 0.01, role, "dribble", where
        else:
            verb = "run" if sport is SOCCER else "cut" if metres / seconds > _CUT else "move"
            yield legs[0].depart + 0.01, role, verb, where


def _throw(throw: Pass, sport: Sport) -> str:
    verb = _VERBS.get(PassKind(throw.kind), "passes to")
    if is_hand_off(throw, ground_for(sport).conventions.hand_off_within):
        verb = "hands off to"
    elif sport is SOCCER and throw.kind == PassKind.LOB:
        verb = "lofts it to"
    return f"{verb} {throw.receiver + 1}"
