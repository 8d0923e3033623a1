"""Where the three referees stand, and the toss.

Two of them swap between lead (on the end line) and trail (behind the play) as it changes ends;
the third works the opposite sideline, level with the play.
"""

import math

from sim_core.actions import Deed, replace
from sim_core.anatomy import standing_reach
from sim_core.basketball.court import BALL_RADIUS
from sim_core.basketball.journal import announce, announce_touch, note
from sim_core.basketball.lookups import member, members
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import set_phase
from sim_core.basketball.possession import let_go
from sim_core.basketball.skills.catching import leap_of
from sim_core.basketball.state import BODIES, PLAYERS, Flight, Model, State
from sim_core.geometry import clamp, length, ramp
from sim_core.kernel import kernel
from sim_core.luck import normal
from sim_core.physics.aiming import throw_to
from sim_core.physics.body import distance_to, rise_time, turn_toward
from sim_core.physics.constants import DT, GRAVITY
from sim_core.physics.holding import guide, guided_to
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY, Hand, Move, Stance
from sim_core.running import go

TOSSER = PLAYERS
SLOT = PLAYERS + 2
OFF_COURT = 0.55  # m beyond the line
LEAD_Y = 4.6  # m from the middle of the end line
TRAIL_BEHIND = 3.0  # m
ROOM_TO_THROW = 3.0  # m that he leaves a thrower
TOP_PACE = 5.0  # m/s
CONTENT_WITHIN = 1.0  # m
TOSS_AT_S, TOSS_WIND_UP_S = 2.4, 0.5
TOSS_APEX, TOSS_ERROR = 4.1, 0.12  # m; with none, a dead heat would always go the same way
JUMP_TIMING = 0.05  # s, the standard deviation of a jumper's


@kernel
def station(model: Model, who: int, play_x: float) -> tuple[float, float]:
    """His place when the play is at `play_x`."""
    court = model.court
    side_y, depth = court.half_width + OFF_COURT, court.free_throw_x
    if who == SLOT:
        return clamp(1.3 * play_x, -depth, depth), -side_y
    leads_at = 1.0 if who == TOSSER else -1.0
    ahead = play_x * leads_at
    if ahead < 0.0:
        return leads_at * max(ahead + TRAIL_BEHIND, TRAIL_BEHIND - depth), side_y
    x = min(TRAIL_BEHIND + 2.6 * ahead, court.half_length + OFF_COURT)
    return leads_at * x, side_y + (LEAD_Y - side_y) * ramp(ahead, 4.4, 4.6)


@kernel
def position_referees(model: Model, state: State) -> None:
    play_x, end_x = _centre_of_play(state), model.court.half_length + OFF_COURT
    for who in range(PLAYERS, BODIES):
        body = state.bodies[who]
        x, y = station(model, who, play_x)
        if abs(body.x - x) > 2.0 and abs(body.x) < model.court.half_length:
            y = math.copysign(model.court.half_width + OFF_COURT, y)  # round the corner
        restart = state.restart
        if state.phase == Phase.THROW_IN and length(x - restart.x, y - restart.y) < ROOM_TO_THROW:
            x, y = restart.x + ROOM_TO_THROW * state.teams[state.possession.team].attacks, y
            x = clamp(x, -end_x, end_x)
        distance = distance_to(body, x, y)
        if distance > CONTENT_WITHIN and state.holder != who:
            go(state.players[who].legs, x, y, min(0.6 + 0.7 * distance, TOP_PACE))
        turn_toward(body, state.ball.x, state.ball.y, 1.4)


@kernel
def _centre_of_play(state: State) -> float:
    if state.phase == Phase.FREE_THROW:
        return state.restart.x
    total, count = 0.0, 0
    for who in range(PLAYERS):
        if state.bodies[who].present:
            total, count = total + state.bodies[who].x, count + 1
    return total / count


@kernel
def toss_up(model: Model, state: State) -> None:
    """Each tick of a jump ball, once everyone is in place."""
    for who in range(PLAYERS):
        state.players[who].stance = Stance.READY
    release = state.phase_since + TOSS_AT_S
    if state.time < release - TOSS_WIND_UP_S:
        return
    if state.time < release - 0.5 * DT:
        guide(
            state.carry, (0.55, 0.0, 0.95 * state.ratings[TOSSER].height), release, (0.0, 0.0, 4.0)
        )
        announce(
            state,
            TOSSER,
            Move.TOSS,
            Hand.BOTH,
            release,
            guided_to(state.carry, state.bodies[state.holder], 0.0, 0.0),
        )
        return
    top = TOSS_APEX + normal(state.players[TOSSER].luck, TOSS_ERROR)
    rising = math.sqrt(2.0 * (top - state.ball.z) / GRAVITY)
    apex = (state.restart.x, 0.0, top)
    throw_to(state.ball, state.trial_ball, model.ball_make, apex, rising, (0.0, 0.0))
    announce_touch(state, TOSSER, Move.TOSS, Hand.BOTH)
    note(state, Kind.TOSS, TOSSER).to_player = NOBODY
    let_go(state, Flight.JUMP_BALL)
    set_phase(state, Phase.LIVE)
    for team in (HOME, AWAY):
        who = state.restart.jumpers[team]
        player, leap = state.players[who], leap_of(state, who)
        highest = standing_reach(state.ratings[who].height, BALL_RADIUS) + leap - BALL_RADIUS
        falling = math.sqrt(2.0 * max(0.0, top - highest) / GRAVITY)
        tip = replace(player.hands, Deed.TIP, state.time + rising + falling)
        tip.start = tip.due - rise_time(leap) + normal(player.luck, JUMP_TIMING)


@kernel
def jumper_of(state: State, team: int) -> int:
    tallest = member(team, 0)
    for who in members(team):
        if state.ratings[who].height >= state.ratings[tallest].height:
            tallest = who
    return tallest
