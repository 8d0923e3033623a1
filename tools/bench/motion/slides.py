"""How far a foot slides between landing and lifting."""

import numpy as np

from animation.arrays import runs
from tools.bench.motion.body import SIDES
from tools.bench.motion.findings import Finding
from tools.bench.motion.take import Take


class Slides:
    """Gathers a Finding for each step from takes that follow on, sharing a sample."""

    def __init__(self) -> None:
        self.steps: list[Finding] = []
        self._standing: dict[tuple[int, str], int] = {}  # the steps that the last take cut short

    def add(self, take: Take, first: int = 0) -> None:
        """`first` is the sample at which the last take ended."""
        standing, self._standing = self._standing, {}
        for side in SIDES:
            for body, skids in zip(take.bodies.tolist(), take.skids(side)[first:].T, strict=True):
                for start, stop in runs(~np.isnan(skids)):
                    index = standing.get((body, side)) if start == 0 else None
                    if index is None:
                        index = len(self.steps)
                        time = take.times[first + start]
                        self.steps.append(Finding(0.0, time, body, f"foot.{side}"))
                    step = self.steps[index]
                    self.steps[index] = step._replace(size=step.size + skids[start:stop].sum())
                    if stop == len(skids):
                        self._standing[body, side] = index
