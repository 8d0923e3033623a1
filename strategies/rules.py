"""What makes a strategy unplayable: the transition rules of Otranto 3.2.2, and the limits."""

import math
from collections.abc import Iterator, Mapping
from itertools import islice

from sim_core.basketball.attacking.attack import SetPiece
from sim_core.planning.communication import MAX_VERSIONS
from sim_core.planning.limits import MAX_LEGS, MAX_PASSES
from strategies.parts import Map, Transition
from strategies.problems import Finding, Place, quoted, suggestion
from strategies.references import check_references
from strategies.schema import BasketballStrategy, Strategy

_SAME_SPOT = 0.01  # m


def check_strategy(strategy: Strategy) -> Iterator[Finding]:
    yield from check_references(strategy)
    yield from _check_own_paths(strategy)
    yield from _check_totals(strategy)
    yield from _check_numbers(strategy)
    for index, transition in enumerate(strategy.transitions):
        yield from check_transition(index, transition, strategy.maps)


def check_transition(
    index: int, transition: Transition, maps: Mapping[str, Map | None]
) -> Iterator[Finding]:
    """A map that is None exists, but has faults of its own."""
    place = ("transitions", index)
    for key, name in (("from", transition.origin), ("to", transition.destination)):
        if name not in maps:
            mend = suggestion(name, maps) if maps else "Draw it under `maps`."
            yield Finding((*place, key), f"there is no map called {quoted(name)}", mend)
    origin, destination = maps.get(transition.origin), maps.get(transition.destination)
    if origin and destination:
        yield from _check_paths(place, transition, destination)
        yield from _check_ball(place, transition, origin, destination)
        yield from _check_screens(place, transition)
        if origin.restart is SetPiece.THROW_IN:
            yield from _check_throw_in(place, transition, origin)


def _check_own_paths(strategy: Strategy) -> Iterator[Finding]:
    for place, his in islice(_versions(strategy), MAX_VERSIONS):
        if destination := strategy.maps.get(his.destination):
            for fault in (*_check_paths((), his, destination), *_check_screens((), his)):
                yield Finding((*place, *fault.place[1:]), fault.message, fault.mend)


def _check_totals(strategy: Strategy) -> Iterator[Finding]:
    own_paths = [path for _, his in _versions(strategy) for path in his.paths.values()]
    if len(own_paths) > MAX_VERSIONS:
        message = f"the players have {len(own_paths)} paths of their own"
        yield Finding(("communication", "players"), message, f"Keep to {MAX_VERSIONS}.")
    legs = sum(
        len(transition.paths.get(role) or [None])
        for transition in strategy.transitions
        for role in range(1, strategy.limits.roles + 1)
    )
    legs += sum(max(1, len(path)) for path in own_paths)
    passes = sum(len(transition.passes) for transition in strategy.transitions)
    for count, limit, what in ((legs, MAX_LEGS, "legs"), (passes, MAX_PASSES, "passes")):
        if count > limit:
            message = f"the transitions have {count:,} {what} in all"
            yield Finding(("transitions",), message, f"Keep to {limit:,}.")


def _versions(strategy: Strategy) -> Iterator[tuple[Place, Transition]]:
    """Transitions with nothing but one player's own paths."""
    if isinstance(strategy, BasketballStrategy) and strategy.communication:
        for number, agent in strategy.communication.players.items():
            for step in strategy.transitions:
                if paths := agent.own_paths.get(step.title):
                    place = ("communication", "players", number, "own paths", step.title)
                    yield place, step.model_copy(update={"paths": paths})


def _check_numbers(strategy: Strategy) -> Iterator[Finding]:
    worn_by: dict[int, int] = {}
    for role, player in strategy.players.items():
        if player.number is not None and worn_by.setdefault(player.number, role) != role:
            message = f"players {worn_by[player.number]} and {role} both wear {player.number}"
            yield Finding(("players", role, "number"), message, "Give each his own number.")


def _check_paths(place: Place, transition: Transition, destination: Map) -> Iterator[Finding]:
    name = quoted(transition.destination)
    for role, legs in transition.paths.items():
        goal = destination.roles.get(role)
        for index, leg in enumerate(legs):
            where, last = (*place, "paths", role, index), index == len(legs) - 1
            if leg.to is None and not last:
                message = f"leg {index + 1} of role {role} has no `to`"
                yield Finding(where, message, "Add `to: [x, y]`: only the last leg goes without.")
            elif leg.to is None and goal is None:
                message = f"role {role}'s path has nowhere to end: {name} leaves him free"
                yield Finding(where, message, "Draw him in that map, or give this leg a `to`.")
            elif last and leg.to and goal and math.dist(leg.to, goal.at) > _SAME_SPOT:
                message = f"role {role}'s path does not end at his place in {name}"
                yield Finding(where, message, "Delete this `to`, or add a last leg without one.")


def _check_screens(place: Place, transition: Transition) -> Iterator[Finding]:
    for role, legs in transition.paths.items():
        for index, leg in enumerate(legs):
            where = (*place, "paths", role, index, "screen")
            if leg.screen == role:
                yield Finding(where, f"role {role} screens for himself", "Name the cutter's role.")
            elif leg.screen and not leg.hold:
                message = f"role {role}'s screen has no `hold`"
                yield Finding(where, message, "Say how long he stands, as in `hold: 1.2`.")


def _check_throw_in(place: Place, transition: Transition, origin: Map) -> Iterator[Finding]:
    if origin.ball not in origin.roles:
        message = f"the thrower, role {origin.ball}, is not drawn in {quoted(transition.origin)}"
        mend = "Draw him just off the court, where this throw-in is taken."
        yield Finding(("maps", transition.origin, "ball"), message, mend)
    if transition.shot is not None and not transition.passes:
        message = f"role {origin.ball} is to shoot a throw-in"
        yield Finding((*place, "shot"), message, "Add a pass from him first.")


def _check_ball(
    place: Place, transition: Transition, origin: Map, destination: Map
) -> Iterator[Finding]:
    holder = origin.ball
    for index, throw in transition.passes_in_order():
        where = (*place, "passes", index)
        if throw.passer != holder:
            message = (
                f"role {throw.passer} passes at {throw.time:g} s, but role {holder} has the ball"
            )
            yield Finding(where, message, f"Write `from: {holder}`, or add an earlier pass to him.")
        elif throw.receiver == holder:
            yield Finding(where, f"role {holder} passes to himself", "Change `to`.")
        if transition.shot is not None and throw.time > transition.shot:
            message = f"the pass at {throw.time:g} s comes after the shot at {transition.shot:g} s"
            yield Finding(where, message, "A shot ends the play: make it later than every pass.")
        holder = throw.receiver
    if holder != destination.ball:
        message = (
            f"{quoted(transition.title)} ends with role {holder} on the ball, but"
            f" {quoted(transition.destination)} gives it to role {destination.ball}"
        )
        mend = f"Add a pass from {holder} to {destination.ball}, or change that map's `ball`."
        yield Finding((*place, "passes"), message, mend)
