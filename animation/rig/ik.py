"""Inverse kinematics: a limb of two bones, and directions as angles from straight ahead."""

import math

from animation.vectors import (
    FORWARD,
    UP,
    Axes,
    Vector,
    across,
    cross,
    direction,
    plus,
    scaled,
    size,
    towards,
)
from sim_core.geometry import TINY, clamp, length
from sim_core.kernel import kernel

SOFT_SHARE = 0.01  # of a limb's length, over which it eases straight instead of snapping
MIN_SHARE = 0.22  # of its length: the closest that its ends can fold
DEGENERATE = 1e-5  # a vector that is shorter has no direction


@kernel
def span(distance: float, upper: float, lower: float) -> float:
    """How far apart the limb's ends come when asked for `distance`."""
    whole = upper + lower
    soft = SOFT_SHARE * whole
    beyond = distance - (whole - soft)
    if beyond > 0.0:
        return whole - soft * (0.2 + 0.8 * math.exp(-beyond / (0.8 * soft)))
    return max(distance, MIN_SHARE * whole)


@kernel
def opposite_angle(side: float, a: float, b: float) -> float:
    """In a triangle, the angle between the sides `a` and `b`."""
    return math.acos(clamp((a * a + b * b - side * side) / (2.0 * a * b), -1.0, 1.0))


@kernel
def bone_axes(along: Vector, hinge: Vector) -> Axes:
    """x along the bone, y the way that its joint folds, z the hinge."""
    square = across(hinge, along)
    return (along, cross(square, along), square)


@kernel
def two_bone(target: Vector, pole: Vector, upper: float, lower: float) -> tuple[Axes, Axes]:
    """The bone axes of a limb from the origin to `target`, or as near as it gets unstretched.
    Its joint points to the side of `pole`, or to any side if that lies along `target`."""
    line = direction(target) if size(target) > DEGENERATE else FORWARD
    if size(cross(pole, line)) < DEGENERATE:
        pole = UP if abs(line[2]) < 0.9 else FORWARD
    out, distance = across(pole, line), span(size(target), upper, lower)
    hinge = cross(out, line)
    along = (upper * upper - lower * lower + distance * distance) / (2.0 * distance)
    joint = plus(scaled(line, along), out, math.sqrt(max(upper * upper - along * along, 0.0)))
    first, second = scaled(joint, 1.0 / upper), scaled(plus(joint, line, -distance), -1.0 / lower)
    return (first, cross(hinge, first), hinge), (second, cross(hinge, second), hinge)


@kernel
def pointing(up: float, out: float) -> Vector:
    """The direction that is `up` and `out` from straight ahead. Such angles blend along arcs,
    and have no pole but straight behind, where neither an arm nor a head can point."""
    angle = length(up, out) + TINY
    return towards(FORWARD, (out / angle, 0.0, up / angle), angle)


@kernel
def angles_of(line: Vector) -> tuple[float, float]:
    """The inverse of `pointing`."""
    aside = length(line[0], line[2]) + TINY
    angle = math.atan2(aside, line[1])
    return angle * line[2] / aside, angle * line[0] / aside
