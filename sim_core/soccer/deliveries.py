"""How each kind of pass is weighted, and where it is aimed."""

from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.recording.events import Delivery
from sim_core.soccer.flight import rolling_speed
from sim_core.soccer.lookups import on_pitch, way_of
from sim_core.soccer.race import time_to
from sim_core.soccer.state import Model, State

HARDEST_GROUND_PASS = 25.5  # m/s
INTO_SPACE_ARRIVES = 5.5  # m/s
LEADS_BY = 0.6  # the share of the receiver's run that a pass to feet allows for
LONGEST = 62.0  # m


@kernel
def is_aerial(delivery: int) -> bool:
    return (
        delivery == Delivery.LOFTED or delivery == Delivery.CROSS or delivery == Delivery.THROW_IN
    )


@kernel
def arriving_speed(delivery: int, distance: float) -> float:
    return INTO_SPACE_ARRIVES if delivery == Delivery.THROUGH else min(6.5 + 0.27 * distance, 13.0)


@kernel
def ground_speed(model: Model, delivery: int, distance: float) -> float:
    speed = rolling_speed(model.ball_make, distance, arriving_speed(delivery, distance))
    return min(speed, HARDEST_GROUND_PASS)


@kernel
def travel_time(model: Model, delivery: int, distance: float) -> float:
    if delivery == Delivery.LOFTED:
        return 0.7 + distance / 27.0
    if delivery == Delivery.CROSS:
        return 0.5 + distance / 24.0
    if delivery == Delivery.THROW_IN:
        return 0.35 + distance / 14.0
    speeds = ground_speed(model, delivery, distance) + arriving_speed(delivery, distance)
    return 2.08 * distance / speeds


@kernel
def to_feet(
    model: Model, state: State, receiver: int, delivery: int, x: float, y: float
) -> tuple[float, float]:
    """Where to aim from (x, y), for a receiver who keeps moving."""
    body = state.bodies[receiver]
    ahead = LEADS_BY * travel_time(model, delivery, length(body.x - x, body.y - y))
    return on_pitch(model, body.x + ahead * body.vx, body.y + ahead * body.vy, 1.0)


@kernel
def into_space(
    model: Model, state: State, receiver: int, delivery: int, x: float, y: float
) -> tuple[float, float]:
    """The farthest point on his way to goal that he reaches as soon as the ball from (x, y)."""
    body, way = state.bodies[receiver], way_of(state, receiver)
    way_x, way_y = unit(way + 0.12 * body.vx, 0.12 * body.vy - 0.012 * body.y / model.scale)
    to_x, to_y, ahead = body.x, body.y, 17.0 * model.scale
    for _ in range(5):
        to_x, to_y = on_pitch(
            model, body.x + ahead * way_x, body.y + ahead * way_y, 3.0 * model.scale
        )
        if time_to(body, to_x, to_y, 0.0) <= travel_time(
            model, delivery, length(to_x - x, to_y - y)
        ):
            break
        ahead *= 0.7
    return to_x, to_y
