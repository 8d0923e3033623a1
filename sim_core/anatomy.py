"""An athlete's proportions, as shares of his height: what the simulation lets him reach, the
animation's skeleton must be able to touch."""

import math

from sim_core.kernel import kernel

SHOULDER_HEIGHT = 0.81
SHOULDER_HALF_WIDTH = 0.11
ARM = 0.365  # from the shoulder joint to the middle of the palm
HIP_HEIGHT = 0.52
REACH_OUT = 0.46  # from the body's axis: the arm, with the trunk turned and leaning after it
REACH_UP = 0.41  # above the shoulder: the arm and a shrug
FLOOR_REACH = 0.7  # the share of REACH_OUT that is left when bending to the floor


@kernel
def reach_at(height: float, ball_z: float, ball_radius: float) -> float:
    """How far from his axis a man of `height` can put a hand on a ball whose centre is `ball_z`
    above his soles; negative if it is too high. All in metres."""
    outward = REACH_OUT * height + ball_radius
    above = (ball_z - SHOULDER_HEIGHT * height) / (REACH_UP * height + ball_radius)
    if above > 1.0:
        return -1.0
    if above > 0.0:
        return outward * math.sqrt(1.0 - above * above)
    upright = min(1.0, max(0.0, ball_z / (HIP_HEIGHT * height)))
    return outward * (FLOOR_REACH + (1.0 - FLOOR_REACH) * upright)


@kernel
def standing_reach(height: float, ball_radius: float) -> float:
    """The highest ball centre, in metres, that he can touch without a jump."""
    return (SHOULDER_HEIGHT + REACH_UP) * height + ball_radius
