"""The arms layer: loops by speed, whose trunk and legs add to the gait's."""

from animation.clips import Key, Side, key
from animation.common.stances import ARMS_IN, HANDS_UP, ON_THE_BALL
from animation.common.words import arm, bent, over
from animation.graph import NOTHING, BlendSpace1D


def _feet(right: tuple[float, float], left: tuple[float, float]) -> Key:
    """How much further out and further ahead each is put down."""
    return key(
        right={"foot_x": right[0], "foot_y": right[1]}, left={"foot_x": left[0], "foot_y": left[1]}
    )


# fmt: off
_ON_TOP: Side = {"palm": (-0.1, 0.1, -1.0), "point": (0.05, 1.0, 0.2)}
_OVER_THE_BALL: Side = {**_ON_TOP, **arm(-48, 26, 72, swivel=32, twist=65, flex=10, curl=15)}
_PUSHING_ON: Side = {**_OVER_THE_BALL, "palm": (-0.15, 0.45, -0.9), "point": (0.05, 0.9, 0.45)}
_TO_GATHER: Side = {name: ON_THE_BALL[name] for name in _ON_TOP}
_OFF_ARM: Side = {**ON_THE_BALL, **arm(-36, 14, 84, swivel=34, twist=25, flex=-5, curl=40)}
_ARM_BAR: Side = {**ON_THE_BALL, **arm(10, 2, 95, swivel=68, twist=25, flex=-10, curl=70)}
_FENDING: Side = {**ON_THE_BALL, **arm(-10, 36, 100, swivel=58, twist=35, flex=-10, curl=60)}

# The leg on the ball's side stays back, out of its way.
DRIBBLE: BlendSpace1D = {
    0.0: over(
        bent(0.12, 19) | _feet(right=(0.05, -0.16), left=(0.14, 0.07))
        | key(hips_turn=-12, chest_turn=-10, right=_OVER_THE_BALL, left=_OFF_ARM)
    ),
    1.5: over(
        bent(0.08, 16) | _feet(right=(-0.01, -0.07), left=(0.07, 0.0))
        | key(hips_x=-0.02, chest_turn=-6, right=_OVER_THE_BALL, left=_OFF_ARM)
    ),
    3.5: over(bent(0.04, 10) | key(left=_TO_GATHER, right=_PUSHING_ON)),
}

# Low and side-on, with the near shoulder, a forearm and a leg between the ball and his man.
_SIDE_ON = key(hips_turn=-18, chest_turn=-26, right=_OVER_THE_BALL, left=_ARM_BAR)
PROTECT: BlendSpace1D = {
    0.0: over(
        bent(0.2, 20) | _feet(right=(0.0, -0.22), left=(0.27, 0.1)) | _SIDE_ON
        | key(hips_x=-0.13, hips_y=-0.04)
    ),
    1.5: over(
        bent(0.13, 18) | _feet(right=(-0.05, -0.1), left=(0.17, 0.02)) | _SIDE_ON
        | key(hips_x=-0.1, hips_turn=-12)
    ),
    3.5: over(
        bent(0.07, 14)
        | key(chest_turn=-18, right=_PUSHING_ON, left=_ARM_BAR)
    ),
}

# He leans on the man at his hip, and holds him off with an elbow.
_LEANING = key(hips_x=-0.04, chest_roll=-6, chest_turn=-12, right=_OVER_THE_BALL, left=_FENDING)
SHIELD: BlendSpace1D = {
    0.0: over(bent(0.18, 22) | _feet(right=(0.05, -0.17), left=(0.2, 0.05)) | _LEANING),
    1.5: over(bent(0.12, 19) | _feet(right=(-0.01, -0.08), left=(0.1, 0.0)) | _LEANING),
    3.5: over(bent(0.06, 15) | _LEANING | key(right=_PUSHING_ON)),
}

# Seat and feet go back and the shoulders come over the ball, which leaves it room to cross.
_EITHER_SIDE = key(both={
    **arm(-38, 30, 55, swivel=28, twist=35, flex=0, curl=12),
    "palm": (-0.5, 0.1, -0.85), "point": (0.1, 1.0, 0.0),
})
CROSSOVER: BlendSpace1D = {
    0.0: over(
        bent(0.17, 28) | _feet((0.2, -0.16), (0.2, -0.16)) | _EITHER_SIDE | key(hips_y=-0.27)
    ),
    1.5: over(
        bent(0.11, 26) | _feet((0.1, -0.3), (0.1, -0.3)) | _EITHER_SIDE | key(hips_y=-0.35)
    ),
    3.5: over(
        bent(0.06, 18) | _feet((0.04, -0.26), (0.04, -0.26)) | _EITHER_SIDE | key(hips_y=-0.29)
    ),
}

_IN_BOTH_HANDS = over(key(both=ON_THE_BALL))
HOLD: BlendSpace1D = {
    0.0: over(bent(0.09, 11, wider=0.09) | key(both=ON_THE_BALL)),
    2.5: _IN_BOTH_HANDS,
}
GUARDED: BlendSpace1D = {
    0.0: over(bent(0.15, 12, wider=0.12) | key(both={**ON_THE_BALL, "swivel": 62, "curl": 30})),
    2.5: _IN_BOTH_HANDS,
}
STEP_IN: BlendSpace1D = {
    0.0: over(bent(0.08, 8) | _feet(right=(0.09, 0.0), left=(0.07, 0.3)) | key(both=ON_THE_BALL)),
    1.5: _IN_BOTH_HANDS,
}

SCREEN: BlendSpace1D = {
    0.0: over(bent(0.12, 6, wider=0.21) | key(both=ARMS_IN)),
    0.8: over(bent(0.06, 4, wider=0.1) | key(both=ARMS_IN)),
    2.5: NOTHING,
}

_TARGET: Side = {**HANDS_UP, **arm(-20, 6, 100, twist=55, flex=-38)}  # palms shown to the ball
READY: BlendSpace1D = {
    0.0: over(bent(0.1, 14, wider=0.09) | key(both=_TARGET)),
    1.5: over(bent(0.04, 6, wider=0.03) | key(both=_TARGET)),
    4.0: NOTHING,
}

# He sits on his man's thighs, with elbows as wide as they go and hands up for the ball.
_WINGS = key(both=arm(22, 88, 78, swivel=-8, twist=15, flex=-15, curl=10))
BOX_OUT: BlendSpace1D = {
    0.0: over(bent(0.22, 22, wider=0.22) | _WINGS | key(chest_pitch=12)),
    1.5: over(bent(0.14, 18, wider=0.14) | _WINGS | key(chest_pitch=10)),
    3.0: over(bent(0.05, 6, wider=0.04) | _WINGS),
}
# A forearm in the back, and the other arm swimming over.
_SWIMMING = key(
    right=arm(62, 22, 62, swivel=20, twist=60, flex=-10, curl=10),
    left=arm(-22, -24, 112, swivel=62, twist=30, flex=0, curl=65),
)
CRASH: BlendSpace1D = {
    0.0: over(bent(0.1, 6, wider=0.12) | _SWIMMING | key(chest_roll=-5)),
    2.5: over(_SWIMMING),
    4.0: NOTHING,
}

# Hands on the ball are flourishes: which goes up depends on the ball, not on his better hand.
_ARMS_WIDE = key(both=arm(-24, 58, 45, swivel=5, twist=-10, flex=-15, curl=10))
PRESSURE: BlendSpace1D = {0.0: over(_ARMS_WIDE), 1.2: over(_ARMS_WIDE), 2.8: NOTHING}
# With no room to lean he straightens his back, and shows the referee his hands.
_STRAIGHT_BACKED = over(_ARMS_WIDE | key(hips_pitch=-10, chest_pitch=-19, hips_z=0.02))
CROWD: BlendSpace1D = {0.0: _STRAIGHT_BACKED, 2.0: _STRAIGHT_BACKED, 3.5: NOTHING}
# Forearms in and ready for a bump, not through the man beside him.
_COMPACT = over(key(
    hips_pitch=-5, chest_pitch=-11,
    both=arm(-52, 4, 108, swivel=22, twist=20, flex=-15, curl=35),
))
IN_TRAFFIC: BlendSpace1D = {0.0: _COMPACT, 2.5: _COMPACT, 4.0: NOTHING}

# fmt: on
