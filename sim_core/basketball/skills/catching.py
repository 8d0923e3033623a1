"""The receive action, for passes, rebounds and loose balls."""

from sim_core.actions import Action, Status
from sim_core.anatomy import standing_reach
from sim_core.basketball.court import BALL_RADIUS, RIM_HEIGHT, RIM_RADIUS, inside_by
from sim_core.basketball.forecast import ball_at, earliest_meeting, refresh_forecast
from sim_core.basketball.lookups import in_bounds, nearest, opponents_of, stretch_for_ball
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.possession import knock_loose, take_ball
from sim_core.basketball.state import Flight, Model, State
from sim_core.geometry import capped, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.body import (
    RADIUS,
    distance_to,
    head_for,
    is_airborne,
    jump,
    rise_time,
    turn_toward,
)
from sim_core.physics.constants import DT
from sim_core.physics.holding import to_own_frame
from sim_core.recording.announcing import announce, announce_touch
from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY, Hand, Move
from sim_core.running import whereabouts
from sim_core.skill import clumsiness

RETHINK_TICKS = 4
ON_COURSE = 0.5  # m: a pass this near his path needs no change of it
OVERDUE_S = 0.25  # then a pass has become a loose ball
HANDS_UP_S = 0.4  # before the ball arrives
COMFORTABLE, GRABS_AT = 0.6, 0.85  # the stretch at which he would rather take it; and in a fight
HEADROOM, RUNS_THROUGH_PASS, RUNS_THROUGH_BALL = 1.2, 0.8, 0.6  # factors on his pace
STOPS_SHORT = 0.3  # m
LEAST_LEAP, SKILL_LEAPS, WORTH_A_LEAP = 0.42, 0.3, 0.05  # m
FULL_STRETCH = 0.97
BEHIND = -0.25  # m: farther back than this he cannot get his hands to it
RETOUCH_S = 0.3
CATCH_AHEAD_S = 0.05  # the hands meet a pass before it reaches the chest
FETCHING_EFFORT, FETCHING_PACE = 0.45, 3.4  # nobody sprints for a dead ball
TURNS_TO_BALL = 4.2  # m/s
HIGH_BALL = 0.25  # m under his standing reach: he jumps for anything higher
HARRIED_WITHIN = 1.6  # m
HEIGHT_EDGE = 3.0  # the rebounding skill that a metre of height is worth, in a tussle
TIPPED_SPEED, TIPPED_UP, TIP_KEEPS = 3.1, 2.0, 0.2  # m/s; and a share of its velocity


@kernel
def leap_of(state: State, who: int) -> float:
    """How high he jumps for a ball, in metres."""
    return LEAST_LEAP + SKILL_LEAPS * state.ratings[who].rebounding


@kernel
def is_fair_game(state: State) -> bool:
    """Whether the free ball may be played: not a shot on its way, nor one still on the ring."""
    if state.ball.in_net or state.phase == Phase.LAST_FLIGHT or state.flight == Flight.JUMP_BALL:
        return False
    return state.flight != Flight.SHOT or (state.shot.struck and not state.forecast.drops_in)


@kernel
def tick_receive(model: Model, state: State, who: int, action: Action) -> Status:
    if state.holder != NOBODY:
        return Status.FAIL
    refresh_forecast(model, state)
    if state.flight == Flight.PASS and state.time > action.due + OVERDUE_S:
        state.flight, state.attack.setback = Flight.LOOSE, True
    if state.flight == Flight.PASS:
        _meet_pass(model, state, who, action)
    elif state.time >= action.start:
        _chase(model, state, who, action)
    if not _ball_in_hands(model, state, who):
        return Status.EXECUTING
    announce_touch(state, who, _catching_move(model, state, who, state.ball.z), Hand.BOTH)
    if _keeps_hold(model, state, who):
        take_ball(model, state, who)
        return Status.SUCCESS
    luck, ball = state.players[who].luck, state.ball
    vx, vy = normal(luck, TIPPED_SPEED), normal(luck, TIPPED_SPEED)
    velocity = (TIP_KEEPS * ball.vx + vx, TIP_KEEPS * ball.vy + vy, between(luck, 0.0, TIPPED_UP))
    knock_loose(state, who, Kind.DEFLECTION, velocity)
    return Status.FAIL


@kernel
def _meet_pass(model: Model, state: State, who: int, action: Action) -> None:
    """He keeps to his run if the pass allows it."""
    body, seconds = state.bodies[who], max(action.due - state.time, DT)
    action.x, action.y, action.z = ball_at(state, action.due)
    if not action.committed and state.tick % RETHINK_TICKS == 0:
        x, y = whereabouts(state.players[who].legs, body, state.time, seconds)
        action.committed = length(action.x - x, action.y - y) > ON_COURSE
    if action.committed:
        x, y = in_bounds(model, action.x, action.y)
        pace = distance_to(body, x, y) / seconds
        if state.phase == Phase.LIVE:
            head_for(body, x, y, HEADROOM * pace, RUNS_THROUGH_PASS * pace)
        else:
            head_for(body, action.x, action.y, FETCHING_PACE, 0.0)
    turn_toward(body, state.ball.x, state.ball.y, TURNS_TO_BALL)
    if seconds < HANDS_UP_S:
        when = max(action.due - CATCH_AHEAD_S, state.time + DT)
        announce(state, who, Move.CATCH, Hand.BOTH, when, ball_at(state, when))


@kernel
def _chase(model: Model, state: State, who: int, action: Action) -> None:
    body, live = state.bodies[who], state.phase == Phase.LIVE
    leap = leap_of(state, who) if live else -HIGH_BALL * 3.0
    if not is_airborne(body) and (state.tick % RETHINK_TICKS == 0 or action.due <= state.time):
        action.due = earliest_meeting(model, state, who, leap, 1.0 if live else FETCHING_EFFORT)
    action.x, action.y, action.z = ball_at(state, action.due)
    seconds = action.due - state.time
    # He stops with the ball in front of him, not on top of him.
    way_x, way_y = unit(action.x - body.x, action.y - body.y)
    x, y = action.x - STOPS_SHORT * way_x, action.y - STOPS_SHORT * way_y
    pace = body.top_speed if live else FETCHING_PACE
    exit_speed = min(RUNS_THROUGH_BALL * pace, length(state.ball.vx, state.ball.vy))
    if live:  # he must be able to stop, or to land, inside the lines
        x, y = in_bounds(model, x, y)
        exit_speed = min(exit_speed, inside_by(model.court, x, y))
    head_for(body, x, y, pace, exit_speed)
    turn_toward(body, state.ball.x, state.ball.y, TURNS_TO_BALL)

    needed = action.z - standing_reach(state.ratings[who].height, BALL_RADIUS) + HIGH_BALL
    if live and needed > WORTH_A_LEAP and seconds <= rise_time(min(needed, leap)) + DT:
        if not is_airborne(body):
            room = max(0.0, inside_by(model.court, body.x, body.y) - RADIUS)
            body.vx, body.vy = capped(body.vx, body.vy, room / (2.0 * rise_time(leap)))
        jump(body, min(needed, leap))
    if 0.0 < seconds < HANDS_UP_S:
        move = _catching_move(model, state, who, action.z)
        announce(state, who, move, Hand.BOTH, action.due, (action.x, action.y, action.z))


@kernel
def _catching_move(model: Model, state: State, who: int, z: float) -> Move:
    overhead = z > state.ratings[who].height and state.flight != Flight.PASS
    return Move.REBOUND if overhead else Move.CATCH


@kernel
def _ball_in_hands(model: Model, state: State, who: int) -> bool:
    body, ball = state.bodies[who], state.ball
    stretch = stretch_for_ball(model, state, who)
    if stretch > FULL_STRETCH or state.time < state.players[who].last_touch + RETOUCH_S:
        return False
    on_the_ring = length(abs(ball.x) - model.court.hoop_x, ball.y) < RIM_RADIUS + BALL_RADIUS
    if not is_fair_game(state) or (on_the_ring and ball.z > RIM_HEIGHT - 2.0 * BALL_RADIUS):
        return False
    dx, dy = ball.x - body.x, ball.y - body.y
    if to_own_frame(body, dx, dy)[0] < BEHIND:
        return False
    leaving = dx * (ball.vx - body.vx) + dy * (ball.vy - body.vy) >= 0.0
    fought_for = state.flight != Flight.PASS and state.phase == Phase.LIVE
    return stretch < COMFORTABLE or leaving or (fought_for and stretch < GRABS_AT)


@kernel
def _keeps_hold(model: Model, state: State, who: int) -> bool:
    if state.phase != Phase.LIVE:
        return True
    rating, body, drops = state.ratings[who], state.bodies[who], 0.0
    rival = nearest(state, opponents_of(who), state.ball.x, state.ball.y, NOBODY)
    if state.flight == Flight.PASS:
        other = state.bodies[rival]
        harried = ramp(distance_to(body, other.x, other.y), HARRIED_WITHIN, 2.0 * RADIUS)
        drops = model.tuning.fumble * clumsiness(rating.handling) * harried
    elif stretch_for_ball(model, state, rival) < 1.0:
        edge = state.ratings[rival].rebounding - rating.rebounding
        edge += HEIGHT_EDGE * (state.ratings[rival].height - rating.height)
        drops = model.tuning.contested_rebound * (1.0 + edge)
    return not chance(state.players[who].luck, drops)
