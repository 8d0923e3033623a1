"""The state machine, run over a whole track, and the switches that are then inertialized."""

from animation.arrays import Floats
from animation.inertia import GLANCE_S, note_gap
from animation.layers import Blender, stance_layers, state_at, torso_layer
from animation.motion import STATE, STATES
from animation.script import MAX_SWITCHES, NEVER, NO_CUE, Script, Switch
from animation.vectors import ease, lerp
from sim_core.kernel import kernel
from sim_core.recording.frames import FRAME_RATE
from sim_core.records import Table

GIVE_UP_S = 0.25


@kernel
def weigh_states(states: Table, track: Floats) -> None:
    """Write each state's weight. Footwork goes by these, since a print cannot be inertialized."""
    for frame in range(len(track)):
        state = int(track[frame, STATE])
        if frame > 0 and state == track[frame - 1, STATE]:
            continue
        seconds = states[state].seconds_from[int(track[max(frame - 1, 0), STATE])]
        for later in range(frame, len(track)):
            share = ease((later - frame) / FRAME_RATE, 0.0, seconds) if frame > 0 else 1.0
            for other in range(len(states)):
                wanted = 1.0 if other == state else 0.0
                track[later, STATES + other] = lerp(track[later, STATES + other], wanted, share)


@kernel
def plan_switches(blender: Blender, script: Script, track: Floats, start: float) -> None:
    """Measure the gap at each change of state from `start` on, and at each given-up one-shot."""
    script.switch_count = 0
    for frame in range(max(int(start * FRAME_RATE), 1), len(track)):
        before, after = int(track[frame - 1, STATE]), int(track[frame, STATE])
        if before != after and script.switch_count < MAX_SWITCHES:
            switch = script.switches[script.switch_count]
            switch.time, switch.frame, switch.cue = frame / FRAME_RATE, frame, NO_CUE
            switch.seconds = blender.states[after].seconds_from[before]
            change_state(blender, script, track, switch, before, after)
            script.switch_count += 1
    for index in range(script.cue_count):
        cue = script.cues[index]
        if cue.given_up < min(cue.end, 0.5 * NEVER) and script.switch_count < MAX_SWITCHES:
            switch = script.switches[script.switch_count]
            switch.time, switch.cue, switch.seconds = cue.given_up, index, GIVE_UP_S
            give_up(blender, script, track, switch)
            script.switch_count += 1


@kernel
def change_state(
    blender: Blender, script: Script, track: Floats, switch: Switch, before: int, after: int
) -> None:
    for later in (-1.0, 1.0):
        for state, sign in ((before, 1.0), (after, -1.0)):
            state_at(blender, script, track, switch.time + later * GLANCE_S, state)
            note_gap(switch, blender.channels, sign, later)


@kernel
def give_up(blender: Blender, script: Script, track: Floats, switch: Switch) -> None:
    """The gap is between the layers up to the cue with it playing, and the same without it."""
    for later in (-1.0, 1.0):
        for playing, sign in ((switch.cue, 1.0), (NO_CUE, -1.0)):
            time = switch.time + later * GLANCE_S
            stance_layers(blender, script, track, time)
            torso_layer(blender, script, time, switch.cue + int(sign > 0.0), playing)
            note_gap(switch, blender.channels, sign, later)
