"""Warnings that only basketball's rules call for."""

import math
from collections.abc import Iterator

from sim_core.basketball.attacking.attack import SetPiece
from sim_core.basketball.defending.defence_plan import Scheme
from sim_core.planning.playbook import Allocation
from strategies.problems import Finding, Place, warning
from strategies.rehearsal import Rehearsal, Spot
from strategies.schema import BasketballStrategy, Strategy
from strategies.sports import BASKETBALL
from strategies.subgraph import reached_from

LATEST_THROW_S = 3.0  # the play starts half a second into the count, and is dropped at 3.5
Touch = tuple[Spot | None, Place, str]  # the ball's spot, the key that puts it there, and how


def advise_on_backcourt(place: Place, drawn: Rehearsal, thrown_in: bool) -> Iterator[Finding]:
    """The first time that a transition brings the ball back over the half-court line."""
    in_frontcourt = False
    for spot, key, action in _touches(drawn):
        if spot is None or (thrown_in and key[:1] != ("passes",)):
            continue
        thrown_in = False  # a throw-in may go to either half
        if in_frontcourt and spot[0] < 0.0:
            message = f"{action} back over half-court, which is a backcourt violation"
            mend = "Once the ball is in the frontcourt, keep whoever has it at x above 0."
            yield warning((*place, *key), message, mend)
            return
        in_frontcourt = in_frontcourt or spot[0] > 0.0


def before_the_throw(strategy: Strategy) -> set[str]:
    """The maps in which the ball is still in a thrower's hands."""
    found = {name for name, each in strategy.maps.items() if each.restart is SetPiece.THROW_IN}
    return reached_from(found, (step for step in strategy.transitions if not step.passes))


def advise_on_throw_in(place: Place, drawn: Rehearsal) -> Iterator[Finding]:
    if drawn.origin.restart is not SetPiece.THROW_IN:
        return
    name, ball = drawn.transition.origin, drawn.origin.ball
    x, y = drawn.origin.roles[ball].at
    if min(BASKETBALL.half_length - abs(x), BASKETBALL.half_width - abs(y)) > 0.0:
        mend = "Draw him just outside the line, as at [14.8, 3] or [5, 8.1]."
        yield warning(("maps", name, "roles", ball), "the thrower is on the court", mend)
    for index, throw in drawn.transition.passes_in_order()[:1]:
        if throw.time > LATEST_THROW_S:
            message = f"the throw-in at {throw.time:g} s is too late for the five-second count"
            yield warning((*place, "passes", index), message, f"Throw by {LATEST_THROW_S:g} s.")


def advise_on_match_ups(strategy: BasketballStrategy) -> Iterator[Finding]:
    """A phase that changes the defence may bring them into use."""
    defence, place = strategy.defence, ("defence", "match_ups")
    changes = any(phase.defence.model_fields_set for phase in strategy.phases.values())
    if not defence.match_ups or changes:
        return
    if defence.scheme == Scheme.ZONE:
        yield warning(place, "a zone has no match-ups", "Delete them, or play `scheme: man`.")
    elif defence.allocation == Allocation.FIXED:
        message = "with `allocation: fixed`, each man guards his opposite role"
        yield warning(place, message, "Delete the match-ups, or the allocation.")


def _touches(drawn: Rehearsal) -> Iterator[Touch]:
    """Where the ball is held, in order, until the shot or the end."""
    holder, caught = drawn.origin.ball, 0.0
    yield drawn.spot(holder, caught), (), f"role {holder} is to take the ball"
    for index, throw in drawn.transition.passes_in_order():
        yield from _dribble(drawn, holder, caught, throw.time)
        holder, caught = throw.receiver, throw.time + drawn.length(throw) / BASKETBALL.fast_pass
        action = f"role {throw.passer} is to pass to role {holder}"
        yield drawn.spot(holder, caught), ("passes", index), action
    shot = drawn.transition.shot
    yield from _dribble(drawn, holder, caught, math.inf if shot is None else shot)
    if shot is None and (last := drawn.destination.roles.get(holder)):
        yield last.at, (), f"role {holder} is to take the ball"  # even if he started free


def _dribble(drawn: Rehearsal, role: int, start: float, end: float) -> Iterator[Touch]:
    key: Place = ("paths", role) if role in drawn.transition.paths else ()
    turns = [time for time, _ in drawn.track(role) if start < time < end]
    for time in (*turns, end):
        yield drawn.spot(role, time), key, f"role {role} is to take the ball"
