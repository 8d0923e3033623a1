"""Where a foot is at one instant of its planned steps."""

import math
from typing import NamedTuple

from animation.arrays import Floats
from animation.motion import HEADING, Z, at, heading_at, in_body_frame, root_at
from animation.pose import Limbs
from animation.rig.leg_bones import ANKLE_TO_BALL
from animation.script import Script, Step, Steps
from animation.vectors import ZERO, Vector, between, ease, lerp, minus, plus, unrotated
from sim_core.geometry import length, ramp
from sim_core.kernel import kernel

PEEL_S = 0.3  # the longest that a heel takes to come off the floor
FULL_STEP = 0.35  # m: shorter steps are lifted less
STEP_PER_TURN = 0.2  # m that each radian of a foot's turn counts for
FULL_SWING_S, QUICK_LIFT = 0.34, 0.04  # a quicker step is plainer, and as low as this in m
UNLOAD_S = 0.14  # a leg bears on the hips this long after lifting and before landing
TUCK_S = 0.24  # from take-off to the jump's own pose
UNTUCK_S = 0.18
MAX_AIR_WIDTH = 0.17
LEAVE_S = 0.04
SPRING_S = (0.16, 0.06)  # before and after a take-off, over which `spring` comes and goes
MIN_CLEARANCE = 0.08  # m, for a foot that leaves before the body does


class Foot(NamedTuple):
    """In the body's frame."""

    at: Vector  # the floor under the ball of the foot, carried along with it
    turn: float
    clearance: float
    prop: Vector  # where it stands, or would if it had kept up with the body since it stood
    load: float  # 1 on the floor: how much the hips must keep `prop` within the leg's reach
    spring: float  # 1 round a take-off, when the leg straightens fastest


@kernel
def current_step(foot: Steps, time: float) -> int:
    """The last step that has begun."""
    index = foot.count - 1
    while index > 1 and foot.steps[index].lift > time:
        index -= 1
    return index if foot.steps[index].lift <= time else 0


@kernel
def tucking(flight: Step, time: float) -> tuple[float, float]:
    """How much the foot is still that of the take-off, and already that of the landing."""
    half = 0.5 * (flight.land - flight.lift)
    return (
        ease(time, flight.lift + min(TUCK_S, half), flight.lift),
        ease(time, flight.land - min(UNTUCK_S, half), flight.land),
    )


@kernel
def step_progress(foot: Steps, time: float) -> float:
    """The foot's own clock: 0 on landing, 0.5 on lifting, 1 on landing again."""
    index = current_step(foot, time)
    step = foot.steps[index]
    if time < step.land and step.jump:
        leaving, arriving = tucking(step, time)
        return 0.75 + 0.25 * (arriving - leaving)
    if time < step.land:
        return 0.5 + 0.5 * ramp(time, step.lift, step.land)
    progress = 0.25 * ramp(time, step.land, step.land + step.settle)
    if index + 1 == foot.count:
        return progress
    lift = foot.steps[index + 1].lift
    peel = min(PEEL_S, step.settle, lift - step.land) + 1e-9
    return lerp(progress, 0.5, ramp(time, lift - peel, lift))


@kernel
def foot_at(foot: Steps, limbs: Limbs, side: int, track: Floats, time: float, scale: float) -> Foot:
    index = current_step(foot, time)
    step, last = foot.steps[index], foot.steps[max(index - 1, 0)]
    spring = springing(foot, index, time)
    if time >= step.land:
        spot = in_body_frame(track, time, scale, (step.x, step.y, 0.0))
        return Foot(spot, step.heading - at(track, time, HEADING), 0.0, spot, 1.0, spring)
    unload = min(UNLOAD_S, 0.5 * (step.land - step.lift))
    leaving = ease(time, step.lift + unload, step.lift)
    arriving = ease(time, step.land - unload, step.land)
    stood, when = (last, step.lift) if leaving > 0.0 else (step, step.land)
    moved = minus(root_at(track, time), root_at(track, when))
    prop = (stood.x + moved[0], stood.y + moved[1], max(moved[2], 0.0))
    if step.jump:
        spot, turn, clearance = flying(last, step, limbs, side, track, time, scale)
    else:
        spot, turn, clearance = swinging(last, step, limbs, track, time, scale)
    prop = in_body_frame(track, time, scale, prop)
    return Foot(spot, turn, clearance, prop, leaving + arriving, spring)


@kernel
def dodged(foot: Foot, script: Script, limbs: Limbs, side: int, track: Floats, time: float) -> Foot:
    """The foot with its dodges, which a leg that follows its clip makes too."""
    offset = ZERO
    for index in range(script.dodge_count):
        dodge = script.dodges[index]
        if dodge.side == side and dodge.begin < time < dodge.end:
            share = ease(time, dodge.begin, dodge.first) * ease(time, dodge.end, dodge.last)
            offset = plus(offset, (dodge.x, dodge.y, dodge.z), share / script.scale)
    if offset == ZERO:
        return foot
    x, y, z = unrotated(heading_at(track, time), offset)
    limbs.ankle_x += (1.0 - 2.0 * side) * x
    limbs.ankle_y += y
    limbs.ankle_z += z
    spot, prop = plus(foot.at, (x, y, z), 1.0), plus(foot.prop, (x, y, 0.0), 1.0)
    return Foot(spot, foot.turn, foot.clearance + z, prop, foot.load, foot.spring)


@kernel
def foot_of(script: Script, limbs: Limbs, side: int, track: Floats, time: float) -> Foot:
    foot = foot_at(script.feet[side], limbs, side, track, time, script.scale)
    return dodged(foot, script, limbs, side, track, time)


@kernel
def springing(foot: Steps, index: int, time: float) -> float:
    most = 0.0
    for near in range(index, min(index + 3, foot.count)):
        if foot.steps[near].jump:
            most = max(most, ease(abs(time - foot.steps[near].lift), *SPRING_S))
    return most


@kernel
def swinging(
    last: Step, step: Step, limbs: Limbs, track: Floats, time: float, scale: float
) -> tuple[Vector, float, float]:
    progress = ramp(time, step.lift, step.land)
    turned = abs(step.heading - last.heading)
    stride = length(step.x - last.x, step.y - last.y) + STEP_PER_TURN * turned
    hurried = min(step.land - step.lift, FULL_SWING_S) / FULL_SWING_S
    share = lerp(ease(progress, 0.0, 1.0), limbs.travel, hurried**3)
    lift = min(limbs.lift, lerp(QUICK_LIFT, limbs.lift, hurried**3))
    clearance = lift * math.sqrt(min(stride / FULL_STEP, 1.0))
    spot = between((last.x, last.y, 0.0), (step.x, step.y, 0.0), share)
    # The foot follows the body round a curve, instead of cutting the corner.
    straight = between(root_at(track, step.lift), root_at(track, step.land), progress)
    spot = plus(spot, minus(root_at(track, time), straight), 4.0 * share * (1.0 - share))
    spot = in_body_frame(track, time, scale, (spot[0], spot[1], clearance * scale))
    return spot, lerp(last.heading, step.heading, share) - at(track, time, HEADING), clearance


@kernel
def flying(
    last: Step, step: Step, limbs: Limbs, side: int, track: Floats, time: float, scale: float
) -> tuple[Vector, float, float]:
    (leaving, arriving), sign = tucking(step, time), 1.0 - 2.0 * side
    stood, aloft = last if leaving > 0.0 else step, 1.0 - leaving - arriving
    carried = (sign * min(limbs.foot_x, MAX_AIR_WIDTH), limbs.air_y + ANKLE_TO_BALL, 0.0)
    spot = between(in_body_frame(track, time, scale, (stood.x, stood.y, 0.0)), carried, aloft)
    height = at(track, time, Z) / scale
    off_floor = ramp(min(time - step.lift, step.land - time), 0.0, LEAVE_S)
    tuck = max(limbs.air_z, MIN_CLEARANCE - height)
    clearance = off_floor * height + math.sqrt(max(aloft, 0.0)) * tuck
    turn = lerp(stood.heading - at(track, time, HEADING), -sign * limbs.foot_turn, aloft)
    return (spot[0], spot[1], clearance - height), turn, clearance
