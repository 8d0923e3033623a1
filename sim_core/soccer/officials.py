"""Where the referee and his assistants run."""

import math

from sim_core.geometry import clamp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.frames import HOME, Move
from sim_core.running import go
from sim_core.soccer.state import REFEREE, Model, State

BEHIND_PLAY, BESIDE_PLAY = 9.0, 11.0  # m
OFF_THE_PITCH = 1.0  # m
TOP_PACE = 6.0  # m/s


@kernel
def position_officials(model: Model, state: State) -> None:
    """The referee trails the play on a diagonal; an assistant keeps level with offside."""
    pitch, way = model.pitch, state.teams[state.possession.team].attacks
    edge = pitch.half_length - pitch.box_depth
    x = clamp(0.85 * state.focus_x - way * BEHIND_PLAY * model.scale, -edge, edge)
    y = 0.45 * state.focus_y + BESIDE_PLAY * model.scale * clamp(x / 15.0 + 0.6 * way, -1.0, 1.0)
    told = state.players[REFEREE].announcement
    if told.move == Move.SHOW_CARD and state.time < told.contact_time + 1.5:
        x, y = told.x - 1.8 * way, told.y
    _run_to(state, REFEREE, x, y)
    for place, end in enumerate((1.0, -1.0)):
        attackers = HOME if state.teams[HOME].attacks == end else 1 - HOME
        x = end * min(state.teams[attackers].offside_line, pitch.half_length - 2.0)
        _run_to(
            state, REFEREE + 1 + place, x, math.copysign(pitch.half_width + OFF_THE_PITCH, -end)
        )


@kernel
def _run_to(state: State, who: int, x: float, y: float) -> None:
    body = state.bodies[who]
    go(state.players[who].legs, x, y, min(0.3 + 0.6 * distance_to(body, x, y), TOP_PACE))
    turn_toward(body, state.ball.x, state.ball.y, 1.8)
