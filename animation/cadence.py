"""The gait's beat: how fast its phase runs, and when that lifts and lands a foot."""

import math

from animation.arrays import Floats
from animation.baking import Line
from animation.blends import MIX_DUTY, MIX_RATE, mix_gaits, mixed, neighbours
from animation.frames import ROUNDING_FRAMES
from animation.motion import (
    DUTY,
    GEAR_AHEAD,
    GEAR_RIGHT,
    PHASE,
    PUSH_AHEAD,
    PUSH_RIGHT,
    RATE,
    SPEED_AHEAD,
    SPEED_RIGHT,
    STATES,
    TURN_RATE,
)
from animation.script import NEVER, Script
from animation.vectors import ease, excess, lerp
from sim_core.geometry import TINY, capped, length, ramp
from sim_core.kernel import kernel
from sim_core.recording.frames import FRAME_RATE
from sim_core.records import Table

HURRY_PER_PUSH = 0.2  # more cycles a second for each m/s² of acceleration
HURRY_PER_TURN = 0.28  # and for each rad/s of turning
HURRY_PER_CHANGE = 0.25  # and for each state's weight that changes by 1 a second
HURRIED_RATE = 2.2  # cycles a second, beyond which nothing hurries a gait
EASY_PUSH, EASY_TURN = 1.0, 0.4  # m/s² and rad/s, which hurry nobody
EASY_RUNNING_PUSH, BREAKS_INTO_A_RUN = 2.3, (1.6, 2.4)  # m/s², m/s: a runner leans into more
LEAST_WALKING_DUTY = 0.53
OWN_RATE = 0.02  # the share by which a player's cadence may differ from the gait's
DRIVE_PER_PUSH = 0.3  # m/s by which the gait is ahead of his speed, for each m/s² that he gains
MAX_DRIVE = 1.5
MAX_SHIFT = 12.0  # m/s², of his place in the blend space
MAX_DUTY_SHIFT = 0.7  # a second: so a walk takes a third of a second to become a run
_SHIFTS_A_FRAME = 8
_SHIFT_S = 1 / (FRAME_RATE * _SHIFTS_A_FRAME)


@kernel
def change_gear(line: Line, script: Script, track: Floats) -> None:
    """Write the track's GEAR. A man who sets off hard runs almost from his first step, but he
    cannot change from one gait of `line` to a very different one at once."""
    right, ahead = wanted_gear(track, 0, script.scale)
    for frame in range(len(track)):
        to_right, to_ahead = wanted_gear(track, frame, script.scale)
        for _ in range(_SHIFTS_A_FRAME):
            speed = length(right, ahead)
            aside, on = capped(to_right - right, to_ahead - ahead, MAX_SHIFT * _SHIFT_S)
            change = abs(length(right + aside, ahead + on) - speed) * steepness(line, speed)
            share = min(MAX_DUTY_SHIFT * _SHIFT_S / (change + TINY), 1.0)
            right, ahead = right + share * aside, ahead + share * on
            if length(to_right - right, to_ahead - ahead) < TINY:
                break
        track[frame, GEAR_RIGHT], track[frame, GEAR_AHEAD] = right, ahead


@kernel
def wanted_gear(track: Floats, frame: int, scale: float) -> tuple[float, float]:
    right, ahead = track[frame, SPEED_RIGHT], track[frame, SPEED_AHEAD]
    drive = min(DRIVE_PER_PUSH * excess(track[frame, PUSH_AHEAD] - EASY_PUSH, 0.5), MAX_DRIVE)
    return right / math.sqrt(scale), ahead / math.sqrt(scale) + drive * ease(ahead, 0.0, 1.0)


@kernel
def steepness(line: Line, speed: float) -> float:
    """How much the duty changes for each m/s."""
    slower, faster, _ = neighbours(line, speed)
    low, high = line.points[slower], line.points[faster]
    return abs(high.duty - low.duty) / (high.speed - low.speed + TINY)


@kernel
def beat(states: Table, script: Script, track: Floats, mix: Floats) -> None:
    """Write the track's RATE and DUTY: the blend's, quickened to start, stop and turn."""
    own = (1.0 + OWN_RATE * (2.0 * script.quirk - 1.0)) / math.sqrt(script.scale)
    for frame in range(len(track)):
        gaits = mix[: mix_gaits(states, track, frame / FRAME_RATE, mix)]
        rate = own * mixed(gaits, MIX_RATE)
        push = length(track[frame, PUSH_RIGHT], track[frame, PUSH_AHEAD])
        speed = length(track[frame, SPEED_RIGHT], track[frame, SPEED_AHEAD])
        easy = lerp(EASY_PUSH, EASY_RUNNING_PUSH, ease(speed, *BREAKS_INTO_A_RUN))
        hurry = HURRY_PER_PUSH * excess(push - easy, 0.5)
        hurry += HURRY_PER_TURN * excess(abs(track[frame, TURN_RATE]) - EASY_TURN, 0.2)
        for state in range(STATES, track.shape[1]):
            change = track[min(frame + 1, len(track) - 1), state] - track[frame, state]
            hurry += HURRY_PER_CHANGE * abs(change) * FRAME_RATE
        room = max(HURRIED_RATE - rate, 0.0)
        track[frame, RATE] = rate + room * hurry / (hurry + 1.0)
        track[frame, DUTY] = mixed(gaits, MIX_DUTY)


@kernel
def keep_in_reach(track: Floats) -> None:
    """Where the phase has been slowed to meet the next stretch's, a walker's steps are longer. He
    stands on each foot no longer than before, or his hips would have to sink to reach it."""
    for frame in range(1, len(track) - 1):
        actual = 0.5 * (track[frame + 1, PHASE] - track[frame - 1, PHASE]) * FRAME_RATE
        duty = track[frame, DUTY]
        if duty > LEAST_WALKING_DUTY and 0.0 < actual < track[frame, RATE]:
            share = max(actual / track[frame, RATE], LEAST_WALKING_DUTY / duty)
            track[frame, DUTY] *= share
            track[frame, RATE] *= share


@kernel
def next_swing(track: Floats, side: int, after: float) -> tuple[float, float]:
    """When the gait lifts and lands the foot, in the first swing that ends later than `after`."""
    frame = int(after * FRAME_RATE + ROUNDING_FRAMES) + 1  # a landing puts it exactly on a frame
    if frame >= len(track):
        return NEVER, NEVER
    cycle = math.floor(track[frame, PHASE] + 0.5 * track[frame, DUTY] - 0.5 * side) + 1.0
    middle = cycle + 0.5 * side  # the phase of the coming mid-stance
    first = max(frame - 2 * FRAME_RATE, 1)
    return crossing(track, first, middle - 1.0, -0.5), crossing(track, frame, middle, 0.5)


@kernel
def crossing(track: Floats, first: int, phase: float, duties: float) -> float:
    """When PHASE + duties * DUTY first passes `phase`."""
    for frame in range(first, len(track)):
        now = track[frame, PHASE] + duties * track[frame, DUTY]
        if now >= phase:
            before = track[frame - 1, PHASE] + duties * track[frame - 1, DUTY]
            return (frame - 1 + ramp(phase, min(before, now - 1e-9), now)) / FRAME_RATE
    return NEVER
