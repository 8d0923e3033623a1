"""Putting a man or the ball in place at once: for a period's start, or as a last resort."""

from sim_core.basketball.possession import give_ball
from sim_core.basketball.skills.carrying import HOLD_AHEAD, HOLD_HEIGHT
from sim_core.basketball.state import Model, State
from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.physics.ball import launch
from sim_core.physics.body import set_down, turn_toward
from sim_core.recording.frames import Move


@kernel
def stand_at(state: State, who: int, x: float, y: float, look_x: float, look_y: float) -> None:
    body, player = state.bodies[who], state.players[who]
    if not body.present:
        return
    set_down(body, x, y)
    body.face_x, body.face_y = unit(look_x - x, look_y - y)
    turn_toward(body, look_x, look_y, 1.0)
    player.legs.count, player.announcement.move = 0, Move.NONE
    player.seen_vx = player.seen_vy = 0.0


@kernel
def hand_ball_to(model: Model, state: State, who: int) -> None:
    ball, body = state.ball, state.bodies[who]
    ball.x, ball.y = body.x + HOLD_AHEAD * body.face_x, body.y + HOLD_AHEAD * body.face_y
    ball.z, ball.in_net = HOLD_HEIGHT * state.ratings[who].height, False
    launch(ball, 0.0, 0.0, 0.0, 0.0)
    give_ball(model, state, who)
