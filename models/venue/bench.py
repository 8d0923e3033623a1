"""Where the substitutes sit and the coach stands."""

import math
from typing import NamedTuple

from models.colours import Rgb
from models.fields import Point
from models.mesh import Mesh, joined
from models.solids import painted
from models.venue.fans import chair
from sim_core.recording.frames import HOME

TO_FIELD = -math.pi / 2  # the way that a bench faces


def side_of(team: int) -> int:
    """The sign of x at its bench."""
    return -1 if team == HOME else 1


class Bench(NamedTuple):
    """The away side's, at +x and +y, in metres. The home side's is its mirror image."""

    first_x: float  # of the seat nearest the halfway line
    spacing: float
    y: float  # of the seats
    aisle_y: float  # a man heads for this from his seat, before he turns along the line
    coach_xs: tuple[float, float]  # he paces between them
    coach_y: float
    waiting_y: float  # where a substitute waits to come on
    way_out: tuple[float, float] = (0.0, 0.0)  # soccer: where a sent-off man is lost to sight

    def seat(self, sign: int, index: int) -> Point:
        return (sign * (self.first_x + index * self.spacing), self.y, 0.0)

    def chairs(self, sign: int, count: int, colour: Rgb, scale: float) -> Mesh:
        """For people of `scale` times the skeleton's height."""
        one = chair().turned(math.pi)
        one = one.placed(one.points * scale)
        return painted(joined(one.moved(self.seat(sign, n)) for n in range(count)), colour, 0.3)
