"""The coach's plays: finding one near enough to start, and conducting it.

Soccer flows, so a play is looked for whenever someone gets the ball, on either side of the pitch,
and is left as soon as the ball goes to anyone else.
"""

import math

from sim_core.actions import postpone
from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.luck import uniform
from sim_core.physics.constants import DT
from sim_core.piloting import has_pilot
from sim_core.planning.matching import fit_map, match_map, role_gap
from sim_core.planning.orders import awaits, choose_as_ordered
from sim_core.planning.plan import Fit
from sim_core.planning.playbook import Map, PassKind
from sim_core.planning.realization import realize
from sim_core.planning.repertoire import starts_plays
from sim_core.planning.runs import spot_at
from sim_core.planning.selection import choose_play
from sim_core.recording.events import Delivery, Kind, PlayEnd, Restart
from sim_core.recording.frames import NOBODY
from sim_core.routes import feed_route
from sim_core.soccer.deliveries import travel_time
from sim_core.soccer.lookups import (
    is_keeper,
    is_playing,
    keeper_of,
    members,
    note_for_team,
    on_pitch,
    team_of,
)
from sim_core.soccer.passes import looks_offside, pass_odds, pass_worth
from sim_core.soccer.possession import end_play
from sim_core.soccer.race import time_to
from sim_core.soccer.state import TEAM_SIZE, Choice, Model, Phase, State

FAR_AWAY = 1000.0  # m: where the planner is told that an absent player is
SET_UP_SPEED, PASS_SPEED = 4.5, 16.5  # m/s
PATIENCE_S = 2.0  # for which a play waits for the ball, in all
SET_PIECE_WITHIN = 12.0  # m from the ball to where it was drawn
EARLY_S = 0.45  # a touch this near a pass's time is the pass
FIRST_TIME_EARLY_S = 0.25
# The Delivery for each PassKind; ANY is a lofted ball beyond LOFTS_BEYOND.
DELIVERIES = (0, 0, 0, Delivery.LOFTED.value, 0, 0, Delivery.THROUGH.value, Delivery.CROSS.value)
LOFTS_BEYOND = 32.0  # m


@kernel
def _survey(model: Model, state: State, holder: int, flip_y: float, restart: int) -> None:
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
def _copy_fit(fit: Fit, into: Fit) -> None:
    into.map, into.distance = fit.map, fit.distance
    for role in range(TEAM_SIZE):
        into.player_of[role] = fit.player_of[role]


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
        _survey(model, state, holder, flip_y, Restart.NONE)
        found = match_map(book, state.situation, state.scratch, attack.trial)
        if found and attack.trial.distance < attack.fit.distance:
            _copy_fit(attack.trial, attack.fit)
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
        _survey(model, state, holder, flip_y, Restart.NONE)
        if role.drawn and role_gap(role, state.situation.players[place]) > order.near:
            continue
        fit_map(book, order.map, state.situation, state.scratch, trial)
        if trial.player_of[drawing.ball] == place and trial.distance < attack.fit.distance:
            _copy_fit(trial, attack.fit)
            attack.flip_y = flip_y
    return attack.fit.distance <= order.near


@kernel
def set_piece_for(restart: int) -> int:
    """Free kicks of both kinds share their maps."""
    return Restart.FREE_KICK.value if restart == Restart.INDIRECT_FREE_KICK else restart


@kernel
def choose_set_piece(model: Model, state: State) -> None:
    """Any of the maps that were drawn for this restart, about here; or the one called for."""
    stoppage, attack, team = state.stoppage, state.attack, state.teams[state.stoppage.team]
    book, seen = model.coaching[stoppage.team].playbook, 0
    kind = set_piece_for(stoppage.kind)
    for index in range(book.map_count):
        drawing = book.maps[index]
        if drawing.restart != kind or not starts_plays(book, index, 1 << team.game_plan):
            continue
        for flip_y in (1.0, -1.0):
            if _from_its_spot(state, drawing, flip_y) < SET_PIECE_WITHIN * model.scale:
                seen += 1
                if uniform(team.luck) * seen < 1.0:
                    stoppage.map, attack.flip_y = index, flip_y
    if awaits(team.order, kind):
        _prefer_order(model, state)
    if stoppage.map != NOBODY:
        _survey(model, state, stoppage.taker, attack.flip_y, kind)
        fit_map(book, stoppage.map, state.situation, state.scratch, attack.fit)
        for number in range(TEAM_SIZE):  # it may need a man whom the team has lost
            who = keeper_of(stoppage.team) + attack.fit.player_of[number]
            if book.maps[attack.fit.map].roles[number].drawn and not is_playing(state, who):
                stoppage.map = NOBODY


@kernel
def _prefer_order(model: Model, state: State) -> None:
    stoppage, order = state.stoppage, state.teams[state.stoppage.team].order
    drawing = model.coaching[stoppage.team].playbook.maps[order.map]
    least = SET_PIECE_WITHIN * model.scale + order.near
    for flip_y in (1.0, -1.0):
        away = _from_its_spot(state, drawing, flip_y)
        if away < least:
            stoppage.map, state.attack.flip_y, least = order.map, flip_y, away


@kernel
def _from_its_spot(state: State, drawing: Map, flip_y: float) -> float:
    """Metres from the restart to where a set piece has its taker on that side, if it has one."""
    stoppage, role = state.stoppage, drawing.roles[drawing.ball]
    if flip_y < 0.0 and not drawing.mirrored:
        return math.inf
    attacks = state.teams[stoppage.team].attacks
    away = length(role.x - attacks * stoppage.x, flip_y * role.y - attacks * stoppage.y)
    return away if role.drawn else 0.0


@kernel
def start_play(model: Model, state: State, holder: int, restart: int) -> None:
    """From the map in `attack.fit`."""
    attack, team = state.attack, team_of(holder)
    book = model.coaching[team].playbook
    order, luck = state.teams[team].order, state.teams[team].luck
    _survey(model, state, holder, attack.flip_y, restart)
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


@kernel
def has_part(state: State, who: int) -> bool:
    """Whether the play has somewhere for him to be."""
    attack = state.attack
    if not attack.running or team_of(who) != attack.team or not is_playing(state, who):
        return False
    run = attack.script.runs[who % TEAM_SIZE]
    return run.count > 0 and state.time - attack.origin < run.waypoints[run.count - 1].until + 1.0


@kernel
def _due_on_ball(state: State) -> tuple[int, float]:
    """Who has the play's next pass or its shot, and when; NOBODY if it has no more."""
    attack, script, first = state.attack, state.attack.script, keeper_of(state.attack.team)
    if attack.next_pass < script.pass_count:
        drawn = script.passes[attack.next_pass]
        return first + drawn.passer, attack.origin + drawn.time
    if script.shooter >= 0:
        return first + script.shooter, attack.origin + script.shot
    return NOBODY, attack.origin + script.step_ends[attack.play.step_count - 1]


@kernel
def conduct_play(state: State) -> None:
    """Each tick of a play."""
    attack, holder = state.attack, state.holder
    attacks = state.teams[attack.team].attacks
    flip = (attacks, attacks * attack.flip_y)
    owner, due = _due_on_ball(state)
    runs_first = state.stoppage.kind != Restart.KICK_OFF  # or they would cross halfway before it
    for who in members(attack.team):
        player, run = state.players[who], attack.script.runs[who % TEAM_SIZE]
        if state.phase == Phase.LIVE or (runs_first and who != state.stoppage.taker):
            player.next_waypoint = feed_route(
                player.legs, state.bodies[who], run, player.next_waypoint, attack.origin, flip
            )
    meant = owner
    if owner == NOBODY and attack.script.pass_count > 0:
        meant = keeper_of(attack.team) + attack.script.passes[attack.script.pass_count - 1].receiver
    if holder != NOBODY and meant != NOBODY and holder != meant:
        end_play(state, PlayEnd.FAILED)
    elif owner == NOBODY and holder != NOBODY and state.time > due - EARLY_S:
        end_play(state, PlayEnd.COMPLETED)
    elif state.time > due + EARLY_S:
        attack.origin, attack.slack = attack.origin + DT, attack.slack - DT
        for who in members(attack.team):
            postpone(state.players[who].legs, DT, state.time)
        if attack.slack <= 0.0 and state.phase == Phase.LIVE:
            end_play(state, PlayEnd.FAILED)


@kernel
def first_kick_at(state: State) -> float:
    return _due_on_ball(state)[1]


@kernel
def follow_play(model: Model, state: State, who: int, when: float) -> None:
    """Replace his intent for the contact at `when` with the play's, unless what he has seen for
    himself is better by more than the strategy's discipline allows."""
    attack, intent, at = state.attack, state.players[who].intent, state.contact
    if not attack.running or team_of(who) != attack.team:
        return
    owner, due = _due_on_ball(state)
    if owner != who and owner != NOBODY:
        return
    discipline = model.coaching[attack.team].playbook.discipline
    if attack.ordered:
        discipline = max(discipline, state.teams[attack.team].order.discipline)
    margin = 1e9 if discipline >= 1.0 else model.tuning.loyalty * discipline / (1.0 - discipline)
    margin *= max(abs(intent.worth), 0.02)
    early = FIRST_TIME_EARLY_S if at.first_time else EARLY_S
    if owner == NOBODY or (when < due - early and state.phase == Phase.LIVE):
        pressed = (
            intent.choice != Choice.CARRY and intent.worth - state.contact.carry_worth > margin
        )
        if not pressed and not at.by_hand:
            _carry_as_drawn(state, who, when, due)
    elif attack.next_pass < attack.script.pass_count:
        _pass_as_drawn(model, state, who, when, margin)
    elif intent.choice == Choice.SHOT or intent.worth - state.contact.shot_worth < margin:
        intent.choice, intent.drawn, intent.y = Choice.SHOT, True, 0.0
        intent.x = state.teams[attack.team].attacks * model.pitch.half_length


@kernel
def _drawn_spot(state: State, who: int, time: float) -> tuple[float, float]:
    attack, attacks = state.attack, state.teams[state.attack.team].attacks
    x, y = spot_at(state.situation, attack.script, who % TEAM_SIZE, time - attack.origin)
    return attacks * x, attacks * attack.flip_y * y


@kernel
def _carry_as_drawn(state: State, who: int, when: float, due: float) -> None:
    intent, at, body = state.players[who].intent, state.contact, state.bodies[who]
    seconds = min(max(due - when, 0.6), 1.0)
    x, y = _drawn_spot(state, who, when + seconds + 0.3)
    distance = length(x - at.x, y - at.y)
    if distance > 1.5 or intent.choice != Choice.CARRY:
        intent.x, intent.y = x, y
    intent.speed = min(max(distance / (seconds + 0.3), 1.0), length(body.vx, body.vy) + 2.6, 6.5)
    intent.choice, intent.seconds = Choice.CARRY, seconds


@kernel
def _pass_as_drawn(model: Model, state: State, who: int, when: float, margin: float) -> None:
    attack, intent, at = state.attack, state.players[who].intent, state.contact
    drawn = attack.script.passes[attack.next_pass]
    mate, delivery = keeper_of(attack.team) + drawn.receiver, DELIVERIES[drawn.kind]
    body = state.bodies[mate]
    distance = length(body.x - at.x, body.y - at.y)
    if at.by_hand and not (is_keeper(who) and delivery == Delivery.LOFTED):  # which is a punt
        delivery = Delivery.THROW_IN.value
    elif drawn.kind == PassKind.ANY and distance > LOFTS_BEYOND:
        delivery = Delivery.LOFTED.value
    seconds = travel_time(model, delivery, distance)
    x, y = _drawn_spot(state, mate, when + seconds)
    for _ in range(4):  # a receiver who is behind his run gets it where he can be
        if time_to(body, x, y, 0.5) > when - state.time + seconds:
            x, y = x + 0.35 * (body.x - x), y + 0.35 * (body.y - y)
    to = on_pitch(model, x, y, 1.0)
    if state.phase == Phase.LIVE or at.by_hand:
        odds = pass_odds(model, state, who, mate, delivery, to)
        odds *= state.phase != Phase.LIVE or not looks_offside(model, state, who, mate)
        if intent.worth - pass_worth(model, state, who, odds, delivery, to) > margin:
            return
    intent.choice, intent.receiver, intent.delivery, intent.drawn = (
        Choice.PASS,
        mate,
        delivery,
        True,
    )
    intent.x, intent.y = to
