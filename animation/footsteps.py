"""When each foot moves and where it is put down, planned along the path that the body takes.

A planted foot keeps one print on the floor, so it cannot skate, whatever the body does.
"""

from animation.arrays import Floats
from animation.cadence import next_swing
from animation.layers import Blender, mid_stance
from animation.motion import (
    DUTY,
    HEADING,
    PUSH_AHEAD,
    PUSH_RIGHT,
    RATE,
    SPEED_AHEAD,
    SPEED_RIGHT,
    X,
    Y,
    at,
    heading_at,
    root_at,
)
from animation.pose import CHANNELS, SIDE_STRIDE
from animation.rig.leg_bones import ANKLE_TO_BALL
from animation.script import MAX_STEPS, NEVER, Jump, Script, Step, Steps
from animation.vectors import ease, minus, plus, rotated, scaled, turned_by
from sim_core.geometry import capped, clamp, length
from sim_core.kernel import kernel

BRACE = 0.03  # m that a foot is put against each m/s² of acceleration
MAX_BRACE = 0.2
MAX_STRADDLE = 0.72  # m from the body's axis: a foot left further behind steps early
MIN_STEP = 0.07  # m: a standing man does not move a foot by less
MIN_PIVOT = 0.3  # rad: nor to turn it by less
STILL_SPEED = 0.2
FORESIGHT_S = 0.55  # how far after lifting a foot the path is consulted
GLANCE_S = 0.25  # and how far, to decide whether to lift it
MIN_STANCE_S = 0.08
MIN_SWING_S = 0.16
MAX_SWING_S = 0.68
STRAIN_CHECK_S = 0.02
GATHER_S = 0.13  # the feet are down this long before a take-off
GATHER_STAGGER_S = 0.06
GATHER_SWING_S = 0.23  # for the last step, if the foot can be lifted that soon
KNEE_DRIVE_S = 0.18
LAST_STEP_S = 0.38  # a step that would land later than this before a take-off is the gather

_HIPS_TURN = CHANNELS.index("hips_turn")
_FOOT_X = CHANNELS.index("right.foot_x")
_FOOT_Y = CHANNELS.index("right.foot_y")
_FOOT_TURN = CHANNELS.index("right.foot_turn")


@kernel
def plan_steps(
    blender: Blender, script: Script, track: Floats, side: int, start: float, afresh: Floats
) -> None:
    """Plan one foot from `start` to the end of the track. No step is left out between the times
    in a row of `afresh`, so that what follows does not depend on what came before."""
    foot = script.feet[side]
    foot.count = 1
    foot.steps[0].lift, foot.steps[0].land = start - MAX_SWING_S, start
    put_down(blender, script, track, side, foot.steps[0], start, start)
    after, jumps = start, 0
    while foot.count < MAX_STEPS - 2:
        last, step = foot.steps[foot.count - 1], foot.steps[foot.count]
        due, step.land = next_swing(track, side, max(after, last.land + MIN_STANCE_S + MIN_SWING_S))
        if due == NEVER:
            return
        step.lift, step.jump = max(due, last.land + MIN_STANCE_S), False
        step.lift = strained_at(track, last, step, script.scale)
        after = step.land + MIN_SWING_S
        while jumps < script.jump_count and script.jumps[jumps].take_off < last.land:
            jumps += 1
        if jumps < script.jump_count and step.land + LAST_STEP_S > script.jumps[jumps].take_off:
            plan_jump(blender, script, track, side, script.jumps[jumps])
            after, jumps = script.jumps[jumps].landing, jumps + 1
        elif within(afresh, due) or must_move(blender, script, track, side, last, step):
            half_stance = 0.5 * at(track, step.land, DUTY) / at(track, step.land, RATE)
            put_down(blender, script, track, side, step, step.land + half_stance, due + FORESIGHT_S)
            land_in_reach(track, step, script.scale)
            foot.count += 1


@kernel
def land_in_reach(track: Floats, step: Step, scale: float) -> None:
    """A foot that was meant for a print beyond its leg would be dragged there, and stop dead."""
    x, y = at(track, step.land, X), at(track, step.land, Y)
    out_x, out_y = capped(step.x - x, step.y - y, MAX_STRADDLE * scale)
    step.x, step.y = x + out_x, y + out_y


@kernel
def within(spans: Floats, time: float) -> bool:
    for row in range(len(spans)):
        if spans[row, 0] <= time < spans[row, 1]:
            return True
    return False


@kernel
def strained_at(track: Floats, planted: Step, step: Step, scale: float) -> float:
    """The step's lift, or the earlier time at which the body leaves the foot too far behind."""
    time = max(planted.land + MIN_STANCE_S, step.land - MAX_SWING_S)
    before = NEVER
    while time < step.lift:
        gap = length(at(track, time, X) - planted.x, at(track, time, Y) - planted.y)
        if gap > MAX_STRADDLE * scale and gap > before:
            return time
        before = gap
        time += STRAIN_CHECK_S
    return step.lift


@kernel
def must_move(
    blender: Blender, script: Script, track: Floats, side: int, last: Step, step: Step
) -> bool:
    soon = step.lift + GLANCE_S
    if length(at(track, soon, SPEED_RIGHT), at(track, soon, SPEED_AHEAD)) > STILL_SPEED:
        return True
    put_down(blender, script, track, side, step, soon, soon)
    return is_worth_a_step(last, step)


@kernel
def is_worth_a_step(last: Step, step: Step) -> bool:
    moved = length(step.x - last.x, step.y - last.y)
    return moved > MIN_STEP or abs(step.heading - last.heading) > MIN_PIVOT


@kernel
def plan_jump(blender: Blender, script: Script, track: Floats, side: int, jump: Jump) -> None:
    """One last step to gather the foot, if there is time for it, and then the flight. The knee
    that is driven up takes both sooner."""
    foot = script.feet[side]
    last, step = foot.steps[foot.count - 1], foot.steps[foot.count]
    driven = jump.driven_knee == side
    leaves = jump.take_off - (KNEE_DRIVE_S if driven else 0.0)
    due, step.land = step.lift, leaves - GATHER_S - GATHER_STAGGER_S * side
    step.lift = max(last.land + MIN_STANCE_S, min(due, step.land - GATHER_SWING_S))
    if not driven:  # a foot that leaves late lands late, and stands the less
        step.land = clamp(step.lift + GATHER_SWING_S, step.land, leaves - MIN_STANCE_S)
    put_down(blender, script, track, side, step, 0.5 * (step.land + leaves), leaves)
    in_time = step.land - step.lift > (MIN_SWING_S - 1e-6 if driven else 0.5 * MIN_SWING_S)
    if in_time and is_worth_a_step(last, step):
        foot.count += 1
    elif driven:
        leaves = min(max(last.land + MIN_STANCE_S, min(due, leaves)), jump.take_off)
    fly(foot, leaves, jump.landing)
    settled = jump.landing + MIN_STANCE_S
    put_down(blender, script, track, side, foot.steps[foot.count - 1], settled, settled)


@kernel
def fly(foot: Steps, lift: float, land: float) -> None:
    step = foot.steps[foot.count]
    step.lift, step.land, step.jump = lift, land, True
    foot.count += 1


@kernel
def put_down(
    blender: Blender,
    script: Script,
    track: Floats,
    side: int,
    step: Step,
    middle: float,
    horizon: float,
) -> None:
    """Give the step the print that suits the body at `middle`, as far as seen by `horizon`."""
    time, sign, own = min(middle, horizon), 1.0 - 2.0 * side, side * SIDE_STRIDE
    mid_stance(blender, script, track, time, side)
    channels = blender.channels
    turn = channels[_HIPS_TURN] - sign * channels[_FOOT_TURN + own]
    ankle = (sign * channels[_FOOT_X + own], channels[_FOOT_Y + own], 0.0)
    spot = plus(rotated(turned_by(channels[_HIPS_TURN]), ankle), turned_by(turn)[1], ANKLE_TO_BALL)
    velocity = (at(track, time, SPEED_RIGHT), at(track, time, SPEED_AHEAD), 0.0)
    brace = BRACE * ease(length(velocity[0], velocity[1]), 0.0, 1.0)
    right, ahead = capped(
        brace * at(track, time, PUSH_RIGHT), brace * at(track, time, PUSH_AHEAD), MAX_BRACE
    )
    spot = plus(scaled(minus(spot, (right, ahead, 0.0)), script.scale), velocity, middle - time)
    step.x, step.y, _ = plus(root_at(track, time), rotated(heading_at(track, time), spot), 1.0)
    step.heading = at(track, time, HEADING) + turn
    step.settle = max(middle - step.land, MIN_STANCE_S)
