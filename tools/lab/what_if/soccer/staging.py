"""The steps that build the state, in their order."""

from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.header import Person
from sim_core.soccer.bench import tire
from sim_core.soccer.pitch import Pitch, pitch_for
from sim_core.soccer.possession import update_offside_line
from sim_core.soccer.state import BODIES, PLAYERS, Model, Phase, State
from sim_core.soccer.team_sheet import TeamSheet
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.soccer.ball import place_ball
from tools.lab.what_if.soccer.books import mind_the_bench, read_cards, set_scoreboard
from tools.lab.what_if.soccer.live import go_live
from tools.lab.what_if.soccer.people import field_team, pose
from tools.lab.what_if.soccer.restarts import await_restart
from tools.lab.what_if.squads import Bodies, Squad

OFFICIALS_NEEDED: tuple[Person, ...] = ()  # they never touch the ball, so they may go unseen


def dressed(squad: Squad, sheet: TeamSheet) -> list[int]:
    """A column for each of the sheet's people."""
    return [*squad.people, *[NOBODY] * len(sheet.people)][: len(sheet.people)]


def stage(
    model: Model, state: State, scene: Scene, squads: list[Squad], columns: list[int]
) -> None:
    """`columns` are by the engine's person."""
    model.pitch = pitch_for(scene.header.rules, scene.header.lines)
    model.scale = model.pitch.half_length / Pitch.half_length
    set_scoreboard(model, state, scene)
    state.possession.team = scene.team_in_possession
    scene.set_ball(state.ball, model.ball_make.radius)
    state.focus_x, state.focus_y = state.ball.x, state.ball.y
    bodies: Bodies = {}
    for team, squad in enumerate(squads):
        bodies |= field_team(model, state, scene, team, squad, columns)
        mind_the_bench(model, state, scene, team, columns)
    for who in range(PLAYERS, BODIES):
        if (column := columns[state.players[who].person]) != NOBODY:
            pose(state, scene, who, column)
    read_cards(state, scene, bodies)
    tire(model, state, 0.0)
    for team in (HOME, AWAY):
        update_offside_line(state, team)
    place_ball(model, state, scene, bodies)
    if (end := scene.period_ended) is not None:
        state.phase, state.stoppage.since = Phase.PERIOD_OVER, end.time
    elif scene.frame.live:
        go_live(model, state, scene, bodies)
    else:
        await_restart(model, state, scene, bodies)
