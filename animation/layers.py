"""The three layers of Otranto 6.5.1, each blended and laid over those below it."""

import math

from animation.clips import Floats, lay_over, mix_in, sample
from animation.graph import Line
from animation.motion import LEFT_HANDED, PHASE, SPEED_AHEAD, SPEED_RIGHT, STATES, at
from animation.pose import CHANNELS
from animation.script import NUDGED, Cue, Script
from animation.vectors import ease, lerp
from sim_core.geometry import length, ramp
from sim_core.kernel import kernel
from sim_core.records import Table

GIVE_UP_S = 0.25
NUDGE_S = 0.45  # the longest that a nudge takes to come or to go
_NUDGED = tuple(CHANNELS.index(name) for name in NUDGED)
_HIPS_TURN = CHANNELS.index("hips_turn")
_CHEST_TURN = CHANNELS.index("chest_turn")

# A row of a gait mix: a clip of the base layer, and what the blend space says of it.
CLIP, WEIGHT, SHIFT, MIX_RATE, MIX_DUTY = range(5)
MIX_COLUMNS = 5
MIX_ROWS_A_STATE = 4


@kernel
def pace(track: Floats, time: float, scale: float) -> tuple[float, float]:
    """The speed at which the rest skeleton would move alike (the same Froude number), and its
    direction in quarter turns from forward to the right."""
    right, ahead = at(track, time, SPEED_RIGHT), at(track, time, SPEED_AHEAD)
    quarters = math.atan2(right, ahead) / (math.pi / 2)
    return length(right, ahead) / math.sqrt(scale), quarters + 4.0 if quarters < 0.0 else quarters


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
def mix_gaits(states: Table, track: Floats, time: float, scale: float, mix: Floats) -> int:
    """Fill `mix` with the base layer's clips at `time`, and return how many rows that took."""
    speed, quarters = pace(track, time, scale)
    first = int(quarters)
    onward = ease(quarters - first, 0.05, 0.95)
    rows = 0
    for state in range(len(states)):
        weight = at(track, time, STATES + state)
        if weight <= 0.0:
            continue
        for turn in range(2):
            line = states[state].lines[(first + turn) % 4]
            low, high, share = neighbours(line, speed)
            for faster in range(2):
                point = line.points[high if faster else low]
                mix[rows, CLIP] = point.curves + line.mirrored
                mix[rows, WEIGHT] = (
                    weight * (onward if turn else 1.0 - onward) * (share if faster else 1.0 - share)
                )
                mix[rows, SHIFT] = 0.5 * line.mirrored
                mix[rows, MIX_RATE] = point.rate
                mix[rows, MIX_DUTY] = point.duty
                rows += 1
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


@kernel
def base_layer(clips: Table, mix: Floats, phase: float, layer: Floats, channels: Floats) -> None:
    for row in range(len(mix)):
        progress = (phase + mix[row, SHIFT]) % 1.0
        mix_in(layer, clips[int(mix[row, CLIP])], progress, mix[row, WEIGHT])
    for channel in range(len(channels)):
        channels[channel] = 0.0
    lay_over(channels, layer)


@kernel
def arms_layer(
    clips: Table, states: Table, track: Floats, time: float, scale: float, layer: Floats
) -> None:
    """Mix the layer, ready to be laid over the base."""
    speed, _ = pace(track, time, scale)
    phase, left = at(track, time, PHASE), at(track, time, LEFT_HANDED)
    for state in range(len(states)):
        weight = at(track, time, STATES + state)
        line = states[state].arms
        low, high, share = neighbours(line, speed)
        for mirror in range(2):
            progress = (phase + 0.5 * mirror) % 1.0
            part = weight * (left if mirror else 1.0 - left)
            mix_in(layer, clips[line.points[low].curves + mirror], progress, part * (1.0 - share))
            mix_in(layer, clips[line.points[high].curves + mirror], progress, part * share)


@kernel
def torso_layer(clips: Table, script: Script, time: float, layer: Floats, channels: Floats) -> None:
    for index in range(script.cue_count):
        cue = script.cues[index]
        if cue.begin < time < cue.end:
            weight = cue_weight(cue, time)
            mix_in(layer, clips[cue.curves], cue_progress(cue, time), weight)
            lay_over(channels, layer)
            channels[_CHEST_TURN] += weight * cue.aim
            channels[_HIPS_TURN] += 0.4 * weight * cue.aim
    for index in range(script.cue_count):
        cue = script.cues[index]
        if cue.begin < time < cue.end:
            coming = ease(time, max(cue.begin, cue.contact - NUDGE_S), cue.contact)
            going = ease(time, min(cue.end, cue.contact + NUDGE_S), cue.contact)
            for place in range(len(_NUDGED)):
                channels[_NUDGED[place]] += coming * going * cue.nudge[place]


@kernel
def cue_progress(cue: Cue, time: float) -> float:
    """Half of the clip is played before the contact and half after, however long each takes."""
    return lerp(ramp(time, cue.begin, cue.contact), ramp(time, cue.contact, cue.end), 0.5)


@kernel
def cue_weight(cue: Cue, time: float) -> float:
    coming = ease(time, cue.begin, min(cue.begin + cue.fade_in, cue.contact))
    going = ease(time, cue.end, max(cue.end - cue.fade_out, cue.contact))
    return cue.strength * coming * going * ease(time, cue.given_up + GIVE_UP_S, cue.given_up)
