"""Whether basketball's playbooks work, and whether strategy matters. docs/playbooks.md defines
the measures."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from strategies.load import bundled_names, default_strategy, load_strategy
from strategies.schema import BasketballStrategy, narrowed
from tools.bench.rows import Row
from tools.bench.tallies import Tallies, tally_games
from tools.bench.variants import in_a_zone, taller, without_screens
from tools.estimates import Estimate, mean, per_hundred

Play = Callable[[BasketballStrategy, BasketballStrategy], tuple[Tallies, Tallies]]
GAMES = 200
LONG_TWOS = Path(__file__).with_name("long-twos.yaml")
TALLER_BY = 0.08  # m


def measure_playbooks(games: int = GAMES, rules: str = "nba", jobs: int = -1) -> Iterator[Row]:
    """Each playbook against the default, and against itself. `jobs` -1 uses every core."""
    default = default_strategy("basketball")
    yield _row(f"{games} games each, with 95% intervals", "points per 100", "% from plays")
    for name in bundled_names("basketball"):
        for other in dict.fromkeys((default, name)):
            ours, _ = tally_games(_load(name), _load(other), games, rules, jobs)
            from_plays = per_hundred(ours["from plays"], ours["half-court"])
            yield _row(f"{name} against {other}", _efficiency(ours), from_plays)


def measure_experiments(games: int = GAMES, rules: str = "nba", jobs: int = -1) -> Iterator[Row]:
    """Each changes one thing about a team that plays the default."""
    play = partial(tally_games, games=games, rules=rules, jobs=jobs)
    default = _load(default_strategy("basketball"))
    yield _row(f"{games} games each, with 95% intervals", "changed", "unchanged", "difference")
    yield from _long_twos(play, default)
    yield from _screens(play, default)
    yield from _zone(play, default)
    yield _head_to_head("8 cm taller", "rebounds", play(taller(default, TALLER_BY, rules), default))


def _long_twos(play: Play, default: BasketballStrategy) -> Iterator[Row]:
    """The same players and defence, with other plays."""
    drawn = _load(LONG_TWOS)
    offence = {key: getattr(drawn, key) for key in ("planner", "maps", "transitions", "phases")}
    ours, theirs = play(default.model_copy(update=offence), default)
    yield _head_to_head("long twos", "points", (ours, theirs))
    won = 100 * (ours["points"] > theirs["points"])
    yield _row("long twos: % of games won", mean(won), mean(100 - won))


def _screens(play: Play, default: BasketballStrategy) -> Iterator[Row]:
    drawn = _load("pick-and-roll")
    bare, whole = (_efficiency(play(book, default)[0]) for book in (without_screens(drawn), drawn))
    yield _row("pick-and-roll, no screens: points per 100", bare, whole, bare - whole)


def _zone(play: Play, default: BasketballStrategy) -> Iterator[Row]:
    against_man, against_zone = play(in_a_zone(default), default)
    for shots in ("threes", "shots at the rim"):
        yield _head_to_head("2-3 zone, conceded", shots, (against_zone, against_man))


def _head_to_head(change: str, figure: str, sides: tuple[Tallies, Tallies]) -> Row:
    one, other = sides[0][figure], sides[1][figure]
    return _row(f"{change}: {figure}", mean(one), mean(other), mean(one - other))


def _efficiency(tallies: Tallies) -> Estimate:
    return per_hundred(tallies["points"], tallies["possessions"])


def _load(name: str | Path) -> BasketballStrategy:
    return narrowed(load_strategy(name), BasketballStrategy)


def _row(name: str, *cells: Estimate | str) -> Row:
    return name, "".join(f"{cell!s:>16}" for cell in cells)
