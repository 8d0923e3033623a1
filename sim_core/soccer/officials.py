"""Where the referee and his assistants run."""

import math

from sim_core.geometry import clamp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.frames import GROUNDED_S, HOME, Move
from sim_core.running import go
from sim_core.soccer.state import REFEREE, Model, State

BEHIND_PLAY, BESIDE_PLAY = 9.0, 11.0  # m
FOLLOWS_X, FOLLOWS_Y = 0.85, 0.45  # m that he moves for each that the play does
CROSSES_OVER, LEANS_WITH_PLAY = 15.0, 0.6  # m from halfway to the end of his diagonal; a share
SHOWS_CARD_FROM = 1.8  # m
OFF_THE_PITCH, SHORT_OF_FLAG = 1.0, 2.0  # m, for an assistant
STROLL, CLOSES, TOP_PACE = 0.3, 0.6, 6.0  # m/s; the second for each metre to go
WATCHES_BALL = 1.8  # m/s up to which he faces it


@kernel
def position_officials(model: Model, state: State) -> None:
    """The referee trails the play on a diagonal; an assistant keeps level with offside."""
    pitch, way = model.pitch, state.teams[state.possession.team].attacks
    edge = pitch.half_length - pitch.box_depth
    x = clamp(FOLLOWS_X * state.focus_x - way * BEHIND_PLAY * model.scale, -edge, edge)
    side = clamp(x / CROSSES_OVER + LEANS_WITH_PLAY * way, -1.0, 1.0)
    y = FOLLOWS_Y * state.focus_y + BESIDE_PLAY * model.scale * side
    told = state.players[REFEREE].announcement
    if told.move == Move.SHOW_CARD and state.time < told.contact_time + GROUNDED_S:
        x, y = told.x - SHOWS_CARD_FROM * way, told.y
    _run_to(state, REFEREE, x, y)
    for place, end in enumerate((1.0, -1.0)):
        attackers = HOME if state.teams[HOME].attacks == end else 1 - HOME
        x = end * min(state.teams[attackers].offside_line, pitch.half_length - SHORT_OF_FLAG)
        y = math.copysign(pitch.half_width + OFF_THE_PITCH, -end)
        _run_to(state, REFEREE + 1 + place, x, y)


@kernel
def _run_to(state: State, who: int, x: float, y: float) -> None:
    body = state.bodies[who]
    go(state.players[who].legs, x, y, min(STROLL + CLOSES * distance_to(body, x, y), TOP_PACE))
    turn_toward(body, state.ball.x, state.ball.y, WATCHES_BALL)
