"""The goalkeeper: his position, his saves, and what he does with the ball in his hands."""

import math

from sim_core.geometry import clamp, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.ball import launch
from sim_core.physics.body import distance_to, head_for, jump, turn_toward
from sim_core.physics.constants import DT
from sim_core.physics.holding import guide
from sim_core.piloting import PICKS_A_SIDE, is_steered, stick_of
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import GROUNDED_S, NOBODY, Hand, Move, Stance
from sim_core.running import go
from sim_core.soccer.discipline import judge_handling
from sim_core.soccer.kicking import take_in_hands
from sim_core.soccer.lookups import (
    announce,
    in_own_box,
    note,
    rating_of,
    stretch_for_ball,
    tactics_of,
    team_of,
    way_of,
)
from sim_core.soccer.possession import claim, register_touch, settle_miss, stand_down
from sim_core.soccer.race import NEVER, SAMPLE_S, ball_at
from sim_core.soccer.state import Model, State, Task

NEAREST_OUT, FARTHEST_OUT = 1.8, 19.0  # m from the middle of his goal
CHIPPED_WITHIN = 38.0  # m: with the ball this near, he dare not leave his line
SETS_WITHIN = 32.0  # m from the ball
DIVE_SPEED = 3.9  # m/s
DIVE_S = 0.55  # the longest that he is in the air before the ball comes
STANDS_FOR = 0.85  # m: a ball this near needs no dive
GOING_NEAR = 0.6  # m outside the frame: he goes for that too
DANGEROUS_ABOVE = 9.0  # m/s
HOLDS_BELOW = (27.0, 13.0)  # m/s: between these, a catch goes from impossible to certain
TIPS_ROUND = 0.7  # the share of parries that carry on past the post or the bar
SEEN_ALL_THE_WAY_S = 1.15  # a ball that takes this long never gets through him
HANDLES_UP_TO, HEIGHT_COSTS = 2.1, 4.0  # m, and the metres that he would back off for each above it
GUESSES_RIGHT = 0.5  # at a penalty


@kernel
def keep_goal(model: Model, state: State, who: int) -> None:
    """On the line from his goal to the ball, the farther out the farther away it is."""
    body, player, team = state.bodies[who], state.players[who], team_of(who)
    goal_x = -way_of(state, who) * model.pitch.half_length
    x, y = (
        (state.focus_x, state.focus_y) if state.holder == NOBODY else (state.ball.x, state.ball.y)
    )
    distance = length(x - goal_x, y)
    sweeps = 0.6 + 0.8 * tactics_of(model, state, team).line_height
    far = (FARTHEST_OUT - NEAREST_OUT) * sweeps * ramp(distance / model.scale, CHIPPED_WITHIN, 90.0)
    out = min((NEAREST_OUT + far) * model.scale + 0.8 * ramp(distance, 25.0, 10.0), 0.5 * distance)
    way_x, way_y = unit(x - goal_x, y)
    # From far out by the goal line there is no shot, only a cross, for which he stays central.
    way_y *= 1.0 - 0.8 * ramp(abs(way_x), 0.45, 0.2) * ramp(distance / model.scale, 14.0, 22.0)
    x = goal_x + math.copysign(max(abs(out * way_x), 0.5), -goal_x)
    pace = 0.5 + distance_to(body, x, out * way_y) * (2.5 if distance < SETS_WITHIN else 0.6)
    go(player.legs, x, out * way_y, min(pace, 6.0))
    turn_toward(body, state.ball.x, state.ball.y, 3.5)
    alert = distance < SETS_WITHIN * model.scale and state.possession.team != team
    player.stance = Stance.READY if alert else Stance.FREE


@kernel
def watch_for_shot(model: Model, state: State, who: int) -> None:
    """Each tick. Anything fast that is heading for his goal gets a save, meant or not."""
    player, body, ball = state.players[who], state.bodies[who], state.ball
    possession, way = state.possession, way_of(state, who)
    if state.holder != NOBODY or player.task >= Task.DIVE or player.tried == possession.touches:
        return
    coming = -ball.vx * way > 1.0 and length(ball.vx, ball.vy) > DANGEROUS_ABOVE
    penalty = state.shot.pending and possession.delivery == Restart.PENALTY
    reaction = model.tuning.keeper_reaction * (1.25 - 0.5 * rating_of(model, state, who).keeping)
    if not coming or state.time < possession.touched_at + (0.06 if penalty else reaction):
        return
    if not in_own_box(model, state, who, body.x, body.y) or not _threatens_goal(model, state):
        return
    if (
        possession.back_pass
        and team_of(possession.last_touch) == team_of(who)
        and player.arrival < NEVER
    ):
        return  # he can get a foot to it, and so has no need to give away a free kick
    when = _passes_him_at(state, who)
    x, y, z = ball_at(state, when)
    if when - state.time > DIVE_S:
        stand_down(state, who)
        go(player.legs, x, y, 4.0)
        return
    player.tried = possession.touches
    if penalty and not _guesses_right(state, who, y):
        y = body.y - math.copysign(2.2, y - body.y)
    _spring(model, state, who, when, (x, y, z))


@kernel
def _guesses_right(state: State, who: int, y: float) -> bool:
    """The side of a penalty that will pass him at `y`. The stick may guess for him."""
    side = stick_of(state.pad)[1]
    if is_steered(state.pilot, who) and abs(side) > PICKS_A_SIDE:
        return side * (y - state.bodies[who].y) > 0.0
    return chance(state.players[who].luck, GUESSES_RIGHT)


@kernel
def _threatens_goal(model: Model, state: State) -> bool:
    forecast, pitch = state.forecast, model.pitch
    if forecast.scores or forecast.in_play >= len(forecast.x):
        return forecast.scores
    exit_y, exit_z = forecast.y[forecast.in_play], forecast.z[forecast.in_play]
    near = (
        abs(exit_y) < pitch.goal_half_width + GOING_NEAR and exit_z < pitch.goal_height + GOING_NEAR
    )
    return near and state.shot.pending


@kernel
def _passes_him_at(state: State, who: int) -> float:
    """When the ball will be nearest to him, at a height that he could reach. A dipping shot
    would clear him where he stands, so he backs toward his line and meets it lower."""
    body, when, best, least = state.bodies[who], state.time, state.time, 1e9
    ends = state.forecast.made_at + state.forecast.in_play * SAMPLE_S
    while when < min(ends, state.time + 2.5):
        x, y, z = ball_at(state, when)
        away = distance_to(body, x, y) + HEIGHT_COSTS * max(0.0, z - HANDLES_UP_TO)
        if away < least:
            best, least = when, away
        when += DT
    return best


@kernel
def _spring(
    model: Model, state: State, who: int, when: float, at: tuple[float, float, float]
) -> None:
    body, player = state.bodies[who], state.players[who]
    seconds, away = max(when - state.time, DT), distance_to(body, at[0], at[1])
    dives = away > STANDS_FOR
    if dives:
        way_x, way_y = unit(at[0] - body.x, at[1] - body.y)
        agility = 0.85 + 0.3 * rating_of(model, state, who).keeping
        speed = clamp((away - STANDS_FOR) / seconds, 1.5, DIVE_SPEED * agility)
        body.vx, body.vy = speed * way_x, speed * way_y
    lift = at[2] - (1.45 if dives else HANDLES_UP_TO)
    jump(body, clamp(lift, 0.12 * dives, 0.6))
    player.task, player.task_ends = Task.DIVE, when
    announce(state, who, Move.DIVE.value if dives else Move.CATCH.value, Hand.BOTH, when, at)


@kernel
def save(model: Model, state: State, who: int) -> None:
    """One tick of a save."""
    player, body, ball = state.players[who], state.bodies[who], state.ball
    move = player.announcement.move
    head_for(
        body,
        body.x + body.vx,
        body.y + body.vy,
        length(body.vx, body.vy) * (move == Move.DIVE),
        0.0,
    )
    turn_toward(body, body.x + 9.0 * body.face_x, body.y + 9.0 * body.face_y, 9.0)
    stretch = stretch_for_ball(model, state, who, move)
    there = stretch < 0.97 and (state.time >= player.task_ends - DT or stretch < 0.5)
    if not there and state.time < player.task_ends + 2.0 * DT:
        return
    player.task = Task.DOWN
    player.task_ends = state.time + (GROUNDED_S if move == Move.DIVE else 0.25)
    pace, skill = length(ball.vx, ball.vy), rating_of(model, state, who).keeping
    beaten = model.tuning.keeper_beaten * ramp(pace, 6.0, 24.0) * (0.3 + stretch) * (1.5 - skill)
    beaten *= ramp(state.time - state.possession.touched_at, SEEN_ALL_THE_WAY_S, 0.4)
    if there and state.holder == NOBODY and not ball.in_net and not chance(player.luck, beaten):
        holds = (
            ramp(pace, HOLDS_BELOW[0], HOLDS_BELOW[1]) * ramp(stretch, 1.15, 0.45) * (0.7 + skill)
        )
        _stop(model, state, who, chance(player.luck, holds))


@kernel
def _stop(model: Model, state: State, who: int, holds: bool) -> None:
    ball, shot, player, possession = state.ball, state.shot, state.players[who], state.possession
    back_pass = possession.back_pass and team_of(possession.last_touch) == team_of(who)
    on_target = shot.pending and state.forecast.scores
    shot.saved = shot.saved or on_target
    announce(state, who, player.announcement.move, Hand.BOTH, state.time, (ball.x, ball.y, ball.z))
    if not holds:
        _parry(model, state, who)
    event = note(state, Kind.SAVE, who)
    event.cause, event.value = shot.row if on_target else NOBODY, holds
    register_touch(model, state, who, holds)
    if holds:
        settle_miss(state)
        claim(state, who)
        take_in_hands(model, state, who)
        if player.announcement.move == Move.DIVE:
            guide(state.hold, (0.35, 0.0, 0.3), state.time + 0.35, (0.0, 0.0, 0.0))
    judge_handling(model, state, who, back_pass)


@kernel
def _parry(model: Model, state: State, who: int) -> None:
    """Out to the side, or on round the post or over the bar."""
    ball, luck, pitch = state.ball, state.players[who].luck, model.pitch
    side, pace = math.copysign(1.0, ball.y + 0.1 * ball.vy), length(ball.vx, ball.vy)
    if not chance(luck, TIPS_ROUND):
        vx = -between(luck, 0.1, 0.4) * ball.vx
        launch(ball, vx, side * pace * between(luck, 0.1, 0.45), between(luck, 0.0, 4.0), 0.0)
        return
    vx = 0.3 * ball.vx
    seconds = max(pitch.half_length - abs(ball.x), 0.3) / max(abs(vx), 1.0)
    if ball.z > 0.7 * pitch.goal_height:
        vz = (pitch.goal_height + 0.9 - ball.z) / seconds + 4.9 * seconds
        launch(ball, vx, 0.3 * ball.vy, min(vz + normal(luck, 0.5), 9.0), 0.0)
    else:
        wide = (pitch.goal_half_width + 1.6 - abs(ball.y)) / seconds + normal(luck, 1.0)
        launch(ball, vx, side * min(wide, 0.6 * pace), between(luck, 0.0, 2.5), 0.0)
