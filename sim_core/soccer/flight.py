"""The free ball in the stadium: grass, posts, bar, net and advertising boards."""

import math

from sim_core.geometry import clamp, length
from sim_core.kernel import kernel
from sim_core.physics.ball import (
    Ball,
    BallMake,
    fly,
    launch,
    move_over_floor,
    note_strike,
    rebound_from,
)
from sim_core.physics.constants import DT
from sim_core.recording.events import Kind
from sim_core.records import filled
from sim_core.soccer.pitch import BALL_RADIUS, POST_RADIUS, Pitch

POST_BOUNCE, POST_GRIP = 0.65, 0.3
NET_BOUNCE, NET_KEEPS = 0.02, 0.3  # the shares of its speed, into the net and along it
BOARDS_HEIGHT, STANDS_BEHIND = 1.0, 2.5  # m
BOARDS_BOUNCE = 0.12
NEAR_GOAL = 1.2  # m from the goal line
SUB_STEPS = 8


def football() -> BallMake:
    return filled(
        BallMake,
        radius=BALL_RADIUS,
        drag=0.015,
        lift=0.004,
        floor_bounce=0.6,
        floor_friction=0.5,
        rolling_resistance=0.9,
    )


@kernel
def move_free_ball(pitch: Pitch, make: BallMake, ball: Ball) -> None:
    """One tick. `ball.scored` is set in the tick in which all of it crosses between the posts."""
    ball.strike.kind, ball.scored = 0, False
    was_x, was_y, was_z = abs(ball.x), abs(ball.y), ball.z
    by_the_goal = (
        was_y < pitch.goal_half_width + NEAR_GOAL and was_z < pitch.goal_height + NEAR_GOAL
    )
    if by_the_goal and abs(was_x - pitch.half_length) < NEAR_GOAL:
        _move_by_the_frame(pitch, make, ball)
    else:
        move_over_floor(ball, make)
    line = pitch.half_length + make.radius
    if abs(ball.x) <= line:
        ball.in_net = False
    elif was_x <= line and abs(ball.y) < pitch.goal_half_width and ball.z < pitch.goal_height:
        ball.in_net = ball.scored = True
    if ball.in_net:
        _stay_in_net(pitch, ball)
    elif abs(ball.x) > line:
        _stay_out_of_net(pitch, ball, was_y, was_z)
    _meet_boards(pitch, ball)


@kernel
def _move_by_the_frame(pitch: Pitch, make: BallMake, ball: Ball) -> None:
    """Look along the tick's path for the woodwork, since a shot can jump right past a post."""
    x = math.copysign(pitch.half_length - POST_RADIUS, ball.x)
    post, bar = pitch.goal_half_width + POST_RADIUS, pitch.goal_height + POST_RADIUS
    for step in range(SUB_STEPS):
        after = step * DT / SUB_STEPS
        at_x, at_y, at_z = (
            ball.x + ball.vx * after,
            ball.y + ball.vy * after,
            ball.z + ball.vz * after,
        )
        y, z = math.copysign(post, at_y), min(at_z, bar)
        if abs(at_z - bar) < post - abs(at_y):
            y, z = at_y, bar
        if length(length(at_x - x, at_y - y), at_z - z) < make.radius + POST_RADIUS:
            was = (ball.x, ball.y, ball.z)
            ball.x, ball.y, ball.z = at_x, at_y, max(at_z, make.radius)
            clearance = make.radius + POST_RADIUS + 1e-4
            impact = rebound_from(ball, make, (x, y, z), clearance, POST_BOUNCE, POST_GRIP)
            if impact > 0.0:
                note_strike(ball, Kind.WOODWORK, impact, after)
                fly(ball, make, DT - after)
                ball.z = max(ball.z, make.radius)
                return
            ball.x, ball.y, ball.z = was
    move_over_floor(ball, make)


@kernel
def _stay_in_net(pitch: Pitch, ball: Ball) -> None:
    back = pitch.half_length + pitch.goal_depth - BALL_RADIUS
    side, roof = pitch.goal_half_width - BALL_RADIUS, pitch.goal_height - BALL_RADIUS
    hits = (
        abs(ball.x) > back and ball.x * ball.vx > 0.0,
        abs(ball.y) > side and ball.y * ball.vy > 0.0,
        ball.z > roof and ball.vz > 0.0,
    )
    ball.x, ball.y, ball.z = (
        clamp(ball.x, -back, back),
        clamp(ball.y, -side, side),
        min(ball.z, roof),
    )
    _give(ball, Kind.NET, hits, NET_BOUNCE)


@kernel
def _stay_out_of_net(pitch: Pitch, ball: Ball, was_y: float, was_z: float) -> None:
    side, roof = pitch.goal_half_width + BALL_RADIUS, pitch.goal_height + BALL_RADIUS
    if abs(ball.x) > pitch.half_length + pitch.goal_depth or abs(ball.y) >= side or ball.z >= roof:
        return
    on_roof, on_side = was_z >= roof, was_y >= side
    ball.z = roof if on_roof else ball.z
    ball.y = math.copysign(side, ball.y) if on_side else ball.y
    from_behind = not on_roof and not on_side and ball.x * ball.vx < 0.0
    _give(ball, Kind.NET, (from_behind, on_side, on_roof), NET_BOUNCE)


@kernel
def _meet_boards(pitch: Pitch, ball: Ball) -> None:
    margin = pitch.run_off - BALL_RADIUS + (STANDS_BEHIND if ball.z > BOARDS_HEIGHT else 0.0)
    past_end = abs(ball.x) > pitch.half_length + margin and ball.x * ball.vx > 0.0
    past_side = abs(ball.y) > pitch.half_width + margin and ball.y * ball.vy > 0.0
    _give(ball, Kind.BOUNCE, (past_end, past_side, False), BOARDS_BOUNCE)


@kernel
def _give(ball: Ball, kind: int, hits: tuple[bool, bool, bool], springiness: float) -> None:
    """Something soft takes nearly all of its speed along the axes in `hits`."""
    if hits[0] or hits[1] or hits[2]:
        impact = hits[0] * abs(ball.vx) + hits[1] * abs(ball.vy) + hits[2] * abs(ball.vz)
        note_strike(ball, kind, impact, DT)
        vx = ball.vx * (-springiness if hits[0] else NET_KEEPS)
        vy = ball.vy * (-springiness if hits[1] else NET_KEEPS)
        launch(ball, vx, vy, ball.vz * (-springiness if hits[2] else NET_KEEPS), 0.0)


@kernel
def rolling_speed(make: BallMake, distance: float, arriving: float) -> float:
    """The speed at which to roll it so that it still has `arriving` m/s after `distance`."""
    floor = make.rolling_resistance / make.drag
    return math.sqrt((arriving * arriving + floor) * math.exp(2.0 * make.drag * distance) - floor)
