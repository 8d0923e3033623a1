"""Where a posed man's legs are, as capsules, and how far the ball is inside them."""

import numpy as np

from animation.arrays import Floats
from animation.rig.joints import Matrices, taken_by
from animation.skeleton import INDEX, REST
from animation.vectors import Axes, Vector, dot, minus, plus, rotated, size
from sim_core.geometry import TINY, clamp
from sim_core.kernel import kernel

# Thigh, shin and boot: the joint, the two ends at rest, and the radius.
_PARTS = (
    ("thigh", REST[INDEX["thigh.R"]], REST[INDEX["shin.R"]], 0.08),
    ("shin", REST[INDEX["shin.R"]], REST[INDEX["foot.R"]], 0.05),
    ("foot", (0.15, -0.04, 0.055), (0.15, 0.17, 0.04), 0.045),
)
_JOINTS = np.array([[INDEX[f"{part[0]}.{side}"] for part in _PARTS] for side in "RL"])
_ENDS = np.array(
    [[[(sign * x, y, z) for x, y, z in part[1:3]] for part in _PARTS] for sign in (1, -1)]
)
_GIRTHS = np.array([part[3] for part in _PARTS])

LEGS = _ENDS.shape  # side, part, end and axis


@kernel
def find_legs(matrices: Matrices, heading: Axes, root: Vector, scale: float, out: Floats) -> None:
    """From matrices in the body's frame, to LEGS in the field's."""
    for side in range(2):
        for part in range(len(_GIRTHS)):
            for end in range(2):
                own = taken_by(matrices, _JOINTS[side, part], _point(_ENDS[side, part], end))
                place = plus(root, rotated(heading, own), scale)
                for axis in range(3):
                    out[side, part, end, axis] = place[axis]


@kernel
def depth_in(leg: Floats, ball: Vector, radius: float, scale: float) -> float:
    """Of the ball, in one side of LEGS. It is negative for a ball that is clear."""
    deepest = -np.inf
    for part in range(len(_GIRTHS)):
        start = _point(leg[part], 0)
        axis, to_ball = minus(_point(leg[part], 1), start), minus(ball, start)
        along = clamp(dot(to_ball, axis) / (dot(axis, axis) + TINY), 0.0, 1.0)
        deepest = max(deepest, radius + scale * _GIRTHS[part] - size(plus(to_ball, axis, -along)))
    return deepest


@kernel
def _point(points: Floats, row: int) -> Vector:
    return points[row, 0], points[row, 1], points[row, 2]
