"""The plays that a coach can call by name: each transition, with the shortest way to it."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from sim_core.basketball.attacking.attack import SetPiece
from sim_core.basketball.court import court_for
from sim_core.planning.limits import MAX_ROLES, MAX_STEPS
from sim_core.planning.orders import Order
from sim_core.planning.playbook import NO_SHOT, Cue, Map, Playbook
from sim_core.recording.events import Restart
from sim_core.recording.header import Side
from sim_core.records import filled

THE_BALL = "the ball"
DISCIPLINE = 0.97  # only a sure score, or the loss of the ball, is worth leaving a called play for
NEAR = {"ifab": 6.0, "five": 4.0}  # m outside its map's ellipses, from which a called play starts
_CHANCES = {
    "basketball": {SetPiece.BREAK.value: "a break"},
    "soccer": {
        Restart.KICK_OFF.value: "a kick-off",
        Restart.THROW_IN.value: "a throw-in",
        Restart.GOAL_KICK.value: "a goal kick",
        Restart.CORNER.value: "a corner",
        Restart.FREE_KICK.value: "a free kick",
    },
}

Steps = tuple[int, ...]  # transitions


@dataclass(frozen=True)
class NamedPlay:
    name: str
    start: str  # the map that it is set up in
    waits_for: str  # THE_BALL, or its set piece, as in "a corner"
    steps: Steps  # from there, ending with the transition that it is named after


def named_plays(sport: str, rules: str, book: Playbook, side: Side) -> tuple[NamedPlay, ...]:
    """By the map that they start from, open play first. Options are left to their cues."""
    ways, found = _ways_to_maps(book), []
    for index, title in enumerate(side.transitions):
        transition = book.transitions[index]
        if transition.cue == Cue.NONE:
            steps = (*ways.get(int(transition.origin), ()), index)[-MAX_STEPS:]
            start = int(book.transitions[steps[0]].origin)
            found.append((int(book.maps[start].restart), start, steps, title))
    found.sort()
    names = _distinct([(title, side.maps[start]) for _, start, _, title in found])
    return tuple(
        NamedPlay(name, side.maps[start], chance_for(sport, rules, book.maps[start]), steps)
        for name, (_, start, steps, _) in zip(names, found, strict=True)
    )


def order_for(play: NamedPlay, book: Playbook, rules: str) -> Order:
    start = book.transitions[play.steps[0]].origin
    order = filled(
        Order,
        step_count=len(play.steps),
        map=start,
        restart=book.maps[start].restart,
        seconds=sum(_seconds(book, step) for step in play.steps),
        discipline=DISCIPLINE,
        near=NEAR.get(rules, 0.0),
    )
    order.steps[: len(play.steps)] = list(play.steps)
    return order


def chance_for(sport: str, rules: str, drawing: Map) -> str:
    if sport == "basketball" and drawing.restart == SetPiece.THROW_IN:
        court, thrower = court_for(rules), drawing.roles[drawing.ball]
        at_end = abs(thrower.x) - court.half_length > abs(thrower.y) - court.half_width
        return "a baseline throw-in" if at_end else "a sideline throw-in"
    return _CHANCES[sport].get(int(drawing.restart), THE_BALL)


def _ways_to_maps(book: Playbook) -> dict[int, Steps]:
    """From an opening of open play, or failing that from a set piece, in the fewest steps."""
    openings = [int(index) for index in book.openings[: book.opening_count]]
    ways: dict[int, Steps] = dict.fromkeys(openings, ())
    for set_pieces in (False, True):
        queue = [index for index in openings if bool(book.maps[index].restart) == set_pieces]
        for here in queue:
            first = int(book.maps[here].first_transition)  # no kernel: printing compiles nothing
            for index in range(first, first + book.maps[here].transition_count):
                transition = book.transitions[index]
                goes_on = transition.cue == Cue.NONE and transition.shot == NO_SHOT
                if goes_on and (there := int(transition.destination)) not in ways:
                    ways[there] = (*ways[here], index)
                    queue.append(there)
    return ways


def _distinct(titles: list[tuple[str, str]]) -> Iterator[str]:
    """A title that is shared gains its first map, and then a number."""
    uses, taken = Counter(title for title, _ in titles), set()
    for title, start in titles:
        name = stem = title if uses[title] == 1 else f"{title} ({start})"
        count = 1
        while name in taken:
            count += 1
            name = f"{stem} {count}"
        taken.add(name)
        yield name


def _seconds(book: Playbook, index: int) -> float:
    """That a transition takes, as drawn."""
    transition = book.transitions[index]
    passes = book.passes[transition.first_pass : transition.first_pass + transition.pass_count]
    ends = [0.0, transition.shot, *(drawn.time for drawn in passes)]
    for role in range(MAX_ROLES):
        place, first = book.maps[transition.origin].roles[role], transition.first_leg[role]
        at, time = (place.x, place.y) if place.drawn else None, 0.0
        for leg in book.legs[first : first + transition.leg_count[role]]:
            metres = math.dist(at, (leg.x, leg.y)) if at else 0.0
            at, time = (leg.x, leg.y), time + leg.wait + metres / leg.speed + leg.hold
        ends.append(time)
    return float(max(ends))
