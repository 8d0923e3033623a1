"""The toss at a jump ball, and when each jumper goes up for it."""

import math

from sim_core.actions import Deed, replace
from sim_core.anatomy import standing_reach
from sim_core.basketball.court import BALL_RADIUS
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import member, members
from sim_core.basketball.officials.referees import TOSSER
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import set_phase
from sim_core.basketball.possession import let_go
from sim_core.basketball.skills.catching import leap_of
from sim_core.basketball.state import PLAYERS, Flight, Model, State
from sim_core.kernel import kernel
from sim_core.luck import normal
from sim_core.physics.aiming import NO_SPIN, throw_to
from sim_core.physics.body import rise_time
from sim_core.physics.constants import DT, GRAVITY
from sim_core.physics.holding import for_height, guide, guided_to
from sim_core.recording.announcing import announce, announce_touch
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY, Hand, Move, Stance

TOSS_AT_S, TOSS_WIND_UP_S = 2.4, 0.5
RELEASED, RISING = (0.55, 0.0, 0.95), (0.0, 0.0, 4.0)  # m ahead and left, and of his height; m/s
TOSS_APEX, TOSS_ERROR = 4.1, 0.12  # m; with none, a dead heat would always go the same way
JUMP_TIMING = 0.05  # s, the standard deviation of a jumper's


@kernel
def toss_up(model: Model, state: State) -> None:
    """Each tick of a jump ball, once everyone is in place."""
    for who in range(PLAYERS):
        state.players[who].stance = Stance.READY
    release = state.phase_since + TOSS_AT_S
    if state.time < release - TOSS_WIND_UP_S:
        return
    if state.time < release - 0.5 * DT:
        guide(state.carry, for_height(RELEASED, state.ratings[TOSSER].height), release, RISING)
        where = guided_to(state.carry, state.bodies[state.holder], 0.0, 0.0)
        announce(state, TOSSER, Move.TOSS, Hand.BOTH, release, where)
    else:
        _toss(model, state)


@kernel
def _toss(model: Model, state: State) -> None:
    top = TOSS_APEX + normal(state.players[TOSSER].luck, TOSS_ERROR)
    rising = math.sqrt(2.0 * (top - state.ball.z) / GRAVITY)
    apex = (state.restart.x, 0.0, top)
    throw_to(state.ball, state.trial_ball, model.ball_make, apex, rising, NO_SPIN)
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
