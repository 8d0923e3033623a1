"""The compiled entry points: each handles the whole cast in one call."""

import numpy as np
from numpy.typing import NDArray

from animation.arrays import Floats
from animation.blends import pace
from animation.cadence import beat, change_gear, keep_in_reach
from animation.feet import foot_of
from animation.footsteps import plan_steps
from animation.hands import goal_at
from animation.layers import Blender, nudge, stance_layers, torso_layer
from animation.machine import plan_switches, weigh_states
from animation.motion import (
    GAZE_TURN,
    GAZE_UP,
    PUSH_AHEAD,
    PUSH_RIGHT,
    SPEED_RIGHT,
    TURN_RATE,
    Z,
    at,
    heading_at,
    root_at,
)
from animation.pose import LEFT_SIDE, RIGHT_SIDE, Pose
from animation.rig.arms import place_arm
from animation.rig.floor import lie_on
from animation.rig.joints import Matrices, to_field
from animation.rig.legs import place_leg
from animation.rig.reach import stretch
from animation.rig.standing import stay_grounded
from animation.rig.trunk import CHEST_SHARE, look_at, pelvis_of, place_spine
from animation.script import NO_CUE, Script
from animation.vectors import Vector, ease
from sim_core.geometry import capped, clamp
from sim_core.kernel import entry, kernel
from sim_core.records import Table

LEAN_PER_PUSH = 0.05  # rad for each m/s²; a stiff pole would need 0.1
BRAKING_SHARE = 0.5  # he sits back less than he leans forward
CROUCH_PER_PUSH = 0.002  # m for each (m/s²)²
# m, between these speeds in m/s. Legs that cross would land straight, and the knee would snap.
SIDEWAYS_CROUCH, SIDEWAYS = 0.035, (1.5, 3.5)
DOWN_GAZE = 0.6  # the share of the gaze's turn that a man on the floor cannot follow
MAX_PUSH = 7.0  # m/s²
AIRBORNE = 0.2  # m: so high, he no longer leans into anything
TURN_LEAD_S = 0.06  # by which the chest is ahead of the hips in a turn
MAX_TURN_RATE = 5.0  # rad/s


@entry
def find_beats(states: Table, scripts: Table, tracks: Floats, mix: Floats) -> None:
    for body in range(len(scripts)):
        weigh_states(states, tracks[body])
        change_gear(states[0].lines[0], scripts[body], tracks[body])
        beat(states, scripts[body], tracks[body], mix)


@entry
def plan_feet(
    blender: Blender, scripts: Table, tracks: Floats, start: float, afresh: Floats
) -> None:
    for body in range(len(scripts)):
        keep_in_reach(tracks[body])
        for side in range(2):
            plan_steps(blender, scripts[body], tracks[body], side, start, afresh)
        plan_switches(blender, scripts[body], tracks[body], start)


@entry
def pose_cast(
    blender: Blender,
    scripts: Table,
    tracks: Floats,
    times: Floats,
    balls: Floats,
    out: NDArray[np.float32],
) -> None:
    """`out` has a row for each of the times, and in it one for each body."""
    pose = blender.poses[0]
    for row in range(len(times)):
        time, ball = times[row], (balls[row, 0], balls[row, 1], balls[row, 2])
        for body in range(len(scripts)):
            script, track, matrices = scripts[body], tracks[body], out[row, body]
            stance_layers(blender, script, track, time)
            torso_layer(blender, script, time, script.cue_count, NO_CUE)
            nudge(script, time, blender.channels)
            balance(pose, track, time)
            solve(pose, script, track, time, ball, blender.ball_radius, matrices)
            to_field(matrices, heading_at(track, time), root_at(track, time), script.scale)


@kernel
def balance(pose: Pose, track: Floats, time: float) -> None:
    """Lean into the acceleration, and let the chest lead a turn and help the head round."""
    right, ahead = capped(at(track, time, PUSH_RIGHT), at(track, time, PUSH_AHEAD), MAX_PUSH)
    grounded = ease(at(track, time, Z), AIRBORNE, 0.0) * (1.0 - pose.down)
    pose.lean += grounded * LEAN_PER_PUSH * ahead * (1.0 if ahead > 0.0 else BRAKING_SHARE)
    pose.bank += grounded * LEAN_PER_PUSH * right
    pose.hips_z -= grounded * CROUCH_PER_PUSH * (right * right + ahead * ahead)
    pose.hips_z -= grounded * SIDEWAYS_CROUCH * ease(abs(at(track, time, SPEED_RIGHT)), *SIDEWAYS)
    turning = clamp(at(track, time, TURN_RATE), -MAX_TURN_RATE, MAX_TURN_RATE)
    pose.chest_turn += grounded * TURN_LEAD_S * turning
    pose.chest_turn += CHEST_SHARE * at(track, time, GAZE_TURN) * (1.0 - pose.down)


@kernel
def solve(
    pose: Pose,
    script: Script,
    track: Floats,
    time: float,
    ball: Vector,
    ball_radius: float,
    out: Matrices,
) -> None:
    scale, radius = script.scale, ball_radius / script.scale
    feet = (
        foot_of(script, pose.sides[RIGHT_SIDE], RIGHT_SIDE, track, time),
        foot_of(script, pose.sides[LEFT_SIDE], LEFT_SIDE, track, time),
    )
    goals = (
        goal_at(script.hands[RIGHT_SIDE], ball, track, time, scale),
        goal_at(script.hands[LEFT_SIDE], ball, track, time, scale),
    )
    speed = pace(track, time, scale)
    stretch(pose, goals, radius, speed, out)
    stay_grounded(pose, feet, speed)
    floor = -at(track, time, Z) / scale
    if pose.down > 0.0:
        lie_on(floor, pose, out)
    chest, pelvis = place_spine(pose, out), pelvis_of(pose)
    gaze_turn = at(track, time, GAZE_TURN) * (1.0 - DOWN_GAZE * pose.down)
    look_at(chest, pose.chest_turn, gaze_turn, at(track, time, GAZE_UP) - pose.nod, out)
    for side in range(2):
        place_leg(pose, pelvis, feet[side], side, floor, out)
        place_arm(pose, chest, side, goals[side], radius, floor, out)
