"""Which phase of its strategy each team is in, from what the scoreboard says."""

from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.modes import set_mode
from sim_core.basketball.journal import note_for_team
from sim_core.basketball.lookups import members
from sim_core.basketball.officials.fouls import is_in_penalty
from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel
from sim_core.planning.phases import Gauge, Scoreboard, next_phase
from sim_core.planning.playbook import Playbook
from sim_core.planning.repertoire import starts_plays
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY


@kernel
def follow_phases(model: Model, state: State) -> None:
    for team in range(2):
        book, side = model.coaching[team].playbook, state.teams[team]
        if book.phases.count == 0 or (model.unopposed and team == AWAY):
            continue
        _read_scoreboard(model, state, team, state.scratch.scoreboard)
        phase = next_phase(book.phases, side.game_plan, state.scratch.scoreboard)
        if phase != side.game_plan:
            enter_phase(state, team, phase)
            _drop_barred_opening(book, state, team)


@kernel
def enter_phase(state: State, team: int, phase: int) -> None:
    state.teams[team].game_plan = phase
    note_for_team(state, Kind.PHASE, team).value = phase


@kernel
def _drop_barred_opening(book: Playbook, state: State, team: int) -> None:
    """A play that is on is run to its end, but the team does not gather for one that is out."""
    attack = state.attack
    gathering = team == state.possession.team and attack.mode == Mode.GATHER
    bars = 1 << state.teams[team].game_plan
    if gathering and (attack.opening.map < 0 or not starts_plays(book, attack.opening.map, bars)):
        set_mode(state, Mode.UNPLANNED)


@kernel
def _read_scoreboard(model: Model, state: State, team: int, board: Scoreboard) -> None:
    ours, theirs, gauges = state.teams[team], state.teams[1 - team], board.gauges
    gauges[Gauge.PERIOD.value] = state.clocks.period
    gauges[Gauge.CLOCK.value] = state.clocks.game
    gauges[Gauge.SHOT_CLOCK.value] = state.clocks.shot
    gauges[Gauge.MARGIN.value] = ours.score - theirs.score
    gauges[Gauge.SCORE.value] = ours.score
    gauges[Gauge.THEIR_SCORE.value] = theirs.score
    gauges[Gauge.TEAM_FOULS.value] = ours.fouls
    gauges[Gauge.THEIR_TEAM_FOULS.value] = theirs.fouls
    gauges[Gauge.BONUS.value] = is_in_penalty(model, state, 1 - team)
    gauges[Gauge.THEIR_BONUS.value] = is_in_penalty(model, state, team)
    board.shirt_count = 0
    for person in range(model.people_count):
        if model.team_of_person[person] == team:
            shirt = board.shirts[board.shirt_count]
            board.shirt_count += 1
            shirt.number, shirt.fouls = model.people[person].number, state.table.fouls[person]
            shirt.playing = False
            for who in members(team):
                shirt.playing = shirt.playing or state.players[who].person == person
