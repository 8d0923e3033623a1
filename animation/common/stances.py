"""Loops for the arms layer, whose trunk and legs add to the gait's."""

from animation.clips import Clip, Key, Side, key
from animation.common.words import over
from animation.graph import BlendSpace1D


def _stirred(right: float, left: float) -> Key:
    return key(
        right={"arm_up": right, "elbow": 1.5 * right}, left={"arm_up": left, "elbow": 1.5 * left}
    )


# fmt: off
ON_THE_BALL: Side = {
    "arm_up": -42, "arm_out": -8, "elbow": 95, "swivel": 38, "twist": 0, "flex": -20, "curl": 25,
    "palm": (-0.95, 0.25, 0.0), "point": (0.0, 0.75, 0.55),
}
CARRY: BlendSpace1D = {0.0: over(key(both={**ON_THE_BALL, "swivel": 20}))}

ARMS_IN: Side = {
    "arm_up": -60, "arm_out": -21, "elbow": 48, "swivel": 50, "twist": 5, "flex": 10, "curl": 75,
}
HANDS_UP: Side = {
    "arm_up": -14, "arm_out": 14, "elbow": 104, "swivel": 22, "twist": 42, "flex": -32, "curl": 12,
}

# His weight goes from one leg to the other, he breathes, and his arms are never quite still.
FIDGET = Clip(
    {
        0.0: key(hips_x=0.028, hips_roll=-2.2, chest_roll=1.0, chest_turn=2, chest_pitch=0.8)
        | _stirred(-2, 3),
        0.17: key(chest_pitch=-0.8) | _stirred(5, -3),
        0.33: key(hips_x=0.022, hips_roll=-1.8, chest_roll=0.8, chest_turn=-2, chest_pitch=0.8),
        0.5: key(hips_x=-0.028, hips_roll=2.2, chest_roll=-1.0, chest_pitch=-0.8)
        | _stirred(-3, 5),
        0.67: key(chest_turn=-3, chest_pitch=0.8) | _stirred(4, -2),
        0.83: key(hips_x=-0.02, hips_roll=1.6, chest_roll=-0.8, chest_pitch=-0.8),
        1.0: key(hips_x=0.028, hips_roll=-2.2, chest_roll=1.0, chest_turn=2, chest_pitch=0.8)
        | _stirred(-2, 3),
    },
    additive=True,
    additive_arms=True,
)
# fmt: on
