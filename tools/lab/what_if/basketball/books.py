"""The scorer's table: score, clocks, fouls, minutes, time-outs, and whose turn it is."""

from sim_core.basketball.bench.time_outs import follow_run, renew_time_outs
from sim_core.basketball.state import Model, State
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.statistics.court_time import court_times
from tools.lab.what_if.scene import Scene

_USUAL_ENERGY, _WARMS_UP_S = 0.7, 240.0  # on court, once so much of the game has been played


def keep_the_books(model: Model, state: State, scene: Scene, columns: list[int]) -> None:
    _set_scoreboard(model, state, scene)
    _count_fouls_and_minutes(model, state, scene, columns)
    _count_time_outs(model, state, scene)
    _set_arrow(state, scene)


def _set_scoreboard(model: Model, state: State, scene: Scene) -> None:
    frame, clocks, (home, away) = scene.frame, state.clocks, state.teams
    clocks.period, clocks.game = frame.period, frame.game_clock
    clocks.shot = frame.shot_clock if frame.shot_clock >= 0.0 else model.rules.shot_clock
    home.score, away.score = frame.home_score, frame.away_score
    home.attacks, away.attacks = frame.home_attacks, -frame.home_attacks
    home.fouls, away.fouls = frame.home_fouls, frame.away_fouls
    if model.rules.late_fouls_to_give == 1 and clocks.game <= model.rules.closing_time:
        home.late_fouls, away.late_fouls = frame.away_in_bonus, frame.home_in_bonus


def _count_fouls_and_minutes(model: Model, state: State, scene: Scene, columns: list[int]) -> None:
    table, rules, period = state.table, model.rules, scene.frame.period
    fouls = scene.so_far(Kind.FOUL)["player"].tolist()
    whole = rules.periods * rules.period_length
    table.bench.elapsed = min(period * rules.period_length - state.clocks.game, whole)
    times = {} if scene.header.origin else court_times(scene.recording, scene.time)
    for person, column in enumerate(columns):
        table.fouls[person] = fouls.count(column)
        due = model.people[person].minutes * table.bench.elapsed
        table.bench.played[person] = times[column].seconds if column in times else due
        if column < len(scene.bodies) and scene.bodies["present"][column]:
            spent = (1.0 - _USUAL_ENERGY) * min(table.bench.elapsed / _WARMS_UP_S, 1.0)
            table.bench.energy[person] = 1.0 - spent


def _count_time_outs(model: Model, state: State, scene: Scene) -> None:
    """With the run of points that may call for the next."""
    table, time_outs = state.table, scene.so_far(Kind.TIME_OUT)
    for state.clocks.period in range(1, scene.frame.period + 1):
        renew_time_outs(model, state)
        for call in time_outs[time_outs["period"] == state.clocks.period]:
            table.time_outs.left[call["team"]] = call["value"]
            table.time_outs.taken += 1
    scores = scene.past[scene.last_row(Kind.TIME_OUT, Kind.PERIOD_START) + 1 :]
    for team, points in scores[scores["kind"] == Kind.SCORE][["team", "value"]].tolist():
        follow_run(state, team, points)


def _set_arrow(state: State, scene: Scene) -> None:
    table, period = state.table, scene.frame.period
    catches = scene.so_far(Kind.CATCH)["team"]
    table.tip_winner = next((team for team in catches if team in (HOME, AWAY)), HOME)
    table.arrow = (table.tip_winner + period + len(scene.so_far(Kind.HELD_BALL))) % 2
