"""Whether a team chose its plays as the strategy's scores would have it.

Choices are compared map by map, since a play that breaks off shows only its first steps.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from tools.lab.analysis.findings import Application, Decision
from tools.lab.analysis.odds import Odds, Steps
from tools.lab.analysis.plays import Run
from tools.lab.analysis.steps import Drawn
from tools.lab.analysis.timing import Outcome

_DRAWS = 1000  # of as many choices by the planner, to see what chance alone would give
_UNLUCKIEST = 0.05  # the share of those that is put down to more than chance


def application_of(runs: list[Run], drawn: Drawn, odds: Odds) -> Application | None:
    forks: dict[tuple[int, Steps], Counter[int]] = defaultdict(Counter)
    for run in runs:
        for start, before, step in _choices_in(run, drawn):
            forks[start, before][step] += 1
    taken, expected, luck = Counter[int](), defaultdict[int, float](float), np.random.default_rng(0)
    by_luck = defaultdict[int, np.ndarray](lambda: np.zeros(_DRAWS))
    for fork, counts in forks.items():
        # A step that is drawn like an option may not have been a choice at all.
        ways = {way: odd for way, odd in odds.onward(*fork).items() if not drawn.steps[way].option}
        count, total = sum(counts[way] for way in ways), sum(ways.values())
        if len(ways) < 2 or not count or not total:
            continue
        chances = np.array(list(ways.values())) / total
        draws = luck.multinomial(count, chances, _DRAWS)
        for way, chance, drawn_times in zip(ways, chances, draws.T, strict=True):
            taken[way] += counts[way]
            expected[way] += count * chance
            by_luck[way] += drawn_times
    if not (choices := taken.total()):
        return None
    ideal = np.array(list(expected.values()))
    samples = np.array([[taken[way], *by_luck[way]] for way in expected]).T
    agreements = 1.0 - np.abs(samples - ideal).sum(axis=1) / (2 * choices)
    return Application(
        choices=choices,
        agreement=agreements[0],
        by_chance=np.quantile(agreements[1:], _UNLUCKIEST, method="lower"),
        decisions=tuple(
            _decision(drawn, way, taken[way], expected[way])
            for way in sorted(expected, key=lambda way: expected[way] - taken[way])
        ),
    )


def _choices_in(run: Run, drawn: Drawn) -> Iterator[tuple[int, Steps, int]]:
    """The map at which the play was chosen, its steps so far, and the next."""
    start, before = drawn.steps[run.steps[0]].origin, Steps()
    for seen in run.sightings:
        step = drawn.steps[seen.step]
        if not step.called:  # after an option, the planner chooses afresh
            start, before = step.destination, ()
        elif seen.outcome == Outcome.DONE or seen.touches:  # or it is not clear which it was
            yield start, before, seen.step
            before += (seen.step,)


def _decision(drawn: Drawn, way: int, taken: int, expected: float) -> Decision:
    step = drawn.steps[way]
    return Decision(at=drawn.maps[step.origin].name, step=step.name, taken=taken, expected=expected)
