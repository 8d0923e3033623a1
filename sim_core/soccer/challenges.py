"""Winning the ball from a man: tackles and slides."""

import math

from sim_core.geometry import along_segment, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.ball import launch
from sim_core.physics.body import distance_to, head_for, speed_of, turn_toward
from sim_core.physics.constants import DT
from sim_core.recording.announcing import announce, announce_touch, person_of
from sim_core.recording.events import Kind
from sim_core.recording.frames import GROUNDED_S, NOBODY, Move
from sim_core.soccer.discipline import call_foul, commits_foul
from sim_core.soccer.footwork import FULL_STRETCH, foot_for
from sim_core.soccer.journal import note
from sim_core.soccer.lookups import (
    rating_of,
    stretch_for_ball,
    tactics_of,
    target_of,
    team_of,
    way_of,
)
from sim_core.soccer.possession import let_go, register_touch
from sim_core.soccer.race import ball_at
from sim_core.soccer.state import Model, State, Task

# Going in.
TACKLE_S, SLIDE_S = 0.22, 0.34  # from the decision to the contact
TACKLES_WITHIN, SLIDES_WITHIN, TOO_HIGH = 1.25, 2.1, 0.8  # m, of the ball as it will be
SLIDES_ABOVE = 3.5  # m/s
SLIDE_SHARE = 0.12  # of the chances to slide that he takes
MEEKEST, PRESSING_ADDS = 0.6, 0.8  # factors on the tuning's rate
LAST_DITCH = (38.0, 22.0)  # m from his goal
LUNGE_PACE, LUNGE_CARRIES_ON, SQUARED_UP = 2.5, 1.5, 5.0  # m/s
# What comes of it.
OFF_BALANCE_S, RECOVERS_S, ROBBED_S = 0.55, 0.1, 0.35  # having missed, won it, and lost it
SHIELDS_WITHIN = 0.4  # m from his way to the ball
SHIELDED = 0.35  # what is left of his chance with the man's body in the way
TRIPS_WITHIN, SLIDE_TRIPS_WITHIN = 1.4, 1.8  # m
THROUGH_THE_MAN_ADDS, SLIDING_ADDS, EDGE_SPARES = 0.6, 0.8, 0.5  # shares of his rashness
SLIDE_SEVERITY = 2.0
# Where the ball goes.
KNOCKED = 4.2  # m/s, the standard deviation of a ball that has been tackled away
HARDNESS, AWAY_FROM_HIM, ANY_WAY = (0.2, 1.6), 0.6, 0.8  # shares of that
NEAR_LINE, INTO_TOUCH = 11.0, 11.0  # m, and m/s at which he sends it over the line
ALONG_END_LINE, ALONG_TOUCHLINE = 0.3, 0.5  # the share of its other speed that it then keeps


@kernel
def consider_tackle(model: Model, state: State, who: int, seconds: float) -> None:
    """He has `seconds` in which to make up his mind."""
    player, body = state.players[who], state.bodies[who]
    x, y, z = ball_at(state, state.time + TACKLE_S)
    away = tackling_distance(state, who)
    keenness = MEEKEST + PRESSING_ADDS * tactics_of(model, state, team_of(who)).pressing
    from_goal = length(x + target_of(model, state, who), y) / model.scale
    keenness *= 1.0 + model.tuning.last_ditch * ramp(from_goal, *LAST_DITCH)
    if z > TOO_HIGH or not chance(player.luck, model.tuning.tackle_rate * keenness * seconds):
        return
    can_slide = away < SLIDES_WITHIN and speed_of(body) > SLIDES_ABOVE
    if away < TACKLES_WITHIN:
        begin_tackle(model, state, who, False)
    elif can_slide and chance(player.luck, SLIDE_SHARE):
        begin_tackle(model, state, who, True)


@kernel
def tackling_distance(state: State, who: int) -> float:
    """Metres from him to the ball, as they would be at a tackle begun now."""
    body, (x, y, _) = state.bodies[who], ball_at(state, state.time + TACKLE_S)
    return length(x - body.x - TACKLE_S * body.vx, y - body.y - TACKLE_S * body.vy)


@kernel
def begin_tackle(model: Model, state: State, who: int, sliding: bool) -> None:
    player, (x, y, _) = state.players[who], ball_at(state, state.time + TACKLE_S)
    player.task = Task.SLIDE.value if sliding else Task.TACKLE.value
    player.task_ends = state.time + (SLIDE_S if sliding else TACKLE_S)
    move = Move.SLIDE.value if sliding else Move.TACKLE.value
    where = ball_at(state, player.task_ends)
    announce(state, who, move, foot_for(model, state, who, x, y), player.task_ends, where)


@kernel
def tackle(model: Model, state: State, who: int) -> None:
    """One tick of a standing or a sliding tackle."""
    player, body, victim = state.players[who], state.bodies[who], state.holder
    sliding = player.task == Task.SLIDE
    x, y, _ = ball_at(state, player.task_ends)
    head_for(body, x, y, max(speed_of(body), LUNGE_PACE), LUNGE_CARRIES_ON)
    turn_toward(body, x, y, SQUARED_UP)
    if state.time < player.task_ends - 0.5 * DT:
        return
    player.task = Task.DOWN
    player.task_ends = state.time + (GROUNDED_S if sliding else OFF_BALANCE_S)
    if victim == NOBODY or state.in_hands or team_of(victim) == team_of(who):
        player.task_ends = player.task_ends if sliding else state.time
    else:
        _meet_man(model, state, who, sliding)


@kernel
def _meet_man(model: Model, state: State, who: int, sliding: bool) -> None:
    """He takes the ball, the man or neither."""
    player, body, victim = state.players[who], state.bodies[who], state.holder
    move, other = (Move.SLIDE.value if sliding else Move.TACKLE.value), state.bodies[victim]
    share, gap = along_segment(
        other.x - body.x, other.y - body.y, state.ball.x - body.x, state.ball.y - body.y
    )
    through_the_man = 0.0 < share < 1.0 and gap < SHIELDS_WITHIN
    edge = rating_of(model, state, who).tackling - rating_of(model, state, victim).dribbling
    odds = model.tuning.tackle_success * (1.0 + edge) * (SHIELDED if through_the_man else 1.0)
    if stretch_for_ball(model, state, who, move) < FULL_STRETCH and chance(player.luck, odds):
        _knock_away(model, state, who, move)
        player.task_ends = player.task_ends if sliding else state.time + RECOVERS_S
    elif distance_to(body, other.x, other.y) < (SLIDE_TRIPS_WITHIN if sliding else TRIPS_WITHIN):
        rashness = 1.0 + THROUGH_THE_MAN_ADDS * through_the_man + SLIDING_ADDS * sliding
        rashness *= 1.0 - EDGE_SPARES * edge
        if commits_foul(model, state, who, rashness):
            call_foul(model, state, who, victim, SLIDE_SEVERITY if sliding else 1.0)


@kernel
def _knock_away(model: Model, state: State, who: int, move: int) -> None:
    ball, body, luck, victim = state.ball, state.bodies[who], state.players[who].luck, state.holder
    announce_touch(state, who, move, state.players[who].announcement.hand)
    way_x, way_y = unit(ball.x - body.x, ball.y - body.y)
    hardness = between(luck, *HARDNESS) * KNOCKED
    vx = hardness * (AWAY_FROM_HIM * way_x + normal(luck, ANY_WAY))
    vy = hardness * (AWAY_FROM_HIM * way_y + normal(luck, ANY_WAY))
    pitch = model.pitch
    to_touch, to_end = pitch.half_width - abs(ball.y), pitch.half_length - abs(ball.x)
    by_own_line = to_end < NEAR_LINE and ball.x * way_of(state, who) < 0.0
    wide = abs(ball.y) > pitch.goal_area_half_width
    if by_own_line and wide and chance(luck, model.tuning.concedes_corner):
        vx, vy = math.copysign(INTO_TOUCH, ball.x), ALONG_END_LINE * vy
    elif to_touch < NEAR_LINE * model.scale and chance(luck, model.tuning.safety_first):
        vx, vy = ALONG_TOUCHLINE * vx, math.copysign(INTO_TOUCH, ball.y)
    launch(ball, vx, vy, 0.0, -length(vx, vy) / model.ball_make.radius)
    note(state, Kind.TACKLE, who).to_player = person_of(state, victim)
    register_touch(model, state, who, True)
    let_go(state)
    state.players[victim].task, state.players[victim].task_ends = Task.DOWN, state.time + ROBBED_S
