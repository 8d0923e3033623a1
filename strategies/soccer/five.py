"""A strategy cut down to five-a-side: the plays that four men can run, on the small pitch."""

import math
from collections.abc import Mapping
from typing import Any

from sim_core.soccer.pitch import Pitch, pitch_for
from strategies.parts import Leg, Role, Transition
from strategies.schema import SoccerStrategy
from strategies.soccer.formations import FIVE_A_SIDE_OUTFIELD, KEEPER
from strategies.soccer.parts import SoccerMap

_SMALL = pitch_for("five")
_ALONG = float(_SMALL.half_length / Pitch.half_length)
_ACROSS = float(_SMALL.half_width / Pitch.half_width)
_PACE = math.sqrt(_ALONG)  # of times and speeds alike, which keeps accelerations as drawn
# With fewer men to fill a map, its ellipses shrink less than the pitch, and it may be farther off.
_ROOM, _LEAST_NEAR = 0.7, 2.0  # a share, and m

Numbers = Mapping[int, int]  # a role's new number, by its old one


def for_five(strategy: SoccerStrategy) -> SoccerStrategy:
    kept, numbers = _playable(strategy)
    maps = {
        name: _map(drawing, numbers[name])
        for name, drawing in strategy.maps.items()
        if name in numbers
    }
    transitions = [_transition(step, numbers[step.origin]) for step in kept]
    near = max(_LEAST_NEAR, strategy.planner.near * _ALONG)
    planner = strategy.planner.model_copy(update={"near": near})
    update = {"maps": maps, "transitions": transitions, "planner": planner}
    return strategy.model_copy(update=update)


def _playable(strategy: SoccerStrategy) -> tuple[list[Transition], dict[str, Numbers]]:
    """The transitions to keep, and the numbering of each of their maps.

    A role must mean the same man throughout a play, so linked maps share one numbering, and a
    transition is dropped if it would bring a fifth outfield role among them.
    """
    linked = {name: {name} for name in strategy.maps}
    needs = {name: {drawing.ball, *drawing.roles} for name, drawing in strategy.maps.items()}
    kept = []
    for step in strategy.transitions:
        roles = needs[step.origin] | needs[step.destination] | set(step.paths)
        roles |= {throw.receiver for throw in step.passes}
        if len(roles - {KEEPER}) <= FIVE_A_SIDE_OUTFIELD:
            kept.append(step)
            group = linked[step.origin] | linked[step.destination]
            for name in group:
                linked[name], needs[name] = group, roles
    return kept, {
        name: {role: new for new, role in enumerate(sorted(needs[name] | {KEEPER}), KEEPER)}
        for step in kept
        for name in (step.origin, step.destination)
    }


def _spot(at: tuple[float, float]) -> tuple[float, float]:
    return at[0] * _ALONG, at[1] * _ACROSS


def _role(role: Role) -> Role:
    size = role.size[0] * _ROOM, role.size[1] * _ROOM
    return role.model_copy(update={"at": _spot(role.at), "size": size})


def _map(drawing: SoccerMap, numbers: Numbers) -> SoccerMap:
    update = {
        "ball": numbers[drawing.ball],
        "roles": {numbers[number]: _role(role) for number, role in drawing.roles.items()},
        "opponents": {number: _role(role) for number, role in drawing.opponents.items()},
    }
    return drawing.model_copy(update=update)


def _leg(leg: Leg) -> Leg:
    timing = {"wait": leg.wait * _PACE, "speed": leg.speed * _PACE, "hold": leg.hold * _PACE}
    return leg.model_copy(update={"to": leg.to and _spot(leg.to), **timing})


def _transition(step: Transition, numbers: Numbers) -> Transition:
    passes = [
        throw.model_copy(
            update={
                "time": throw.time * _PACE,
                "passer": numbers[throw.passer],
                "receiver": numbers[throw.receiver],
            }
        )
        for throw in step.passes
    ]
    update: dict[str, Any] = {
        "paths": {numbers[role]: list(map(_leg, legs)) for role, legs in step.paths.items()},
        "passes": passes,
        "shot": step.shot and step.shot * _PACE,
    }
    return step.model_copy(update=update)
