"""Blend spaces: which clips play at a body's velocity, and how much of each."""

import math

from animation.arrays import Floats
from animation.baking import BakedState, Line
from animation.clips import sample
from animation.motion import GEAR_AHEAD, GEAR_RIGHT, SPEED_AHEAD, SPEED_RIGHT, STATES, at
from animation.vectors import ease
from sim_core.geometry import length, ramp
from sim_core.kernel import kernel
from sim_core.records import Table

# A row of a gait mix: a clip of the base layer, and what the blend space says of it.
CLIP, WEIGHT, SHIFT, MIX_RATE, MIX_DUTY = range(5)
MIX_COLUMNS = 5
MIX_ROWS_A_STATE = 4


@kernel
def pace(track: Floats, time: float, scale: float) -> float:
    """The speed at which the rest skeleton would move alike: at the same Froude number."""
    return length(at(track, time, SPEED_RIGHT), at(track, time, SPEED_AHEAD)) / math.sqrt(scale)


@kernel
def gear_at(track: Floats, time: float) -> tuple[float, float]:
    """His place in a blend space: a speed, and quarter turns from forward to the right."""
    right, ahead = at(track, time, GEAR_RIGHT), at(track, time, GEAR_AHEAD)
    quarters = math.atan2(right, ahead) / (math.pi / 2)
    return length(right, ahead), quarters + 4.0 if quarters < 0.0 else quarters


@kernel
def neighbours(line: Line, speed: float) -> tuple[int, int, float]:
    """The two points round `speed`, and the second's share."""
    low = 0
    while low + 1 < line.count and line.points[low + 1].speed <= speed:
        low += 1
    if low + 1 == line.count:
        return low, low, 0.0
    return low, low + 1, ramp(speed, line.points[low].speed, line.points[low + 1].speed)


@kernel
def mix_state(state: BakedState, going: tuple[float, float], weight: float, mix: Floats) -> None:
    """Fill MIX_ROWS_A_STATE rows: two speeds in each of the two directions round his own."""
    speed, quarters = going
    first = int(quarters)
    onward = ease(quarters - first, 0.05, 0.95)
    for turn in range(2):
        line = state.lines[(first + turn) % 4]
        low, high, share = neighbours(line, speed)
        for faster in range(2):
            index, row = high if faster else low, 2 * turn + faster
            # All lines share the idle: mirrored, it would flip as he passed through a standstill.
            point, mirrored = line.points[index], line.mirrored if index > 0 else 0
            mix[row, CLIP] = point.curves + mirrored
            mix[row, WEIGHT] = (
                weight * (onward if turn else 1.0 - onward) * (share if faster else 1.0 - share)
            )
            mix[row, SHIFT] = 0.5 * mirrored
            mix[row, MIX_RATE] = point.rate
            mix[row, MIX_DUTY] = point.duty


@kernel
def mix_gaits(states: Table, track: Floats, time: float, mix: Floats) -> int:
    """Fill `mix` with the gaits of every state that has weight, and return how many rows."""
    going, rows = gear_at(track, time), 0
    for state in range(len(states)):
        weight = at(track, time, STATES + state)
        if weight > 0.0:
            mix_state(states[state], going, weight, mix[rows:])
            rows += MIX_ROWS_A_STATE
    return rows


@kernel
def mixed(mix: Floats, column: int) -> float:
    total = 0.0
    for row in range(len(mix)):
        total += mix[row, WEIGHT] * mix[row, column]
    return total


@kernel
def mixed_channel(clips: Table, mix: Floats, progress: float, channel: int) -> float:
    """One channel of the base layer on a clock of its own, such as a foot's."""
    total = 0.0
    for row in range(len(mix)):
        total += mix[row, WEIGHT] * sample(clips[int(mix[row, CLIP])], progress, channel)
    return total
