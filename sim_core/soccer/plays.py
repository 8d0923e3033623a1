"""Finding one of the coach's plays that is near enough, and starting it.

Soccer flows, so a play is looked for whenever someone gets the ball, on either side of the pitch,
and is left as soon as the ball goes to anyone else.
"""

import math

from sim_core.kernel import kernel
from sim_core.piloting import has_pilot
from sim_core.planning.matching import copy_fit, fit_map, match_map, role_gap
from sim_core.planning.orders import awaits, choose_as_ordered
from sim_core.planning.realization import realize
from sim_core.planning.selection import choose_play
from sim_core.recording.events import Kind, Restart
from sim_core.soccer.conducting import has_part
from sim_core.soccer.journal import note_for_team
from sim_core.soccer.lookups import is_playing, keeper_of, members, team_of
from sim_core.soccer.state import TEAM_SIZE, Model, State

FAR_AWAY = 1000.0  # m: where the planner is told that an absent player is
SET_UP_SPEED, PASS_SPEED = 4.5, 16.5  # m/s
PATIENCE_S = 2.0  # for which a play waits for the ball, in all


@kernel
def survey_pitch(model: Model, state: State, holder: int, flip_y: float, restart: int) -> None:
    """Describe the pitch to the planner, turned so that the attack runs toward +x."""
    situation, team = state.situation, team_of(holder)
    attacks = state.teams[team].attacks
    situation.player_count = situation.opponent_count = TEAM_SIZE
    for place in range(2 * TEAM_SIZE):
        ours = place < TEAM_SIZE
        who = keeper_of(team if ours else 1 - team) + place % TEAM_SIZE
        stand = situation.players[place] if ours else situation.opponents[place - TEAM_SIZE]
        body = state.bodies[who]
        stand.x, stand.y = attacks * body.x, attacks * flip_y * body.y
        stand.facing = math.atan2(attacks * flip_y * body.face_y, attacks * body.face_x)
        if not is_playing(state, who):
            stand.y = FAR_AWAY
    state.scratch.bars = 1 << state.teams[team].game_plan
    situation.holder, situation.holder_keeps_ball = holder % TEAM_SIZE, True
    situation.restart, situation.mirrored, situation.fixed_first = restart, flip_y < 0.0, True
    situation.set_up_speed, situation.pass_speed = SET_UP_SPEED, PASS_SPEED
    situation.half_length, situation.half_width = model.pitch.half_length, model.pitch.half_width


@kernel
def look_for_play(model: Model, state: State, holder: int) -> None:
    attack, book = state.attack, model.coaching[team_of(holder)].playbook
    if attack.running:
        return
    if _order_fits(model, state, holder):
        start_play(model, state, holder, Restart.NONE)
        return
    if state.time < attack.rests_until or has_pilot(state.pilot, team_of(holder)):
        return
    attack.fit.distance = math.inf
    for flip_y in (1.0, -1.0):
        survey_pitch(model, state, holder, flip_y, Restart.NONE)
        found = match_map(book, state.situation, state.scratch, attack.trial)
        if found and attack.trial.distance < attack.fit.distance:
            copy_fit(attack.trial, attack.fit)
            attack.flip_y = flip_y
    if attack.fit.distance <= book.near:
        start_play(model, state, holder, Restart.NONE)


@kernel
def _order_fits(model: Model, state: State, holder: int) -> bool:
    """Whether a play has been called for open play, and he has the ball about where it starts.
    If so, `attack.fit` is its map, on the nearer side."""
    attack, order, trial = state.attack, state.teams[team_of(holder)].order, state.attack.trial
    if not awaits(order, Restart.NONE):
        return False
    book = model.coaching[team_of(holder)].playbook
    drawing, place = book.maps[order.map], holder % TEAM_SIZE
    role, attack.fit.distance = drawing.roles[drawing.ball], math.inf
    for flip_y in (1.0, -1.0):
        if flip_y < 0.0 and not drawing.mirrored:
            continue
        survey_pitch(model, state, holder, flip_y, Restart.NONE)
        if role.drawn and role_gap(role, state.situation.players[place]) > order.near:
            continue
        fit_map(book, order.map, state.situation, state.scratch, trial)
        if trial.player_of[drawing.ball] == place and trial.distance < attack.fit.distance:
            copy_fit(trial, attack.fit)
            attack.flip_y = flip_y
    return attack.fit.distance <= order.near


@kernel
def start_play(model: Model, state: State, holder: int, restart: int) -> None:
    """From the map in `attack.fit`."""
    attack, team = state.attack, team_of(holder)
    book = model.coaching[team].playbook
    order, luck = state.teams[team].order, state.teams[team].luck
    survey_pitch(model, state, holder, attack.flip_y, restart)
    attack.ordered = order.step_count > 0 and order.map == attack.fit.map
    if attack.ordered:
        choose_as_ordered(book, order, luck, state.scratch, attack.play)
        order.step_count = 0
    else:
        choose_play(book, attack.fit.map, luck, state.scratch, attack.play)
    if attack.play.step_count == 0:
        return
    realize(book, state.situation, attack.fit, attack.play, attack.script)
    attack.running, attack.team, attack.since, attack.origin = True, team, state.time, state.time
    attack.slack, attack.next_pass, attack.calls = PATIENCE_S, 0, attack.calls + 1
    event = note_for_team(state, Kind.PLAY_START, team)
    event.cause, event.value = attack.calls - 1, int(attack.ordered)
    for who in members(team):
        state.players[who].next_waypoint = 0
        if has_part(state, who):
            state.players[who].legs.count = 0
