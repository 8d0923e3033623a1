"""A running body: it is given a goal and a pace, and gets there as its legs allow."""

import math

from sim_core.geometry import TINY, capped, clamp, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.constants import DT, GRAVITY
from sim_core.records import Record

RADIUS = 0.3  # m
GRIP = 7.5  # m/s²: the most that shoes give, for braking and cutting
DRIVE = 6.5  # m/s² from a standstill; it fades toward top speed
DRIVE_FADE = 0.8
EASY_GRIP = 2.0  # m/s²: nobody starts a stroll explosively, so effort grows with the pace
EFFORT_PER_PACE = 1.3  # 1/s
RESPONSE_S = 0.16  # how soon a change of mind reaches the feet
PLANNED_BRAKING = 5.0  # m/s²
SETTLING = 3.5  # 1/s: the last steps to a spot slow with the distance left
TURN_RATE = 9.0  # rad/s
TURN_GAIN = 11.0  # 1/s
SIDEWAYS_SPEED, BACKWARD_SPEED = 0.66, 0.55  # shares of top speed
TURN_TO_RUN_SPAN = 2.4  # m/s past the shuffle speed at which the trunk faces the way he runs
RUNNING_ALIGNMENT = 0.97  # cosine
STRAIGHT_BEHIND = -0.7  # cosine
OUT_OF_REACH = 99.0  # as a stretch


class Body(Record):
    present: bool
    team: int
    top_speed: float  # m/s
    x: float
    y: float
    z: float  # of the soles
    vx: float
    vy: float
    vz: float
    face_x: float  # unit vector
    face_y: float
    # What its owner asks of it.
    goal_x: float
    goal_y: float
    pace: float  # m/s
    exit_speed: float  # m/s at which to pass the goal; 0 stops there
    look_x: float  # a point to turn toward
    look_y: float
    shuffle_speed: float  # m/s up to which he keeps facing it, whichever way he moves
    braced: bool  # feet set against contact
    # Worked out each tick.
    want_vx: float
    want_vy: float
    swerve: float  # m/s to his left, to get round others
    jammed: float  # s for which others have kept him from moving
    bumped: int  # the body it ran into, or -1
    bump_speed: float  # m/s of closing


@kernel
def head_for(body: Body, x: float, y: float, pace: float, exit_speed: float) -> None:
    body.goal_x, body.goal_y, body.pace, body.exit_speed = x, y, pace, exit_speed


@kernel
def set_down(body: Body, x: float, y: float) -> None:
    """Put him there at once, standing still."""
    body.x, body.y, body.z, body.vx, body.vy, body.vz = x, y, 0.0, 0.0, 0.0, 0.0
    head_for(body, x, y, 1.0, 0.0)


@kernel
def turn_toward(body: Body, x: float, y: float, shuffle_speed: float) -> None:
    body.look_x, body.look_y, body.shuffle_speed = x, y, shuffle_speed


@kernel
def speed_of(body: Body) -> float:
    return length(body.vx, body.vy)


@kernel
def distance_to(body: Body, x: float, y: float) -> float:
    return length(x - body.x, y - body.y)


@kernel
def stretch_to(body: Body, x: float, y: float, reach: float) -> float:
    """The share of his `reach` that (x, y) takes. A negative one means that it is too high."""
    return distance_to(body, x, y) / reach if reach > 0.0 else OUT_OF_REACH


@kernel
def is_airborne(body: Body) -> bool:
    return body.z > 0.0 or body.vz > 0.0


@kernel
def jump(body: Body, height: float) -> None:
    if not is_airborne(body):
        body.vz = math.sqrt(2.0 * GRAVITY * height)


@kernel
def rise_time(height: float) -> float:
    return math.sqrt(2.0 * height / GRAVITY)


@kernel
def approach(
    dx: float, dy: float, vx: float, vy: float, pace: float, exit_speed: float
) -> tuple[float, float]:
    """The velocity to want, moving at (vx, vy) with the goal (dx, dy) away."""
    distance = length(dx, dy) + TINY
    closing = (vx * dx + vy * dy) / distance
    left = max(0.0, distance - max(closing, 0.0) * RESPONSE_S)
    braking = math.sqrt(exit_speed * exit_speed + 2.0 * PLANNED_BRAKING * left)
    speed = min(pace, braking, exit_speed + SETTLING * left)
    return dx * speed / distance, dy * speed / distance


@kernel
def accelerated(
    vx: float, vy: float, want_vx: float, want_vy: float, top_speed: float, seconds: float
) -> tuple[float, float]:
    """The velocity after `seconds` of trying for the wanted one."""
    speed = length(vx, vy)
    effort = min(GRIP, EASY_GRIP + EFFORT_PER_PACE * max(speed, length(want_vx, want_vy)))
    ax, ay = capped((want_vx - vx) / RESPONSE_S, (want_vy - vy) / RESPONSE_S, effort)
    ahead_x, ahead_y = vx / (speed + TINY), vy / (speed + TINY)
    excess = ax * ahead_x + ay * ahead_y - DRIVE * (1.0 - DRIVE_FADE * speed / top_speed)
    if excess > 0.0:
        ax, ay = ax - excess * ahead_x, ay - excess * ahead_y
    return vx + ax * seconds, vy + ay * seconds


@kernel
def steer(body: Body) -> None:
    body.want_vx, body.want_vy = approach(
        body.goal_x - body.x, body.goal_y - body.y, body.vx, body.vy, body.pace, body.exit_speed
    )


@kernel
def stride(body: Body) -> None:
    """One tick of movement. In the air there is nothing to push on."""
    _turn(body)
    if is_airborne(body):
        body.z += (body.vz - 0.5 * GRAVITY * DT) * DT
        body.vz -= GRAVITY * DT
        if body.z <= 0.0:
            body.z, body.vz = 0.0, 0.0
    else:
        want_vx, want_vy = capped(body.want_vx, body.want_vy, _speed_limit(body))
        body.vx, body.vy = accelerated(body.vx, body.vy, want_vx, want_vy, body.top_speed, DT)
    body.x += body.vx * DT
    body.y += body.vy * DT


@kernel
def _speed_limit(body: Body) -> float:
    way_x, way_y = unit(body.want_vx, body.want_vy)
    ahead = way_x * body.face_x + way_y * body.face_y
    gain = 1.0 - SIDEWAYS_SPEED if ahead > 0.0 else SIDEWAYS_SPEED - BACKWARD_SPEED
    return body.top_speed * (SIDEWAYS_SPEED + gain * ahead)


@kernel
def _turn(body: Body) -> None:
    to_x, to_y = _wanted_facing(body)
    sine = body.face_x * to_y - body.face_y * to_x
    if body.face_x * to_x + body.face_y * to_y < 0.0:
        sine = math.copysign(1.0, sine)
    angle = clamp(TURN_GAIN * sine, -TURN_RATE, TURN_RATE) * DT
    body.face_x, body.face_y = unit(
        body.face_x - angle * body.face_y, body.face_y + angle * body.face_x
    )


@kernel
def _wanted_facing(body: Body) -> tuple[float, float]:
    """Toward his look, but the faster he runs the less his trunk can stray from his path."""
    if distance_to(body, body.look_x, body.look_y) < 0.5 * RADIUS:
        return body.face_x, body.face_y
    to_x, to_y = unit(body.look_x - body.x, body.look_y - body.y)
    going_x, going_y = 0.5 * (body.vx + body.want_vx), 0.5 * (body.vy + body.want_vy)
    speed = length(going_x, going_y)
    if speed <= body.shuffle_speed:
        return to_x, to_y
    way_x, way_y = going_x / speed, going_y / speed
    hurry = ramp(speed, body.shuffle_speed, body.shuffle_speed + TURN_TO_RUN_SPAN)
    cosine = RUNNING_ALIGNMENT - (1.0 + RUNNING_ALIGNMENT) * (1.0 - hurry) ** 2
    alignment = to_x * way_x + to_y * way_y
    if alignment >= cosine:
        return to_x, to_y
    # With his look straight behind him, he stays turned the way he already is.
    side_x, side_y = (body.face_x, body.face_y) if alignment < STRAIGHT_BEHIND else (to_x, to_y)
    sine = math.copysign(math.sqrt(1.0 - cosine * cosine), way_x * side_y - way_y * side_x)
    return cosine * way_x - sine * way_y, cosine * way_y + sine * way_x
