"""Getting about, in either sport: starts, stops, curves and turns."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from animation.drills.scene import Scene

CURVE_SPEED, CURVE_RADIUS = 5.0, 5.0  # m/s and m


def start(**who: Any) -> Scene:
    return Scene(**who).travel({1.3: (0, 0), 1.9: (0, 3.5), 3.0: (0, 6.5)})


def stop(**who: Any) -> Scene:
    return Scene(**who).travel({0.0: (0, 3), 0.6: (0, 5.5), 1.5: (0, 5.5), 2.3: (0, 0)})


def curve(**who: Any) -> Scene:
    """To his left, and heading as he began at 2 s."""
    times = np.arange(0.0, 4.1, 0.1)
    turns = dict(zip(times.tolist(), (times - 2.0) * CURVE_SPEED / CURVE_RADIUS, strict=True))
    speeds = {t: (-CURVE_SPEED * math.sin(a), CURVE_SPEED * math.cos(a)) for t, a in turns.items()}
    return Scene(**who).travel(speeds).turn({t: math.degrees(a) for t, a in turns.items()})


def turn(**who: Any) -> Scene:
    """About, on the spot."""
    return Scene(**who).turn({1.5: 0, 2.3: 180})


def moving(sport: str) -> dict[str, Callable[..., Scene]]:
    return {drill.__name__: partial(drill, sport=sport) for drill in (start, stop, curve, turn)}
