"""Silveira's ball estimator (eqs. 6.1 to 6.4): left alone, a ball's speed decays exponentially."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from sim_core.recording.frames import FRAME_RATE
from tools.importing.tracking import Floats, Tracking

GRASS_DECAY = -0.35  # 1/s; for a match that shows too little of a free ball
_DECAYS = (-3.0, -0.05)  # a fit outside these has measured something else
_STRIDE = 8  # frames in each of the two stretches that are compared
_CLEAR_M = 1.2  # from everyone: nobody can be touching it
_MOVING = 3.0  # m/s
_FEWEST_STRETCHES = 20


@dataclass(frozen=True)
class Estimator:
    """Places and velocities are along the ground, in arrays of any shape."""

    decay: float = GRASS_DECAY  # his K, in 1/s; negative

    def velocity(self, velocity: ArrayLike, seconds: float) -> Floats:
        return np.asarray(velocity) * math.exp(self.decay * seconds)

    def position(self, place: ArrayLike, velocity: ArrayLike, seconds: float) -> Floats:
        return np.asarray(place) + np.asarray(velocity) * self._carry(seconds)

    def final_position(self, place: ArrayLike, velocity: ArrayLike) -> Floats:
        return self.position(place, velocity, math.inf)

    def seconds_to(self, metres: float, speed: float) -> float:
        """Until it has gone that far; infinite if it stops short."""
        left = 1 + self.decay * metres / speed if speed > 0 else 0
        return math.log(left) / self.decay if left > 0 else math.inf

    def leaving(self, step: ArrayLike, seconds: float) -> Floats:
        """The velocity at the start of a displacement that took `seconds`."""
        return np.asarray(step) / self._carry(seconds)

    def arriving(self, step: ArrayLike, seconds: float) -> Floats:
        """The velocity at its end: eq. 6.4."""
        return self.velocity(self.leaving(step, seconds), seconds)

    def _carry(self, seconds: float) -> float:
        """Metres gone for each m/s."""
        return math.expm1(self.decay * seconds) / self.decay


def fitted(tracking: Tracking) -> Estimator:
    """Of two stretches of a free ball's path in a row, the second is shorter by e^(K t).
    The median over the match is deaf to bounces and to touches that the tracking hides."""
    ball, places = tracking.ball[::_STRIDE, :2], tracking.places[::_STRIDE, :, :2]
    near = (np.square(places - ball[:, None]).sum(axis=2) < _CLEAR_M**2).any(axis=1)
    free = ~near if tracking.live is None else ~near & tracking.live[::_STRIDE]
    steps, seconds = np.hypot(*np.diff(ball, axis=0).T), _STRIDE / FRAME_RATE
    first, second = steps[:-1], steps[1:]
    usable = free[:-2] & free[1:-1] & free[2:] & (first > _MOVING * seconds) & (second > 0)
    if usable.sum() < _FEWEST_STRETCHES:
        return Estimator()
    decay = np.median(np.log(second[usable] / first[usable])) / seconds
    return Estimator(float(np.clip(decay, *_DECAYS)))
