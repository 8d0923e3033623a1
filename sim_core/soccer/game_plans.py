"""Which phase of its strategy each team is in, from what the scoreboard says."""

from sim_core.kernel import kernel
from sim_core.planning.phases import Gauge, Scoreboard, next_phase
from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY
from sim_core.soccer.journal import note_for_team
from sim_core.soccer.lookups import is_playing, members, rating_of
from sim_core.soccer.periods import match_clock, period_length
from sim_core.soccer.state import TEAM_SIZE, Model, State


@kernel
def follow_phases(model: Model, state: State) -> None:
    for team in range(2):
        phases, side = model.coaching[team].playbook.phases, state.teams[team]
        if phases.count == 0:
            continue
        _read_scoreboard(model, state, team, state.scratch.scoreboard)
        enter_phase(state, team, next_phase(phases, side.game_plan, state.scratch.scoreboard))


@kernel
def enter_phase(state: State, team: int, phase: int) -> None:
    if phase != state.teams[team].game_plan:
        state.teams[team].game_plan = phase
        note_for_team(state, Kind.PHASE, team).value = phase


@kernel
def _read_scoreboard(model: Model, state: State, team: int, board: Scoreboard) -> None:
    ours, theirs, gauges = state.teams[team], state.teams[1 - team], board.gauges
    played = state.time - state.clock.began
    gauges[Gauge.PERIOD.value] = state.clock.period
    gauges[Gauge.CLOCK.value] = max(0.0, period_length(model, state) - played)
    gauges[Gauge.MINUTE.value] = match_clock(model, state) // 60.0
    gauges[Gauge.MARGIN.value] = ours.goals - theirs.goals
    gauges[Gauge.SCORE.value] = ours.goals
    gauges[Gauge.THEIR_SCORE.value] = theirs.goals
    gauges[Gauge.TEAM_FOULS.value] = ours.fouls
    gauges[Gauge.THEIR_TEAM_FOULS.value] = theirs.fouls
    gauges[Gauge.MEN_SHORT.value] = ours.red_cards
    gauges[Gauge.THEIR_MEN_SHORT.value] = theirs.red_cards
    gauges[Gauge.YELLOW_CARDS.value] = ours.yellow_cards
    gauges[Gauge.THEIR_YELLOW_CARDS.value] = theirs.yellow_cards
    board.shirt_count = TEAM_SIZE
    for place, who in enumerate(members(team)):
        shirt, playing = board.shirts[place], is_playing(state, who)
        shirt.number = rating_of(model, state, who).number if playing else NOBODY
        shirt.playing, shirt.fouls = playing, state.players[who].cautioned
