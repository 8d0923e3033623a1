"""How the games turn out: the figures to look at after any change to the engine or its tuning."""

from dataclasses import asdict

import numpy as np

from sim_core.recording.events import Kind, PlayEnd
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.statistics import box_score
from tools.fixtures import Fixture
from tools.scoresheet import rates_of


def measure_games(fixture: Fixture, matches: int) -> dict[str, tuple[float, float]]:
    """Each figure for the home and the away team, over seeds 1 to `matches`."""
    recordings = (fixture.match(seed, frames=False).play_out() for seed in range(1, matches + 1))
    games = [_counts(recording) for recording in recordings]
    means = {name: np.mean([game[name] for game in games], axis=0) for name in games[0]}
    for name, (made, tried) in rates_of(fixture.sport.name).items():
        means[f"{name} %"] = 100 * means[made] / np.where(means[tried], means[tried], 1.0)
    return {name: (float(home), float(away)) for name, (home, away) in means.items()}


def _counts(recording: Recording) -> dict[str, list[int]]:
    box, events = asdict(box_score(recording)), recording.events
    counts = {name: [box["home"][name], box["away"][name]] for name in box["home"]}
    chosen = {"plays started": events["kind"] == Kind.PLAY_START}
    for ending in (each for each in PlayEnd if each != PlayEnd.SWAP):  # nobody is coaching
        ended = (events["kind"] == Kind.PLAY_END) & (events["detail"] == ending)
        chosen[f"plays ended: {ending.name.lower()}"] = ended
    if recording.header.sport == "basketball":
        chosen["screens met"] = events["kind"] == Kind.SCREEN
    for name, rows in chosen.items():
        counts[name] = [int(np.sum(events["team"][rows] == team)) for team in (HOME, AWAY)]
    return counts
