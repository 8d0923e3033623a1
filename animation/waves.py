"""Curves that repeat with the gait's phase, as a few harmonics."""

import math
from collections.abc import Mapping, Sequence

Wave = Sequence[Sequence[float]]  # rows of (times a cycle, the cosine's size, the sine's)
Waves = Mapping[str, Wave]  # by channel; an arm's are the right arm's


def value_of(wave: Wave, phase: float) -> float:
    angle = math.tau * phase
    return sum(cos * math.cos(n * angle) + sin * math.sin(n * angle) for n, cos, sin in wave)


def _with_the_stride(size: float) -> Wave:
    """Greatest with the left leg and the right arm ahead."""
    return [(1, 0.2 * size, 0.98 * size)]


# For the gaits of which there is no motion capture.
PLAIN: Waves = {
    "hips_x": [(1, 1.0, 0.0)],
    "hips_z": [(2, 0.5, 0.0)],
    "hips_turn": _with_the_stride(-0.7),
    "hips_roll": [(1, -0.4, 0.0)],
    "chest_turn": _with_the_stride(1.0),
    "chest_roll": [(1, 0.12, 0.0)],
    "arm_up": _with_the_stride(1.0),
    "arm_out": _with_the_stride(-0.4),
    "elbow": _with_the_stride(1.0),
}
