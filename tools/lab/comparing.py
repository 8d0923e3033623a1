"""Every strategy meets every other, on the same seeds and from both sides."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from tools.fixtures import sport_named
from tools.lab.contestants import Contestant, Meeting, Terms
from tools.lab.defences import defences_of
from tools.lab.findings import Comparison, Entrant, Pairing
from tools.lab.intervals import paired_mean, paired_share
from tools.lab.mixture import best_mixture
from tools.lab.play_table import Billing, PlayTable, best_and_worst
from tools.lab.runner import Runner, Series, check_matches
from tools.lab.wording import verdict_on
from tools.lab.worker import Played

MOST_STRATEGIES = 32


@dataclass(frozen=True)
class Schedule:
    """A pairing's matches, numbered from 0. The first strategy is at home in the even ones."""

    matches: int
    seed: int
    independent: bool = False  # each match has a seed of its own

    def __post_init__(self) -> None:
        check_matches(self.matches)

    def series(self, first: Contestant, second: Contestant, terms: Terms) -> list[Series]:
        """With the first at home, and then away."""
        meetings = Meeting(first, second, terms), Meeting(second, first, terms)
        return [Series(meeting, self._seeds(leg)) for leg, meeting in enumerate(meetings)]

    def number(self, leg: int, seed: int) -> int:
        return 2 * self._seeds(leg).index(seed) + leg

    def _seeds(self, leg: int) -> range:
        if self.independent:
            return range(self.seed + leg, self.seed + self.matches, 2)
        return range(self.seed, self.seed + (self.matches + 1 - leg) // 2)


@dataclass
class _Standing:
    """One strategy's sums."""

    contestant: Contestant
    name: str
    defences: list[str]
    plays: PlayTable
    totals: Counter[str] = field(default_factory=Counter)
    scored: int = 0
    conceded: int = 0

    def add(self, played: Played, team: int, opponent: "_Standing", billing: Billing) -> None:
        self.totals.update(played.totals[team])
        self.scored += played.scores[team]
        self.conceded += played.scores[1 - team]
        for use in played.uses:
            if use.team == team:
                self.plays.add(use, opponent.defences[use.defence], billing)


def compare(
    contestants: Sequence[Contestant], terms: Terms, schedule: Schedule, runner: Runner
) -> Comparison:
    if not 2 <= len(contestants) <= MOST_STRATEGIES:
        raise InputError(f"A comparison is of 2 to {MOST_STRATEGIES} strategies. Name that many.")
    standings = _standings(contestants, terms)
    pairs = list(combinations(range(len(standings)), 2))
    series = [s for a, b in pairs for s in schedule.series(contestants[a], contestants[b], terms)]
    margins = np.zeros((len(standings), len(standings), schedule.matches), np.int16)
    for place, played in runner.play("Playing", series):
        pair, leg = divmod(place, 2)
        home, away = pairs[pair][::-1] if leg else pairs[pair]
        billing = Billing(played.seed, contestants[home].source, contestants[away].source)
        standings[home].add(played, HOME, standings[away], billing)
        standings[away].add(played, AWAY, standings[home], billing)
        margin, number = (
            played.scores[HOME] - played.scores[AWAY],
            schedule.number(leg, played.seed),
        )
        margins[home, away, number], margins[away, home, number] = margin, -margin
    mixture = best_mixture(np.sign(margins).mean(axis=2))
    entrants = [
        _entrant(standing, np.delete(margins[place], place, axis=0), mixture[place])
        for place, standing in enumerate(standings)
    ]
    pairings = [_pairing(a, b, margins[a, b], standings, terms) for a, b in pairs]
    return Comparison.model_validate(
        vars(terms) | {"seed": schedule.seed, "entrants": entrants, "pairings": pairings}
    )


def _standings(contestants: Sequence[Contestant], terms: Terms) -> list[_Standing]:
    standings: list[_Standing] = []
    for each in contestants:
        name, copy = each.strategy.name, 1
        while any(name == other.name for other in standings):
            copy += 1
            name = f"{each.strategy.name} ({copy})"
        side = sport_named(terms.sport).team_sheet(each.strategy, terms.rules).side
        standings.append(_Standing(each, name, defences_of(each.strategy), PlayTable(side)))
    return standings


def _record(margins: Any) -> dict[str, int]:
    wins, losses = int((margins > 0).sum()), int((margins < 0).sum())
    draws = margins.size - wins - losses
    return {"matches": margins.size, "wins": wins, "draws": draws, "losses": losses}


def _entrant(standing: _Standing, margins: Any, mixture: float) -> Entrant:
    """`margins` has a row for each opponent. The rows share their seeds, so they are averaged."""
    plays = standing.plays.records()
    best, worst = best_and_worst(plays)
    return Entrant(
        name=standing.name,
        source=standing.contestant.source,
        **_record(margins),
        scored=standing.scored / margins.size,
        conceded=standing.conceded / margins.size,
        margin=paired_mean(margins.mean(axis=0).tolist()),
        mixture=mixture,
        totals={name: total / margins.size for name, total in standing.totals.items()},
        plays=plays,
        best_play=None if best is None else best.name,
        worst_play=None if worst is None else worst.name,
    )


def _pairing(
    first: int, second: int, margins: Any, standings: list[_Standing], terms: Terms
) -> Pairing:
    margin = paired_mean(margins.tolist())
    names = standings[first].name, standings[second].name
    return Pairing(
        first=first,
        second=second,
        **_record(margins),
        win_rate=paired_share(((np.sign(margins) + 1) / 2).tolist()),
        margin=margin,
        margins=dict(sorted(Counter(margins.tolist()).items())),
        verdict=verdict_on(*names, margin, len(margins), terms.sport),
    )
