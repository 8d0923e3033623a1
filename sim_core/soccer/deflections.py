"""A ball that comes off a man: too hot to control, or blocked on its way past."""

import math

from sim_core.geometry import capped, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.ball import launch
from sim_core.physics.constants import DT
from sim_core.recording.announcing import announce_touch
from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY, Move
from sim_core.soccer.discipline import is_caught_offside
from sim_core.soccer.footwork import FULL_STRETCH, foot_for
from sim_core.soccer.journal import note
from sim_core.soccer.lookups import (
    is_keeper,
    is_playing,
    own_goal_of,
    rating_of,
    stretch_for_ball,
    team_of,
    way_of,
)
from sim_core.soccer.possession import let_go, register_touch, stand_down
from sim_core.soccer.state import PLAYERS, Choice, Model, State, Task

# A first touch.
TOO_HOT = (13.0, 27.0)  # m/s: between these, a ball meant for someone else gets harder to control
EXPECTED_SEEMS_SLOWER = 7.0  # m/s
LUNGING, LIVELY, LUNGE_SPILLS = (0.65, 1.0), (3.0, 12.0), 0.55  # a stretch, m/s, and a chance
POOREST_CONTROL, CONTROL_SAVES = 1.4, 0.8  # a factor on that
# A block.
FLIES_ABOVE = 7.0  # m/s: a slower ball is played, not blocked
OVER_EVERYONE, PAST_HIM, HEADS_ABOVE = 2.4, 1.2, 1.1  # m: up, away, and up
BODY_WIDTH = 0.3  # m from his axis to the ball's centre
BLOCK_REFLEX_S = 0.1
BLOCK_STRETCH = (1.4, 0.4)  # from hopeless to easy
# How it comes off. Shares of its velocity:
MISCONTROLLED, BLOCKED, GLANCES_ON, MOST_KEPT = (0.05, 0.55), (-0.25, 0.75), (0.6, 0.9), 0.9
GLANCE = 3.8  # m/s, the standard deviation that a deflection adds
GLANCE_GROWS = (-4.0, 18.0)  # m/s of the ball
HIS_OWN_ADDS, POPS_UP = 2.0, 1.0  # m/s
BLOCKS_BEHIND_WITHIN = 1.4  # times the depth of the box
GOING_AWAY = 0.5  # m upfield for each across


@kernel
def is_too_hot(model: Model, state: State, who: int, move: int) -> bool:
    ball, body, rating = state.ball, state.bodies[who], rating_of(model, state, who)
    pace = length(length(ball.vx - body.vx, ball.vy - body.vy), ball.vz)
    if who == state.possession.receiver or move == Move.HEADER:
        pace -= EXPECTED_SEEMS_SLOWER
    lunging = ramp(stretch_for_ball(model, state, who, move), *LUNGING) * ramp(pace, *LIVELY)
    odds = ramp(pace, *TOO_HOT) + LUNGE_SPILLS * lunging
    odds *= POOREST_CONTROL - CONTROL_SAVES * rating.control
    return chance(state.players[who].luck, odds)


@kernel
def block_ball(model: Model, state: State) -> None:
    """A flying ball hits whoever is in its way, and those beside it may get a foot there."""
    ball, possession = state.ball, state.possession
    if state.holder != NOBODY or length(ball.vx, ball.vy) < FLIES_ABOVE or ball.z > OVER_EVERYONE:
        return
    for who in range(PLAYERS):
        body, player = state.bodies[who], state.players[who]
        dx, dy = ball.x - body.x, ball.y - body.y
        if abs(dx) > PAST_HIM or abs(dy) > PAST_HIM or not is_playing(state, who):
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
                deflect(model, state, who, between(player.luck, *BLOCKED))
            return


@kernel
def _gets_in_the_way(model: Model, state: State, who: int, distance: float, stretch: float) -> bool:
    player, ball, possession = state.players[who], state.ball, state.possession
    if team_of(who) == team_of(possession.last_touch):
        return distance < 0.5 * BODY_WIDTH  # a team-mate gets out of the way if he can
    if distance < BODY_WIDTH:
        return True
    ready = ramp(state.time - possession.touched_at, 0.0, 2.0 * BLOCK_REFLEX_S)
    ready *= ramp(stretch, *BLOCK_STRETCH)
    odds = model.tuning.block_shot if state.shot.pending else model.tuning.block_pass
    if player.task == Task.DOWN or not chance(player.luck, odds * ready):
        return False
    foot = foot_for(model, state, who, ball.x, ball.y)
    move = Move.TACKLE.value if ball.z < HEADS_ABOVE else Move.HEADER.value
    announce_touch(state, who, move, foot)
    return True


@kernel
def deflect(model: Model, state: State, who: int, carries_on: float) -> None:
    """The ball comes off him, keeping that share of its velocity."""
    ball, luck = state.ball, state.players[who].luck
    note_stop(state, who, Move.TACKLE)
    glance = GLANCE * ramp(length(ball.vx, ball.vy), *GLANCE_GROWS)
    vx = carries_on * ball.vx + normal(luck, glance)
    vy = carries_on * ball.vy + normal(luck, glance)
    if _glances_behind(model, state, who):
        vx, vy = _behind(model, state, who)
    vx, vy = capped(vx, vy, MOST_KEPT * length(ball.vx, ball.vy) + HIS_OWN_ADDS)
    launch(ball, vx, vy, max(0.0, normal(luck, glance) + POPS_UP), 0.0)
    note(state, Kind.DEFLECTION, who)
    register_touch(model, state, who, False)
    let_go(state)
    stand_down(state, who)


@kernel
def note_stop(state: State, who: int, move: int) -> None:
    """He is about to end an opponent's shot."""
    shot = state.shot
    if not shot.pending or shot.saved or shot.blocked or team_of(shot.shooter) == team_of(who):
        return
    if is_keeper(who) and state.forecast.scores:
        shot.saved = True
        event = note(state, Kind.SAVE, who)
        event.cause, event.value = shot.row, move == Move.CATCH
    elif not is_keeper(who):
        shot.blocked = True
        note(state, Kind.BLOCK, who).cause = shot.row


@kernel
def _glances_behind(model: Model, state: State, who: int) -> bool:
    """Near his own goal, he blocks so that the ball goes on out of play and not back into it."""
    ball, pitch, way = state.ball, model.pitch, way_of(state, who)
    wide = abs(ball.y) > pitch.goal_area_half_width
    near = ball.x * way < BLOCKS_BEHIND_WITHIN * pitch.box_depth - pitch.half_length
    incoming = ball.vx * way < GOING_AWAY * abs(ball.vy)
    if not near or not incoming or not (wide or state.shot.pending):
        return False
    return chance(state.players[who].luck, model.tuning.concedes_corner)


@kernel
def _behind(model: Model, state: State, who: int) -> tuple[float, float]:
    """The velocity of a ball that glances on past the nearer post."""
    ball, pitch, luck = state.ball, model.pitch, state.players[who].luck
    aside = max(abs(ball.y), pitch.goal_area_half_width) + normal(luck, pitch.goal_half_width)
    to_x, to_y = own_goal_of(model, state, who), math.copysign(aside, ball.y)
    way_x, way_y = unit(to_x - ball.x, to_y - ball.y)
    speed = between(luck, *GLANCES_ON) * length(ball.vx, ball.vy)
    return speed * way_x, speed * way_y
