"""The compiled entry points: all but `pose_legs` handle the whole cast in one call."""

import numpy as np
from numpy.typing import NDArray

from animation.arrays import Floats
from animation.blends import pace
from animation.cadence import beat, change_gear, keep_in_reach
from animation.feet import foot_of
from animation.footsteps import plan_steps
from animation.hands import Goal, goal_at
from animation.layers import Blender, nudge, stance_layers, torso_layer
from animation.legroom import depth_in, find_legs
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
from animation.skeleton import JOINTS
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
JOINT_COUNT = len(JOINTS)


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
    pose, radius = blender.poses[0], blender.ball_radius
    for row in range(len(times)):
        time, ball = times[row], (balls[row, 0], balls[row, 1], balls[row, 2])
        for body in range(len(scripts)):
            script, track, matrices = scripts[body], tracks[body], out[row, body]
            goals = intend(blender, script, track, time, ball, matrices)
            stand(pose, script, track, time, matrices)
            carry_himself(pose, track, time, goals, radius, script.scale, matrices)
            to_field(matrices, heading_at(track, time), root_at(track, time), script.scale)


@entry
def pose_legs(
    blender: Blender,
    scripts: Table,
    tracks: Floats,
    times: Floats,
    balls: Floats,
    offsets: Floats,
    legs: Floats,
    depths: Floats,
) -> None:
    """Of the one body: his LEGS and the ball's depth in each, by trial and by time. Each of the
    `offsets` is tried as that of his last dodge. With none, the one trial is of him as he is."""
    script, track, pose, channels = scripts[0], tracks[0], blender.poses[0], blender.channels
    matrices, intended = np.empty((JOINT_COUNT, 3, 4), np.float32), np.empty(len(channels))
    for row in range(len(times)):
        time, ball = times[row], (balls[row, 0], balls[row, 1], balls[row, 2])
        intend(blender, script, track, time, ball, matrices)
        heading, root = heading_at(track, time), root_at(track, time)
        _copy(channels, intended)
        for trial in range(len(legs)):
            if len(offsets):
                dodge = script.dodges[script.dodge_count - 1]
                dodge.x, dodge.y, dodge.z = offsets[trial, 0], offsets[trial, 1], offsets[trial, 2]
            _copy(intended, channels)
            stand(pose, script, track, time, matrices)
            find_legs(matrices, heading, root, script.scale, legs[trial, row])
            for side in range(2):
                leg = legs[trial, row, side]
                depths[trial, row, side] = depth_in(leg, ball, blender.ball_radius, script.scale)


@kernel
def intend(
    blender: Blender, script: Script, track: Floats, time: float, ball: Vector, room: Matrices
) -> tuple[Goal, Goal]:
    """Blend his pose, and move its trunk after his hands. Returns where they are to go."""
    pose, scale = blender.poses[0], script.scale
    stance_layers(blender, script, track, time)
    torso_layer(blender, script, time, script.cue_count, NO_CUE)
    nudge(script, time, blender.channels)
    balance(pose, track, time)
    goals = (
        goal_at(script.hands[RIGHT_SIDE], ball, track, time, scale),
        goal_at(script.hands[LEFT_SIDE], ball, track, time, scale),
    )
    stretch(pose, goals, blender.ball_radius / scale, pace(track, time, scale), room)
    return goals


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
def stand(pose: Pose, script: Script, track: Floats, time: float, out: Matrices) -> None:
    """Settle his hips over his feet, and place his legs."""
    feet = (
        foot_of(script, pose.sides[RIGHT_SIDE], RIGHT_SIDE, track, time),
        foot_of(script, pose.sides[LEFT_SIDE], LEFT_SIDE, track, time),
    )
    stay_grounded(pose, feet, pace(track, time, script.scale))
    floor = -at(track, time, Z) / script.scale
    if pose.down > 0.0:
        lie_on(floor, pose, out)
    pelvis = pelvis_of(pose)
    for side in range(2):
        place_leg(pose, pelvis, feet[side], side, floor, out)


@kernel
def carry_himself(
    pose: Pose,
    track: Floats,
    time: float,
    goals: tuple[Goal, Goal],
    ball_radius: float,
    scale: float,
    out: Matrices,
) -> None:
    """Place his spine, head and arms."""
    chest, floor = place_spine(pose, out), -at(track, time, Z) / scale
    gaze_turn = at(track, time, GAZE_TURN) * (1.0 - DOWN_GAZE * pose.down)
    look_at(chest, pose.chest_turn, gaze_turn, at(track, time, GAZE_UP) - pose.nod, out)
    for side in range(2):
        place_arm(pose, chest, side, goals[side], ball_radius / scale, floor, out)


@kernel
def _copy(source: Floats, to: Floats) -> None:
    for index in range(len(source)):
        to[index] = source[index]
