"""What a coach can change between two ticks. Each sport has a module with these functions."""

from collections.abc import Mapping
from typing import cast

from sim_core.basketball.attacking.attack import Mode, SetPiece
from sim_core.basketball.attacking.modes import end_play, set_mode
from sim_core.basketball.attacking.sight import sighting_of
from sim_core.basketball.bench.fatigue import take_place
from sim_core.basketball.bench.game_plans import enter_phase
from sim_core.basketball.lookups import members
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.rating import Rating
from sim_core.basketball.state import PLAYERS, Model, State
from sim_core.basketball.team_sheet import TeamSheet
from sim_core.planning.orders import Order, awaits
from sim_core.planning.plan import SET_UP
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import NOBODY
from sim_core.records import Table, copy_of


def hand_in(model: Model, team: int, sheet: TeamSheet) -> None:
    model.coaching[team].playbook = sheet.playbook
    set_defence(model, team, sheet, {})


def set_defence(model: Model, team: int, sheet: TeamSheet, called: Mapping[str, float]) -> None:
    """The sheet's defence in each phase, with these fields of a DefencePlan written over it."""
    plans = model.coaching[team].defences
    for phase, plan in enumerate(sheet.defences):
        plans[phase] = plan
    for field, value in called.items():
        cast(Table, plans)[field] = value


def give_order(model: Model, state: State, team: int, order: Order) -> None:
    """A blank one withdraws the last. A team that is lining up for a throw-in can still hear it."""
    if _sets_up_for_order(state, team):  # or its start would pass for that of the new order
        end_play(state, PlayEnd.SWAP)
    state.teams[team].order = order
    in_time = state.phase == Phase.THROW_IN and not state.restart.handed_over
    if in_time and awaits(order, SetPiece.THROW_IN):
        _stop_gathering(state, team)


def change_strategy(model: Model, state: State, team: int, sheet: TeamSheet, phase: int) -> None:
    """The team goes on in that phase of the sheet's strategy, with nothing left of the old one."""
    side = state.teams[team]
    if team == state.possession.team:
        end_play(state, PlayEnd.SWAP)
        _stop_gathering(state, team)
        state.attack.opening.map = -1
    for viewer in members(team):  # he may have to go by his memory from now on
        for who in range(PLAYERS):
            sighting_of(model, state, viewer, who)
    side.order.step_count = 0
    hand_in(model, team, sheet)
    if phase != side.game_plan:
        enter_phase(state, team, phase)
    guards = {rating.number: rating.guards for rating in sheet.ratings}
    for person in _people_of(model, team):
        model.people[person].guards = guards.get(model.people[person].number, NOBODY)
    for who in members(team):
        state.ratings[who].guards = model.people[state.players[who].person].guards


def rate_again(model: Model, state: State, team: int, sheet: TeamSheet) -> None:
    """Each takes the skills and minutes that the sheet gives his number. His body stays."""
    by_number = {rating.number: rating for rating in sheet.ratings}
    for person in _people_of(model, team):
        old = model.people[person]
        new = copy_of(by_number.get(old.number, old))
        new.height, new.left_handed = old.height, old.left_handed
        if new != old:
            _rate(model, state, person, new)


def _rate(model: Model, state: State, person: int, rating: Rating) -> None:
    model.people[person] = rating
    for who in range(PLAYERS):
        if state.players[who].person == person:  # as tired as he is
            state.table.bench.energy[person] = state.players[who].energy
            take_place(model, state, who, person)


def _sets_up_for_order(state: State, team: int) -> bool:
    attack = state.attack
    setting_up = attack.mode == Mode.PLAY and attack.step == SET_UP
    return bool(team == state.possession.team and setting_up and attack.ordered > 0)


def _stop_gathering(state: State, team: int) -> None:
    if team == state.possession.team and state.attack.mode == Mode.GATHER:
        set_mode(state, Mode.UNPLANNED)


def _people_of(model: Model, team: int) -> list[int]:
    return [each for each in range(model.people_count) if model.team_of_person[each] == team]
