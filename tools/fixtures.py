"""A fixture: who plays whom, and under what rules. With a seed, it makes a match."""

import difflib
from dataclasses import dataclass
from pathlib import Path

from sim_core.basketball.match import Match
from sim_core.basketball.team_sheet import TeamSheet
from sim_core.errors import InputError
from strategies.compile import compile_team
from strategies.load import DEFAULT_STRATEGY, load_strategy

SPORTS = ("basketball",)
RULES = ("nba",)
SHORTEST_PERIOD, LONGEST_PERIOD = 0.25, 60.0  # minutes
LARGEST_SEED = 2**63 - 1


@dataclass(frozen=True)
class Fixture:
    home: TeamSheet
    away: TeamSheet
    sport: str
    rules: str
    minutes: float | None

    def match(self, seed: int, frames: bool = True) -> Match:
        check_seed(seed)
        return Match(self.home, self.away, seed, minutes=self.minutes, frames=frames)


def arrange(
    sport: str,
    home: str | Path | None = None,
    away: str | Path | None = None,
    rules: str | None = None,
    minutes: float | None = None,
) -> Fixture:
    """Check the request and read the strategies. A side that is not named plays the default."""
    _check_choice("sport", sport, SPORTS)
    rules = RULES[0] if rules is None else rules.lower()
    _check_choice("rule set", rules, RULES)
    if minutes is not None and not SHORTEST_PERIOD <= minutes <= LONGEST_PERIOD:
        raise InputError(
            f"A period cannot last {minutes:g} minutes. "
            f"Give {SHORTEST_PERIOD:g} to {LONGEST_PERIOD:g}."
        )
    sides = (DEFAULT_STRATEGY if side is None else side for side in (home, away))
    home_sheet, away_sheet = (compile_team(load_strategy(side)) for side in sides)
    return Fixture(home_sheet, away_sheet, sport, rules, minutes)


def check_seed(seed: int) -> None:
    if not 0 <= seed <= LARGEST_SEED:
        raise InputError(
            f"The seed cannot be {seed}. Give a whole number from 0 to {LARGEST_SEED}."
        )


def _check_choice(what: str, given: str, known: tuple[str, ...]) -> None:
    if given not in known:
        near = difflib.get_close_matches(given, known, n=1)
        mend = f"Did you mean {near[0]}?" if near else f"Choose from: {', '.join(known)}."
        raise InputError(f"Sideline does not play the {what} {given!r}. {mend}")
