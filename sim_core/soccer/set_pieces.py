"""Choosing the drawn routine that a team lines up for at a restart."""

import math

from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.luck import uniform
from sim_core.planning.matching import fit_map
from sim_core.planning.orders import awaits
from sim_core.planning.playbook import Map
from sim_core.planning.repertoire import starts_plays
from sim_core.recording.events import Restart
from sim_core.recording.frames import NOBODY
from sim_core.soccer.lookups import is_playing, keeper_of
from sim_core.soccer.plays import survey_pitch
from sim_core.soccer.state import TEAM_SIZE, Model, State

SET_PIECE_WITHIN = 12.0  # m from the ball to where it was drawn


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
        survey_pitch(model, state, stoppage.taker, attack.flip_y, kind)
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
