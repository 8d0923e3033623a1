"""The steered man without the ball: running, and going in for a tackle."""

from sim_core.actions import nth
from sim_core.kernel import kernel
from sim_core.pad import Button
from sim_core.physics.body import speed_of, turn_toward
from sim_core.piloting import pace_of, points_away, run_with_stick, stick_of
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go
from sim_core.soccer.challenges import (
    SLIDES_ABOVE,
    SLIDES_WITHIN,
    TACKLE_S,
    TACKLES_WITHIN,
    begin_tackle,
    tackling_distance,
)
from sim_core.soccer.lookups import is_keeper, team_of
from sim_core.soccer.race import NEVER, ball_at
from sim_core.soccer.state import Model, State

RUN_OFF = 1.0  # m beyond the lines
WATCHES_BALL = 1.8  # m/s, up to which he faces it
GOES_IN_WITHIN = 6.0  # m: from here, a tackle takes him to the ball
UPON_HIM_S = 0.25  # a ball this near in time is played, wherever the stick points


@kernel
def is_steered_away(state: State, who: int) -> bool:
    """From a ball that he could go for. He always meets a pass that is meant for him."""
    arrival = state.players[who].arrival
    if who == state.possession.receiver or arrival >= NEVER or arrival < state.time + UPON_HIM_S:
        return False
    x, y, _ = ball_at(state, arrival)
    return points_away(state.pad, state.bodies[who], x, y)


@kernel
def run_free(model: Model, state: State, who: int) -> None:
    player, body, pad = state.players[who], state.bodies[who], state.pad
    if stick_of(pad)[2] == 0.0 and (is_keeper(who) or player.stance == Stance.WALL):
        return  # left alone, he keeps goal, or his place in the wall
    max_x, max_y = model.pitch.half_length + RUN_OFF, model.pitch.half_width + RUN_OFF
    run_with_stick(pad, player.legs, body, pace_of(pad, body), (-max_x, max_x, max_y))
    turn_toward(body, state.ball.x, state.ball.y, WATCHES_BALL)
    if speed_of(body) > WATCHES_BALL:
        player.stance = Stance.FREE


@kernel
def go_in(model: Model, state: State, who: int) -> None:
    """A tackle has been asked for. At a sprint he slides, if it is too far to stay up."""
    if state.holder == NOBODY or state.in_hands or team_of(state.holder) == team_of(who):
        return
    if is_keeper(who):  # no keeper tackles: if he were sent off, nobody could take his place
        return
    body, away = state.bodies[who], tackling_distance(state, who)
    slides = state.pad.sprint and speed_of(body) > SLIDES_ABOVE and away < SLIDES_WITHIN
    if away < TACKLES_WITHIN or slides:
        begin_tackle(model, state, who, away >= TACKLES_WITHIN)
        state.pad.button = Button.NONE
    elif away < GOES_IN_WITHIN:
        x, y, _ = ball_at(state, state.time + 2.0 * TACKLE_S)
        go(state.players[who].legs, x, y, body.top_speed)
        nth(state.players[who].legs, 0).exit_speed = speed_of(state.bodies[state.holder])
