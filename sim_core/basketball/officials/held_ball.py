"""Two opponents with their hands on the ball, and the jump ball or the arrow that settles it."""

import math

from sim_core.basketball.attacking.inbounding import JOG
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import (
    STANDING_TURN,
    is_committed,
    nearest,
    opponents_of,
    stretch_for_ball,
    team_of,
)
from sim_core.basketball.officials.referees import TOSSER
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import award_throw_in, follow_arrow, stop_play
from sim_core.basketball.possession import charge_turnover
from sim_core.basketball.state import PLAYERS, TEAM_SIZE, Model, State
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.announcing import announce_touch
from sim_core.recording.events import Kind, Turnover
from sim_core.recording.frames import NOBODY, Hand, Move, Stance
from sim_core.running import go

BOTH_HANDS_ON = 0.7  # the stretch within which he can take hold of it
SECURED_S = 0.6  # after winning a loose ball or a rebound
ONCE_SECURED = 0.03  # the share of the chance that is left then
AFTER_A_JUMP_S = 5.0  # the least on the shot clock
JUMPER_BACK, TOSSER_BACK = 0.5, 0.72  # m from the centre of the circle
# In each team's own frame, so that opponents stand shoulder to shoulder round the circle.
AROUND_THE_CIRCLE = ((-5.0, 0.0), (-1.5, 2.0), (-1.5, -2.0), (1.0, 2.9))
JUMPER_READY, OTHERS_READY = 0.25, 0.8  # m from their places
LAST_STEP, CLOSES = 1.2, 0.4  # m/s, and more for each metre to go


@kernel
def judge_held_ball(model: Model, state: State, seconds: float) -> None:
    holder = state.holder
    if holder == NOBODY or state.carry.grip != Hand.BOTH or is_committed(state, holder):
        return
    rival = nearest(state, opponents_of(holder), state.ball.x, state.ball.y, NOBODY)
    if stretch_for_ball(model, state, rival) > BOTH_HANDS_ON:
        return
    just_won = state.carry.fed_by == NOBODY and state.time < state.carry.since + SECURED_S
    odds = model.tuning.held_ball * seconds * (1.0 if just_won else ONCE_SECURED)
    if chance(state.players[rival].luck, odds):
        call_held_ball(model, state, rival)
        announce_touch(state, rival, Move.CATCH, Hand.BOTH)


@kernel
def call_held_ball(model: Model, state: State, rival: int) -> None:
    holder, ball, restart = state.holder, state.ball, state.restart
    note(state, Kind.HELD_BALL, holder).to_player = rival
    if model.rules.alternating_possession:
        team = follow_arrow(state)
        if team != state.possession.team:
            charge_turnover(state, Turnover.LOST_BALL, holder)
        award_throw_in(model, state, team, ball.x, ball.y)
        return
    stop_play(state, Phase.HELD_BALL)
    circle_x = model.court.free_throw_x
    restart.x = math.copysign(circle_x, ball.x) if abs(ball.x) > 0.5 * circle_x else 0.0
    restart.y, restart.taker, restart.referee = 0.0, holder, TOSSER
    restart.jumpers[team_of(holder)], restart.jumpers[team_of(rival)] = holder, rival
    state.possession.in_frontcourt, state.possession.handler = False, holder
    state.clocks.shot, state.clocks.backcourt = max(state.clocks.shot, AFTER_A_JUMP_S), 0.0


@kernel
def place_for_jump(state: State, who: int) -> tuple[float, float]:
    team = team_of(who)
    jumper, attacks = state.restart.jumpers[team], state.teams[team].attacks
    x, y = -JUMPER_BACK, 0.0
    if who != jumper:
        x, y = AROUND_THE_CIRCLE[who % TEAM_SIZE - (1 if who > jumper else 0)]
    return state.restart.x + attacks * x, attacks * y


@kernel
def gather_for_jump(state: State) -> bool:
    """Returns whether the players are in place."""
    ready = True
    for who in range(PLAYERS):
        body, player = state.bodies[who], state.players[who]
        x, y = place_for_jump(state, who)
        away = distance_to(body, x, y)
        go(player.legs, x, y, min(LAST_STEP + CLOSES * away, JOG))
        turn_toward(body, state.restart.x, 0.0, STANDING_TURN)
        player.stance = Stance.FREE
        jumps = who == state.restart.jumpers[team_of(who)]
        ready = ready and away < (JUMPER_READY if jumps else OTHERS_READY)
    return ready
