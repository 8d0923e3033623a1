"""What soccer is fitted to: the means of 1,826 top-division matches of 2017/18, computed from
Wyscout's public events (Pappalardo et al. 2019, CC BY 4.0)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.events import TOUCHES, Delivery, Kind
from sim_core.records import Table
from sim_core.soccer.leagues import tuning_for
from sim_core.soccer.match import Match
from sim_core.soccer.pitch import Pitch
from sim_core.statistics import box_score
from tools.calibrate.fit import Knob, Target
from tools.fixtures import Fixture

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
_A_MATCH = {  # the real mean, and the tolerance
    "goals": (2.709, 0.05), "shots": (23.57, 0.025), "shots_on_target": (8.507, 0.04),
    "passes": (857.3, 0.04), "fouls": (25.58, 0.04), "corners": (9.957, 0.03),
    "throw_ins": (43.98, 0.04), "goal_kicks": (16.28, 0.04), "offsides": (4.283, 0.05),
    "yellow_cards": (3.931, 0.05), "red_cards": (0.182, 0.3), "penalties": (0.296, 0.25),
    "crosses": (32.11, 0.4),
}  # fmt: skip
TARGETS = {
    "ifab": [
        *(Target(name, "matches", *real) for name, real in _A_MATCH.items()),
        Target("passes_completed", "passes", 0.825, 0.01),
        *(Target(f"pass {m}", "pass", share, 0.025 / share) for m, (share, _) in PASSES.items()),
        *(Target(f"shot {m}", "shot", share, 0.018 / share) for m, (share, _) in SHOTS.items()),
        *(Target(f"shot {m} good", f"shot {m}", scored, 0.3) for m, (_, scored) in SHOTS.items()),
    ]
}
KNOBS = {
    "ifab": {
        "near_appetite": Knob(0.2), "middle_appetite": Knob(0.08), "far_appetite": Knob(0.07),
        "shot_spread": Knob(0.1), "keeper_reaction": Knob(0.08), "dwell": Knob(0.15),
        "caution": Knob(0.1), "range_liking": Knob(0.15), "pass_spread": Knob(0.15),
        "run_rate": Knob(0.35), "overhit": Knob(0.35), "safety_first": Knob(0.4, 1.0),
        "concedes_corner": Knob(0.12, 1.0), "foul": Knob(0.12), "caution_card": Knob(0.2),
        "care_in_box": Knob(0.35, 1.0), "keeper_beaten": Knob(0.25, 1.0),
    }
}  # fmt: skip


def count(fixture: Fixture, seed: int, values: dict[str, float]) -> Counter[str]:
    tuning = tuning_for(fixture.rules, **values)
    recording = Match(fixture.home, fixture.away, seed, frames=False, tuning=tuning).play_out()
    box, events = asdict(box_score(recording)), recording.events
    crosses = np.sum((events["kind"] == Kind.PASS) & (events["value"] == Delivery.CROSS))
    counts = Counter(box["home"]) + Counter(box["away"]) + Counter(matches=1, crosses=int(crosses))
    shots = np.flatnonzero((events["kind"] == Kind.SHOT) & (events["value"] != Delivery.PENALTY))
    distances = np.hypot(Pitch.half_length - np.abs(events["x"][shots]), events["y"][shots])
    scored = np.isin(shots, events["cause"][events["kind"] == Kind.SCORE])
    counts += _binned("shot", distances, scored, list(SHOTS))
    return counts + _binned("pass", *_pass_lengths(events), list(PASSES))


def _pass_lengths(events: Table) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Of open play, each to where it was next touched or left the pitch; and which arrived."""
    ends = np.flatnonzero(np.isin(events["kind"], [*TOUCHES, Kind.OUT_OF_BOUNDS, Kind.OFFSIDE]))
    first, after = events[ends[:-1]], events[ends[1:]]
    in_open_play = (first["value"] <= Delivery.KICK_OFF) | (first["value"] > Delivery.PENALTY)
    passes = (first["kind"] == Kind.PASS) & in_open_play
    lengths = np.hypot(after["x"] - first["x"], after["y"] - first["y"])
    arrived = np.isin(ends[:-1], events["cause"][events["kind"] == Kind.CATCH])
    return lengths[passes], arrived[passes]


def _binned(
    name: str, metres: NDArray[np.float64], good: NDArray[np.bool_], starts: list[int]
) -> Counter[str]:
    keys = np.array([f"{name} {start}" for start in starts])[np.digitize(metres, starts) - 1]
    return Counter([*keys.tolist(), *[name] * len(keys), *(f"{key} good" for key in keys[good])])


def summary(counts: Counter[str]) -> Iterator[str]:
    for name, real in (("pass", PASSES), ("shot", SHOTS)):
        variation = 0.0
        for start, (share, success) in real.items():
            tried, good = counts[f"{name} {start}"], counts[f"{name} {start} good"]
            variation += abs(tried / counts[name] - share) / 2
            yield f"{name} from {start:2} m: success {good / max(tried, 1):.3f} of {success:.3f}"
        yield f"{name}: total variation distance {variation:.3f}"
