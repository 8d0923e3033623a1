"""The geometry of a role's ellipse."""

import math

from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.planning.playbook import Role

_NEWTON_STEPS = 64  # a cap: an ellipse of ordinary shape takes about five
_ON_THE_EDGE = 1e-12


@kernel
def to_axes(role: Role, x: float, y: float) -> tuple[float, float]:
    """The point (x, y) from the role's centre, along and across its facing."""
    cos, sin = math.cos(role.facing), math.sin(role.facing)
    dx, dy = x - role.x, y - role.y
    return dx * cos + dy * sin, dy * cos - dx * sin


@kernel
def from_axes(role: Role, along: float, across: float) -> tuple[float, float]:
    cos, sin = math.cos(role.facing), math.sin(role.facing)
    return role.x + along * cos - across * sin, role.y + along * sin + across * cos


@kernel
def nearest_inside(role: Role, x: float, y: float) -> tuple[float, float]:
    """The point of the ellipse nearest to (x, y), which is (x, y) itself if that is inside."""
    a, b = role.half_width, role.half_height
    along, across = to_axes(role, x, y)
    scale = length(along / a, across / b)
    if scale <= 1.0:
        return x, y
    if a == b:
        return role.x + (x - role.x) / scale, role.y + (y - role.y) / scale
    # The answer is (a² along / (t + a²), b² across / (t + b²)) for the t that puts it on the
    # edge. The excess over the edge is convex and falling in t, so Newton's method climbs to
    # that t from below without overshooting.
    t = max(0.0, a * (abs(along) - a), b * (abs(across) - b))
    for _ in range(_NEWTON_STEPS):
        u, v = a * along / (t + a * a), b * across / (t + b * b)
        excess = u * u + v * v - 1.0
        if excess < _ON_THE_EDGE:
            break
        t += 0.5 * excess / (u * u / (t + a * a) + v * v / (t + b * b))
    return from_axes(role, a * a * along / (t + a * a), b * b * across / (t + b * b))


@kernel
def distance_to(role: Role, x: float, y: float) -> float:
    """Metres from (x, y) to the ellipse; 0 inside it."""
    near_x, near_y = nearest_inside(role, x, y)
    return length(x - near_x, y - near_y)
