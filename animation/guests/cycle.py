"""One stride of a performance, as a loop that starts with the right foot at mid-stance."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import scipy

from animation.arrays import Floats, runs
from animation.guests.naming import SIDES
from animation.guests.performance import RATE, Performance
from animation.guests.turns import X, Y, size

SAMPLES = 128  # in a loop
PERIODS = (0.35, 2.5)  # s
SHORTEST_STEP = 0.08  # m by which the feet must pass to and fro
SLOWEST = 0.15  # m/s: with hips any slower, the clip was made on the spot
WIDEST_SEAM = 0.35  # m between a limb's place at the two ends of a stride
PLANTED = (0.45, 0.3)  # a foot is down below this in m/s, plus this share of his speed
_ENDS = [name + side for name in ("foot", "shin", "hand") for side in SIDES]


class Stride(NamedTuple):
    first: int  # samples of the performance
    last: int
    velocity: Floats  # m/s
    seam: float  # m

    @property
    def period(self) -> float:
        return (self.last - self.first) / RATE


class Stance(NamedTuple):
    landing: float  # as a phase of the loop
    duty: float


def strides_of(performance: Performance) -> list[Stride]:
    """Each span from one passing of the feet to the next alike, if it ends as it began."""
    apart = performance.across("foot")[:, :2]
    apart = apart - apart.mean(axis=0)
    scissor = apart @ np.linalg.eigh(apart.T @ apart)[1][:, -1]
    hips, strides = performance.middle("thigh"), []
    limbs = np.stack([performance.at[name] - hips for name in _ENDS], axis=1)
    for level in np.ptp(scissor) * np.array([0.0, -0.15, 0.15]) + np.median(scissor):
        for way in (scissor > level, scissor < level):
            for first, last in pairwise(start for start, _ in runs(way) if start > 0):
                seam = float(size(limbs[last] - limbs[first]).max())
                stride = Stride(first, last, _velocity(performance, first, last), seam)
                stepping = np.ptp(scissor[first:last]) > 2 * SHORTEST_STEP
                if stepping and PERIODS[0] <= stride.period <= PERIODS[1] and seam < WIDEST_SEAM:
                    strides.append(stride)
    return [stride for stride in strides if size(stride.velocity) > SLOWEST]


def _velocity(performance: Performance, first: int, last: int) -> Floats:
    hips = performance.middle("thigh")
    own = (hips[last] - hips[first]) * (X + Y) * RATE / (last - first)
    if size(own) > SLOWEST:
        return own
    feet = np.array([performance.at["foot" + side][first:last] for side in SIDES])
    lowest = feet[..., 2] <= np.percentile(feet[..., 2], 15)
    return own - np.median(np.gradient(feet, axis=1)[lowest], axis=0) * (X + Y) * RATE


def looped(performance: Performance, stride: Stride) -> Performance:
    """Round the steady path of his hips. What differs at the two ends is spread over it all."""
    phases, span = np.arange(SAMPLES) / SAMPLES, slice(stride.first, stride.last + 1)
    shares, at = np.linspace(0.0, 1.0, stride.last - stride.first + 1), {}
    for role, places in performance.at.items():
        closed = places[span] - np.outer(shares, places[stride.last] - places[stride.first])
        at[role] = scipy.interpolate.CubicSpline(shares, closed)(phases)
    middle = (at["thigh.R"] + at["thigh.L"]).mean(axis=0) / 2 * (X + Y)
    return replace(
        performance,
        times=phases * stride.period,
        at={role: places - middle for role, places in at.items()},
    )


def stance_of(loop: Performance, side: str, velocity: Floats) -> Stance:
    """The longest while for which his heel or his toes keep still on the ground."""
    points = np.array([loop.at[name + side] for name in ("foot", "toes") if name + side in loop.at])
    change = (np.roll(points, -1, axis=1) - np.roll(points, 1, axis=1)) / (2 * loop.times[1])
    still = size(change + velocity).min(axis=0) < PLANTED[0] + PLANTED[1] * size(velocity)
    first, stop = max(runs(np.tile(still, 2)), key=lambda run: run[1] - run[0], default=(0, 0))
    if not 0.1 < (stop - first) / SAMPLES < 0.85:
        mend = "Use a clip in which he steps without skating, or one made wholly on the spot."
        raise loop.error("the feet do not take turns to rest on the floor", mend)
    return Stance((first - 0.5) / SAMPLES, (stop - first) / SAMPLES)


def at_phases(values: Floats, phases: Floats) -> Floats:
    return np.interp(phases, np.arange(SAMPLES) / SAMPLES, values, period=1.0)
