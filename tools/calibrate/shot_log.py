"""A game's field goals, sorted as the league's shot logs sort them."""

from bisect import bisect
from collections import Counter
from typing import Any

import numpy as np

from sim_core.basketball.court import Court, court_for
from sim_core.geometry import length
from sim_core.recording.events import Kind, Miss
from sim_core.recording.frames import FRAME_RATE, HOME
from sim_core.recording.recording import Recording

FOOT = 0.3048  # m
TWOS, DEFENDER = [0, 5, 10, 16], [0, 2, 4, 6]  # the feet at which each band starts
TOO_FAR = 31  # ft
CORNER_DEPTH = 14 * FOOT  # from the end line


def shot_log(recording: Recording, bands: list[int]) -> Counter[str]:
    """How many were tried in each zone and cell, and under "made CELL" how many went in."""
    events, court = recording.events, court_for(recording.header.rules)
    kind = events["kind"]
    counted = (kind == Kind.SCORE) | ((kind == Kind.MISS) & (events["detail"] != Miss.FOULED))
    made = dict(zip(events["cause"][counted], kind[counted] == Kind.SCORE, strict=True))
    log: Counter[str] = Counter()
    for row in np.flatnonzero((kind == Kind.SHOT) & (events["value"] > 1)):
        if row not in made:
            continue
        x, y, gap = _look(recording, events[row])
        feet, three = length(x - court.hoop_x, y) / FOOT, events["value"][row] == 3
        shot = "three" if three else f"two from {_band(feet, TWOS)}"
        cells = [f"{shot}, defender {_band(gap / FOOT, DEFENDER)}"]
        cells += [f"{_band(feet, bands)} ft"] if feet < TOO_FAR else []
        log.update([_zone(court, x, y, three), *cells])
        log.update(f"made {cell}" for cell in cells if made[row])
    return log


def _look(recording: Recording, shot: Any) -> tuple[float, float, float]:
    """Where the ball was let go, attacking +x, and the metres from the shooter to an opponent."""
    frame = round(shot["time"] * FRAME_RATE)
    match, bodies = (part[0] for part in recording.frames(frame, frame + 1))
    x, y = bodies["x"][shot["player"]], bodies["y"][shot["player"]]
    opposed = np.array([person.team == 1 - shot["team"] for person in recording.header.cast])
    gaps = np.hypot(bodies["x"] - x, bodies["y"] - y)[opposed & (bodies["present"] == 1)]
    attacks = match["home_attacks"] * (1 if shot["team"] == HOME else -1)
    return attacks * shot["x"], shot["y"], gaps.min()


def _band(feet: float, starts: list[int]) -> int:
    return starts[bisect(starts, feet) - 1]


def _zone(court: Court, x: float, y: float, three: np.bool_) -> str:
    if three:
        return "corner three" if x > court.half_length - CORNER_DEPTH else "other three"
    if length(x - court.hoop_x, y) < court.restricted_radius:
        return "restricted area"
    return "paint" if x > court.free_throw_x and abs(y) < court.lane_half_width else "mid-range"
