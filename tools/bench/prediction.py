"""The prediction overlay's cost and scores: `python -m tools.bench.prediction RECORDING`."""

import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from game.stage.presence import drawing_grid, levels_of
from sim_core.prediction.forecaster import AHEAD_S, Forecaster
from sim_core.prediction.predicting import extrapolated
from sim_core.prediction.presence import grid_for, likeness, presence, standardised
from sim_core.prediction.situations import STEP_FRAMES, STEP_S, situations_in
from sim_core.recording.file import load_recording
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording
from tools.script import run_script

_FRAME_S = 1 / 30
_TIMED_FRAMES = 600
_JUDGED_EVERY_S = 11
_EARLY_S = 120


def costs(recording: Recording) -> dict[str, list[float]]:
    """CPU milliseconds for each frame, in a window, without the drawing."""
    forecaster = Forecaster(recording, drawing_grid(recording.header))
    late = max(recording.duration - 2 * _TIMED_FRAMES * _FRAME_S, 0.0)

    def timed(times: Iterable[float]) -> list[float]:
        spent = []
        for at in times:
            start = time.thread_time()
            levels_of(forecaster.at(at, hurried=True), recording.header.sport)
            spent.append(1000 * (time.thread_time() - start))
        return spent

    playing = late + _FRAME_S * np.arange(_TIMED_FRAMES)
    return {
        "switched on late in the match": timed(playing),
        "playing late in the match": timed(playing + _TIMED_FRAMES * _FRAME_S),
        "the frame of a seek": timed(np.random.default_rng(0).uniform(0, late, 50)),
    }


def scores(recording: Recording, until: float) -> dict[str, float]:
    """Of the overlay's forecasts on the usual grid, each judged once it is wholly on show."""
    grid, forecaster, rows = grid_for(recording.header), Forecaster(recording), []
    for second in range(1, int(min(until, recording.duration - AHEAD_S)), _JUDGED_EVERY_S):
        frames = (second * FRAME_RATE + 1, (second + AHEAD_S) * FRAME_RATE + 1)
        spans = [recording.frames(stop - STEP_FRAMES, stop) for stop in frames]
        now, then = (situations_in(recording.header, span, STEP_FRAMES) for span in spans)
        if now.in_sight[0] and then.in_sight[0] and now.period[0] == then.period[0]:
            way = int(spans[0].match["home_attacks"][-1]) or 1
            overlay = forecaster.at(second + STEP_S)[None, :, ::way, ::way]
            naive = presence(grid, np.concatenate([now.places, extrapolated(now, AHEAD_S)]))
            truth = standardised(presence(grid, then.places))
            rows.append(likeness(standardised(np.concatenate([overlay, naive])), truth))
    return dict(zip(("overlay", "still", "kinematic"), np.mean(rows, axis=0), strict=True))


def main(path: Path) -> None:
    recording = load_recording(path)
    for case, spent in costs(recording).items():
        print(f"{case}: {np.mean(spent):.1f} ms a frame, at worst {max(spent):.1f}")
    for part, until in ((f"first {_EARLY_S} s", _EARLY_S), ("whole match", recording.duration)):
        print(f"{part}:", *(f"{k} {score:.3f}" for k, score in scores(recording, until).items()))


if __name__ == "__main__":
    run_script(main)
