"""Khaustov's greedy search for the settings that suit a source (section 4.4)."""

from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from sim_core.errors import InputError
from tools.detection.scoring import WINDOW_S, pooled, reports_of, scores
from tools.detection.soccer import Settings
from tools.detection.soccer.detector import DEFAULTS, findings_in
from tools.detection.soccer.scene import Scene, scene_of
from tools.importing.tracking import Tracking
from tools.progress import Progress

RANGES = {
    "vicinity": (0.6, 0.8, 1.0, 1.2, 1.5, 2.0),
    "grace_period": (0.3, 0.5, 1.0, 1.5, 2.0),
    "min_turn": (5.0, 8.0, 12.5, 18.0, 25.0),
    "min_speed_change": (1.1, 1.3, 1.5, 1.8, 2.2),
    "min_failed_pass": (1.0, 1.5, 2.5, 4.0, 6.0),
    "goalpost_distance": (2.0, 3.5, 5.0, 7.0, 10.0),
}
_JUDGED = ("completed passes", "failed passes", "shots")


class Tuned(NamedTuple):
    settings: Settings
    before: float  # the mean F1 of completed passes, failed passes and shots, where there are any
    after: float


def tune(
    trackings: list[Tracking],
    window: float = WINDOW_S,
    by_player: bool = False,
    start: Settings = DEFAULTS,
    progress: Progress | None = None,
) -> Tuned:
    """Try each setting over its range in turn, keeping a value only if it does better.

    The trackings are cleaned ones, whose `reports` are the truth.
    """
    scenes = [scene_of(tracking) for tracking in trackings]
    best = start
    before = after = _merit(scenes, start, window, by_player)
    for done, (name, values) in enumerate(RANGES.items()):
        if progress:
            progress(f"Tuning {name}", done / len(RANGES))
        for trial in [replace(best, **{name: v}) for v in values if v != getattr(best, name)]:
            if (merit := _merit(scenes, trial, window, by_player)) > after:
                best, after = trial, merit
    return Tuned(best, before, after)


def _merit(scenes: list[Scene], settings: Settings, window: float, by_player: bool) -> float:
    found = [reports_of(scene.tracking, findings_in(scene, settings)) for scene in scenes]
    totals = pooled(
        scores(reports, scene.tracking.reports, window, by_player)
        for scene, reports in zip(scenes, found, strict=True)
    )
    judged = [totals[name].f1 for name in _JUDGED if totals[name].true]
    if not judged:
        raise InputError(
            "There are no true events to tune by. "
            "Give an events table with shots, or with passes and their outcomes."
        )
    return fmean(judged)
