"""The steps that build the state, in their order."""

from sim_core.basketball.match import REFEREES
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import (
    stop_play,
)
from sim_core.basketball.state import Model, State
from sim_core.basketball.team_sheet import SQUAD, TeamSheet
from tools.lab.what_if.basketball.ball import follow_shot, place_ball, set_possession
from tools.lab.what_if.basketball.books import keep_the_books
from tools.lab.what_if.basketball.live import go_live
from tools.lab.what_if.basketball.people import take_the_floor
from tools.lab.what_if.basketball.restarts import await_restart, is_throwing_in, throw_in_from_there
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.squads import Squad

OFFICIALS_NEEDED = REFEREES  # they hand the ball over


def dressed(squad: Squad, sheet: TeamSheet) -> list[int]:
    return squad.people[:SQUAD]


def stage(
    model: Model, state: State, scene: Scene, squads: list[Squad], columns: list[int]
) -> None:
    """`columns` are by the engine's person."""
    keep_the_books(model, state, scene, columns)
    bodies = take_the_floor(model, state, scene, squads, columns)
    set_possession(state, scene, bodies)
    place_ball(model, state, scene, bodies)
    follow_shot(model, state, scene, bodies)
    if (end := scene.period_ended) is not None:
        stop_play(state, Phase.PERIOD_OVER)
        state.phase_since = end.time
    elif scene.frame.live and is_throwing_in(model, state, scene):
        throw_in_from_there(model, state)
    elif scene.frame.live or state.shot.pending:
        go_live(model, state, scene, bodies)
    else:
        await_restart(model, state, scene, bodies)
