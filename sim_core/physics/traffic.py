"""Bodies among bodies: they steer round what they see coming, and collide with the rest."""

import math

from sim_core.geometry import TINY, length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import RADIUS, Body, distance_to
from sim_core.physics.constants import DT

LOOK_AHEAD = 2.0  # m
CLEARANCE = 2.0 * RADIUS + 0.1  # m between centres when passing by
WORTH_STEERING = 0.4  # m/s
BRACED_MASS = 10.0  # a set body against a moving one
CONTACT_FRICTION = 0.7  # shoulders and arms catch: sliding past costs speed
JAMMED_AFTER_S, BACKS_OUT_S = 2.0, 0.6
MAX_SHOVE = 0.03  # m a tick, so that untangling never looks like a jump
NEAREST_SWERVE = 0.2  # m: any nearer, he swerves no harder


@kernel
def avoid_each_other(bodies: list[Body], count: int) -> None:
    """The swerves are summed and then applied, so that the bodies' order favours neither team."""
    for i in range(count):
        one = bodies[i]
        one.swerve = 0.0
        for j in range(i):
            other = bodies[j]
            dx, dy = other.x - one.x, other.y - one.y
            if dx * dx + dy * dy < LOOK_AHEAD * LOOK_AHEAD and one.present and other.present:
                _steer_round(one, other, dx, dy)
                _steer_round(other, one, -dx, -dy)
    for i in range(count):
        if bodies[i].swerve != 0.0:
            _swerve(bodies[i])
        _back_out_of_jam(bodies[i])


@kernel
def _back_out_of_jam(body: Body) -> None:
    """Three bodies can lock each other for good, so whoever is stuck steps back and aside."""
    if body.jammed > JAMMED_AFTER_S:
        body.want_vx, body.want_vy = -body.want_vx - body.want_vy, body.want_vx - body.want_vy
        body.jammed = 0.0 if body.jammed > JAMMED_AFTER_S + BACKS_OUT_S else body.jammed + DT
    elif body.swerve != 0.0 and length(body.vx, body.vy) < WORTH_STEERING:
        body.jammed += DT
    else:
        body.jammed = 0.0


@kernel
def _swerve(body: Body) -> None:
    speed = length(body.want_vx, body.want_vy)
    turn = body.swerve / speed
    way_x, way_y = unit(body.want_vx - turn * body.want_vy, body.want_vy + turn * body.want_vx)
    body.want_vx, body.want_vy = speed * way_x, speed * way_y


@kernel
def _steer_round(body: Body, other: Body, dx: float, dy: float) -> None:
    speed = length(body.want_vx, body.want_vy)
    if speed < WORTH_STEERING:
        return
    way_x, way_y = body.want_vx / speed, body.want_vy / speed
    ahead, aside = dx * way_x + dy * way_y, dy * way_x - dx * way_y
    if ahead <= 0.0 or abs(aside) >= CLEARANCE:
        return
    if other.braced and other.team != body.team and length(dx, dy) > CLEARANCE:
        return  # a screen works because its victim is watching someone else
    catching_up = speed - max(0.0, other.vx * way_x + other.vy * way_y)
    if catching_up <= 0.0 or ahead > distance_to(body, body.goal_x, body.goal_y) + RADIUS:
        return
    urgency = (CLEARANCE - abs(aside)) / max(ahead - RADIUS, NEAREST_SWERVE)
    body.swerve -= math.copysign(catching_up, aside) * urgency


@kernel
def collide(bodies: list[Body], count: int, tick: int) -> None:
    """Pairs are settled one by one, in opposite orders on alternate ticks, to be fair."""
    for i in range(count):
        bodies[i].bumped, bodies[i].bump_speed = -1, 0.0
    for later in range(count):
        i = count - 1 - later if tick % 2 else later
        one = bodies[i]
        for earlier in range(later):
            j = count - 1 - earlier if tick % 2 else earlier
            other = bodies[j]
            dx, dy = other.x - one.x, other.y - one.y
            if dx * dx + dy * dy < 4.0 * RADIUS * RADIUS and one.present and other.present:
                closing = _push_apart(one, other, dx, dy)
                if closing > one.bump_speed:
                    one.bumped, one.bump_speed = j, closing
                if closing > other.bump_speed:
                    other.bumped, other.bump_speed = i, closing


@kernel
def _push_apart(one: Body, other: Body, dx: float, dy: float) -> float:
    """An inelastic collision with friction. Returns the closing speed, in m/s."""
    nx, ny = unit(dx, dy)
    mass, other_mass = (BRACED_MASS if one.braced else 1.0), (BRACED_MASS if other.braced else 1.0)
    share = other_mass / (mass + other_mass)  # of every change, how much falls on `one`
    overlap = min(2.0 * RADIUS - length(dx, dy), MAX_SHOVE)
    one.x, one.y = one.x - share * overlap * nx, one.y - share * overlap * ny
    other.x, other.y = other.x + (1 - share) * overlap * nx, other.y + (1 - share) * overlap * ny

    closing = (one.vx - other.vx) * nx + (one.vy - other.vy) * ny
    if closing <= TINY:
        return 0.0
    sliding = (one.vy - other.vy) * nx - (one.vx - other.vx) * ny
    rub = math.copysign(min(abs(sliding), CONTACT_FRICTION * closing), sliding)
    change_x, change_y = closing * nx - rub * ny, closing * ny + rub * nx
    one.vx, one.vy = one.vx - share * change_x, one.vy - share * change_y
    other.vx, other.vy = other.vx + (1 - share) * change_x, other.vy + (1 - share) * change_y
    return closing
