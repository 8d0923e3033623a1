"""The free ball in the arena: floor, rim, board, net and the first row of seats.

Nothing here is random or knows of players, so a release can be replayed to the same result.
"""

import math

from sim_core.basketball.court import (
    APRON,
    BALL_RADIUS,
    BOARD_BEHIND_HOOP,
    BOARD_BOTTOM,
    BOARD_HALF_WIDTH,
    BOARD_THICKNESS,
    BOARD_TOP,
    NET_DEPTH,
    RIM_HEIGHT,
    RIM_RADIUS,
    RIM_TUBE,
    Court,
    clear_of_stanchion,
)
from sim_core.geometry import clamp, length, unit
from sim_core.kernel import kernel
from sim_core.physics.ball import (
    Ball,
    BallMake,
    bounce,
    fly,
    launch,
    move_over_floor,
    note_strike,
    rebound_from,
)
from sim_core.physics.constants import DT
from sim_core.recording.events import Kind
from sim_core.records import filled

RIM_BOUNCE, RIM_GRIP = 0.68, 0.3  # a breakaway rim soaks up much more than the floor
BOARD_BOUNCE, BOARD_GRIP = 0.68, 0.35
SEATS_BOUNCE, SEATS_KEEP = 0.1, 0.35  # knees and chairs: the ball all but drops
PADDING_BOUNCE = 0.3
NET_CENTRING, NET_DAMPING = 260.0, 26.0  # 1/s² and 1/s, toward the net's axis
NET_FALL_SPEED, NET_BRAKING = 1.6, 16.0  # m/s and 1/s
THROUGH = RIM_HEIGHT - 1.5 * BALL_RADIUS  # a ball this low in the net cannot come back
NEAR_HOOP = 1.5  # m
SUB_STEPS = 8  # by the hoop, where the ball covers its own radius in a tick


def basketball() -> BallMake:
    """Size 7: dropped from 1.8 m, its underside comes back to about 1.08 m."""
    return filled(
        BallMake,
        radius=BALL_RADIUS,
        drag=0.021,
        floor_bounce=0.8,
        floor_friction=0.6,
        rolling_resistance=0.35,
    )


@kernel
def move_free_ball(court: Court, make: BallMake, ball: Ball) -> None:
    """One tick."""
    ball.strike.kind, ball.scored = 0, False
    hoop_x = math.copysign(court.hoop_x, ball.x)
    high = RIM_HEIGHT - 2.0 * NET_DEPTH < ball.z < BOARD_TOP + NET_DEPTH
    if high and abs(ball.x - hoop_x) < NEAR_HOOP and abs(ball.y) < NEAR_HOOP:
        for step in range(SUB_STEPS):
            was_at = ball.z
            fly(ball, make, DT / SUB_STEPS)
            after = (step + 1) * DT / SUB_STEPS
            note_strike(ball, Kind.RIM, _meet_rim(ball, make, hoop_x), after)
            note_strike(ball, Kind.BOARD, _meet_board(ball, make, hoop_x), after)
            _meet_net(ball, hoop_x, was_at)
    else:
        move_over_floor(ball, make)
        _meet_seats(court, make, ball)
        _meet_stanchion(court, make, ball)


@kernel
def _meet_rim(ball: Ball, make: BallMake, hoop_x: float) -> float:
    out_x, out_y = unit(ball.x - hoop_x, ball.y)
    steel = (hoop_x + RIM_RADIUS * out_x, RIM_RADIUS * out_y, RIM_HEIGHT)
    return rebound_from(ball, make, steel, BALL_RADIUS + RIM_TUBE, RIM_BOUNCE, RIM_GRIP)


@kernel
def _meet_board(ball: Ball, make: BallMake, hoop_x: float) -> float:
    face = abs(hoop_x) + BOARD_BEHIND_HOOP
    glass = (
        math.copysign(clamp(abs(ball.x), face, face + BOARD_THICKNESS), hoop_x),
        clamp(ball.y, -BOARD_HALF_WIDTH, BOARD_HALF_WIDTH),
        clamp(ball.z, BOARD_BOTTOM, BOARD_TOP),
    )
    if glass == (ball.x, ball.y, ball.z):
        # Let go by a hand that was under the board. It leaves by the front, and not by the top.
        glass = (math.copysign(face, hoop_x), ball.y, ball.z)
        ball.x = math.copysign(face - BOARD_THICKNESS, hoop_x)
    return rebound_from(ball, make, glass, BALL_RADIUS, BOARD_BOUNCE, BOARD_GRIP)


@kernel
def _meet_net(ball: Ball, hoop_x: float, was_at: float) -> None:
    off_x, off_y = ball.x - hoop_x, ball.y
    inside = length(off_x, off_y) < RIM_RADIUS
    if ball.z >= RIM_HEIGHT or ball.z < RIM_HEIGHT - NET_DEPTH - BALL_RADIUS:
        ball.in_net = False
    elif inside and was_at >= RIM_HEIGHT:
        ball.in_net = True
    elif inside and not ball.in_net and ball.z < THROUGH:
        ball.vz = min(ball.vz, 0.0)  # the net keeps a ball from coming up through the hoop
    if ball.in_net and ball.z < RIM_HEIGHT - 0.5 * BALL_RADIUS:
        seconds = DT / SUB_STEPS
        ball.vx -= (NET_CENTRING * off_x + NET_DAMPING * ball.vx) * seconds
        ball.vy -= (NET_CENTRING * off_y + NET_DAMPING * ball.vy) * seconds
        ball.vz -= NET_BRAKING * min(0.0, ball.vz + NET_FALL_SPEED) * seconds
        ball.scored = ball.scored or ball.z < THROUGH <= was_at


@kernel
def _meet_seats(court: Court, make: BallMake, ball: Ball) -> None:
    past_end = abs(ball.x) > court.half_length + APRON - make.radius and ball.x * ball.vx > 0.0
    past_side = abs(ball.y) > court.half_width + APRON - make.radius and ball.y * ball.vy > 0.0
    if past_end or past_side:
        note_strike(ball, Kind.BOUNCE, length(ball.vx, ball.vy), DT)
        vx = ball.vx * (-SEATS_BOUNCE if past_end else SEATS_KEEP)
        vy = ball.vy * (-SEATS_BOUNCE if past_side else SEATS_KEEP)
        launch(ball, vx, vy, ball.vz * SEATS_KEEP, 0.0)


@kernel
def _meet_stanchion(court: Court, make: BallMake, ball: Ball) -> None:
    x, y = clear_of_stanchion(court, ball.x, ball.y, make.radius)
    if x != ball.x:
        out_x, out_y = unit(x - ball.x, y - ball.y)
        ball.x, ball.y = x, y
        impact = bounce(ball, make, (out_x, out_y, 0.0), PADDING_BOUNCE, 0.0)
        note_strike(ball, Kind.BOUNCE, impact, DT)
