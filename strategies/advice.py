"""Warnings: what is allowed in a strategy, but will not happen as it is drawn."""

import math
from collections.abc import Iterator
from itertools import combinations

from sim_core.basketball.defending.marking import CONTACT
from sim_core.planning.playbook import PassKind
from strategies.basketball.advice import (
    advise_on_backcourt,
    advise_on_match_ups,
    advise_on_throw_in,
    before_the_throw,
)
from strategies.parts import Map, Role
from strategies.problems import Finding, Place, quoted, warning
from strategies.references import advise_on_references
from strategies.rehearsal import Rehearsal, Spot
from strategies.schema import BasketballStrategy, SoccerStrategy, Strategy
from strategies.soccer.advice import advise_on_soccer, taker
from strategies.sports import Sport

HAND_OFF_RANGE = 2.0  # m


def advise(strategy: Strategy) -> Iterator[Finding]:
    """For a strategy that keeps the rules."""
    linked = {name for step in strategy.transitions for name in (step.origin, step.destination)}
    throwing = before_the_throw(strategy)
    for name, drawing in strategy.maps.items():
        outside = drawing.roles.get(drawing.ball) if name in throwing else taker(drawing)
        yield from _advise_on_map(name, drawing, strategy.limits, outside)
        if name not in linked:
            message = f"no transition leads to or from {quoted(name)}"
            yield warning(("maps", name), message, "Add one, or delete the map.")
    for index, transition in enumerate(strategy.transitions):
        place = ("transitions", index)
        if transition.origin == transition.destination:
            message = f"{quoted(transition.title)} never runs: a play visits no map twice"
            yield warning(place, message, "Lead it to a copy of the map with another name.")
        drawn = Rehearsal(transition, strategy)
        yield from _advise_on_runs(place, drawn, strategy.limits)
        yield from _advise_on_ball(place, drawn, strategy.limits)
        if isinstance(strategy, BasketballStrategy):
            yield from advise_on_backcourt(place, drawn, transition.origin in throwing)
            yield from advise_on_throw_in(place, drawn)
    yield from advise_on_references(strategy)
    if isinstance(strategy, SoccerStrategy):
        yield from advise_on_soccer(strategy)
    elif isinstance(strategy, BasketballStrategy):
        yield from advise_on_match_ups(strategy)
        yield from _advise_on_shots(strategy)


def _advise_on_shots(strategy: BasketballStrategy) -> Iterator[Finding]:
    if strategy.transitions and all(step.shot is None for step in strategy.transitions):
        message = "no transition has a shot, so the players must find their own"
        yield warning(("transitions",), message, "Add `shot: TIME` where a play should end.")


def _advise_on_map(
    name: str, drawing: Map, sport: Sport, outside: Role | None
) -> Iterator[Finding]:
    """`outside` is the one who takes a restart, and may stand off the field."""
    for side, roles in (("roles", drawing.roles), ("opponents", drawing.opponents)):
        for number, role in roles.items():
            if _is_off(sport, role.at) and role is not outside:
                message = f"role {number} of {quoted(name)} is off the {sport.field}"
                yield warning(("maps", name, side, number), message, _keep_on(sport))
    for (first, one), (second, other) in combinations(drawing.roles.items(), 2):
        if math.dist(one.at, other.at) < CONTACT:
            message = f"roles {first} and {second} of {quoted(name)} stand on each other"
            mend = f"Put them {CONTACT:g} m or more apart."
            yield warning(("maps", name, "roles", second), message, mend)


def _advise_on_runs(place: Place, drawn: Rehearsal, sport: Sport) -> Iterator[Finding]:
    for role, legs in drawn.transition.paths.items():
        for index, leg in enumerate(legs):
            where = (*place, "paths", role, index)
            carries = drawn.carries(role, index)
            limit = sport.top_speed_with_ball if carries else sport.top_speed
            if leg.speed > limit:
                run = "run with the ball" if carries else "run"
                message = f"role {role} is to {run} at {leg.speed:g} m/s, which no player can"
                yield warning(where, message, f"Keep under {limit:g}; {sport.brisk_run}.")
            if leg.to and _is_off(sport, leg.to):
                yield warning(
                    where, f"role {role} is to run off the {sport.field}", _keep_on(sport)
                )
    times = [time for role in range(1, sport.roles + 1) for time, _ in drawn.track(role)]
    times += [throw.time for throw in drawn.transition.passes] + [drawn.transition.shot or 0.0]
    if max(times) > sport.longest_transition:
        message = f"{quoted(drawn.transition.title)} takes {max(times):.0f} s, {sport.too_long}"
        yield warning(place, message, "Shorten its waits, or raise its speeds.")


def _advise_on_ball(place: Place, drawn: Rehearsal, sport: Sport) -> Iterator[Finding]:
    caught = 0.0
    for index, throw in drawn.transition.passes_in_order():
        where = (*place, "passes", index)
        if throw.time < caught:
            message = f"role {throw.passer} is to pass before the ball can reach him"
            yield warning(where, message, f"Make it later than {caught:.1f} s.")
        metres = drawn.length(throw)
        if throw.kind == PassKind.HAND_OFF and metres > HAND_OFF_RANGE:
            message = f"the hand-off is between players who are {metres:.1f} m apart"
            yield warning(where, message, "Time it for when they meet, or change its `kind`.")
        caught = throw.time + metres / sport.fast_pass
    if (shot := drawn.transition.shot) is None:
        return
    shooter, where = drawn.destination.ball, (*place, "shot")
    if shot < caught:
        message = f"role {shooter} is to shoot before the ball can reach him"
        yield warning(where, message, f"Make it later than {caught:.1f} s.")
    spot = drawn.spot(shooter, shot)
    if spot and (metres := math.dist(spot, (sport.target_x, 0.0))) > sport.shooting_range:
        message = f"role {shooter} is to shoot from {metres:.0f} m"
        yield warning(
            where, message, f"Bring him nearer the {sport.target}, at [{sport.target_x:g}, 0]."
        )


def _is_off(sport: Sport, spot: Spot) -> bool:
    return abs(spot[0]) > sport.half_length or abs(spot[1]) > sport.half_width


def _keep_on(sport: Sport) -> str:
    return f"Keep x within {sport.half_length:g} and y within {sport.half_width:g} of 0."
