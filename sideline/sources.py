"""What `watch` and `render` are pointed at: a sport to play now, or a match's files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.menus.setup import Booking, MatchSetup, TeamSetup, seed_or_any
from sideline.arguments import DEFAULT_SEED, flags_given
from sideline.real_matches import open_aloud
from sideline.teaching import teach
from sim_core.errors import InputError
from tools.sports import SPORTS

if TYPE_CHECKING:
    from tools.fixtures import Fixture


def open_booking(
    source: str | Path,
    home: str | Path | None = None,
    away: str | Path | None = None,
    seed: int | None = None,
    rules: str | None = None,
    minutes: float | None = None,
    knockout: bool = False,
    beside: Sequence[Path] = (),
) -> Booking:
    """A new game comes with its coach, and with its set-up for the menu. `beside` are a real
    match's other files."""
    path = Path(source)
    if source in SPORTS or not (path.suffix or path.exists()):
        if beside:
            raise InputError(
                f"{beside[0]}: cannot follow {source}. Give strategies as --home and --away, "
                "or a real match's files with no sport before them."
            )
        return _new_game(str(source), home, away, seed, rules, minutes, knockout)
    options = {"home": home, "away": away, "seed": seed, "rules": rules, "minutes": minutes}
    if given := flags_given(**options, knockout=knockout):
        raise InputError(
            f"{path}: a saved game cannot be changed by {', '.join(given)}. "
            "Leave that out, or play a new game with `basketball` or `soccer` in place of the file."
        )
    return open_aloud([path, *beside])


def _new_game(
    sport: str,
    home: str | Path | None,
    away: str | Path | None,
    seed: int | None,
    rules: str | None,
    minutes: float | None,
    knockout: bool,
) -> Booking:
    from tools.fixtures import arrange, sport_named

    first, second = sport_named(sport).contrasting
    home = home or (second if away == first else first)
    away = away or (first if home == second else second)
    fixture = arrange(sport, home, away, rules, minutes, knockout)
    sides = {"home": _side(home), "away": _side(away)}
    terms = {"rules": fixture.rules, "minutes": minutes, "seed": seed, "knockout": knockout}
    setup = MatchSetup.model_validate({"sport": fixture.sport.name, **sides, **terms})
    return _booking(fixture, setup, DEFAULT_SEED if seed is None else seed)


def book(setup: MatchSetup) -> Booking:
    """The match that was set up in the menu."""
    from tools.fixtures import arrange

    home, away = setup.home, setup.away
    fixture = arrange(
        setup.sport,
        home.strategy,
        away.strategy,
        setup.rules,
        setup.minutes,
        setup.knockout,
        rosters=(home.roster, away.roster),
        planners=(home.planner or None, away.planner or None),
    )
    return _booking(fixture, setup, seed_or_any(setup.seed))


def _booking(fixture: "Fixture", setup: MatchSetup, seed: int) -> Booking:
    from tools.coaching import Coach

    match = fixture.match(seed)
    coach = Coach(fixture, match)
    return Booking(match, setup, coach, teach=partial(teach, coach=coach))


def _side(strategy: str | Path) -> TeamSetup:
    from strategies.load import bundled_names

    bundled = strategy in bundled_names()
    return TeamSetup(strategy=str(strategy if bundled else Path(strategy).absolute()))
