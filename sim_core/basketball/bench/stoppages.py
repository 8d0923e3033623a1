"""What the coaches may do when play stops: take a time-out, and make changes."""

from sim_core.basketball.bench.late_game import lead_of
from sim_core.basketball.bench.rotation import choose_changes
from sim_core.basketball.bench.time_outs import (
    LAST_POSSESSION_S,
    call_time_out,
    wants_last_word,
    who_wants_time_out,
)
from sim_core.basketball.lookups import is_committed, members, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import (
    award_side_throw_in,
    award_technical,
    choose_thrower,
    hand_to_referee,
)
from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel
from sim_core.physics.body import is_airborne
from sim_core.recording.frames import AWAY, HOME, NOBODY


@kernel
def review_stoppage(model: Model, state: State) -> None:
    """Once, as a throw-in or the first of a set of free throws is awarded."""
    after_basket = state.restart.referee == NOBODY
    if state.table.technical.owed:
        award_technical(model, state)
    team = who_wants_time_out(model, state, after_basket)
    if team != NOBODY:
        call_time_out(model, state, team)
    if team != NOBODY or not after_basket:
        choose_changes(model, state, HOME, team != NOBODY)
        choose_changes(model, state, AWAY, team != NOBODY)
    elif model.rules.changes_after_late_basket and not state.clocks.game_runs:
        _change_after_basket(model, state)
    if state.phase == Phase.THROW_IN and state.table.bench.coming_on[state.restart.taker] != NOBODY:
        choose_thrower(state)
    state.restart.unreviewed = False


@kernel
def _change_after_basket(model: Model, state: State) -> None:
    """Only the team that conceded may begin; the other may then follow."""
    team, changes = state.possession.team, 0
    choose_changes(model, state, team, False)
    for who in members(team):
        changes += state.table.bench.coming_on[who] != NOBODY
    if changes > 0:
        choose_changes(model, state, 1 - team, False)
        hand_to_referee(state)


@kernel
def offer_live_time_out(model: Model, state: State) -> None:
    """To a team that has just won the ball in its own half, with seconds left."""
    holder = state.holder
    if holder == NOBODY or not model.rules.live_time_outs or state.carry.fed_by != NOBODY:
        return
    body, team = state.bodies[holder], team_of(holder)
    if state.carry.dribbling or is_airborne(body) or is_committed(state, holder):
        return
    behind = lead_of(state, team) <= 0
    urgent = state.clocks.game < LAST_POSSESSION_S and state.clocks.backcourt < 1.0
    in_backcourt = body.x * state.teams[team].attacks < 0.0
    if behind and urgent and in_backcourt and wants_last_word(model, state, team):
        award_side_throw_in(model, state, team, body.x, body.y)
