"""The three layers of Otranto 6.5.1, each blended and laid over those below it."""

import math
from typing import NamedTuple

from animation.arrays import Floats
from animation.baking import Line
from animation.blends import (
    CLIP,
    MIX_ROWS_A_STATE,
    SHIFT,
    WEIGHT,
    gear_at,
    mix_gaits,
    mix_state,
    mixed_channel,
    neighbours,
    pace,
)
from animation.clips import lay_over, mix_in
from animation.feet import current_step, step_progress
from animation.inertia import carry_on
from animation.motion import LEFT_HANDED, PHASE, STATE, STATES, at
from animation.pose import CHANNELS, SIDE_STRIDE
from animation.script import NEVER, NO_CUE, NUDGED, Cue, Script, Steps
from animation.style import add_style
from animation.vectors import ease, lerp
from sim_core.geometry import TINY, clamp, ramp
from sim_core.kernel import kernel
from sim_core.recording.frames import FRAME_RATE
from sim_core.records import Table

NUDGE_S = 0.45  # the longest that a nudge takes to come or to go
FIDGET_S = 10.0  # as long as a stretch, so that the loop runs on from one into the next
FIDGET_WARP = 0.08  # of the loop, by which each player's own timing gains and loses
FIDGET_BELOW = 0.8  # m/s
HIPS_AIM = 0.4  # their share of the chest's turn to a contact
FLATTENS_S = 0.07  # the least that a foot takes to come down flat, from its heel or its toes
HURRIED_STEP_S = (0.28, 0.15)  # in the air: from a foot's whole roll to none of it
_HEEL = CHANNELS.index("right.heel")
_NUDGED = tuple(CHANNELS.index(name) for name in NUDGED)
_HIPS_TURN = CHANNELS.index("hips_turn")
_CHEST_TURN = CHANNELS.index("chest_turn")
_ON_THE_FOOTS_CLOCK = tuple(CHANNELS.index(f"right.{name}") for name in ("lift", "travel", "heel"))
_SHARES = tuple(CHANNELS.index(name) for name in ("down", "right.free", "left.free"))


class Blender(NamedTuple):
    """The baked graph, and room to blend in."""

    clips: Table
    states: Table
    fidget: int  # a row of the clips
    ball_radius: float
    mix: Floats
    layer: Floats
    channels: Floats
    poses: Table  # one Pose, which shares its memory with `channels`


@kernel
def base_layer(blender: Blender, script: Script, gaits: Floats, phase: float, speed: float) -> None:
    for row in range(len(gaits)):
        progress = (phase + gaits[row, SHIFT]) % 1.0
        mix_in(blender.layer, blender.clips[int(gaits[row, CLIP])], progress, gaits[row, WEIGHT])
    for channel in range(len(blender.channels)):
        blender.channels[channel] = 0.0
    lay_over(blender.channels, blender.layer)
    add_style(blender.poses[0], script.quirk, ease(speed, 0.0, 2.0) * math.sin(math.tau * phase))


@kernel
def mix_arms(
    blender: Blender, line: Line, track: Floats, time: float, speed: float, weight: float
) -> None:
    """Add one state's arms to the layer, ready to be laid over the base."""
    phase, left = at(track, time, PHASE), at(track, time, LEFT_HANDED)
    low, high, share = neighbours(line, speed)
    for mirror in range(2):
        progress, part = (phase + 0.5 * mirror) % 1.0, weight * (left if mirror else 1.0 - left)
        for point, own in ((low, 1.0 - share), (high, share)):
            curves = blender.clips[line.points[point].curves + mirror]
            mix_in(blender.layer, curves, progress, part * own)


@kernel
def state_at(blender: Blender, script: Script, track: Floats, time: float, state: int) -> None:
    """The base and arms layers of one state."""
    gaits, speed = blender.mix[:MIX_ROWS_A_STATE], pace(track, time, script.scale)
    mix_state(blender.states[state], gear_at(track, time), 1.0, gaits)
    base_layer(blender, script, gaits, at(track, time, PHASE), speed)
    mix_arms(blender, blender.states[state].arms, track, time, speed, 1.0)
    lay_over(blender.channels, blender.layer)


@kernel
def mid_stance(blender: Blender, script: Script, track: Floats, time: float, side: int) -> None:
    """Those layers for all states by their weights, as they are with that foot at mid-stance."""
    gaits = blender.mix[: mix_gaits(blender.states, track, time, blender.mix)]
    speed = pace(track, time, script.scale)
    base_layer(blender, script, gaits, 0.5 * side, speed)
    for state in range(len(blender.states)):
        weight = at(track, time, STATES + state)
        mix_arms(blender, blender.states[state].arms, track, time, speed, weight)
    lay_over(blender.channels, blender.layer)


@kernel
def stance_layers(blender: Blender, script: Script, track: Floats, time: float) -> None:
    """His state, with what is left of earlier ones, and each foot on its own clock."""
    frame = min(max(int(time * FRAME_RATE), 0), len(track) - 1)
    state_at(blender, script, track, time, int(track[frame, STATE]))
    for index in range(script.switch_count):
        switch = script.switches[index]
        if switch.cue == NO_CUE and switch.frame <= frame:
            carry_on(switch, time, blender.channels)
    gaits = blender.mix[: mix_gaits(blender.states, track, time, blender.mix)]
    for side in range(2):
        progress = step_progress(script.feet[side], time)
        for channel in _ON_THE_FOOTS_CLOCK:
            own = channel + side * SIDE_STRIDE
            blender.channels[own] = mixed_channel(blender.clips, gaits, progress, channel)
        steady_heel(blender, gaits, script.feet[side], side, time)
    fidget_layer(blender, script, time, pace(track, time, script.scale))


@kernel
def steady_heel(blender: Blender, gaits: Floats, foot: Steps, side: int, time: float) -> None:
    """A hurried foot has no time for all of its gait's roll. In the air it goes straight from the
    pitch that it left with to the one that it lands with, and it then comes down gently."""
    index, limbs = current_step(foot, time), blender.poses[0].sides[side]
    step = foot.steps[index]
    if step.land <= time < step.land + FLATTENS_S:
        leaves = foot.steps[index + 1].lift if index + 1 < foot.count else NEVER
        strike = mixed_channel(blender.clips, gaits, 0.0, _HEEL)
        flat = max(min(step.land + FLATTENS_S, leaves), step.land + TINY)
        limbs.heel = lerp(strike, limbs.heel, ease(time, step.land, flat))
    elif time < step.land < step.lift + HURRIED_STEP_S[0] and not step.jump:
        push = mixed_channel(blender.clips, gaits, 0.5, _HEEL)
        strike = mixed_channel(blender.clips, gaits, 1.0, _HEEL)
        straight = lerp(push, strike, ease(time, step.lift, step.land))
        limbs.heel = lerp(limbs.heel, straight, ease(step.land - step.lift, *HURRIED_STEP_S))


@kernel
def fidget_layer(blender: Blender, script: Script, time: float, speed: float) -> None:
    loop = time / FIDGET_S + 7.0 * script.quirk
    loop += FIDGET_WARP * math.sin(math.tau * (loop + 3.0 * script.quirk))
    if speed < FIDGET_BELOW:
        resting = ease(speed, FIDGET_BELOW, 0.0)
        mix_in(blender.layer, blender.clips[blender.fidget], loop % 1.0, resting)
        lay_over(blender.channels, blender.layer)


@kernel
def torso_layer(blender: Blender, script: Script, time: float, cues: int, playing: int) -> None:
    """The first `cues` one-shots. That numbered `playing` goes on even if it is given up."""
    channels = blender.channels
    for index in range(cues):
        cue = script.cues[index]
        if time >= cue.given_up and index != playing:
            for number in range(script.switch_count):
                if script.switches[number].cue == index:
                    carry_on(script.switches[number], time, channels)
        elif cue.begin < time < cue.end:
            weight = cue_weight(cue, time)
            mix_in(blender.layer, blender.clips[cue.curves], cue_progress(cue, time), weight)
            lay_over(channels, blender.layer)
            channels[_CHEST_TURN] += weight * cue.aim
            channels[_HIPS_TURN] += HIPS_AIM * weight * cue.aim
    for channel in _SHARES:  # momentum may have carried them too far
        channels[channel] = clamp(channels[channel], 0.0, 1.0)


@kernel
def nudge(script: Script, time: float, channels: Floats) -> None:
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
    return cue.strength * coming * going
