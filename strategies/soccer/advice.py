"""Warnings that only soccer needs: the goalkeeper, free roles and the taking of set pieces."""

import math
from collections.abc import Iterator

from sim_core.planning.playbook import Allocation
from sim_core.recording.events import Restart
from sim_core.soccer.pitch import Pitch
from strategies.parts import Map, Role
from strategies.problems import Finding, quoted, warning
from strategies.rehearsal import Rehearsal, Spot
from strategies.schema import SoccerStrategy
from strategies.soccer.formations import KEEPER
from strategies.soccer.parts import SoccerMap
from strategies.values import word_for

TAKER_SLACK = 5.0  # m from where a restart is taken
LONG_THROW = 30.0  # m


def taker(drawing: Map) -> Role | None:
    """The role that takes a set piece, who may stand off the pitch."""
    if isinstance(drawing, SoccerMap) and drawing.restart != Restart.NONE:
        return drawing.roles.get(drawing.ball)
    return None


def advise_on_soccer(strategy: SoccerStrategy) -> Iterator[Finding]:
    for name, drawing in strategy.maps.items():
        if (keeper := drawing.roles.get(KEEPER)) and keeper.at[0] >= 0.0:
            message = f"role 1 is the goalkeeper, and {quoted(name)} draws him in the other half"
            yield warning(("maps", name, "roles", KEEPER), message, "Use a role from 2 to 11.")
        if role := taker(drawing):
            x, y = nearest_restart(drawing.restart, role.at)
            if math.dist(role.at, (x, y)) > TAKER_SLACK:
                message = f"no {word_for(drawing.restart)} is taken where role {drawing.ball} is"
                mend = f"Draw him at [{x:g}, {y:g}], or give the ball to the taker."
                yield warning(("maps", name, "roles", drawing.ball), message, mend)
    for index, transition in enumerate(strategy.transitions):
        place = ("transitions", index)
        if strategy.maps[transition.destination].restart != Restart.NONE:
            message = f"{quoted(transition.destination)} is a set piece, which no play can arrange"
            yield warning((*place, "to"), message, "Lead it to a map without `restart`.")
        drawn = Rehearsal(transition, strategy)
        yield from _advise_on_taking(index, strategy.maps[transition.origin].restart, drawn)
        if strategy.planner.allocation != Allocation.FIXED:
            yield from _advise_on_free_roles(index, drawn)


def _advise_on_free_roles(index: int, drawn: Rehearsal) -> Iterator[Finding]:
    """A free role goes to whoever is left over, who on a pitch may be 60 m away."""
    step, origin = drawn.transition, drawn.origin
    needed = {*step.paths, *drawn.destination.roles, *(throw.receiver for throw in step.passes)}
    for role in sorted(needed - {*origin.roles, origin.ball, KEEPER}):
        message = f"{quoted(step.title)} needs role {role}, whom {quoted(step.origin)} leaves free"
        mend = "Draw him there, or any player may be given his part."
        yield warning(("transitions", index), message, mend)


def _advise_on_taking(index: int, restart: Restart, drawn: Rehearsal) -> Iterator[Finding]:
    if restart == Restart.NONE:
        return
    if not drawn.transition.passes:
        if drawn.transition.shot is None or restart == Restart.THROW_IN:
            message = f"nobody takes the {word_for(restart)}"
            mend = f"Add a pass from role {drawn.origin.ball}."
            yield warning(("transitions", index), message, mend)
        return
    number, throw = drawn.transition.passes_in_order()[0]
    metres = drawn.length(throw)
    if restart == Restart.THROW_IN and metres > LONG_THROW:
        message = f"role {throw.passer} is to throw the ball {metres:.0f} m"
        mend = f"Keep within {LONG_THROW:g} m."
        yield warning(("transitions", index, "passes", number), message, mend)


def nearest_restart(restart: Restart, at: Spot) -> Spot:
    x, y = at
    touchline, area = math.copysign(Pitch.half_width, y), Pitch.goal_area_half_width
    return {
        Restart.CORNER: (Pitch.half_length, touchline),
        Restart.THROW_IN: (x, touchline),
        Restart.GOAL_KICK: (Pitch.goal_area_depth - Pitch.half_length, max(-area, min(area, y))),
        Restart.KICK_OFF: (0.0, 0.0),
    }.get(restart, at)
