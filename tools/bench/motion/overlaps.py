"""How far the ball gets into the legs of the man who plays it."""

from collections.abc import Iterator

import numpy as np

from animation.arrays import Floats
from sim_core.recording.events import TOUCHES
from sim_core.recording.moment import moment_at
from tools.bench.motion.body import LEGS, Posed, gap_to
from tools.bench.motion.findings import Finding
from tools.bench.motion.take import RATE, Take

AROUND_S = 0.4  # either side of a touch
THROUGH = 0.05  # m: any deeper, and a shin is half hidden


def depths_in_legs(matrices: Posed, balls: Floats, radius: float) -> Floats:
    """Shape (samples, parts of LEGS), for one body. Negative where the ball is clear."""
    return -np.stack([gap_to(matrices, part, balls, radius) for part in LEGS.values()], axis=-1)


def overlaps(take: Take, start: float, stop: float) -> Iterator[Finding]:
    """For each touch, the deepest that the ball is in a thigh, shin or boot of its player."""
    recording, events = take.recording, take.recording.events_between(start, stop)
    events = events[np.isin(events["kind"], TOUCHES) & (events["player"] >= 0)]
    for time, body in dict.fromkeys(events[["time", "player"]].tolist()):
        times = np.arange(max(time - AROUND_S, 0.0), time + AROUND_S, 1 / RATE)
        moments = [moment_at(recording, each) for each in times[times <= recording.duration]]
        matrices = np.array([take.animator.pose(moment)[body] for moment in moments])
        depths = depths_in_legs(matrices, np.array([m.ball for m in moments]), take.radius)
        sample, part = np.unravel_index(depths.argmax(), depths.shape)
        yield Finding(depths[sample, part], times[sample], body, list(LEGS)[part])
