"""The arms layer: loops by speed, whose trunk and legs add to the gait's."""

from animation.clips import Side, key
from animation.common.stances import ARMS_IN, HANDS_UP, ON_THE_BALL, bent, over
from animation.graph import NOTHING, BlendSpace1D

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
    0.0: over(
        bent(0.12, 20)
        # The leg on the ball's side stays back, out of its way.
        | key(right={"foot_x": 0.05, "foot_y": -0.16}, left={"foot_x": 0.14, "foot_y": 0.07})
        | key(hips_turn=-14, chest_turn=-12, right=OVER_THE_BALL, left=ARM_BAR)
    ),
    1.5: over(
        bent(0.06, 14)
        | key(hips_x=-0.02, right={"foot_x": -0.01, "foot_y": -0.05}, left={"foot_x": 0.07})
        | key(chest_turn=-6, right=OVER_THE_BALL, left={**ARM_BAR, "arm_up": -36, "swivel": 32})
    ),
    3.5: over(bent(0.03, 9) | _EITHER_HAND | key(right=OVER_THE_BALL)),
}

HOLD: BlendSpace1D = {
    0.0: over(bent(0.09, 11, wider=0.09) | key(both=ON_THE_BALL)),
    2.5: over(key(both=ON_THE_BALL)),
}
SCREEN: BlendSpace1D = {
    0.0: over(bent(0.1, 6, wider=0.19) | key(both=ARMS_IN)),
    0.8: over(bent(0.05, 4, wider=0.08) | key(both=ARMS_IN)),
    2.5: NOTHING,
}

READY: BlendSpace1D = {
    0.0: over(bent(0.1, 14, wider=0.09) | key(both=HANDS_UP)),
    1.5: over(bent(0.04, 6, wider=0.03) | key(both=HANDS_UP)),
    4.0: NOTHING,
}

# On the ball: one hand up at the shot, the other low at the dribble.
_PRESSING = over(key(
    right={"arm_up": 50, "arm_out": 30, "elbow": 58, "swivel": 15, "twist": 65, "flex": -15},
    left={"arm_up": -28, "arm_out": 42, "elbow": 32, "swivel": 5, "twist": -25, "flex": -15},
))
PRESSURE: BlendSpace1D = {0.0: _PRESSING, 1.2: _PRESSING, 2.8: NOTHING}

# fmt: on
