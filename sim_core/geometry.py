"""Small sums in the plane, for kernels. Angles are radians, anticlockwise from +x."""

import math

from sim_core.kernel import kernel

TINY = 1e-9


@kernel
def length(x: float, y: float) -> float:
    # math.hypot guards against overflow, at several times the cost.
    return math.sqrt(x * x + y * y)


@kernel
def unit(x: float, y: float) -> tuple[float, float]:
    """The direction of (x, y); +x where it has none."""
    size = length(x, y)
    return (x / size, y / size) if size > TINY else (1.0, 0.0)


@kernel
def capped(x: float, y: float, limit: float) -> tuple[float, float]:
    """(x, y), shortened to `limit` if it is longer."""
    size = length(x, y)
    return (x * limit / size, y * limit / size) if size > limit else (x, y)


@kernel
def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


@kernel
def ramp(value: float, start: float, end: float) -> float:
    """0 at `start`, 1 at `end`, straight between and level beyond."""
    return clamp((value - start) / (end - start), 0.0, 1.0)


@kernel
def wrapped(angle: float) -> float:
    """The same angle in [-pi, pi)."""
    return angle - math.tau * math.floor((angle + math.pi) / math.tau)


@kernel
def along_segment(x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
    """How far along the segment from the origin to (dx, dy), 0 to 1, the point nearest to (x, y)
    lies, and its distance from (x, y)."""
    share = clamp((x * dx + y * dy) / (dx * dx + dy * dy + TINY), 0.0, 1.0)
    return share, length(x - share * dx, y - share * dy)
