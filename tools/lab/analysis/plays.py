"""The plays that a team ran: the account of its sightings that has the most evidence."""

import heapq
import math
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sim_core.basketball.attacking.plays import GOT_BACK, MOST_BACK
from sim_core.planning.limits import MAX_STEPS
from tools.lab.analysis.holds import holds_of
from tools.lab.analysis.movement import Movement
from tools.lab.analysis.sightings import Search, Sighting
from tools.lab.analysis.steps import Drawn
from tools.lab.analysis.timing import GRID_S, Outcome
from tools.lab.analysis.tolerances import TOLERANCES

_OVERLAP_S = 0.5  # by which a step may begin before the last has ended
_LONGEST_PAUSE_S = 1.8  # between two steps of a play
_PAUSE_COSTS = 1.0  # evidence, for each second
_SHOT_AS_DRAWN = 1.0  # more than a pass: there are fewer shots
_CHANCE_TO_RUN = 4.0  # for a break, if few defenders are back; as much against for each more


@dataclass(frozen=True)
class Run:
    """One use of a play."""

    sightings: tuple[Sighting, ...]
    completed: bool

    @property
    def start(self) -> float:
        return self.sightings[0].start

    @property
    def stop(self) -> float:
        return self.sightings[-1].stop

    @property
    def steps(self) -> tuple[int, ...]:
        return tuple(sighting.step for sighting in self.sightings)


class _Account(NamedTuple):
    """A story of the match up to the end of a sighting."""

    evidence: float
    last: Sighting | None
    before: "_Account | None"
    goes_on: bool  # the sighting is the next step of the play before it


def search_for(movement: Movement, team: int, drawn: Drawn) -> Search:
    allowed = TOLERANCES[movement.header.rules]
    return Search(movement, team, holds_of(movement, team), drawn, allowed)


def runs_in(search: Search) -> list[Run]:
    """In order of time."""
    chains: list[list[Sighting]] = [[]]
    account: _Account | None = _best_account(search)
    while account and account.last:
        chains[-1].insert(0, account.last)
        if not account.goes_on:
            chains.append([])
        account = account.before
    return [run for chain in reversed(chains[:-1]) for run in _plays_in(chain, search.drawn)]


def _best_account(search: Search) -> _Account:
    """Weighted interval scheduling, in which a step gains by following on from another."""
    drawn, allowed = search.drawn, search.allowed
    best = _Account(0.0, None, None, False)
    under_way: list[tuple[float, int, _Account]] = []
    arrived: dict[tuple[int, int, bool], deque[_Account]] = defaultdict(deque)
    for order, seen in enumerate([*search.sightings(), None]):
        while under_way and (seen is None or under_way[0][0] <= seen.start):
            account = heapq.heappop(under_way)[2]
            assert account.last
            step, ended = drawn.steps[account.last.step], account.evidence
            if account.last.outcome == Outcome.DONE and not step.shoots:
                hold = account.last.hold + len(step.passes)
                arrived[hold, step.destination, account.last.mirrored].append(account)
                ended -= allowed.unfinished * _leads_on(drawn, step.destination, set())
            if ended > best.evidence:
                best = account._replace(evidence=ended)
        if seen is None:
            break
        own = _as_a_step(search, seen)
        account = _Account(best.evidence + own + _as_a_start(search, seen), seen, best, False)
        waiting = arrived[seen.hold, drawn.steps[seen.step].origin, seen.mirrored]
        while waiting and _pause(waiting[0], seen) > _LONGEST_PAUSE_S:
            waiting.popleft()
        for last in waiting:
            evidence = last.evidence + own - allowed.going_on
            evidence -= _PAUSE_COSTS * abs(_pause(last, seen))
            if evidence > account.evidence:
                account = _Account(evidence, seen, last, True)
        if account.evidence > best.evidence - allowed.opening - allowed.midway:
            heapq.heappush(under_way, (_free_from(seen), order, account))
    return best


def _free_from(seen: Sighting) -> float:
    """When the next step may begin."""
    if seen.outcome != Outcome.DONE:
        return seen.stop + GRID_S
    return max(seen.stop - _OVERLAP_S, (seen.start + seen.stop + GRID_S) / 2)


def _pause(account: _Account, seen: Sighting) -> float:
    assert account.last
    return seen.start - account.last.stop


def _as_a_step(search: Search, seen: Sighting) -> float:
    step, maps = search.drawn.steps[seen.step], search.drawn.maps
    evidence = seen.evidence + _SHOT_AS_DRAWN * (step.shoots and seen.outcome == Outcome.DONE)
    gathers = maps[step.destination].opening and not maps[step.origin].opening
    if gathers and not (step.passes or step.shoots):
        # A team that is only taking up its places runs much the same way.
        evidence = min(evidence, search.allowed.taking_places)
    return evidence - search.allowed.broken * (seen.outcome != Outcome.DONE)


def _as_a_start(search: Search, seen: Sighting) -> float:
    """The evidence that a play began with it."""
    allowed, origin = search.allowed, search.drawn.maps[search.drawn.steps[seen.step].origin]
    if seen.mirrored and not origin.mirrored and origin.opening:
        return -math.inf
    evidence = -allowed.opening - allowed.midway * (not origin.opening)
    evidence -= allowed.untouched * (seen.outcome != Outcome.DONE and not seen.touches)
    if origin.on_the_break:
        return evidence + _CHANCE_TO_RUN * (1 + MOST_BACK - max(_back(search, seen), MOST_BACK))
    evidence += allowed.start * origin.areas.drawn.sum()
    evidence -= allowed.misplaced * max(seen.distance - search.drawn.near, 0.0)
    return evidence


def _back(search: Search, seen: Sighting) -> int:
    """How many opponents were ahead of the ball as it was won."""
    movement, team, time = search.movement, search.team, search.holds.start[seen.hold]
    ball = movement.places(team, time, search.holds.player[seen.hold])
    return int(
        ((movement.places(team, time, movement.opponents(team)) - ball).real > GOT_BACK).sum()
    )


def _leads_on(drawn: Drawn, at: int, visited: set[int]) -> bool:
    steps = (drawn.steps[index] for index in drawn.leaving[at])
    return any(step.called and step.destination not in visited for step in steps)


def _plays_in(chain: list[Sighting], drawn: Drawn) -> Iterator[Run]:
    """A continuity may run on and on. Its plays end where the planner's do."""
    first, visited = 0, set[int]()
    for index, seen in enumerate(chain):
        step = drawn.steps[seen.step]
        visited = (visited if step.called else set()) | {step.origin, step.destination}
        over = step.shoots or index - first + 1 == MAX_STEPS
        over = over or not _leads_on(drawn, step.destination, visited)
        is_last = index + 1 == len(chain)
        if is_last or (over and not drawn.steps[chain[index + 1].step].option):
            yield Run(tuple(chain[first : index + 1]), over and seen.outcome == Outcome.DONE)
            first, visited = index + 1, set()
