"""The strategies that the lab is given, and the meetings between them."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from strategies.entry import Entry
from strategies.load import default_strategy, load_strategy
from strategies.schema import Strategy
from tools.fixtures import Fixture, checked_rules, sport_named


@dataclass(frozen=True)
class Contestant:
    source: str  # a path or a bundled name, as `sideline watch` takes it
    strategy: Strategy
    files: tuple[str, ...]  # a hash of each file that the strategy was read from


@dataclass(frozen=True)
class Terms:
    """What all the matches of a run have in common."""

    sport: str
    rules: str
    minutes: float | None


@dataclass(frozen=True)
class Meeting:
    home: Contestant
    away: Contestant
    terms: Terms

    def fixture(self) -> Fixture:
        sport, rules = sport_named(self.terms.sport), self.terms.rules
        sheets = sport.team_sheets(self.home.strategy, self.away.strategy, rules)
        return Fixture(*sheets, sport, rules, self.terms.minutes, False)

    def fingerprint(self) -> str:
        """The same for meetings whose matches are, seed for seed."""
        sides = ((each.strategy.model_dump_json(), each.files) for each in (self.home, self.away))
        return hashlib.sha256(ascii((*sides, self.terms)).encode()).hexdigest()


def entered(
    given: Sequence[str | Path], rules: str | None, minutes: float | None
) -> tuple[list[Contestant], Terms]:
    """The first strategy says which sport it is."""
    sport = sport_named(load_strategy(given[0]).sport)
    terms = Terms(sport.name, checked_rules(sport, rules, minutes), minutes)
    contestants = []
    for source in given:
        strategy, versions = Entry(source).read(terms.sport, terms.rules)
        files = tuple(sorted(version or "" for version in versions.values()))
        contestants.append(Contestant(str(source), strategy, files))
    return contestants, terms


def entered_against(
    strategy: str | Path, opponent: str | Path | None, rules: str | None, minutes: float | None
) -> tuple[Contestant, Contestant, Terms]:
    if opponent is None:
        opponent = default_strategy(load_strategy(strategy).sport)
    (ours, theirs), terms = entered([strategy, opponent], rules, minutes)
    return ours, theirs, terms
