"""python -m tools.calibrate SPORT [--rules NAME] [--rounds N] [--matches N] [NAME=VALUE...]

Prints the fitted values, to be copied into the sport's tuning. With `--rounds 0` it only measures.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from importlib import import_module
from types import ModuleType
from typing import Annotated

import typer
from joblib import Parallel, delayed

from sim_core.errors import InputError
from tools.calibrate.fit import Target, Trial, refit, shaken
from tools.fixtures import Fixture, arrange
from tools.script import run_script

FIRST_SEED = 10_000  # well away from those on which the result will be judged
ROUNDS_KEPT = 3  # older ones were played too far from where the fit is now


def calibrate(
    sport: str,
    start: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")] = None,
    rules: str | None = None,
    rounds: Annotated[int, typer.Option(min=0)] = 4,
    matches: Annotated[int, typer.Option(min=1, help="In each round.")] = 200,
    jobs: int = -1,
) -> None:
    fixture = arrange(sport, rules=rules)
    league = _league(sport)
    if fixture.rules not in league.TARGETS:
        known = " or ".join(league.TARGETS)
        raise InputError(f"There are no real figures for {fixture.rules}. Give --rules {known}.")
    knobs, targets = league.KNOBS[fixture.rules], league.TARGETS[fixture.rules]
    tuning = league.tuning_for(fixture.rules)
    values = {name: float(tuning[name]) for name in knobs}
    values |= dict(_setting(given, tuning.dtype.names, knobs) for given in start or ())
    fixture.warm_up()
    trials: list[Trial] = []
    for number in range(max(rounds, 1)):
        seeds = range(FIRST_SEED + number * matches, FIRST_SEED + (number + 1) * matches)
        played = Parallel(n_jobs=jobs)(
            delayed(_play)(fixture, seed, shaken(values, knobs, seed) if rounds else values)
            for seed in seeds
        )
        counts: Counter[str] = sum((trial.counts for trial in played), Counter())
        typer.echo("\n".join(_beside_the_real(counts, targets)))
        if rounds:
            trials = [*trials, *played][-ROUNDS_KEPT * matches :]
            values = refit(values, knobs, targets, trials)
            typer.echo(" ".join(f"{name}={value:g}" for name, value in values.items()) + "\n")
    for line in league.summary(counts):
        typer.echo(line)


def _setting(given: str, tunables: Collection[str], knobs: Collection[str]) -> tuple[str, float]:
    name, _, text = given.partition("=")
    if name not in tunables:
        raise InputError(f"{given}: there is no such tunable. Choose from: {', '.join(tunables)}.")
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not math.isfinite(value) or (name in knobs and value <= 0):  # it is fitted by its logarithm
        raise InputError(f"{given}: write {name}=NUMBER{', above 0' * (name in knobs)}.")
    return name, value


def _beside_the_real(counts: Counter[str], targets: Sequence[Target]) -> Iterator[str]:
    """A figure that is out of its tolerance is marked."""
    for target in targets:
        figure, name = target.figure(counts), f"{target.counted} / {target.per}"
        off = "  <" if abs(figure / target.real - 1) > target.tolerance else ""
        yield f"{name:52}{figure:9.3f} of {target.real:g}{off}"


def _league(sport: str) -> ModuleType:
    """It has KNOBS and TARGETS by rule set, `tuning_for`, `count` and `summary`."""
    return import_module(f"tools.calibrate.{sport}")


def _play(fixture: Fixture, seed: int, values: dict[str, float]) -> Trial:
    return Trial(values, _league(fixture.sport.name).count(fixture, seed, values))


if __name__ == "__main__":
    run_script(calibrate)
