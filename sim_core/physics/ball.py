"""A hollow, spinning ball: its flight, its bounces and its roll."""

import math

from sim_core.geometry import TINY, length
from sim_core.kernel import kernel
from sim_core.physics.constants import DT, GRAVITY
from sim_core.recording.events import Kind
from sim_core.records import Record

INERTIA = 2.0 / 3.0  # of a thin shell, in units of mass times radius squared
SETTLES_BELOW = 0.35  # m/s: a slower bounce becomes a roll
HEARD_ABOVE = 0.3  # m/s: a gentler contact is not an event


class BallMake(Record):
    radius: float  # m
    drag: float  # 1/m: deceleration over speed squared
    lift: float  # the Magnus effect: acceleration over spin times speed
    floor_bounce: float  # coefficient of restitution
    floor_friction: float
    rolling_resistance: float  # m/s²


class Strike(Record):
    """The first thing that the ball hit in the last tick."""

    kind: int  # Kind, or 0 for nothing
    after: float  # s into the tick
    x: float
    y: float
    z: float


class Ball(Record):
    x: float
    y: float
    z: float
    vx: float
    vy: float
    vz: float
    spin_x: float  # rad/s
    spin_y: float
    spin_z: float
    in_net: bool
    scored: bool  # in the last tick
    strike: Strike


@kernel
def launch(ball: Ball, vx: float, vy: float, vz: float, backspin: float) -> None:
    """`backspin` is in rad/s, about the level axis across the flight."""
    speed = length(vx, vy) + TINY
    ball.vx, ball.vy, ball.vz = vx, vy, vz
    ball.spin_x, ball.spin_y, ball.spin_z = backspin * vy / speed, -backspin * vx / speed, 0.0


@kernel
def fly(ball: Ball, make: BallMake, seconds: float) -> None:
    slowing = make.drag * math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy + ball.vz * ball.vz)
    dvx, dvy = -slowing * ball.vx * seconds, -slowing * ball.vy * seconds
    dvz = -(slowing * ball.vz + GRAVITY) * seconds
    swerve = make.lift * seconds
    dvx += swerve * (ball.spin_y * ball.vz - ball.spin_z * ball.vy)
    dvy += swerve * (ball.spin_z * ball.vx - ball.spin_x * ball.vz)
    dvz += swerve * (ball.spin_x * ball.vy - ball.spin_y * ball.vx)
    ball.x += (ball.vx + 0.5 * dvx) * seconds
    ball.y += (ball.vy + 0.5 * dvy) * seconds
    ball.z += (ball.vz + 0.5 * dvz) * seconds
    ball.vx, ball.vy, ball.vz = ball.vx + dvx, ball.vy + dvy, ball.vz + dvz


@kernel
def bounce(
    ball: Ball, make: BallMake, normal: tuple[float, float, float], springiness: float, grip: float
) -> float:
    """Off a fixed surface, trading slip for spin as friction allows. Returns the impact speed."""
    nx, ny, nz = normal
    impact = -(ball.vx * nx + ball.vy * ny + ball.vz * nz)
    if impact <= 0.0:
        return 0.0
    slip_x = ball.vx + impact * nx - make.radius * (ball.spin_y * nz - ball.spin_z * ny)
    slip_y = ball.vy + impact * ny - make.radius * (ball.spin_z * nx - ball.spin_x * nz)
    slip_z = ball.vz + impact * nz - make.radius * (ball.spin_x * ny - ball.spin_y * nx)
    slip = math.sqrt(slip_x * slip_x + slip_y * slip_y + slip_z * slip_z) + TINY
    push = (1.0 + springiness) * impact
    rub = min(INERTIA / (1.0 + INERTIA), grip * push / slip)
    ball.vx += push * nx - rub * slip_x
    ball.vy += push * ny - rub * slip_y
    ball.vz += push * nz - rub * slip_z
    twist = rub / (INERTIA * make.radius)
    ball.spin_x += twist * (ny * slip_z - nz * slip_y)
    ball.spin_y += twist * (nz * slip_x - nx * slip_z)
    ball.spin_z += twist * (nx * slip_y - ny * slip_x)
    return impact


@kernel
def rebound_from(
    ball: Ball,
    make: BallMake,
    point: tuple[float, float, float],
    clearance: float,
    springiness: float,
    grip: float,
) -> float:
    """Keep the ball's centre `clearance` from the nearest point of something solid."""
    dx, dy, dz = ball.x - point[0], ball.y - point[1], ball.z - point[2]
    distance = math.sqrt(dx * dx + dy * dy + dz * dz)
    if distance >= clearance:
        return 0.0
    normal = (dx / distance, dy / distance, dz / distance) if distance > TINY else (0.0, 0.0, 1.0)
    ball.x = point[0] + normal[0] * clearance
    ball.y = point[1] + normal[1] * clearance
    ball.z = point[2] + normal[2] * clearance
    return bounce(ball, make, normal, springiness, grip)


@kernel
def copy_flight(ball: Ball, into: Ball) -> None:
    into.x, into.y, into.z, into.in_net = ball.x, ball.y, ball.z, ball.in_net
    into.vx, into.vy, into.vz = ball.vx, ball.vy, ball.vz
    into.spin_x, into.spin_y, into.spin_z = ball.spin_x, ball.spin_y, ball.spin_z


@kernel
def note_strike(ball: Ball, kind: int, impact: float, after: float) -> None:
    strike = ball.strike
    if impact > HEARD_ABOVE and strike.kind == 0:
        strike.kind, strike.after = kind, after
        strike.x, strike.y, strike.z = ball.x, ball.y, ball.z


@kernel
def is_rolling(ball: Ball, make: BallMake) -> bool:
    return ball.z <= make.radius and ball.vz == 0.0


@kernel
def move_over_floor(ball: Ball, make: BallMake) -> None:
    """One tick with nothing to hit but the floor, which it meets at the exact time."""
    if is_rolling(ball, make):
        _roll(ball, make)
        return
    drop = max(0.0, ball.z - make.radius)
    to_floor = (ball.vz + math.sqrt(ball.vz * ball.vz + 2.0 * GRAVITY * drop)) / GRAVITY
    if to_floor > DT:
        fly(ball, make, DT)
        return
    fly(ball, make, to_floor)
    ball.z = make.radius
    impact = bounce(ball, make, (0.0, 0.0, 1.0), make.floor_bounce, make.floor_friction)
    note_strike(ball, Kind.BOUNCE, impact, to_floor)
    if ball.vz < SETTLES_BELOW:
        ball.vz = 0.0
    else:
        fly(ball, make, DT - to_floor)


@kernel
def _roll(ball: Ball, make: BallMake) -> None:
    """It skids until friction has matched its spin to its speed, and then rolls."""
    slip_x, slip_y = ball.vx - make.radius * ball.spin_y, ball.vy + make.radius * ball.spin_x
    most = make.floor_friction * GRAVITY * DT / (length(slip_x, slip_y) + TINY)
    rub = min(INERTIA / (1.0 + INERTIA), most)
    ball.vx, ball.vy = ball.vx - rub * slip_x, ball.vy - rub * slip_y
    twist = rub / (INERTIA * make.radius)
    speed = length(ball.vx, ball.vy) + TINY
    kept = max(0.0, 1.0 - (make.rolling_resistance / speed + make.drag * speed) * DT)
    ball.vx, ball.vy, ball.spin_z = kept * ball.vx, kept * ball.vy, 0.0
    ball.spin_x = kept * (ball.spin_x - twist * slip_y)
    ball.spin_y = kept * (ball.spin_y + twist * slip_x)
    ball.x += ball.vx * DT
    ball.y += ball.vy * DT
