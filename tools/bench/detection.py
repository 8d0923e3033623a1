"""How well passes and shots are found from positions alone, in simulated matches and real ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.frames import FRAME_RATE, OFFICIALS
from sim_core.recording.recording import Recording
from tools.bench import basketball_detection
from tools.bench.rows import Row
from tools.detection.scoring import WINDOW_S, Score, pooled, reports_of, scores, true_reports
from tools.importing.cleaning import Cleaning, clean
from tools.importing.pipeline import Options, cleaned_match, detected
from tools.importing.recorded import tracking_of
from tools.importing.tracking import Places, Player, Tracking
from tools.progress import unwatched

SEEDS = (101, 102, 103, 104)  # no rule was tuned on these
ROUGH_RATE, ROUGH_NOISE = 10.0, 0.1  # Hz, and m on each axis
PROVIDERS_WINDOW_S = 4.0  # their events are not synchronised with their tracking
_HEADING = f"{'true':>6}{'found':>7}{'precision':>11}{'recall':>8}{'F1':>7}"


def measure_simulated(recordings: Iterable[Recording]) -> Iterator[Row]:
    results = defaultdict(list)
    for recording in recordings:
        exact = as_source(recording)
        sources = {
            "as exported": exact,
            "without the live flag": replace(exact, live=None),
            "10 Hz, 10 cm of noise, no height": roughened(exact),
        }
        for name, source in sources.items():
            results[name].append(_scores(clean(source, Cleaning(), unwatched), WINDOW_S, False))
    for name, matches in results.items():
        yield from _rows(name, pooled(matches))


def measure_basketball(recordings: list[Recording]) -> Iterator[Row]:
    for name, noisy in (("exact", False), ("with noise like SportVU's", True)):
        result = basketball_detection.measure(recordings, noisy)
        yield from _rows(name, result.scores)
        yield "  final scores right", f"{result.points_off.count(0)} of {len(result.points_off)}"


def measure_real(spells: list[tuple[Path, Path]]) -> Iterator[Row]:
    results = []
    for files in spells:
        results.append(_scores(cleaned_match(files), PROVIDERS_WINDOW_S, True))
        yield from _rows(files[0].name, results[-1])
    if len(results) > 1:
        yield from _rows("together", pooled(results))


def spells_in(folder: Path) -> list[tuple[Path, Path]]:
    """Each NAME.tracking.* with its NAME.events.*"""
    files = sorted(folder.iterdir()) if folder.is_dir() else []
    events = {file.name.partition(".events.")[0]: file for file in files if ".events." in file.name}
    names = [(file, file.name.partition(".tracking.")[0]) for file in files]
    if spells := [(file, events[name]) for file, name in names if name in events]:
        return spells
    raise InputError(
        f"{folder}: is no folder of tracking with events. "
        "Give one that holds pairs such as half1.tracking.csv and half1.events.csv."
    )


def as_source(recording: Recording) -> Tracking:
    """No more than its exported tracking table tells, with its true events as the reports."""
    whole = tracking_of(recording)
    players = [column for column, player in enumerate(whole.cast) if player.team != OFFICIALS]
    return Tracking(
        time=whole.time,
        period=whole.period,
        ball=whole.ball,
        places=whole.places[:, players],
        cast=[Player(*whole.cast[column][:2]) for column in players],
        origin="simulation",
        live=whole.live,
        reports=true_reports(recording),
    )


def roughened(source: Tracking) -> Tracking:
    """As a poor tracker would have seen it. `source` is at FRAME_RATE."""
    time = np.arange(0.0, source.time[-1], 1 / ROUGH_RATE)
    share, whole = np.modf(time * FRAME_RATE)
    frames, luck = np.minimum(whole.astype(int), len(source.time) - 2), np.random.default_rng(0)

    def sampled(places: Places, height: float) -> Places:
        shares = share.reshape(-1, *[1] * (places.ndim - 1))
        seen = places[frames] + shares * (places[frames + 1] - places[frames])
        seen += luck.normal(0.0, ROUGH_NOISE, seen.shape)
        seen[..., 2] = height
        return np.asarray(seen, np.float32)

    live = None if source.live is None else source.live[frames]
    ball, places = sampled(source.ball, np.nan), sampled(source.places, 0.0)
    return replace(
        source, time=time, period=source.period[frames], ball=ball, places=places, live=live
    )


def _scores(tracking: Tracking, window: float, by_player: bool) -> dict[str, Score]:
    found = reports_of(tracking, detected(tracking, Options()))
    return scores(found, tracking.reports, window, by_player)


def _rows(title: str, result: dict[str, Score]) -> Iterator[Row]:
    yield title, _HEADING
    for name, s in result.items():
        yield f"  {name}", f"{s.true:6}{s.found:7}{s.precision:11.3f}{s.recall:8.3f}{s.f1:7.3f}"
