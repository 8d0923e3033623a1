"""The skeleton as kernels read it, and the matrices that they write."""

import numpy as np
from numpy.typing import NDArray

from animation.skeleton import INDEX, REST
from animation.vectors import Axes, Vector, composed, minus, plus, rotated, sided, sided_axes
from sim_core.kernel import kernel

Matrices = NDArray[np.float32]  # (..., joints, 3, 4)
Placed = tuple[Axes, Vector]  # a joint's rotation from rest, and its position

LEFT_OFFSET = INDEX["clavicle.L"] - INDEX["clavicle.R"]


@kernel
def rest(joint: int) -> Vector:
    return (float(REST[joint, 0]), float(REST[joint, 1]), float(REST[joint, 2]))


@kernel
def carried(parent: Placed, parent_joint: int, joint: int) -> Vector:
    """Where a placed joint carries another's rest position."""
    return plus(parent[1], rotated(parent[0], minus(rest(joint), rest(parent_joint))), 1.0)


@kernel
def taken_by(matrices: Matrices, joint: int, point: Vector) -> Vector:
    """Where that joint's matrix takes a point of the rest pose."""
    (x, y, z), m = point, matrices[joint]
    return (
        m[0, 0] * x + m[0, 1] * y + m[0, 2] * z + m[0, 3],
        m[1, 0] * x + m[1, 1] * y + m[1, 2] * z + m[1, 3],
        m[2, 0] * x + m[2, 1] * y + m[2, 2] * z + m[2, 3],
    )


@kernel
def put(out: Matrices, joint: int, placed: Placed) -> None:
    axes, position = placed
    shift = minus(position, rotated(axes, rest(joint)))
    for row in range(3):
        for column in range(3):
            out[joint, row, column] = axes[column][row]
        out[joint, row, 3] = shift[row]


@kernel
def put_sided(out: Matrices, joint: int, side: int, parent: Placed, placed: Placed) -> None:
    """Limbs are all solved as right ones, relative to `parent`; the left is mirrored back here."""
    sign = 1.0 - 2.0 * side
    axes = composed(parent[0], sided_axes(placed[0], sign))
    position = plus(parent[1], rotated(parent[0], sided(placed[1], sign)), 1.0)
    put(out, joint + side * LEFT_OFFSET, (axes, position))


@kernel
def to_field(out: Matrices, heading: Axes, root: Vector, scale: float) -> None:
    cos, sin = scale * heading[0][0], scale * heading[0][1]
    for joint in range(len(out)):
        for column in range(4):
            x, y, moved = out[joint, 0, column], out[joint, 1, column], 1.0 if column == 3 else 0.0
            out[joint, 0, column] = cos * x - sin * y + moved * root[0]
            out[joint, 1, column] = sin * x + cos * y + moved * root[1]
            out[joint, 2, column] = scale * out[joint, 2, column] + moved * root[2]
