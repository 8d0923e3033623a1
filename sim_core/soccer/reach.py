"""How far a footballer can reach the ball, from his axis to its centre, in metres.

`z` is the height of the ball's centre above his soles. A negative reach means that it is too high.
"""

import math

from sim_core.anatomy import HIP_HEIGHT, reach_at
from sim_core.geometry import ramp
from sim_core.kernel import kernel
from sim_core.recording.frames import Move
from sim_core.soccer.pitch import BALL_RADIUS

# Shares of his height.
FOOT_OUT, SLIDE_OUT, TRUNK_OUT, DIVE_OUT = 0.5, 0.85, 0.27, 0.66
KNEE, FOOT_UP, CHEST_UP, HEAD_UP = 0.28, 0.55, 0.85, 1.0


@kernel
def outfield_reach(height: float, z: float) -> float:
    """With foot, thigh, chest or head, whichever suits the ball's height."""
    if z > HEAD_UP * height + BALL_RADIUS:
        return -1.0
    out = FOOT_OUT + (TRUNK_OUT - FOOT_OUT) * ramp(z / height, KNEE, FOOT_UP + 0.1)
    return out * height + BALL_RADIUS


@kernel
def slide_reach(height: float, z: float) -> float:
    return SLIDE_OUT * height + BALL_RADIUS if z < KNEE * height else -1.0


@kernel
def dive_reach(height: float, z: float) -> float:
    """His axis is that of his hips, from which he stretches out at any angle."""
    stretch, above = DIVE_OUT * height + BALL_RADIUS, max(0.0, z - HIP_HEIGHT * height)
    return math.sqrt(stretch * stretch - above * above) if above < stretch else -1.0


@kernel
def reach_of(move: int, height: float, z: float) -> float:
    """For the Move with which he touches it."""
    if move == Move.SLIDE:
        return slide_reach(height, z)
    if move == Move.DIVE:
        return dive_reach(height, z)
    if move <= Move.DRIBBLE or move == Move.THROW_IN:  # the moves of the hands
        return reach_at(height, z, BALL_RADIUS)
    return outfield_reach(height, z)
