"""Many matches, of bundled and of odd strategies, searched for stalls and broken invariants."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice, product
from pathlib import Path

from joblib import Parallel, delayed

from sim_core.errors import SidelineError
from strategies.load import bundled_names, strategy_in
from strategies.schema import Strategy
from strategies.yaml_file import parse_yaml
from tools.bench.invariants import faults_in
from tools.bench.oddities import ODDITIES, odd_strategy
from tools.bench.rows import Row
from tools.fixtures import Fixture, arrange
from tools.sports import SPORTS, Sport

_FAULTS_SHOWN = 20
_SEEDS_A_FIXTURE = 10


def measure_soak(sport: Sport, games: int, jobs: int = -1) -> Iterator[Row]:
    """Every pairing in turn, under each set of rules. Every other soccer match is a knockout."""
    sport.engine("match").warm_up()
    names, firsts = bundled_names(sport.name), range(1, games + 1, _SEEDS_A_FIXTURE)
    pairings = cycle(product(names, names, sport.rules))
    batches = (
        delayed(_soak)(sport.name, *pairing, range(first, games + 1)[:_SEEDS_A_FIXTURE])
        for first, pairing in zip(firsts, pairings, strict=False)
    )
    yield from _told(f"{games} matches", [f for found in Parallel(jobs)(batches) for f in found])


def measure_oddities(sport: Sport, games: int, jobs: int = -1) -> Iterator[Row]:
    sport.engine("match").warm_up()
    cases = enumerate(islice(cycle(product(sport.rules, ODDITIES)), games), 1)
    matches = (delayed(odd_faults)(sport.name, *case, seed) for seed, case in cases)
    faults = [fault for found in Parallel(jobs)(matches) for fault in found]
    yield from _told(f"{games} matches of odd strategies", faults)


def odd_faults(
    sport: str, rules: str, oddity: str, seed: int, minutes: float | None = None
) -> list[str]:
    return _faults(odd_fixture(sport, rules, oddity, seed, minutes), seed, f"{oddity}, {rules}")


def odd_fixture(sport: str, rules: str, oddity: str, seed: int, minutes: float | None) -> Fixture:
    """It plays itself, so that both sides are as odd."""
    strategy, played = _checked(sport, oddity, seed), SPORTS[sport]
    return Fixture(*played.team_sheets(strategy, strategy, rules), played, rules, minutes, False)


def _checked(sport: str, oddity: str, seed: int) -> Strategy:
    """By all that `sideline check` asks of a file, once it has been read."""
    document = parse_yaml(Path(f"{oddity}.json"), "{}")
    document.data = json.loads(json.dumps(odd_strategy(sport, oddity, seed)))
    return strategy_in(document)


def _soak(sport: str, home: str, away: str, rules: str, seeds: range) -> list[str]:
    fixture, faults = arrange(sport, home, away, rules), []
    for seed in seeds:
        terms = replace(fixture, knockout=fixture.sport.has_draws and seed % 2 == 0)
        faults += _faults(terms, seed, f"{home} v {away}, {rules}")
    return faults


def _faults(fixture: Fixture, seed: int, title: str) -> list[str]:
    match = fixture.match(seed, frames=False)
    try:
        match.play_out()
    except (SidelineError, IndexError, ArithmeticError) as error:
        return [f"{title}, seed {seed}: {error!r}"]
    return [f"{title}, seed {seed}: {fault}" for fault in faults_in(match)]


def _told(title: str, faults: list[str]) -> Iterator[Row]:
    yield title, f"{len(faults)} faults"
    yield from (("", fault) for fault in faults[:_FAULTS_SHOWN])
