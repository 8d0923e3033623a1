"""What can be taken hold of in a map, and where it is on the screen."""

import cmath
import math
from enum import Enum
from typing import NamedTuple

from game.overlays.canvas import Rect
from game.widgets.ui import Point
from strategies.parts import Map, Role
from tools.designer.widgets.board import TOKEN, Board

BENCH_HEIGHT = 52.0  # points, as are the rest
HANDLE = 5.5
_CLEAR = TOKEN + 11  # a handle is never nearer its player, however small the ellipse
_STALK = 24.0  # of the handle that turns it
_BENCH_LABEL, _SEAT = 88.0, 2 * TOKEN + 8


class Who(NamedTuple):
    role: int
    opposing: bool = False

    @property
    def key(self) -> str:
        return f"{'opponent' if self.opposing else 'role'} {self.role}"

    def in_map(self, drawn: Map) -> Role | None:
        return (drawn.opponents if self.opposing else drawn.roles).get(self.role)


class Part(Enum):
    PLAYER = "player"
    BALL = "ball"
    LENGTH = "length"
    WIDTH = "width"
    FACING = "facing"


class Grip(NamedTuple):
    who: Who
    part: Part
    place: complex


class Layout:
    """The players of a map: on the board, or on the bench below it if they are free."""

    def __init__(self, board: Board, bench: Rect, drawn: Map) -> None:
        self.board, self.bench, self.drawn = board, bench, drawn
        numbers = range(1, board.sport.roles + 1)
        self._everyone = [Who(role, opposing) for opposing in (True, False) for role in numbers]

    def bench_half(self, opposing: bool) -> Rect:
        half = self.bench.width / 2
        return self.bench._replace(x=self.bench.x + opposing * half, width=half)

    def players(self, free: bool) -> list[Grip]:
        """Those that are painted last come last."""
        return [
            Grip(who, Part.PLAYER, self.place_of(who))
            for who in self._everyone
            if (who.in_map(self.drawn) is None) == free
        ]

    def place_of(self, who: Who) -> complex:
        if role := who.in_map(self.drawn):
            return complex(*role.at)
        half = self.bench_half(who.opposing)
        seat = min(_SEAT, (half.width - _BENCH_LABEL - 2) / self.board.sport.roles)
        return self.board.place((half.x + _BENCH_LABEL + (who.role - 0.5) * seat, half.middle[1]))

    def ball(self) -> Grip:
        holder = Who(self.drawn.ball)
        return Grip(holder, Part.BALL, self.board.beside(self.place_of(holder)))

    def handles(self, who: Who | None) -> list[Grip]:
        role = who.in_map(self.drawn) if who else None
        if who is None or role is None:
            return []
        centre, way, metre = complex(*role.at), way_of(role), self.board.scale
        length, width = (max(axis / 2, _CLEAR / metre) for axis in role.size)
        return [
            Grip(who, Part.LENGTH, centre + way * length),
            Grip(who, Part.WIDTH, centre + way * 1j * width),
            Grip(who, Part.FACING, centre + way * (length + _STALK / metre)),
        ]

    def under(self, point: Point, selected: Who | None) -> Grip | None:
        is_on_bench = self.bench.contains(*point)
        small = [] if is_on_bench else self.handles(selected)
        return self._nearest(point, [*small, self.ball()], HANDLE + 3) or self.player_at(point)

    def player_at(self, point: Point) -> Grip | None:
        return self._nearest(point, self.players(self.bench.contains(*point)), TOKEN + 3)

    def _nearest(self, point: Point, grips: list[Grip], reach: float) -> Grip | None:
        def distance(grip: Grip) -> float:
            return math.dist(point, self.board.point(grip.place))

        within = (grip for grip in reversed(grips) if distance(grip) <= reach)
        return min(within, key=distance, default=None)


def way_of(role: Role) -> complex:
    return cmath.rect(1.0, math.radians(role.facing))
