"""Cadence, stride, knee flexion and pelvis bob, beside those of real walkers and runners.

The reference figures are of straight walks and runs in the CMU Graphics Lab's motion capture
(mocap.cs.cmu.edu, funded by NSF EIA-0196217). Ours are scaled to its subjects' legs at the same
Froude number: lengths by the legs' ratio, and times by its square root.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.signal import find_peaks

from animation.rig.leg_bones import SHIN_LENGTH, THIGH_LENGTH
from sim_core.recording.frames import Move, Stance
from tools.bench.motion.body import norm
from tools.bench.motion.take import RATE, Take

STEADY = 0.2  # the share by which the speed may change in a stride, as in the reference
STRAIGHT = math.radians(12)  # between his facing and his way, and the most that he turns
NEAR = 0.06  # the share by which a stride's speed may differ from a reference's
FIGURES = ("cadence, steps a minute", "stride, m", "knee flexion, degrees", "pelvis bob, cm")


class Reference(NamedTuple):
    speed: float  # m/s
    leg: float  # m, from hip to ankle
    means: tuple[float, ...]  # of FIGURES
    deviations: tuple[float, ...]


REFERENCES = {
    "slow walk": Reference(1.063, 0.826, (96.36, 1.329, 68.32, 3.19), (9.94, 0.088, 3.66, 0.71)),
    "walk": Reference(1.538, 0.814, (117.5, 1.568, 71.35, 4.12), (10.56, 0.106, 3.24, 0.99)),
    "jog": Reference(2.717, 0.837, (152.44, 2.14, 98.75, 10.88), (3.36, 0.098, 10.57, 0.69)),
    "run": Reference(3.801, 0.853, (168.63, 2.702, 109.53, 7.85), (13.52, 0.14, 3.5, 2.03)),
}


class Stride(NamedTuple):
    leg: float  # m
    seconds: float
    length: float  # m
    knee: float  # degrees, at most
    bob: float  # m


def strides_in(take: Take) -> Iterator[Stride]:
    """The steady, straight strides of those with nothing else to do. One lasts from the right
    ankle's furthest reach ahead of the pelvis to its next."""
    frames, pelvis, knees = take.frames, take.joint("pelvis"), take.knee("R")
    facing = np.stack([np.cos(frames["facing"]), np.sin(frames["facing"])], axis=-1)
    reach = ((take.joint("foot.R") - pelvis)[..., :2] * facing).sum(axis=-1)
    velocity = RATE * np.gradient(np.stack([frames["x"], frames["y"]], axis=-1), axis=0)
    speed = norm(velocity)
    plain = (frames["stance"] == Stance.FREE) & (frames["move"] == Move.NONE) & (frames["z"] == 0)
    plain &= (velocity * facing).sum(axis=-1) > math.cos(STRAIGHT) * speed
    for column, scale in enumerate(take.scales):
        for first, last in pairwise(find_peaks(reach[:, column], prominence=0.2)[0]):
            span = (slice(first, last + 1), column)
            steady = np.ptp(speed[span]) < STEADY * speed[span].mean()
            if (
                steady
                and plain[span].all()
                and np.ptp(np.unwrap(frames["facing"][span])) < STRAIGHT
            ):
                path = pelvis[span]
                level = path[:, 2] - np.linspace(path[0, 2], path[-1, 2], len(path))
                leg, length = scale * (THIGH_LENGTH + SHIN_LENGTH), norm(path[-1] - path[0])
                yield Stride(
                    leg, (last - first) / RATE, float(length), knees[span].max(), np.ptp(level)
                )


def figures_at(reference: Reference, strides: list[Stride]) -> list[tuple[float, ...]]:
    """The FIGURES of each stride that is at the reference's speed, once scaled."""
    found: list[tuple[float, ...]] = []
    for stride in strides:
        ratio = reference.leg / stride.leg
        seconds, length = stride.seconds * math.sqrt(ratio), stride.length * ratio
        if abs(length / seconds / reference.speed - 1.0) < NEAR:
            found.append((120 / seconds, length, stride.knee, 100 * stride.bob * ratio))
    return found
