"""The trunk's part in getting to the ball: it turns, stoops, leans and stretches as needed."""

import math

from animation.hands import Goal
from animation.pose import Pose
from animation.rig.arms import ARM_LENGTH, SHOULDER_AT, grip_on, shrug_for
from animation.rig.joints import Matrices, Placed
from animation.rig.trunk import place_spine
from animation.vectors import (
    ZERO,
    Vector,
    between,
    direction,
    ease,
    excess,
    lerp,
    minus,
    plus,
    rotated,
    scaled,
    sided,
    size,
    turned_by,
    unrotated,
)
from sim_core.geometry import TINY, clamp, length
from sim_core.kernel import kernel

ROUNDS = 4  # always the same, so that the result is continuous in time
EASY_REACH = 0.96 * ARM_LENGTH
MAX_PULL = 0.14  # m of shortfall that one round makes up
MAX_GIVE = 0.055  # m that one round draws back from the ball
STOOP_FROM, STOOP_TO = 0.85, 0.1  # the ball's heights, m
STOOP_LEAN = math.radians(68)
STOOP_SHARE = 0.7  # of the deepest crouch
MAX_LEAN = math.radians(100)
MAX_BACK_LEAN = math.radians(60)
MAX_BANK = math.radians(50)
TURN_FOR_BEHIND = math.radians(125)
OVERHEAD = (1.6, 1.8)  # m: he arches under a ball in both hands that is higher, and does not turn
MAX_TURN = math.radians(140)
LOWEST_HIPS = (-0.52, -0.3)  # standing, and striding, when a knee would hit the floor sooner
STRIDING = 1.2  # m/s
HIGHEST_HIPS = 0.1  # m
SEAT_BACK = 0.1  # m, in a full stoop
# The hips' share of the chest's turn: to square up, to go round behind him, and to even the arms.
HIPS_SQUARE, HIPS_ROUND, HIPS_TURN = 0.4, 0.65, 0.35
# What one round does for each metre of pull, in metres and radians.
HIPS_FOLLOW, HIPS_RISE = 0.3, 0.7
BOW, STRAIGHTEN = 0.8, 2.5  # bowing further lowers the shoulders; straightening lifts them
UNEVEN_TURN, UNEVEN_ROLL = 1.6, 0.6  # where one hand pulls more than the other
LEAN_AWAY, HIPS_AWAY = 0.9, 0.25  # from a ball that is too close
MAX_TIPTOE = math.radians(45)
TIPTOE_PULL, TIPTOE_HIPS = 0.13, (-0.17, 0.03)  # m: the pull and the hips' rise that bring it on
# Trunk and head as one capsule, from the chest joint. Sideways distances count for less.
BELLY_ABOVE, HEAD_ABOVE, FACE_AHEAD, CORE_RADIUS, SIDEWAYS = -0.25, 0.42, 0.03, 0.14, 0.8
OUT_OF_REACH, HOPELESS = 1.3, 1.9  # m from his axis: he does not lunge at a ball further off


@kernel
def shared(right: Goal, left: Goal) -> Goal:
    share = left.weight / (right.weight + left.weight + TINY)
    ball = between(right.ball, left.ball, share)
    return Goal(ball, max(right.weight, left.weight), lerp(right.way, left.way, share))


@kernel
def eased_off(goal: Goal, share: float) -> Goal:
    return Goal(goal.ball, goal.weight * (1.0 - share), goal.way)


@kernel
def face_ball(pose: Pose, right: Goal, left: Goal, lowest: float) -> None:
    """Square up to a ball that both hands want, and get down to a low one."""
    ball, weight, way = shared(right, left)
    out = length(length(ball[0], ball[1]), 0.2)
    aside, ahead = ball[0] / out, ball[1] / out
    overhead = right.weight * left.weight * ease(ball[2], OVERHEAD[0], OVERHEAD[1])
    behind = weight * ease(ahead, 0.1, -1.0) * (1.0 - overhead)
    squared_up = -aside * (0.8 + 0.55 * aside * aside)
    square = right.weight * left.weight * (1.0 - behind) * (squared_up - pose.chest_turn)
    round_to = behind * (-TURN_FOR_BEHIND * way - pose.chest_turn)
    pose.chest_turn += square + round_to
    pose.hips_turn += HIPS_SQUARE * square + HIPS_ROUND * round_to
    stoop = weight * ease(ball[2], STOOP_FROM, STOOP_TO)
    pose.hips_z += stoop * min(STOOP_SHARE * lowest - pose.hips_z, 0.0)
    pose.hips_x -= SEAT_BACK * stoop * aside
    pose.hips_y -= SEAT_BACK * stoop * ahead
    pose.lean += stoop * (STOOP_LEAN * ahead - pose.chest_pitch - pose.lean)
    pose.bank += stoop * (STOOP_LEAN * aside - pose.bank)


@kernel
def shortfall(pose: Pose, chest: Placed, side: int, goal: Goal, radius: float) -> Vector:
    """How the shoulder must move, in the body's frame, to bring the ball within easy reach."""
    wrist = grip_on(pose, chest, side, goal.ball, radius).wrist
    line = minus(wrist, shrug_for(minus(wrist, SHOULDER_AT))[1])
    short = min(excess(size(line) - EASY_REACH, 0.03), MAX_PULL)
    keen = goal.weight**2 * ease(length(goal.ball[0], goal.ball[1]), HOPELESS, OUT_OF_REACH)
    return rotated(chest[0], sided(scaled(direction(line), keen * short), 1.0 - 2.0 * side))


@kernel
def stretch(
    pose: Pose, goals: tuple[Goal, Goal], radius: float, speed: float, out: Matrices
) -> None:
    """Move the trunk after the hands. `out` is only room to work in."""
    goals = (eased_off(goals[0], pose.down), eased_off(goals[1], pose.down))
    if goals[0].weight + goals[1].weight <= 0.0:
        return
    lowest = lerp(LOWEST_HIPS[0], LOWEST_HIPS[1], ease(speed, 0.0, STRIDING))
    face_ball(pose, goals[0], goals[1], lowest)
    lowest, pulled_up = min(lowest, pose.hips_z), 0.0
    for _ in range(ROUNDS):
        chest = place_spine(pose, out)
        pull, uneven = ZERO, ZERO
        for side in range(2):
            short = shortfall(pose, chest, side, goals[side], radius)
            pull, uneven = plus(pull, short, 1.0), plus(uneven, short, 1.0 - 2.0 * side)
        pull = scaled(pull, 1.0 / (1.0 + goals[0].weight * goals[1].weight))
        give_way(pose, pull, chest)
        pulled_up += max(pull[2], 0.0)
        pose.hips_z = max(pose.hips_z, lowest)
        make_room(pose, chest, shared(goals[0], goals[1]), radius)
        # One shoulder is sent further than the other by turning and tilting the chest.
        across = chest[0][0]
        turn = UNEVEN_TURN * (across[0] * uneven[1] - across[1] * uneven[0])
        pose.chest_turn = clamp(pose.chest_turn + turn, -MAX_TURN, MAX_TURN)
        pose.hips_turn += HIPS_TURN * turn
        pose.chest_roll -= UNEVEN_ROLL * uneven[2]
    tiptoe(pose, pulled_up)


@kernel
def make_room(pose: Pose, chest: Placed, goal: Goal, radius: float) -> None:
    """Draw chest and head back from a ball that would be inside them."""
    x, y, z = unrotated(chest[0], minus(goal.ball, chest[1]))
    core = (0.0, lerp(0.0, FACE_AHEAD, ease(z, 0.1, HEAD_ABOVE)), clamp(z, BELLY_ABOVE, HEAD_ABOVE))
    away = minus((x * SIDEWAYS, y, z), core)
    inside = excess(radius + CORE_RADIUS - size(away), 0.04)
    inside = MAX_GIVE * math.tanh(inside / MAX_GIVE) * ease(y, -0.15, 0.0)
    back = rotated(turned_by(pose.chest_turn), (0.0, -inside * goal.weight**2, 0.0))
    pose.lean += LEAN_AWAY * back[1]
    pose.bank += LEAN_AWAY * back[0]
    pose.hips_x += HIPS_AWAY * back[0]
    pose.hips_y += HIPS_AWAY * back[1]


@kernel
def give_way(pose: Pose, pull: Vector, chest: Placed) -> None:
    down, up = max(-pull[2], 0.0), max(pull[2], 0.0)
    spine = chest[0][2]
    bow = BOW * down - STRAIGHTEN * up
    pose.lean = clamp(pose.lean + pull[1] + bow * spine[1], -MAX_BACK_LEAN, MAX_LEAN)
    pose.bank = clamp(pose.bank + pull[0] + bow * spine[0], -MAX_BANK, MAX_BANK)
    pose.hips_x += HIPS_FOLLOW * pull[0]
    pose.hips_y += HIPS_FOLLOW * pull[1]
    pose.hips_z = min(pose.hips_z + HIPS_RISE * pull[2], HIGHEST_HIPS)


@kernel
def tiptoe(pose: Pose, pulled_up: float) -> None:
    """The heels rise as the legs straighten, for a ball that draws him upwards."""
    share = ease(pulled_up, 0.0, TIPTOE_PULL) * ease(pose.hips_z, *TIPTOE_HIPS)
    for side in range(2):
        limbs = pose.sides[side]
        limbs.heel += share * max(MAX_TIPTOE - limbs.heel, 0.0)
