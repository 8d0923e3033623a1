"""Refit soccer's tunables to a real season, after a change to the engine.

    python -m tools.calibrate [--rounds N] [--matches N] [--write] [NAME=VALUE...]

Each tunable is paired with the figure that it moves most, and is nudged in proportion to how far
that figure is off. The targets are the means of 1,826 top-division matches of 2017/18, computed
from Wyscout's public events (Pappalardo et al. 2019, CC BY 4.0).
"""

import math
import re
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
from joblib import Parallel, delayed
from numpy.typing import NDArray

from sim_core.files import atomic_write
from sim_core.recording.events import TOUCHES, Delivery, Kind
from sim_core.records import Table, filled
from sim_core.soccer import tuning as tuning_module
from sim_core.soccer.match import Match, warm_up
from sim_core.soccer.team_sheet import TeamSheet
from sim_core.soccer.tuning import Tuning
from sim_core.statistics import box_score
from strategies.compile import compile_soccer_team
from strategies.load import default_strategy, load_strategy

LARGEST_STEP = 0.35  # in the logarithm of a tunable
GOAL_LINE = 52.5  # m
# By the metres at which each band starts: its share, and how many of those succeed.
PASSES = {
    0: (0.205, 0.824),
    10: (0.396, 0.889),
    20: (0.230, 0.856),
    30: (0.096, 0.769),
    40: (0.073, 0.608),
}
SHOTS = {
    0: (0.015, 0.620), 5: (0.124, 0.261), 10: (0.245, 0.132), 15: (0.197, 0.084),
    20: (0.149, 0.043), 25: (0.167, 0.028), 30: (0.103, 0.021),
}  # fmt: skip


class Lever(NamedTuple):
    counted: str
    per: str
    target: float
    gain: float  # the step in log(tunable) for each unit of log(target / figure)
    most: float = math.inf


LEVERS = {
    "near_appetite": Lever("near_shots", "matches", 13.5, 0.5, 4.0),
    "middle_appetite": Lever("middle_shots", "matches", 3.5, 0.25),
    "far_appetite": Lever("far_shots", "matches", 6.3, 0.15),
    "shot_spread": Lever("shots_on_target", "shots", 0.361, -0.6),
    "keeper_reaction": Lever("goals", "shots_on_target", 0.318, 0.35),
    "dwell": Lever("passes", "matches", 857.3, -2.0),
    "caution": Lever("passes_completed", "passes", 0.825, 5.0),
    "foul": Lever("fouls", "matches", 25.58, 0.8),
    "caution_card": Lever("yellow_cards", "fouls", 0.1536, 0.6),
    "red_card": Lever("red_cards", "matches", 0.182, 0.25),
    "care_in_box": Lever("penalties", "matches", 0.296, 0.3, 1.0),
    "concedes_corner": Lever("corners", "matches", 9.96, 1.2, 1.0),
    "safety_first": Lever("throw_ins", "matches", 43.98, 1.5, 1.0),
    "overhit": Lever("goal_kicks", "matches", 16.28, 2.0, 0.5),
    "offside_misjudged": Lever("offsides", "matches", 4.28, 0.6),
}


def count_match(team: TeamSheet, seed: int, values: dict[str, float]) -> Counter[str]:
    recording = Match(team, team, seed, frames=False, tuning=filled(Tuning, **values)).play_out()
    box, events = asdict(box_score(recording)), recording.events
    counts = Counter(box["home"]) + Counter(box["away"]) + Counter(matches=1)
    shots = np.flatnonzero((events["kind"] == Kind.SHOT) & (events["value"] != Delivery.PENALTY))
    distances = np.hypot(GOAL_LINE - np.abs(events["x"][shots]), events["y"][shots])
    scored = np.isin(shots, events["cause"][events["kind"] == Kind.SCORE])
    counts.update(
        ("near_shots", "middle_shots", "far_shots")[i] for i in np.digitize(distances, [20, 25])
    )
    counts += _binned("shot", distances, scored, list(SHOTS))
    return counts + _binned("pass", *_pass_lengths(events), list(PASSES))


def _pass_lengths(events: Table) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Of open play, each to where it was next touched or left the pitch; and which arrived."""
    ends = np.flatnonzero(np.isin(events["kind"], [*TOUCHES, Kind.OUT_OF_BOUNDS, Kind.OFFSIDE]))
    first, after = events[ends[:-1]], events[ends[1:]]
    in_open_play = (first["value"] <= Delivery.KICK_OFF) | (first["value"] > Delivery.PENALTY)
    passes = (first["kind"] == Kind.PASS) & in_open_play
    lengths = np.hypot(after["x"] - first["x"], after["y"] - first["y"])
    return lengths[passes], np.isin(ends[:-1], events["cause"][events["kind"] == Kind.CATCH])[
        passes
    ]


def _binned(
    name: str, metres: NDArray[np.float64], good: NDArray[np.bool_], starts: list[int]
) -> Counter[str]:
    keys = np.array([f"{name} {start}" for start in starts])[np.digitize(metres, starts) - 1]
    return Counter(keys.tolist()) + Counter(f"{key} good" for key in keys[good])


def print_spread(counts: Counter[str], name: str, real: dict[int, tuple[float, float]]) -> None:
    total, variation = max(1, sum(counts[f"{name} {start}"] for start in real)), 0.0
    for start, (share, success) in real.items():
        tried, good = counts[f"{name} {start}"], counts[f"{name} {start} good"]
        variation += abs(tried / total - share) / 2
        typer.echo(
            f"{name} from {start:2} m: share {tried / total:.3f} of {share:.3f}, "
            f"success {good / max(tried, 1):.3f} of {success:.3f}"
        )
    typer.echo(f"{name}: total variation distance {variation:.3f}")


def refit(values: dict[str, float], counts: Counter[str], boldness: float) -> dict[str, float]:
    refitted = dict(values)
    for name, lever in LEVERS.items():
        figure = (counts[lever.counted] + 0.5) / max(counts[lever.per], 1)
        step = boldness * lever.gain * math.log(lever.target / figure)
        moved = values[name] * math.exp(max(-LARGEST_STEP, min(step, LARGEST_STEP)))
        refitted[name] = float(f"{min(moved, lever.most):.3g}")
        typer.echo(
            f"  {lever.counted:17}{figure:9.3f} of {lever.target:<7g}{name}={refitted[name]:g}"
        )
    return refitted


def write_defaults(values: dict[str, float]) -> None:
    path = Path(tuning_module.__file__)
    source = path.read_text(encoding="utf-8")
    for name, value in values.items():
        source = re.sub(rf"(?m)^(    {name}: float = )\S+", rf"\g<1>{value}", source)
    with atomic_write(path) as draft:
        draft.write_text(source, encoding="utf-8")


def calibrate(
    start: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")] = None,
    rounds: Annotated[int, typer.Option(min=1)] = 8,
    matches: int = 60,
    write: Annotated[bool, typer.Option(help="Put the result in tuning.py.")] = False,
) -> None:
    values = {name: float(getattr(Tuning, name)) for name in LEVERS}
    values |= {name: float(value) for name, value in (given.split("=") for given in start or ())}
    team = compile_soccer_team(load_strategy(default_strategy("soccer")), "ifab")
    warm_up()
    with Parallel(n_jobs=-1) as pool:
        for number in range(rounds):
            # Fresh seeds, well away from those on which the result will be judged.
            seeds = range(10_000 + number * matches, 10_000 + (number + 1) * matches)
            counts: Counter[str] = sum(
                pool(delayed(count_match)(team, s, values) for s in seeds), Counter()
            )
            typer.echo(f"Round {number + 1}")
            # The steps shrink, so that the last rounds average the luck out.
            values = refit(
                values, counts, boldness=min(1.0, 2.0 * (rounds - number) / (rounds + 1))
            )
    print_spread(counts, "pass", PASSES)
    print_spread(counts, "shot", SHOTS)
    if write:
        write_defaults(values)


if __name__ == "__main__":
    typer.run(calibrate)
