"""Measurements, each with the time and the body at which to look."""

from typing import NamedTuple

import numpy as np

from animation.arrays import Floats
from tools.bench.motion.take import Take


class Finding(NamedTuple):
    size: float
    time: float
    body: int
    what: str


def largest(take: Take, sizes: Floats, what: str) -> Finding:
    """Of `sizes` by sample and body, among those who are on the field."""
    sizes = np.where(take.frames["present"] != 0, sizes, -np.inf)
    sample, column = np.unravel_index(sizes.argmax(), sizes.shape)
    return Finding(sizes[sample, column], take.times[sample], take.bodies[column], what)


def percentile(findings: list[Finding], share: float) -> float:
    return float(np.percentile([each.size for each in findings], share)) if findings else 0.0
