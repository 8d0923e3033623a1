"""Formations, named by their lines or drawn as positions, as places within the team's block.

A named formation numbers its roles from 2, line by line from the back, each from right to left.
"""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from sim_core.planning.assignment import assign
from sim_core.planning.playbook import Allocation, Metric
from sim_core.planning.scratch import Scratch
from sim_core.records import blank
from strategies.sports import SOCCER
from strategies.values import Point, RoleKey, Text

KEEPER = 1  # his role
OUTFIELD, FIVE_A_SIDE_OUTFIELD = 10, 4
_BLOCK = (35.0, 25.0)  # m: a block's usual depth and half width, for judging distances
_SMALLEST_BLOCK = 1.0  # m

# The outermost men of a line, as shares of the block's half width.
_PAIR, _NARROW_THREE, _WINGERS, _FIVE_A_SIDE_PAIR = 0.3, 0.5, 0.9, 0.75
# Shares of the block's depth, by which a line bends when the team has the ball.
_FLANKS_AHEAD, _WINGERS_BEHIND = 0.18, 0.08

Drawn = dict[int, tuple[float, float]]
_Spots = dict[RoleKey, Point]
_DRAWN = TypeAdapter(_Spots)


class Place(NamedTuple):
    depth: float  # 0 on the back line, 1 on the front line
    side: float  # -1 on the block's right edge, +1 on its left


def places(formation: str | Drawn, *, with_ball: bool) -> list[Place]:
    """Of the outfield roles, in order."""
    if not isinstance(formation, str):
        return _drawn_places(formation)
    lines = [int(count) for count in formation.split("-")]
    found = []
    for index, count in enumerate(lines):
        depth, reach = index / (len(lines) - 1), _reach(lines, index)
        for man in range(count):
            side = reach * (2 * man / (count - 1) - 1) if count > 1 else 0.0
            found.append(Place(depth + (_bend(depth, side, count) if with_ball else 0.0), side))
    return found


def nearest_places(wanted: Sequence[Place], offered: Sequence[Place]) -> list[int]:
    """For each wanted place, the index of its own offered one, with the least movement in all."""
    return list(_nearest_places(tuple(wanted), tuple(offered)))


@lru_cache(64)
def _nearest_places(wanted: tuple[Place, ...], offered: tuple[Place, ...]) -> list[int]:
    scratch = blank(Scratch)
    for row, one in enumerate(wanted):
        for column, other in enumerate(offered):
            # Squared, so that two men shuffle along rather than one crossing the pitch.
            scratch.cost[row].to[column] = math.dist(_metres(one), _metres(other)) ** 2
    assign(scratch, len(wanted), len(offered), Allocation.MINIMAL, Metric.SPATIAL)
    return [int(column) for column in scratch.chosen[: len(wanted)]]


def _metres(place: Place) -> tuple[float, float]:
    return place.depth * _BLOCK[0], place.side * _BLOCK[1]


def _reach(lines: list[int], index: int) -> float:
    if sum(lines) == FIVE_A_SIDE_OUTFIELD:
        return _FIVE_A_SIDE_PAIR if lines[index] == 2 else _WINGERS
    if lines[index] != 3:
        return _PAIR if lines[index] < 3 else 1.0
    # Three attackers hold the width, unless a line of midfielders already does.
    attacking = index > (len(lines) - 1) / 2
    return _WINGERS if attacking and max(lines[1:]) == 3 else _NARROW_THREE


def _bend(depth: float, side: float, count: int) -> float:
    """Full-backs and wide midfielders push on, and the middle man of a line sits."""
    if depth == 1.0:
        return -_WINGERS_BEHIND if abs(side) >= _WINGERS else 0.0
    if abs(side) == 1.0:
        return min(_FLANKS_AHEAD, 1.0 - depth)
    anchor = side == 0.0 and count > 1 and 0.0 < depth <= 0.5
    return -min(_FLANKS_AHEAD, depth) if anchor else 0.0


def _drawn_places(drawn: Drawn) -> list[Place]:
    spots = [drawn[role] for role in sorted(drawn) if role != KEEPER]
    back, front = min(x for x, _ in spots), max(x for x, _ in spots)
    depth = max(_SMALLEST_BLOCK, front - back)
    half_width = max(_SMALLEST_BLOCK, *(abs(y) for _, y in spots))
    return [Place((x - back) / depth, y / half_width) for x, y in spots]


def _formation(value: Any, outfield: int, example: str) -> str | Drawn:
    if not isinstance(value, dict):
        return _named(str(value), outfield, example)
    drawn = _DRAWN.validate_python(value, context=SOCCER)
    if set(drawn) - {KEEPER} != set(range(KEEPER + 1, KEEPER + 1 + outfield)):
        raise ValueError(f"Give [x, y] for each role from 2 to {outfield + 1}, and for no other.")
    return drawn


def _named(text: str, outfield: int, example: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    lines = [int(digit) for digit in re.findall("[1-9]", text)]
    if lines[:1] == [1] and sum(lines) == outfield + 1:  # some count the goalkeeper
        del lines[0]
    if sum(lines) != outfield or len(lines) < 2 or re.search(r"[^\W1-9]|\[", text):
        mend = f"Name lines that add up to {outfield}, as in {example}"
        raise ValueError(f"{mend}, or draw it as {{2: [x, y], 3: [x, y], ...}}.")
    return "-".join(map(str, lines))


def _formation_of(outfield: int, example: str) -> PlainValidator:
    return PlainValidator(
        lambda value: _formation(value, outfield, example), json_schema_input_type=Text | _Spots
    )


_AS_GIVEN = PlainSerializer(lambda value: value)
Formation = Annotated[str | Drawn, _formation_of(OUTFIELD, "4-3-3"), _AS_GIVEN]
FiveASideFormation = Annotated[str | Drawn, _formation_of(FIVE_A_SIDE_OUTFIELD, "1-2-1"), _AS_GIVEN]
