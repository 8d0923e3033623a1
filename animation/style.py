"""Each player's own way of carrying himself, so that a team is not eleven copies of one man."""

import math

from animation.pose import Pose
from sim_core.kernel import kernel

# The most by which a player differs from the gait as it is written.
STOOP, ELBOW, SWIVEL, ARM_OUT, CURL, TOE_OUT, ARM_SWING = (
    math.radians(degrees) for degrees in (2.5, 8.0, 8.0, 3.0, 12.0, 4.0, 6.0)
)
WIDTH = 0.012  # m


@kernel
def trait(quirk: float, which: int) -> float:
    """From -1 to 1, with little to do with his other traits. A quirk of 0 has none."""
    return 4.0 * abs((quirk * (3 + 4 * which * which) + 0.25) % 1.0 - 0.5) - 1.0


@kernel
def add_style(pose: Pose, quirk: float, swing: float) -> None:
    """`swing` is the right arm's part in his stride, from -1 behind to 1 ahead."""
    pose.chest_pitch += STOOP * trait(quirk, 0)
    for side in range(2):
        limbs = pose.sides[side]
        limbs.swivel += SWIVEL * trait(quirk, 1)
        limbs.arm_out += ARM_OUT * trait(quirk, 2)
        limbs.curl += CURL * trait(quirk, 3)
        limbs.foot_turn += TOE_OUT * trait(quirk, 4)
        limbs.foot_x += WIDTH * trait(quirk, 5)
        limbs.elbow += ELBOW * trait(quirk, 6 + side) * min(limbs.elbow, 1.0)
        limbs.arm_up += ARM_SWING * trait(quirk, 8 + side) * swing * (1.0 - 2.0 * side)
