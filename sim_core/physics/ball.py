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
    speed = length(ball.vx, ball.vy) + TINY
    kept = max(0.0, 1.0 - (make.rolling_resistance / speed + make.drag * speed) * DT)
    launch(ball, ball.vx * kept, ball.vy * kept, 0.0, -speed * kept / make.radius)
    ball.x += ball.vx * DT
    ball.y += ball.vy * DT
