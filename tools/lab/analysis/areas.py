"""The ellipses of a map's roles, for many players at once."""

from dataclasses import dataclass

import numpy as np

from sim_core.records import Table
from sim_core.statistics.seen import Numbers

_NEWTON_STEPS = 6  # good to a centimetre for ellipses of any shape that is drawn


@dataclass(frozen=True)
class Areas:
    """An array for each field, by role."""

    drawn: Numbers
    centre: Numbers  # complex
    half_width: Numbers
    half_height: Numbers
    turn: Numbers  # complex: the factor that lays the ellipse's width along x
    weight: Numbers

    @classmethod
    def of(cls, roles: Table) -> "Areas":
        drawn = roles["drawn"] > 0
        halves = (np.where(drawn, roles[name], 1.0) for name in ("half_width", "half_height"))
        centre, turn = roles["x"] + 1j * roles["y"], np.exp(-1j * roles["facing"])
        return cls(drawn, centre, next(halves), next(halves), turn, roles["weight"] * drawn)

    def gap(self, role: int, places: Numbers) -> Numbers:
        """Metres outside the ellipse, by the method of the planner's `distance_to`."""
        a, b = float(self.half_width[role]), float(self.half_height[role])
        local = (places - self.centre[role]) * self.turn[role]
        if a == b:
            return np.maximum(np.abs(local) - a, 0.0)
        along, across = np.abs(local.real) + 1e-9, np.abs(local.imag)
        t = np.maximum(0.0, np.maximum(a * (along - a), b * (across - b)))
        for _ in range(_NEWTON_STEPS):
            u, v = (a * along / (t + a * a)) ** 2, (b * across / (t + b * b)) ** 2
            t = t + 0.5 * np.maximum(u + v - 1.0, 0.0) / (u / (t + a * a) + v / (t + b * b))
        return t * np.hypot(along / (t + a * a), across / (t + b * b))
