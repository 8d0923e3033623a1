"""Fitting tunables to real figures, by regression.

Every match of a round is played with all the tunables shaken a little. Regressing its counts on
the shakes shows what each tunable does to each figure, side effects included, and one damped
Gauss-Newton step then moves them all together. Tunables and figures are taken in logarithms.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
LARGEST_STEP = 1.5  # shakes
DAMPING = 1.0  # a step of one shake must gain as much as a figure that is one tolerance off


class Knob(NamedTuple):
    shake: float  # the standard deviation of its logarithm, from match to match
    most: float = math.inf


class Target(NamedTuple):
    counted: str
    per: str
    real: float
    tolerance: float  # as a share of the real figure

    def figure(self, counts: Mapping[str, float]) -> float:
        return counts.get(self.counted, 0) / max(counts.get(self.per, 0), 1e-9)


class Trial(NamedTuple):
    values: dict[str, float]
    counts: Counter[str]


def shaken(values: Mapping[str, float], knobs: Mapping[str, Knob], seed: int) -> dict[str, float]:
    rng = np.random.default_rng(seed)
    return dict(values) | {
        name: values[name] * math.exp(knob.shake * rng.choice((-1, 1)))
        for name, knob in knobs.items()
    }


def refit(
    values: Mapping[str, float],
    knobs: Mapping[str, Knob],
    targets: Sequence[Target],
    trials: Sequence[Trial],
) -> dict[str, float]:
    """`trials` may come from earlier rounds too."""
    shakes = np.array([knob.shake for knob in knobs.values()])
    here = np.log([values[name] for name in knobs])
    offsets = (np.log([[trial.values[name] for name in knobs] for trial in trials]) - here) / shakes
    misses, slopes = zip(*(_linearised(target, offsets, trials) for target in targets), strict=True)
    jacobian = np.array(slopes)
    step = np.linalg.solve(
        jacobian.T @ jacobian + DAMPING * np.eye(len(knobs)), -jacobian.T @ np.array(misses)
    )
    moved = np.exp(here + shakes * np.clip(step, -LARGEST_STEP, LARGEST_STEP))
    return dict(values) | {
        name: float(f"{min(value, knob.most):.3g}")
        for (name, knob), value in zip(knobs.items(), moved, strict=True)
    }


def _linearised(target: Target, offsets: Array, trials: Sequence[Trial]) -> tuple[float, Array]:
    """How far off the figure is, and how each shake moves it, both in tolerances."""
    counted, per = (
        np.array([trial.counts[name] for trial in trials], dtype=float)
        for name in (target.counted, target.per)
    )
    counted += 1.0 / len(trials)  # so that what never happened still has a logarithm
    mean = counted.sum() / max(per.sum(), 1.0)
    shares = (counted - mean * per) / counted.mean()
    centre = offsets.mean(axis=0)
    slopes = np.linalg.lstsq(offsets - centre, shares, rcond=None)[0]
    # Most tunables do nothing to most figures, so a slope counts as it stands out of the noise.
    noise = np.var(shares - (offsets - centre) @ slopes) / len(trials)
    slopes *= np.maximum(0.0, 1.0 - 2.0 * noise / (slopes**2 + 1e-12))
    miss = math.log(mean / target.real) - float(slopes @ centre)
    return miss / target.tolerance, slopes / target.tolerance
