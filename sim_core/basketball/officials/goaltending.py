"""Going up for a ball above the ring, which is a lapse, and the call if he touches it."""

import math

from sim_core.anatomy import standing_reach
from sim_core.basketball.court import BALL_RADIUS, RIM_HEIGHT, RIM_RADIUS
from sim_core.basketball.forecast import ball_at, refresh_forecast
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import (
    nearest,
    opponents_of,
    stretch_for_ball,
    strong_hand,
    target_of,
    team_of,
)
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.violations import call_violation
from sim_core.basketball.officials.whistle import stop_play
from sim_core.basketball.possession import credit_team_rebound, knock_loose
from sim_core.basketball.state import PLAYERS, Model, State
from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to, is_airborne, jump, rise_time, turn_toward
from sim_core.physics.constants import DT, GRAVITY
from sim_core.physics.holding import INSIDE_REACH
from sim_core.recording.announcing import announce, announce_touch
from sim_core.recording.events import Kind, Turnover, Violation
from sim_core.recording.frames import NOBODY, Move
from sim_core.running import go

TEMPTED_WITHIN = 2.2  # m from the hoop
BEST_LEAP = 0.85  # m
ARM_TO_SPARE = 0.14  # m under his highest reach, where he means to meet it
ABOVE_RING = RIM_HEIGHT + BALL_RADIUS
SWAT_SPEED = 3.5  # m/s
SHORT_OF_BALL = 0.3  # m
SOONEST_S, LATE_BY_S = 0.3, 0.15


@kernel
def watch_the_ring(model: Model, state: State) -> None:
    """Each tick of live play."""
    shot, lapses = state.shot, state.table.lapses
    if not shot.pending or shot.points == 1:
        lapses.leaper = NOBODY
    elif lapses.leaper != NOBODY:
        _go_up(model, state, lapses.leaper)
    elif state.ball.strike.kind == Kind.RIM:
        _tempt(model, state, range(PLAYERS), model.tuning.interference)
    elif shot.points == 2 and state.time < shot.released + 1.5 * DT:
        _tempt(model, state, opponents_of(shot.shooter), model.tuning.goaltending)


@kernel
def _tempt(model: Model, state: State, among: range, odds: float) -> None:
    hoop_x, lapses = target_of(model, state, state.shot.shooter), state.table.lapses
    who = nearest(state, among, hoop_x, 0.0, state.shot.shooter)
    if distance_to(state.bodies[who], hoop_x, 0.0) > TEMPTED_WITHIN:
        return
    if is_airborne(state.bodies[who]) or not chance(state.players[who].luck, odds):
        return
    highest = standing_reach(state.ratings[who].height, BALL_RADIUS) + BEST_LEAP - ARM_TO_SPARE
    falls_through = max(highest, ABOVE_RING + BALL_RADIUS)
    ball = state.ball
    speed = math.sqrt(max(0.0, ball.vz**2 + 2.0 * GRAVITY * (ball.z - falls_through)))
    lapses.leaper, lapses.leap_due = who, state.time + max((ball.vz + speed) / GRAVITY, SOONEST_S)


@kernel
def _go_up(model: Model, state: State, who: int) -> None:
    body, ball, lapses = state.bodies[who], state.ball, state.table.lapses
    seconds = lapses.leap_due - state.time
    if _can_touch(model, state, who):
        lapses.leaper = NOBODY
        swat(model, state, who)
    elif seconds < -LATE_BY_S:
        lapses.leaper = NOBODY
    elif seconds > 0.0:
        refresh_forecast(model, state)
        x, y, z = ball_at(state, lapses.leap_due)
        back_x, back_y = unit(body.x - x, body.y - y)
        legs = state.players[who].legs
        go(legs, x + SHORT_OF_BALL * back_x, y + SHORT_OF_BALL * back_y, body.top_speed)
        turn_toward(body, ball.x, ball.y, body.top_speed)
        if seconds <= rise_time(BEST_LEAP):
            jump(body, BEST_LEAP)
            announce(state, who, Move.BLOCK, strong_hand(state, who), lapses.leap_due, (x, y, z))


@kernel
def _can_touch(model: Model, state: State, who: int) -> bool:
    ball = state.ball
    falling = ball.z > ABOVE_RING and ball.vz < 0.0
    return falling and stretch_for_ball(model, state, who) < INSIDE_REACH


@kernel
def swat(model: Model, state: State, who: int) -> None:
    """He knocks away a shot that is above the ring, and the referees judge the touch."""
    ball, shot = state.ball, state.shot
    hoop_x = target_of(model, state, shot.shooter)
    over_ring = length(ball.x - hoop_x, ball.y) < RIM_RADIUS + BALL_RADIUS
    if state.clocks.rim_touched and shot.struck:
        illegal = over_ring and not model.rules.free_off_the_ring
    else:
        illegal = ball.vz < 0.0
    defending = team_of(who) != team_of(shot.shooter)
    if illegal and defending:
        stop_play(state, Phase.LAST_FLIGHT)
        state.table.lapses.goaltended = True
    announce_touch(state, who, Move.BLOCK, strong_hand(state, who))
    out_x, out_y = unit(-hoop_x, math.copysign(hoop_x, ball.y))
    knock_loose(state, who, Kind.DEFLECTION, (SWAT_SPEED * out_x, SWAT_SPEED * out_y, 1.0))
    if illegal and defending:
        note(state, Kind.VIOLATION, who).detail = Violation.GOALTENDING
    elif illegal:
        credit_team_rebound(state, team_of(who))
        call_violation(model, state, Turnover.BASKET_INTERFERENCE, who)
