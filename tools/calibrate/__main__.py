"""python -m tools.calibrate SPORT [--rules NAME] [--rounds N] [--matches N] [NAME=VALUE...]

Prints the fitted values, to be copied into the sport's tuning. With `--rounds 0` it only measures.
"""

from collections import Counter
from importlib import import_module
from types import ModuleType
from typing import Annotated

import typer
from joblib import Parallel, delayed

from tools.calibrate.fit import Trial, refit, shaken
from tools.fixtures import Fixture, arrange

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
    knobs, targets = league.KNOBS[fixture.rules], league.TARGETS[fixture.rules]
    values = {name: float(league.tuning_for(fixture.rules)[name]) for name in knobs}
    values |= {name: float(value) for name, value in (given.split("=") for given in start or ())}
    fixture.warm_up()
    trials: list[Trial] = []
    for number in range(max(rounds, 1)):
        seeds = range(FIRST_SEED + number * matches, FIRST_SEED + (number + 1) * matches)
        played = Parallel(n_jobs=jobs)(
            delayed(_play)(fixture, seed, shaken(values, knobs, seed) if rounds else values)
            for seed in seeds
        )
        counts: Counter[str] = sum((trial.counts for trial in played), Counter())
        for target in targets:
            figure = target.figure(counts)
            off = "  <" if abs(figure / target.real - 1) > target.tolerance else ""
            name = f"{target.counted} / {target.per}"
            typer.echo(f"{name:52}{figure:9.3f} of {target.real:g}{off}")
        if rounds:
            trials = [*trials, *played][-ROUNDS_KEPT * matches :]
            values = refit(values, knobs, targets, trials)
            typer.echo(" ".join(f"{name}={value:g}" for name, value in values.items()) + "\n")
    for line in league.summary(counts):
        typer.echo(line)


def _league(sport: str) -> ModuleType:
    """It has KNOBS and TARGETS by rule set, `tuning_for`, `count` and `summary`."""
    return import_module(f"tools.calibrate.{sport}")


def _play(fixture: Fixture, seed: int, values: dict[str, float]) -> Trial:
    return Trial(values, _league(fixture.sport.name).count(fixture, seed, values))


if __name__ == "__main__":
    typer.run(calibrate)
