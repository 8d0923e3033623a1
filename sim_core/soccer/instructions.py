"""What a coach can change between two ticks. Each sport has a module with these functions."""

from collections.abc import Mapping
from typing import cast

from sim_core.planning.orders import Order, awaits
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import NOBODY
from sim_core.records import Table, copy_of
from sim_core.soccer.game_plans import enter_phase
from sim_core.soccer.learned.records import schooling_for, start_afresh
from sim_core.soccer.lookups import members
from sim_core.soccer.possession import end_play
from sim_core.soccer.set_pieces import choose_set_piece, set_piece_for
from sim_core.soccer.state import Model, Phase, State
from sim_core.soccer.team_sheet import TeamSheet


def hand_in(model: Model, team: int, sheet: TeamSheet) -> None:
    model.coaching[team].playbook = sheet.playbook
    model.coaching[team].schooling = schooling_for(sheet.taught)
    set_defence(model, team, sheet, {})


def set_defence(model: Model, team: int, sheet: TeamSheet, called: Mapping[str, float]) -> None:
    """The sheet's tactics in each phase, with these of their dials written over them."""
    by_phase = model.coaching[team].tactics
    for phase, tactics in enumerate((sheet.tactics, *sheet.phase_tactics)):
        by_phase[phase] = tactics
    for dial, value in called.items():
        cast(Table, by_phase)[dial] = value


def give_order(model: Model, state: State, team: int, order: Order) -> None:
    """A blank one withdraws the last. A team that is lining up for a restart can still hear it."""
    state.teams[team].order = order
    if awaits(order, set_piece_for(state.stoppage.kind)):
        _line_up_again(model, state, team)


def change_strategy(model: Model, state: State, team: int, sheet: TeamSheet, phase: int) -> None:
    """The team goes on in that phase of the sheet's strategy, with nothing left of the old one."""
    if team == state.attack.team:
        end_play(state, PlayEnd.SWAP)
    for who in members(team):
        state.players[who].intent.drawn = False
    if team == state.stoppage.team:
        state.stoppage.map = NOBODY
    state.teams[team].order.step_count = 0
    start_afresh(state.learning, team)
    hand_in(model, team, sheet)
    enter_phase(state, team, phase)
    _line_up_again(model, state, team)


def rate_again(model: Model, state: State, team: int, sheet: TeamSheet) -> None:
    """Each takes the skills that the sheet gives his number. His body stays."""
    by_number = {rating.number: rating for rating in sheet.ratings}
    for person in range(team * model.squad, (team + 1) * model.squad):
        old = model.ratings[person]
        new = copy_of(by_number.get(old.number, old))
        new.height, new.left_footed = old.height, old.left_footed
        model.ratings[person] = new


def _line_up_again(model: Model, state: State, team: int) -> None:
    """If the team has chosen a set piece for the restart in hand, and has not begun it."""
    stoppage = state.stoppage
    chosen = state.phase == Phase.STOPPED and stoppage.team == team and stoppage.planned
    if chosen and stoppage.lined_up_at < 0.0:
        stoppage.map = NOBODY
        choose_set_piece(model, state)
