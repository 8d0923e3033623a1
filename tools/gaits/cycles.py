"""Cuts signals into strides, each from a foot's landing to its next."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.signal import find_peaks

from animation.arrays import Floats
from tools.gaits.signals import Signals

STILL = 0.3  # of his speed: a runner's foot that is slower is on the floor
STEADY = 0.2  # the share by which the halves of a stride may differ in length
MIN_REACH = 0.2  # m, of a foot's swing


class Cycle(NamedTuple):
    seconds: float
    length: float  # m
    leg: float
    duty: float
    curves: dict[str, Floats]

    def at(self, name: str, shares: Floats) -> Floats:
        """A curve at those shares of the way from landing to landing."""
        curve = self.curves[name]
        return np.interp(shares, np.linspace(0.0, 1.0, len(curve)), curve)


def cycles_of(signals: Signals, running: bool) -> Iterator[Cycle]:
    curves, way = signals.curves, signals.curves["hips_y"]
    if running:
        down = curves["foot_speed"] < STILL * np.gradient(way) * signals.rate
        landings, lifts = (np.flatnonzero(np.diff(down.astype(int)) == edge) for edge in (1, -1))
    else:
        landings = find_peaks(curves["ankle_ahead"], prominence=MIN_REACH)[0]
        lifts = find_peaks(-curves["ball_ahead"], prominence=MIN_REACH)[0]
    # A run crosses the studio in under two strides, so one from lift to lift must count too.
    for edges, inner in ((landings, lifts), (lifts, landings)):
        for first, last in pairwise(edges.tolist()):
            between = inner[(inner > first) & (inner < last)]
            early, late = np.diff(way[[first, (first + last) // 2, last]])
            if len(between) == 1 and abs(late / early - 1.0) < STEADY:
                other = int(between[0])
                landing, lift = (first, other) if edges is landings else (other, first)
                frames = last - first
                own = {n: _looped(c[first : last + 1], landing - first) for n, c in curves.items()}
                duty = (lift - landing) % frames / frames
                yield Cycle(frames / signals.rate, early + late, signals.leg, duty, own)


def _looped(curve: Floats, start: int) -> Floats:
    """Without its drift, so that it ends as it begins, and beginning at `start`."""
    level = curve - np.linspace(-0.5, 0.5, len(curve)) * (curve[-1] - curve[0])
    return np.concatenate([level[start:-1], level[: start + 1]])
