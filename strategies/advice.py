"""Warnings: what is allowed in a strategy, but will not happen on court as it is drawn."""

import math
from collections.abc import Iterator
from itertools import combinations, pairwise

from sim_core.basketball.court import inside_by, nba_court
from sim_core.basketball.marking import CONTACT
from sim_core.planning.playbook import PassKind
from strategies.problems import Finding, Place, quoted
from strategies.schema import Map, Strategy, Transition
from strategies.values import ROLES

TOP_SPEED = 8.0  # m/s, of a fast player on a court
FAST_PASS = 15.0  # m/s
HAND_OFF_RANGE = 2.0  # m
SHOOTING_RANGE = 11.0  # m
SHOT_CLOCK = 24.0  # s

Spot = tuple[float, float]
_COURT = nba_court()
_ON_COURT = f"Keep x within {_COURT.half_length:g} and y within {_COURT.half_width:g} of 0."


def advise(strategy: Strategy) -> Iterator[Finding]:
    """For a strategy that keeps the rules."""
    linked = {name for step in strategy.transitions for name in (step.origin, step.destination)}
    for name, drawing in strategy.maps.items():
        yield from _advise_on_map(name, drawing)
        if name not in linked:
            message = f"no transition leads to or from {quoted(name)}"
            yield _warning(("maps", name), message, "Add one, or delete the map.")
    for index, transition in enumerate(strategy.transitions):
        place = ("transitions", index)
        if transition.origin == transition.destination:
            message = f"{quoted(transition.title)} never runs: a play visits no map twice"
            yield _warning(place, message, "Lead it to a copy of the map with another name.")
        drawn = _Drawing(transition, strategy)
        yield from _advise_on_runs(place, drawn)
        yield from _advise_on_ball(place, drawn)
    if strategy.transitions and all(step.shot is None for step in strategy.transitions):
        message = "no transition has a shot, so the players must find their own"
        yield _warning(("transitions",), message, "Add `shot: TIME` where a play should end.")


class _Drawing:
    """A transition run from the centres of its first map."""

    def __init__(self, transition: Transition, strategy: Strategy) -> None:
        self.transition = transition
        self.origin = strategy.maps[transition.origin]
        self.destination = strategy.maps[transition.destination]

    def track(self, role: int) -> list[tuple[float, Spot]]:
        """The times and places between which a role moves straight; none if he starts free."""
        if role not in self.origin.roles:
            return []
        time, spot = 0.0, self.origin.roles[role].at
        track = [(time, spot)]
        for leg, end in self.transition.legs(role, self.destination):
            arrival = time + leg.wait + math.dist(spot, end) / leg.speed
            track += [(time + leg.wait, spot), (arrival, end), (arrival + leg.hold, end)]
            time, spot = arrival + leg.hold, end
        return track

    def spot(self, role: int, time: float) -> Spot | None:
        if not (track := self.track(role)):
            return None
        for (start, (x, y)), (end, (to_x, to_y)) in pairwise(track):
            if start <= time < end:
                share = (time - start) / (end - start)
                return x + share * (to_x - x), y + share * (to_y - y)
        return track[-1][1]


def _advise_on_map(name: str, drawing: Map) -> Iterator[Finding]:
    for side, roles in (("roles", drawing.roles), ("opponents", drawing.opponents)):
        for number, role in roles.items():
            if inside_by(_COURT, *role.at) < 0.0:
                message = f"role {number} of {quoted(name)} is off the court"
                yield _warning(("maps", name, side, number), message, _ON_COURT)
    for (first, one), (second, other) in combinations(drawing.roles.items(), 2):
        if math.dist(one.at, other.at) < CONTACT:
            message = f"roles {first} and {second} of {quoted(name)} stand on each other"
            mend = f"Put them {CONTACT:g} m or more apart."
            yield _warning(("maps", name, "roles", second), message, mend)


def _advise_on_runs(place: Place, drawn: _Drawing) -> Iterator[Finding]:
    for role, legs in drawn.transition.paths.items():
        for index, leg in enumerate(legs):
            where = (*place, "paths", role, index)
            if leg.speed > TOP_SPEED:
                message = f"role {role} is to run at {leg.speed:g} m/s, which no player can"
                yield _warning(where, message, f"Keep under {TOP_SPEED:g}; a hard cut is about 5.")
            if leg.to and inside_by(_COURT, *leg.to) < 0.0:
                yield _warning(where, f"role {role} is to run off the court", _ON_COURT)
    times = [time for role in range(1, ROLES + 1) for time, _ in drawn.track(role)]
    times += [throw.time for throw in drawn.transition.passes] + [drawn.transition.shot or 0.0]
    if max(times) > SHOT_CLOCK:
        message = f"{quoted(drawn.transition.title)} takes {max(times):.0f} s, over the shot clock"
        yield _warning(place, message, "Shorten its waits, or raise its speeds.")


def _advise_on_ball(place: Place, drawn: _Drawing) -> Iterator[Finding]:
    caught = 0.0
    for index, throw in drawn.transition.passes_in_order():
        where = (*place, "passes", index)
        if throw.time < caught:
            message = f"role {throw.passer} is to pass before the ball can reach him"
            yield _warning(where, message, f"Make it later than {caught:.1f} s.")
        here, there = drawn.spot(throw.passer, throw.time), drawn.spot(throw.receiver, throw.time)
        metres = math.dist(here, there) if here and there else 0.0
        if throw.kind == PassKind.HAND_OFF and metres > HAND_OFF_RANGE:
            message = f"the hand-off is between players who are {metres:.1f} m apart"
            yield _warning(where, message, "Time it for when they meet, or change its `kind`.")
        caught = throw.time + metres / FAST_PASS
    if (shot := drawn.transition.shot) is None:
        return
    shooter, where = drawn.destination.ball, (*place, "shot")
    if shot < caught:
        message = f"role {shooter} is to shoot before the ball can reach him"
        yield _warning(where, message, f"Make it later than {caught:.1f} s.")
    spot = drawn.spot(shooter, shot)
    if spot and (metres := math.dist(spot, (_COURT.hoop_x, 0.0))) > SHOOTING_RANGE:
        message = f"role {shooter} is to shoot from {metres:.0f} m"
        yield _warning(where, message, f"Bring him nearer the hoop, at [{_COURT.hoop_x:g}, 0].")


def _warning(place: Place, message: str, mend: str) -> Finding:
    return Finding(place, message, mend, warning=True)
