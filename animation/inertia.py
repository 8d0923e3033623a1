"""Inertialized transitions: a layer switches at once, and what it leaves behind dies away.

The gap that a switch opens, in each channel's value and velocity, is measured when a stretch is
prepared. After that it is a function of the time since the switch, so it needs no memory.
"""

from animation.arrays import Floats
from animation.pose import CHANNEL_COUNT
from animation.script import Switch
from sim_core.kernel import kernel

GLANCE_S = 0.004  # either side of a switch, to find the velocities


@kernel
def note_gap(switch: Switch, channels: Floats, sign: float, later: float) -> None:
    """Add a pose to the gap: `sign` is 1 for what is left and -1 for what follows, and the pose
    is from `later` glances after the switch, -1 or 1."""
    for channel in range(CHANNEL_COUNT):
        switch.offset[channel] += 0.5 * sign * channels[channel]
        switch.velocity[channel] += 0.5 * sign * later * channels[channel] / GLANCE_S


@kernel
def carry_on(switch: Switch, time: float, channels: Floats) -> None:
    """Add what is left of the gap. It ends with no velocity and no acceleration."""
    since = time - switch.time
    if since < switch.seconds:
        gone = since / switch.seconds
        left = 1.0 - gone
        of_offset = left**3 * (1.0 + gone * (3.0 + 6.0 * gone))
        of_velocity = left**4 * (1.0 + 3.0 * gone) * since
        for channel in range(CHANNEL_COUNT):
            channels[channel] += of_offset * switch.offset[channel]
            channels[channel] += of_velocity * switch.velocity[channel]
