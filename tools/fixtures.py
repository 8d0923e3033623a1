"""A fixture: who plays whom, and under what rules. With a seed, it makes a match."""

import difflib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sim_core.errors import InputError
from strategies.entry import Entry, Versions
from strategies.load import default_strategy
from tools.sports import SPORTS, Match, Sport

SHORTEST_PERIOD, LONGEST_PERIOD = 0.25, 60.0  # minutes
LARGEST_SEED = 2**63 - 1


@dataclass(frozen=True)
class Fixture:
    home: Any  # the sport's TeamSheet
    away: Any
    sport: Sport
    rules: str
    minutes: float | None
    knockout: bool
    entries: tuple[Entry, ...] = ()  # what each sheet was read from, if from files
    versions: tuple[Versions, ...] = ()  # and how those files then stood

    def match(self, seed: int, frames: bool = True) -> Match:
        check_seed(seed)
        options = {name: getattr(self, name) for name in self.sport.match_options}
        engine = self.sport.engine("match")
        return engine.Match(self.home, self.away, seed, frames=frames, **options)

    def warm_up(self) -> None:
        """Compile the sport's engine, or load it from the cache."""
        self.sport.engine("match").warm_up()


def arrange(
    sport: str,
    home: str | Path | None = None,
    away: str | Path | None = None,
    rules: str | None = None,
    minutes: float | None = None,
    knockout: bool = False,
    rosters: Sequence[str | Path | None] | None = None,
    planners: Sequence[Mapping[str, Any] | None] | None = None,
) -> Fixture:
    """Check the request and read the strategies. A side that is not named plays the default.

    `rosters` and `planners` are pairs, home first, of what to write over each strategy, or None.
    """
    played = sport_named(sport)
    rules = checked_rules(played, rules, minutes)
    if knockout and not played.has_draws:
        raise InputError(f"A game of {sport} always has a winner. Leave out --knockout.")
    sides = zip((home, away), _pair("rosters", rosters), _pair("planners", planners), strict=True)
    entries = tuple(
        Entry(default_strategy(sport) if side is None else side, roster, dict(planner or {}))
        for side, roster, planner in sides
    )
    (hosts, visitors), versions = zip(*(each.read(sport, rules) for each in entries), strict=True)
    home_sheet, away_sheet = played.team_sheets(hosts, visitors, rules)
    return Fixture(home_sheet, away_sheet, played, rules, minutes, knockout, entries, versions)


def sport_named(name: str) -> Sport:
    _check_choice("the sport", name, SPORTS)
    return SPORTS[name]


def checked_rules(sport: Sport, rules: str | None, minutes: float | None) -> str:
    rules = sport.rules[0] if rules is None else rules.lower()
    _check_choice(f"{sport.name} by the rule set", rules, sport.rules)
    if minutes is not None and not SHORTEST_PERIOD <= minutes <= LONGEST_PERIOD:
        raise InputError(
            f"A period cannot last {minutes:g} minutes. "
            f"Give {SHORTEST_PERIOD:g} to {LONGEST_PERIOD:g}."
        )
    return rules


def check_seed(seed: int) -> None:
    if not 0 <= seed <= LARGEST_SEED:
        raise InputError(
            f"The seed cannot be {seed}. Give a whole number from 0 to {LARGEST_SEED}."
        )


def _pair(name: str, given: Sequence[Any] | None) -> Sequence[Any]:
    if given is None:
        return (None, None)
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise InputError(f"`{name}` is a pair. Give (home, away), where either may be None.")
    return given


def _check_choice(what: str, given: str, known: Collection[str]) -> None:
    if given not in known:
        near = difflib.get_close_matches(given, known, n=1)
        mend = f"Did you mean {near[0]}?" if near else f"Choose from: {', '.join(known)}."
        raise InputError(f"Sideline does not play {what} {given!r}. {mend}")
