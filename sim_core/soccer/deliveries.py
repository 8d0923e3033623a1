"""How each kind of pass is weighted, and where it is aimed."""

from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.recording.events import Delivery
from sim_core.soccer.flight import rolling_speed
from sim_core.soccer.lookups import on_pitch, way_of
from sim_core.soccer.race import time_to
from sim_core.soccer.state import Model, State

LONGEST = 62.0  # m
# Along the ground.
HARDEST_GROUND_PASS = 25.5  # m/s
INTO_SPACE_ARRIVES, TO_FEET_ARRIVES, EACH_METRE_ADDS, FIRMEST_ARRIVAL = 5.5, 6.5, 0.27, 13.0  # m/s
ROLLING_TAKES = 2.08  # times its length over its first and last speeds: 2 if it slowed evenly
# Through the air: what the arc adds, and the m/s.
LOFT_HANGS_S, LOFT_SPEED = 0.7, 27.0
CROSS_HANGS_S, CROSS_SPEED = 0.5, 24.0
THROW_HANGS_S, THROW_SPEED = 0.35, 14.0
# The aim.
LEADS_BY = 0.6  # the share of the receiver's run that a pass to feet allows for
AIMS_INSIDE, SPACE_INSIDE = 1.0, 3.0  # m inside the lines: to a man, and ahead of him
FOLLOWS_RUN, BENDS_TO_GOAL = 0.12, 0.012  # for each m/s and each metre wide, against 1 upfield
FARTHEST_LEAD, LEADS_TRIED, NEXT_LEAD = 17.0, 5, 0.7  # m; each is this share of the last


@kernel
def is_aerial(delivery: int) -> bool:
    return (
        delivery == Delivery.LOFTED or delivery == Delivery.CROSS or delivery == Delivery.THROW_IN
    )


@kernel
def arriving_speed(delivery: int, distance: float) -> float:
    if delivery == Delivery.THROUGH:
        return INTO_SPACE_ARRIVES
    return min(TO_FEET_ARRIVES + EACH_METRE_ADDS * distance, FIRMEST_ARRIVAL)


@kernel
def ground_speed(model: Model, delivery: int, distance: float) -> float:
    speed = rolling_speed(model.ball_make, distance, arriving_speed(delivery, distance))
    return min(speed, HARDEST_GROUND_PASS)


@kernel
def travel_time(model: Model, delivery: int, distance: float) -> float:
    if delivery == Delivery.LOFTED:
        return LOFT_HANGS_S + distance / LOFT_SPEED
    if delivery == Delivery.CROSS:
        return CROSS_HANGS_S + distance / CROSS_SPEED
    if delivery == Delivery.THROW_IN:
        return THROW_HANGS_S + distance / THROW_SPEED
    speeds = ground_speed(model, delivery, distance) + arriving_speed(delivery, distance)
    return ROLLING_TAKES * distance / speeds


@kernel
def to_feet(
    model: Model, state: State, receiver: int, delivery: int, x: float, y: float
) -> tuple[float, float]:
    """Where to aim from (x, y), for a receiver who keeps moving."""
    body = state.bodies[receiver]
    ahead = LEADS_BY * travel_time(model, delivery, length(body.x - x, body.y - y))
    return on_pitch(model, body.x + ahead * body.vx, body.y + ahead * body.vy, AIMS_INSIDE)


@kernel
def into_space(
    model: Model, state: State, receiver: int, delivery: int, x: float, y: float
) -> tuple[float, float]:
    """The farthest point on his way to goal that he reaches as soon as the ball from (x, y)."""
    body, way = state.bodies[receiver], way_of(state, receiver)
    across = FOLLOWS_RUN * body.vy - BENDS_TO_GOAL * body.y / model.scale
    way_x, way_y = unit(way + FOLLOWS_RUN * body.vx, across)
    to_x, to_y, ahead = body.x, body.y, FARTHEST_LEAD * model.scale
    margin = SPACE_INSIDE * model.scale
    for _ in range(LEADS_TRIED):
        to_x, to_y = on_pitch(model, body.x + ahead * way_x, body.y + ahead * way_y, margin)
        seconds = travel_time(model, delivery, length(to_x - x, to_y - y))
        if time_to(body, to_x, to_y, 0.0) <= seconds:
            break
        ahead *= NEXT_LEAD
    return to_x, to_y
