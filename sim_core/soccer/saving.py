"""A save: seeing the shot, the dive, and the catch or the parry."""

import math

from sim_core.geometry import clamp, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.ball import launch
from sim_core.physics.body import distance_to, head_for, jump, speed_of, turn_toward
from sim_core.physics.constants import DT
from sim_core.physics.holding import AT_REST, guide
from sim_core.piloting import PICKS_A_SIDE, is_steered, stick_of
from sim_core.recording.announcing import announce, announce_touch
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import GROUNDED_S, NOBODY, Hand, Move
from sim_core.running import go
from sim_core.skill import clumsiness
from sim_core.soccer.discipline import judge_handling
from sim_core.soccer.footwork import FAR_OFF, NEVER_TURNS
from sim_core.soccer.journal import note
from sim_core.soccer.kicking import take_in_hands
from sim_core.soccer.lookups import in_own_box, is_back_pass, rating_of, stretch_for_ball, way_of
from sim_core.soccer.possession import claim, register_touch, settle_miss, stand_down
from sim_core.soccer.race import NEVER, SAMPLE_S, ball_at
from sim_core.soccer.state import Model, State, Task

# Seeing it.
DANGEROUS_ABOVE, TOWARD_GOAL = 9.0, 1.0  # m/s
GOING_NEAR = 0.6  # m outside the frame: he goes for that too
SLOWEST_REACTION, SKILL_QUICKENS = 1.25, 0.5  # factors on the tuning's
READS_AHEAD_S = 2.5
HANDLES_UP_TO, HEIGHT_COSTS = 2.1, 4.0  # m, and the metres that he would back off for each above it
SHIFTS_ACROSS = 4.0  # m/s, while there is time to
PENALTY_REACTION_S, GUESSES_RIGHT, WRONG_WAY = 0.06, 0.5, 2.2  # s, a chance, and m
# The dive.
STANDS_FOR = 0.85  # m: a ball this near needs none
SLOWEST_DIVE, DIVE_SPEED = 1.5, 3.9  # m/s
LEAST_AGILITY, SKILL_ADDS = 0.85, 0.3  # factors on that
DIVE_S = 0.55  # the longest that he is in the air before the ball comes
DIVES_UP_TO, LOWEST_DIVE, BEST_LEAP = 1.45, 0.12, 0.6  # m: his hands with no leap, and his leap
STEADIES_S = 0.25  # after a save on his feet
# Stopping it.
FINGERTIPS, AT_HIM = 0.97, 0.5  # of his reach
FIERCE, UNSEEN_S = (6.0, 24.0), (1.15, 0.4)  # m/s and s of flight, over which it gets through more
THROUGH_HIM = 0.3  # the stretch that even a ball straight at him counts for
HOLDS_BELOW, HOLDS_WITHIN = (27.0, 13.0), (1.15, 0.45)  # m/s and stretch: impossible to certain
POOREST_HANDS = 0.7
SMOTHERED, SMOTHERS_S = (0.35, 0.0, 0.3), 0.35  # m ahead, left and up
# A parry.
SIDE_READ_S = 0.1
PARRIED_BACK, PARRIED_ASIDE, PARRIED_UP = (0.1, 0.4), (0.1, 0.45), 4.0  # shares, and m/s at most
TIPS_ROUND = 0.7  # the share of parries that carry on past the post or the bar
TIP_KEEPS, MOST_ASIDE = 0.3, 0.6  # of its speed
TIPS_OVER_ABOVE = 0.7  # of the goal's height
LEAST_TO_LINE, OVER_BAR, ROUND_POST = 0.3, 0.9, 1.6  # m
OVER_SPREAD, ROUND_SPREAD, HARDEST_TIP, TIPPED_UP = 0.5, 1.0, 9.0, 2.5  # m/s
HALF_GRAVITY = 4.9  # m/s²


@kernel
def watch_for_shot(model: Model, state: State, who: int) -> None:
    """Each tick. Anything fast that is heading for his goal gets a save, meant or not."""
    player, body, ball = state.players[who], state.bodies[who], state.ball
    possession, way = state.possession, way_of(state, who)
    if state.holder != NOBODY or player.task >= Task.DIVE or player.tried == possession.touches:
        return
    coming = -ball.vx * way > TOWARD_GOAL and length(ball.vx, ball.vy) > DANGEROUS_ABOVE
    penalty = state.shot.pending and possession.delivery == Restart.PENALTY
    slowness = SLOWEST_REACTION - SKILL_QUICKENS * rating_of(model, state, who).keeping
    reaction = PENALTY_REACTION_S if penalty else model.tuning.keeper_reaction * slowness
    if not coming or state.time < possession.touched_at + reaction:
        return
    if not in_own_box(model, state, who, body.x, body.y) or not _threatens_goal(model, state):
        return
    if is_back_pass(state, who) and player.arrival < NEVER:
        return  # he can get a foot to it, and so has no need to give away a free kick
    when = _passes_him_at(state, who)
    x, y, z = ball_at(state, when)
    if when - state.time > DIVE_S:
        stand_down(state, who)
        go(player.legs, x, y, SHIFTS_ACROSS)
        return
    player.tried = possession.touches
    if penalty and not _guesses_right(state, who, y):
        y = body.y - math.copysign(WRONG_WAY, y - body.y)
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
    by_the_posts = abs(exit_y) < pitch.goal_half_width + GOING_NEAR
    return by_the_posts and exit_z < pitch.goal_height + GOING_NEAR and state.shot.pending


@kernel
def _passes_him_at(state: State, who: int) -> float:
    """When the ball will be nearest to him, at a height that he could reach. A dipping shot
    would clear him where he stands, so he backs toward his line and meets it lower."""
    body, when, best, least = state.bodies[who], state.time, state.time, 1e9
    ends = state.forecast.made_at + state.forecast.in_play * SAMPLE_S
    while when < min(ends, state.time + READS_AHEAD_S):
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
        agility = LEAST_AGILITY + SKILL_ADDS * rating_of(model, state, who).keeping
        speed = clamp((away - STANDS_FOR) / seconds, SLOWEST_DIVE, DIVE_SPEED * agility)
        body.vx, body.vy = speed * way_x, speed * way_y
    lift = at[2] - (DIVES_UP_TO if dives else HANDLES_UP_TO)
    jump(body, clamp(lift, LOWEST_DIVE * dives, BEST_LEAP))
    player.task, player.task_ends = Task.DIVE, when
    announce(state, who, Move.DIVE.value if dives else Move.CATCH.value, Hand.BOTH, when, at)


@kernel
def save(model: Model, state: State, who: int) -> None:
    """One tick of a save."""
    player, body, ball = state.players[who], state.bodies[who], state.ball
    move = player.announcement.move
    head_for(body, body.x + body.vx, body.y + body.vy, speed_of(body) * (move == Move.DIVE), 0.0)
    turn_toward(body, body.x + FAR_OFF * body.face_x, body.y + FAR_OFF * body.face_y, NEVER_TURNS)
    stretch = stretch_for_ball(model, state, who, move)
    there = stretch < FINGERTIPS and (state.time >= player.task_ends - DT or stretch < AT_HIM)
    if not there and state.time < player.task_ends + 2.0 * DT:
        return
    player.task = Task.DOWN
    player.task_ends = state.time + (GROUNDED_S if move == Move.DIVE else STEADIES_S)
    pace, skill = length(ball.vx, ball.vy), rating_of(model, state, who).keeping
    beaten = model.tuning.keeper_beaten * ramp(pace, *FIERCE) * (THROUGH_HIM + stretch)
    beaten *= clumsiness(skill)
    beaten *= ramp(state.time - state.possession.touched_at, *UNSEEN_S)
    if there and state.holder == NOBODY and not ball.in_net and not chance(player.luck, beaten):
        holds = ramp(pace, *HOLDS_BELOW) * ramp(stretch, *HOLDS_WITHIN) * (POOREST_HANDS + skill)
        _stop(model, state, who, chance(player.luck, holds))


@kernel
def _stop(model: Model, state: State, who: int, holds: bool) -> None:
    shot, player = state.shot, state.players[who]
    back_pass = is_back_pass(state, who)
    on_target = shot.pending and state.forecast.scores
    shot.saved = shot.saved or on_target
    announce_touch(state, who, player.announcement.move, Hand.BOTH)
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
            guide(state.hold, SMOTHERED, state.time + SMOTHERS_S, AT_REST)
    judge_handling(model, state, who, back_pass)


@kernel
def _parry(model: Model, state: State, who: int) -> None:
    """Out to the side, or on round the post or over the bar."""
    ball, luck, pitch = state.ball, state.players[who].luck, model.pitch
    side, pace = math.copysign(1.0, ball.y + SIDE_READ_S * ball.vy), length(ball.vx, ball.vy)
    if not chance(luck, TIPS_ROUND):
        vx = -between(luck, *PARRIED_BACK) * ball.vx
        vy = side * pace * between(luck, *PARRIED_ASIDE)
        launch(ball, vx, vy, between(luck, 0.0, PARRIED_UP), 0.0)
        return
    vx = TIP_KEEPS * ball.vx
    seconds = max(pitch.half_length - abs(ball.x), LEAST_TO_LINE) / max(abs(vx), 1.0)
    if ball.z > TIPS_OVER_ABOVE * pitch.goal_height:
        vz = (pitch.goal_height + OVER_BAR - ball.z) / seconds + HALF_GRAVITY * seconds
        launch(ball, vx, TIP_KEEPS * ball.vy, min(vz + normal(luck, OVER_SPREAD), HARDEST_TIP), 0.0)
    else:
        wide = (pitch.goal_half_width + ROUND_POST - abs(ball.y)) / seconds + normal(
            luck, ROUND_SPREAD
        )
        launch(ball, vx, side * min(wide, MOST_ASIDE * pace), between(luck, 0.0, TIPPED_UP), 0.0)
