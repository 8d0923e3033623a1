"""The arms layer: loops by speed, whose trunk and legs add to the gait's."""

from animation.clips import Clip, Key, Side, key, still
from animation.graph import NOTHING, BlendSpace1D


def _over(pose: Key) -> Clip:
    return still(pose, additive=True)


def _bent(crouch: float, pitch: float, wider: float = 0.0) -> Key:
    """Knees bent and chest forward, with the seat back to keep his weight over his feet."""
    return key(
        hips_y=-0.005 * pitch,
        hips_z=-crouch,
        hips_pitch=pitch,
        chest_pitch=pitch,
        both={"foot_x": wider},
    )


def _stirred(right: float, left: float) -> Key:
    return key(
        right={"arm_up": right, "elbow": 1.5 * right}, left={"arm_up": left, "elbow": 1.5 * left}
    )


# fmt: off
OVER_THE_BALL: Side = {
    "arm_up": -48, "arm_out": 26, "elbow": 72, "swivel": 32, "twist": 65, "flex": 10, "curl": 15,
    "palm": (-0.1, 0.1, -1.0), "point": (0.05, 1.0, 0.2),
}
ARM_BAR: Side = {
    "arm_up": -8, "arm_out": 10, "elbow": 88, "swivel": 48, "twist": 25, "flex": -20, "curl": 35,
    "palm": (-0.1, 0.1, -1.0), "point": (0.05, 1.0, 0.2),
}
_EITHER_HAND = key(both={"palm": OVER_THE_BALL["palm"], "point": OVER_THE_BALL["point"]})
DRIBBLE: BlendSpace1D = {
    0.0: _over(
        _bent(0.12, 20)
        # The leg on the ball's side stays back, out of its way.
        | key(right={"foot_x": 0.05, "foot_y": -0.16}, left={"foot_x": 0.14, "foot_y": 0.07})
        | key(hips_turn=-14, chest_turn=-12, right=OVER_THE_BALL, left=ARM_BAR)
    ),
    1.5: _over(
        _bent(0.06, 14)
        | key(hips_x=-0.02, right={"foot_x": -0.01, "foot_y": -0.05}, left={"foot_x": 0.07})
        | key(chest_turn=-6, right=OVER_THE_BALL, left={**ARM_BAR, "arm_up": -36, "swivel": 32})
    ),
    3.5: _over(_bent(0.03, 9) | _EITHER_HAND | key(right=OVER_THE_BALL)),
}

ON_THE_BALL: Side = {
    "arm_up": -42, "arm_out": -8, "elbow": 95, "swivel": 38, "twist": 0, "flex": -20, "curl": 25,
    "palm": (-0.95, 0.25, 0.0), "point": (0.0, 0.75, 0.55),
}
HOLD: BlendSpace1D = {
    0.0: _over(_bent(0.09, 11, wider=0.09) | key(both=ON_THE_BALL)),
    2.5: _over(key(both=ON_THE_BALL)),
}
CARRY: BlendSpace1D = {0.0: _over(key(both={**ON_THE_BALL, "swivel": 20}))}

_ARMS_IN: Side = {
    "arm_up": -60, "arm_out": -21, "elbow": 48, "swivel": 50, "twist": 5, "flex": 10, "curl": 75,
}
SCREEN: BlendSpace1D = {
    0.0: _over(_bent(0.1, 6, wider=0.19) | key(both=_ARMS_IN)),
    0.8: _over(_bent(0.05, 4, wider=0.08) | key(both=_ARMS_IN)),
    2.5: NOTHING,
}

HANDS_UP: Side = {
    "arm_up": -14, "arm_out": 14, "elbow": 104, "swivel": 22, "twist": 42, "flex": -32, "curl": 12,
}
READY: BlendSpace1D = {
    0.0: _over(_bent(0.1, 14, wider=0.09) | key(both=HANDS_UP)),
    1.5: _over(_bent(0.04, 6, wider=0.03) | key(both=HANDS_UP)),
    4.0: NOTHING,
}

# On the ball: one hand up at the shot, the other low at the dribble.
_PRESSING = _over(key(
    right={"arm_up": 50, "arm_out": 30, "elbow": 58, "swivel": 15, "twist": 65, "flex": -15},
    left={"arm_up": -28, "arm_out": 42, "elbow": 32, "swivel": 5, "twist": -25, "flex": -15},
))
PRESSURE: BlendSpace1D = {0.0: _PRESSING, 1.2: _PRESSING, 2.8: NOTHING}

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
