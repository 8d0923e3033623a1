"""Winning the ball from a man, and getting in its way: tackles, slides and blocks."""

import math

from sim_core.geometry import along_segment, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.ball import launch
from sim_core.physics.body import distance_to, head_for, speed_of, turn_toward
from sim_core.physics.constants import DT
from sim_core.recording.events import Kind
from sim_core.recording.frames import GROUNDED_S, NOBODY, Move
from sim_core.soccer.discipline import call_foul, commits_foul, is_caught_offside
from sim_core.soccer.lookups import (
    announce,
    is_keeper,
    is_playing,
    note,
    person_of,
    rating_of,
    stretch_for_ball,
    tactics_of,
    team_of,
    way_of,
)
from sim_core.soccer.possession import let_go, register_touch
from sim_core.soccer.race import ball_at
from sim_core.soccer.state import PLAYERS, Choice, Model, State, Task
from sim_core.soccer.touches import FULL_STRETCH, deflect, foot_for

TACKLE_S, SLIDE_S = 0.22, 0.34  # from the decision to the contact
TACKLES_WITHIN, SLIDES_WITHIN = 1.25, 2.1  # m from the ball, as it will be
SLIDES_ABOVE = 3.5  # m/s
SLIDE_SHARE = 0.12  # of the chances to slide that he takes
OFF_BALANCE_S = 0.55
SHIELDED = 0.35  # what is left of his chance with the man's body in the way
KNOCKED = 4.2  # m/s, the standard deviation of a ball that has been tackled away
NEAR_LINE, INTO_TOUCH = 11.0, 11.0  # m, and m/s at which he sends it over the line
BODY_WIDTH = 0.3  # m from his axis to the ball's centre
BLOCK_REFLEX_S = 0.1
FLIES_ABOVE = 7.0  # m/s: a slower ball is played, not blocked


@kernel
def consider_tackle(model: Model, state: State, who: int, seconds: float) -> None:
    """He has `seconds` in which to make up his mind."""
    player, body = state.players[who], state.bodies[who]
    x, y, z = ball_at(state, state.time + TACKLE_S)
    away = tackling_distance(state, who)
    keenness = 0.6 + 0.8 * tactics_of(model, state, team_of(who)).pressing
    from_goal = length(x + way_of(state, who) * model.pitch.half_length, y) / model.scale
    keenness *= 1.0 + model.tuning.last_ditch * ramp(from_goal, 38.0, 22.0)
    if z > 0.8 or not chance(player.luck, model.tuning.tackle_rate * keenness * seconds):
        return
    if away < TACKLES_WITHIN:
        begin_tackle(model, state, who, False)
    elif (
        away < SLIDES_WITHIN and speed_of(body) > SLIDES_ABOVE and chance(player.luck, SLIDE_SHARE)
    ):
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
    head_for(body, x, y, max(speed_of(body), 2.5), 1.5)
    turn_toward(body, x, y, 5.0)
    if state.time < player.task_ends - 0.5 * DT:
        return
    player.task, player.task_ends = (
        Task.DOWN,
        state.time + (GROUNDED_S if sliding else OFF_BALANCE_S),
    )
    if victim == NOBODY or state.in_hands or team_of(victim) == team_of(who):
        player.task_ends = player.task_ends if sliding else state.time
        return
    move, other = (Move.SLIDE.value if sliding else Move.TACKLE.value), state.bodies[victim]
    share, gap = along_segment(
        other.x - body.x, other.y - body.y, state.ball.x - body.x, state.ball.y - body.y
    )
    through_the_man = 0.0 < share < 1.0 and gap < 0.4
    edge = rating_of(model, state, who).tackling - rating_of(model, state, victim).dribbling
    odds = model.tuning.tackle_success * (1.0 + edge) * (SHIELDED if through_the_man else 1.0)
    if stretch_for_ball(model, state, who, move) < FULL_STRETCH and chance(player.luck, odds):
        _knock_away(model, state, who, move)
        player.task_ends = player.task_ends if sliding else state.time + 0.1
    elif distance_to(body, other.x, other.y) < (1.8 if sliding else 1.4):
        rashness = (1.0 + 0.6 * through_the_man + 0.8 * sliding) * (1.0 - 0.5 * edge)
        if commits_foul(model, state, who, rashness):
            call_foul(model, state, who, victim, 2.0 if sliding else 1.0)


@kernel
def _knock_away(model: Model, state: State, who: int, move: int) -> None:
    ball, body, luck, victim = state.ball, state.bodies[who], state.players[who].luck, state.holder
    announce(
        state, who, move, state.players[who].announcement.hand, state.time, (ball.x, ball.y, ball.z)
    )
    way_x, way_y = unit(ball.x - body.x, ball.y - body.y)
    hardness = between(luck, 0.2, 1.6) * KNOCKED
    vx, vy = (
        hardness * (0.6 * way_x + normal(luck, 0.8)),
        hardness * (0.6 * way_y + normal(luck, 0.8)),
    )
    pitch = model.pitch
    to_touch, to_end = pitch.half_width - abs(ball.y), pitch.half_length - abs(ball.x)
    by_own_line = to_end < NEAR_LINE and ball.x * way_of(state, who) < 0.0
    wide = abs(ball.y) > pitch.goal_area_half_width
    if by_own_line and wide and chance(luck, model.tuning.concedes_corner):
        vx, vy = math.copysign(INTO_TOUCH, ball.x), 0.3 * vy
    elif to_touch < NEAR_LINE * model.scale and chance(luck, model.tuning.safety_first):
        vx, vy = 0.5 * vx, math.copysign(INTO_TOUCH, ball.y)
    launch(ball, vx, vy, 0.0, -length(vx, vy) / model.ball_make.radius)
    note(state, Kind.TACKLE, who).to_player = person_of(state, victim)
    register_touch(model, state, who, True)
    let_go(state)
    state.players[victim].task, state.players[victim].task_ends = Task.DOWN, state.time + 0.35


@kernel
def block_ball(model: Model, state: State) -> None:
    """A flying ball hits whoever is in its way, and those beside it may get a foot there."""
    ball, possession = state.ball, state.possession
    if state.holder != NOBODY or length(ball.vx, ball.vy) < FLIES_ABOVE or ball.z > 2.4:
        return
    for who in range(PLAYERS):
        body, player = state.bodies[who], state.players[who]
        dx, dy = ball.x - body.x, ball.y - body.y
        if abs(dx) > 1.2 or abs(dy) > 1.2 or not is_playing(state, who):
            continue
        expects_it = player.task == Task.CHASE and player.intent.choice != Choice.UNDECIDED
        if expects_it or player.tried == possession.touches or who == possession.last_touch:
            continue
        nearest_now = (dx + ball.vx * DT) * ball.vx + (dy + ball.vy * DT) * ball.vy >= 0.0
        stretch = stretch_for_ball(model, state, who, Move.TACKLE)
        if not nearest_now or stretch > FULL_STRETCH or (is_keeper(who) and state.shot.pending):
            continue
        player.tried = possession.touches
        if _gets_in_the_way(model, state, who, length(dx, dy), stretch):
            if not is_caught_offside(model, state, who):
                deflect(model, state, who, between(player.luck, -0.25, 0.75))
            return


@kernel
def _gets_in_the_way(model: Model, state: State, who: int, distance: float, stretch: float) -> bool:
    player, ball, possession = state.players[who], state.ball, state.possession
    if team_of(who) == team_of(possession.last_touch):
        return distance < 0.5 * BODY_WIDTH  # a team-mate gets out of the way if he can
    if distance < BODY_WIDTH:
        return True
    ready = ramp(state.time - possession.touched_at, 0.0, 2.0 * BLOCK_REFLEX_S) * ramp(
        stretch, 1.4, 0.4
    )
    odds = model.tuning.block_shot if state.shot.pending else model.tuning.block_pass
    if player.task == Task.DOWN or not chance(player.luck, odds * ready):
        return False
    foot = foot_for(model, state, who, ball.x, ball.y)
    move = Move.TACKLE.value if ball.z < 1.1 else Move.HEADER.value
    announce(state, who, move, foot, state.time, (ball.x, ball.y, ball.z))
    return True
