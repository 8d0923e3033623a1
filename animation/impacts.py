"""What a touch did to the ball, which says where the boot or the head must have been."""

import math
from typing import NamedTuple

from animation.ball import Ball, Contact
from animation.frames import FRAME_S
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE
from sim_core.records import Table

MOVING = 0.7  # m/s: anything slower has no direction worth turning to
REBOUND = 0.7  # the share of the ball's old velocity that a touch has to overcome


class Impact(NamedTuple):
    """At a contact. `facing` is in the field's frame, and the rest are radians to its left."""

    facing: float
    ball: float  # where it is
    push: float  # the way that it is struck
    leaving: float  # the way that it goes
    travel: float  # the way that he goes
    speed: float  # his, m/s
    coming: complex  # the ball's velocity over the ground, in the field's frame
    going: complex
    kind: Kind | None  # None if he did not touch it


def impact_of(touch: Contact, frames: Table, index: int, ball: Ball) -> Impact:
    """The touch comes between the frame at `index` and the next."""
    frame, after = frames[index], frames[index + 1]
    share = min(max(touch.time * FRAME_RATE - index, 0.0), 1.0)
    facing = frame["facing"] + share * math.remainder(after["facing"] - frame["facing"], math.tau)
    place = complex(frame["x"], frame["y"])
    step = complex(after["x"], after["y"]) - place
    point = complex(*touch.ball[:2])

    def bearing(way: complex, otherwise: float, least: float = MOVING) -> float:
        if abs(way) <= least:
            return otherwise
        return math.remainder(math.atan2(way.imag, way.real) - facing, math.tau)

    where = bearing(point - place - share * step, 0.0, least=0.0)
    coming, going = (0j, 0j) if touch.kind is None else _velocities(touch, ball)
    push, leaving = bearing(going - REBOUND * coming, where), bearing(going, where)
    if touch.kind == Kind.CATCH and min(abs(coming), abs(going)) > MOVING:
        # A first touch takes the pace off, and the ball glances from the boot as from a mirror.
        source = bearing(-coming, where)
        push = source + 0.5 * math.remainder(leaving - source, math.tau)
    travel, speed = bearing(step * FRAME_RATE, 0.0), abs(step) * FRAME_RATE
    return Impact(facing, where, push, leaving, travel, speed, coming, going, touch.kind)


def _velocities(touch: Contact, ball: Ball) -> tuple[complex, complex]:
    """Before and after. They are read from the path, since a catch records only the first."""
    before, after = (complex(*ball.at(touch.time + by)[:2]) for by in (-FRAME_S, FRAME_S))
    point = complex(*touch.ball[:2])
    going = (
        (after - point) * FRAME_RATE if touch.kind == Kind.CATCH else complex(*touch.velocity[:2])
    )
    return (point - before) * FRAME_RATE, going
