"""Halves, added time, extra time and the shoot-out."""

import math

from sim_core.actions import nth
from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.physics.body import set_down
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY, Move
from sim_core.soccer.bench import is_short_handed
from sim_core.soccer.fetching import put_ball_on_spot
from sim_core.soccer.journal import note
from sim_core.soccer.line_ups import line_up
from sim_core.soccer.lookups import count_playing, is_keeper, is_playing, members, rating_of
from sim_core.soccer.officials import position_officials
from sim_core.soccer.state import BODIES, PLAYERS, SHOOT_OUT, Model, Phase, State, Task
from sim_core.soccer.stoppages import award, needs_wall, stop_play

LINGER_S = 4.0  # after the whistle
KICKS_OFF_AFTER_S = 2.0
ALWAYS_ADDED, MOST_ADDED = 1.0 / 45.0, 0.25  # of a half
FEWEST_MINUTES = 15.0  # a shorter half has its added time shown in as many parts
EXTRA_TIME_SHORTER = 3.0  # times
ATTACKING_BEYOND = 0.4  # of the way from halfway to the goal
LETS_ATTACK_RUN_S, SET_PIECE_S = 20.0, 9.0
SHOOT_OUT_KICKS = 5
BETWEEN_PENALTIES_S = 12.0
HALF_TIME_RESTORES = 0.25  # of the energy spent


@kernel
def period_length(model: Model, state: State) -> float:
    return model.laws.half_length / (1.0 if state.clock.period <= 2 else EXTRA_TIME_SHORTER)


@kernel
def match_clock(model: Model, state: State) -> float:
    """Seconds played, as the scoreboard shows them."""
    period, half = state.clock.period, model.laws.half_length
    before = half * min(period - 1, 2) + half / EXTRA_TIME_SHORTER * max(period - 3, 0)
    ends = state.stoppage.since if state.phase >= Phase.PERIOD_OVER else state.time
    return before + (0.0 if period == SHOOT_OUT else ends - state.clock.began)


@kernel
def keep_time(model: Model, state: State) -> None:
    """He adds on what was lost, lets an attack finish, and always lets a penalty be taken."""
    clock, length = state.clock, period_length(model, state)
    if not clock.kicked_off:
        clock.began, clock.kicked_off = state.time, state.phase == Phase.LIVE
    over = state.time - clock.began - length
    if over < 0.0 or clock.period == SHOOT_OUT:
        return
    if clock.added == 0.0:
        minute = min(60.0, length / FEWEST_MINUTES)
        owed = min(clock.lost + ALWAYS_ADDED * length, MOST_ADDED * length)
        clock.added = minute * math.ceil(owed / minute)
    if over >= clock.added and not _lets_it_run(model, state, over - clock.added):
        end_period(state)


@kernel
def _lets_it_run(model: Model, state: State, late: float) -> bool:
    """`late` seconds after time is up."""
    stoppage = state.stoppage
    waiting = state.phase == Phase.STOPPED
    if state.shot.pending or (waiting and stoppage.kind == Restart.PENALTY):
        return True
    won_in_time = late - (state.time - stoppage.since) < LETS_ATTACK_RUN_S
    last_chance = won_in_time and (stoppage.kind == Restart.CORNER or needs_wall(model, state))
    if last_chance and (waiting or state.time < stoppage.lined_up_at + SET_PIECE_S):
        return True
    depth = state.ball.x * state.teams[state.possession.team].attacks
    return depth > ATTACKING_BEYOND * model.pitch.half_length and late < LETS_ATTACK_RUN_S


@kernel
def end_period(state: State) -> None:
    stop_play(state, Phase.PERIOD_OVER)
    note(state, Kind.PERIOD_END, NOBODY)


@kernel
def start_next_period(model: Model, state: State) -> None:
    """Once the whistle has had its moment. The break itself takes no recorded time."""
    clock = state.clock
    if clock.period > 0 and state.time < state.stoppage.since + LINGER_S:
        return
    level = state.teams[HOME].goals == state.teams[AWAY].goals
    goes_on = clock.period < 2 or clock.period == 3 or (model.laws.knockout and level)
    if not goes_on or clock.period == SHOOT_OUT or is_short_handed(model, state):
        state.phase = Phase.MATCH_OVER
        note(state, Kind.GAME_END, NOBODY)
        return
    clock.period += 1
    clock.began, clock.lost, clock.added, clock.kicked_off = state.time, 0.0, 0.0, False
    state.teams[HOME].attacks = 1.0 if clock.period % 2 else -1.0
    state.teams[AWAY].attacks = -state.teams[HOME].attacks
    note(state, Kind.PERIOD_START, NOBODY)
    if clock.period == SHOOT_OUT:
        _next_penalty(model, state, state.first_kick_off)
    else:
        team = (state.first_kick_off + clock.period + 1) % 2
        award(model, state, Restart.KICK_OFF, team, 0.0, 0.0)
    _take_the_field(model, state)


@kernel
def _take_the_field(model: Model, state: State) -> None:
    stoppage = state.stoppage
    put_ball_on_spot(state)
    stoppage.needs_spare, stoppage.placed = False, True
    stoppage.ready_at = state.time + KICKS_OFF_AFTER_S
    state.focus_x, state.focus_y = stoppage.x, stoppage.y
    line_up(model, state)
    position_officials(model, state)
    for who in range(BODIES):
        body, player = state.bodies[who], state.players[who]
        if not body.present:
            continue
        place = nth(player.legs, 0)
        set_down(body, place.x, place.y)
        if who == stoppage.taker:
            set_down(body, stoppage.x - state.teams[stoppage.team].attacks, 0.0)
        body.face_x, body.face_y = unit(stoppage.x - body.x, -body.y)
        player.task, player.announcement.move, player.legs.count = Task.NONE, Move.NONE, 0
        if who < PLAYERS and state.clock.period == 2:
            player.energy += HALF_TIME_RESTORES * (1.0 - player.energy)


@kernel
def settle_penalty(model: Model, state: State, scored: bool) -> None:
    """One kick of the shoot-out is over."""
    side = state.stoppage.team
    team, other = state.teams[side], state.teams[1 - side]
    note(state, Kind.SHOOT_OUT_KICK, state.stoppage.taker).value = scored
    team.penalties_taken += 1
    team.penalties_scored += scored
    rounds = max(SHOOT_OUT_KICKS, team.penalties_taken, other.penalties_taken)
    lead = team.penalties_scored - other.penalties_scored
    if lead > rounds - other.penalties_taken or -lead > rounds - team.penalties_taken:
        end_period(state)
    else:
        _next_penalty(model, state, 1 - side)


@kernel
def _next_penalty(model: Model, state: State, side: int) -> None:
    """All are taken at the goal at +x: the best shots first, and everyone before anyone twice."""
    state.teams[side].attacks, state.teams[1 - side].attacks = 1.0, -1.0
    award(model, state, Restart.PENALTY, side, 0.0, 0.0)
    turn = state.teams[side].penalties_taken % count_playing(state, members(side))
    for who in members(side):
        better, merit = 0, _merit(model, state, who)
        for mate in members(side):
            better += is_playing(state, mate) and _merit(model, state, mate) > merit
        if is_playing(state, who) and better == turn:
            state.stoppage.taker = who
    state.stoppage.ready_at, state.stoppage.needs_spare = state.time + BETWEEN_PENALTIES_S, True


@kernel
def _merit(model: Model, state: State, who: int) -> float:
    return rating_of(model, state, who).shooting - is_keeper(who) + 1e-6 * who
