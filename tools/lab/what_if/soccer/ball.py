"""Where the ball is, and who has it."""

from sim_core.physics.ball import launch
from sim_core.recording.frames import NOBODY
from sim_core.soccer.kicking import take_in_hands
from sim_core.soccer.lookups import members, nearest
from sim_core.soccer.state import Model, State
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.squads import Bodies

AT_HIS_FEET = 0.5  # m


def place_ball(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    """One that the tracking has lost is at the feet of the likeliest man."""
    frame, ball = scene.frame, state.ball
    state.holder = bodies.get(frame.holder, NOBODY)
    if frame.ball_unseen and frame.live:
        if state.holder == NOBODY:
            state.holder = nearest(state, members(state.possession.team), ball.x, ball.y, NOBODY)
        body = state.bodies[state.holder]
        ball.x, ball.y = body.x + AT_HIS_FEET * body.face_x, body.y + AT_HIS_FEET * body.face_y
        ball.z = model.ball_make.radius
        launch(ball, body.vx, body.vy, 0.0, 0.0)
    elif state.holder != NOBODY and frame.grip:
        take_in_hands(model, state, state.holder)
    pitch = model.pitch
    between_posts = abs(ball.y) < pitch.goal_half_width and ball.z < pitch.goal_height
    ball.in_net = between_posts and abs(ball.x) > pitch.half_length + model.ball_make.radius
