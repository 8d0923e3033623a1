"""A game's field goals, sorted as a league's shot log is, by where the ball was let go."""

from bisect import bisect
from collections import Counter

import numpy as np

from sim_core.basketball.court import Court, court_for
from sim_core.geometry import length
from sim_core.recording.events import Kind, Miss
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
    for contest in events[kind == Kind.CONTEST]:
        row = contest["cause"]
        if row not in made:
            continue
        x, y, gap = abs(events["x"][row]), events["y"][row], contest["value"] / 100
        feet, three = length(x - court.hoop_x, y) / FOOT, events["value"][row] == 3
        shot = "three" if three else f"two from {_band(feet, TWOS)}"
        cells = [f"{shot}, defender {_band(gap / FOOT, DEFENDER)}"]
        cells += [f"{_band(feet, bands)} ft"] if feet < TOO_FAR else []
        log.update([_zone(court, x, y, three), *cells])
        log.update(f"made {cell}" for cell in cells if made[row])
    return log


def _band(feet: float, starts: list[int]) -> int:
    return starts[bisect(starts, feet) - 1]


def _zone(court: Court, x: float, y: float, three: np.bool_) -> str:
    if three:
        return "corner three" if x > court.half_length - CORNER_DEPTH else "other three"
    if length(x - court.hoop_x, y) < court.restricted_radius:
        return "restricted area"
    return "paint" if x > court.free_throw_x and abs(y) < court.lane_half_width else "mid-range"
