"""A play as a coach would draw it: who goes where and when, and what becomes of the ball.

A place is the complex number x + iy, in metres. Times are on the play's own clock, which reads 0
when its first transition begins. Roles are numbered from 0.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim_core.planning.playbook import PassKind

Places = NDArray[np.complex128]
Times = NDArray[np.float64]


class Zone(NamedTuple):
    """A map's ellipse."""

    role: int
    centre: complex
    half_width: float  # along `facing`
    half_height: float
    facing: float = 0.0
    tolerance: float = math.pi  # how far its player may be turned from `facing`
    opposing: bool = False  # it is for a defender


class Leg(NamedTuple):
    """Leave the last place at `depart`, be at `to` at `arrive`, and stay until `until`."""

    step: int  # which of the play's transitions, or SET_UP
    to: complex
    depart: float
    arrive: float
    until: float
    screen_for: int | None = None  # a role


@dataclass(frozen=True)
class Route:
    start: complex
    legs: tuple[Leg, ...] = ()

    def at(self, times: ArrayLike) -> Any:
        """A place for a time, and Places for many."""
        return np.interp(np.asarray(times, float), *self._knots)

    def before(self, leg: int) -> complex:
        return self.legs[leg - 1].to if leg else self.start

    @cached_property
    def _knots(self) -> tuple[Times, Places]:
        times = [time for leg in self.legs for time in (leg.depart, leg.arrive)]
        places = [at for index, leg in enumerate(self.legs) for at in (self.before(index), leg.to)]
        return np.array(times or [0.0]), np.array(places or [self.start], complex)


class Pass(NamedTuple):
    step: int
    passer: int
    receiver: int
    start: complex
    end: complex
    release: float
    arrival: float
    kind: int = PassKind.ANY


class Shot(NamedTuple):
    step: int
    start: complex
    target: complex
    release: float


@dataclass(frozen=True)
class Diagram:
    routes: Mapping[int, Route]  # by role, for all who have a part
    zones: tuple[Zone, ...] = ()
    passes: tuple[Pass, ...] = ()  # in order of time
    shot: Shot | None = None
    holder: int | None = None  # who may dribble from the outset: nobody, at a restart
    step_starts: tuple[float, ...] = (0.0,)
    set_up: float = 0.0  # s that it takes everyone to get to his place

    def has_ball(self, role: int, times: Times) -> NDArray[np.bool_]:
        """From each catch until the next pass or the shot."""
        holders = [self.holder, *(throw.receiver for throw in self.passes)]
        catches = [-math.inf, *(throw.arrival for throw in self.passes)]
        last = self.shot.release if self.shot else math.inf
        releases = [*(throw.release for throw in self.passes), last]
        held = np.zeros(len(times), bool)
        for holder, catch, release in zip(holders, catches, releases, strict=True):
            if holder == role:
                held |= (times >= catch) & (times <= release)
        return held
