"""Passing, catching and dribbling. While a hand is on the ball, only its `palm`, `point` and
`swivel` count: the ball's own path is the wind-up. The rest is approach and follow-through."""

from animation.clips import Clip, key
from animation.common.stances import HANDS_UP, ON_THE_BALL
from animation.common.words import arm, on_ball

# fmt: off
BEHIND_IT = on_ball((-0.55, 0.8, 0.0), (-0.2, 0.2, 1.0), swivel=50)


def _two_handed_pass(up: float, dip: float) -> Clip:
    """A step into the pass, and arms that finish long with the thumbs down."""
    return Clip(
        {
            -1.0: key(hips_y=0, hips_z=0, chest_pitch=0, both=ON_THE_BALL),
            # The ball leaves near his chest, so he stays back until then, to push it with his arms.
            -0.25: key(hips_y=-0.06, hips_z=-0.02, chest_pitch=-6),
            0.0: key(both={**BEHIND_IT, **arm(up + 6, 0, 30, twist=70, flex=-45, curl=20)}),
            0.18: key(both=arm(up + 12, 2, 8, swivel=55, twist=85, flex=35, curl=12)),
            0.4: key(hips_y=0.09, hips_z=-0.04 - dip, chest_pitch=4 + 80 * dip),
            0.55: key(both=arm(up + 6, 3, 16, swivel=50, twist=75, flex=35)),
            1.0: key(
                hips_y=0.03, hips_z=0, chest_pitch=3,
                both=arm(up - 25, 8, 45, swivel=30, twist=50, flex=15),
            ),
        },
        additive=True,
    )


CHEST_PASS = _two_handed_pass(up=2, dip=0.03)
BOUNCE_PASS = _two_handed_pass(up=-22, dip=0.07)

HAND_OFF = Clip(
    {
        -1.0: key(chest_pitch=0, both=ON_THE_BALL),
        0.0: key(chest_pitch=6, both={**on_ball((-0.7, 0.2, 0.6), (0.0, 1.0, 0.0), swivel=15),
                                      **arm(-32, -6, 50, twist=-35, flex=-5, curl=15)}),
        1.0: key(chest_pitch=0, both=arm(-55, 8, 55)),
    },
    additive=True,
)

# Below the waist the little fingers come together, and above the head the thumbs.
SCOOP = Clip({
    -1.0: key(both=arm(-55, 6, 45, swivel=10, twist=-30, flex=-10, curl=10)),
    0.0: key(both=on_ball((-0.9, 0.3, 0.15), (0.0, 0.7, -0.6), swivel=15)),
    0.6: key(both=ON_THE_BALL),
})
HIGH_CATCH = Clip(
    {
        -1.0: key(chest_pitch=0, hips_z=0, both=HANDS_UP),
        -0.1: key(chest_pitch=-10, hips_z=0.04, both={
            **on_ball((-0.7, 0.6, 0.2), (-0.2, -0.1, 1.0), swivel=28), **arm(52, 2, 45),
        }),
        0.4: key(chest_pitch=-10, hips_z=0.0),
        0.6: key(both=ON_THE_BALL),
        1.0: key(chest_pitch=0),
    },
    additive=True,
)

# Up with both arms, then down to the chin with the elbows out.
REBOUND = Clip({
    -1.0: key(chest_pitch=8, both={**HANDS_UP, "air_y": -0.05, "air_z": 0.0}),
    -0.15: key(both={**on_ball((-0.85, 0.3, 0.2), (0.0, 0.1, 1.0), swivel=30), **arm(68, 8, 25)}),
    0.25: key(chest_pitch=-4, right={"air_y": 0.06, "air_z": 0.2},
              left={"air_y": -0.2, "air_z": 0.14}),
    0.5: key(both={**ON_THE_BALL, "swivel": 68}),
    0.8: key(chest_pitch=8, both={"swivel": 68, "air_y": -0.03, "air_z": 0.02}),
})

TIP = Clip({
    -1.0: key(chest_roll=0, right=arm(-10, 15, 90, twist=50, flex=-20), left=arm(-60, 20, 50)),
    -0.2: key(chest_pitch=-3, chest_roll=-11,
              right={**on_ball((-0.1, 0.7, 0.6), (0.0, -0.6, 0.8), swivel=25),
                     **arm(80, 0, 12, twist=65, flex=-35, curl=8)},
              left={**arm(-62, 30, 55, curl=45), "air_y": -0.18, "air_z": 0.16}),
    0.3: key(right=arm(76, 0, 8, flex=55)),
    0.6: key(left={"air_y": -0.03, "air_z": 0.03}),
    1.0: key(chest_roll=0, right=arm(5, 18, 70, flex=10)),
})

_PALMS_UP = on_ball((-0.55, 0.1, 0.8), (0.0, 1.0, 0.15), swivel=8)
TOSS = Clip({
    -1.0: key(hips_z=-0.02, chest_pitch=3, both=_PALMS_UP),
    -0.55: key(hips_z=-0.1, chest_pitch=6),
    0.0: key(hips_z=0.0, chest_pitch=-3,
             both={**on_ball((-0.75, 0.1, 0.65), (0.0, 0.5, 0.7), swivel=12),
                   **arm(30, -8, 50, twist=-45, flex=-25, curl=10)}),
    0.3: key(chest_pitch=-6, both=arm(62, 0, 15, twist=-25, flex=0)),
    1.0: key(hips_z=-0.02, chest_pitch=0, both=arm(-10, 15, 70, twist=0)),
})

# The shoulder rises with the ball and drives it down. The wrist snaps after the push, and is
# cocked again to meet the ball.
DRIBBLE = Clip(
    {
        -1.0: key(hips_z=0, chest_roll=0, chest_pitch=0, right={"palm_y": 0, "point_z": 0}),
        -0.7: key(right={"palm_y": -0.45, "point_z": -0.6}),
        -0.1: key(right={"palm_y": 0.2, "point_z": 0.25}),
        0.15: key(hips_z=0.012, chest_roll=-2.5, chest_pitch=-1.5),
        0.65: key(hips_z=-0.014, chest_roll=3, chest_pitch=2.5, right={"palm_y": 0, "point_z": 0}),
        1.0: key(hips_z=0, chest_roll=0, chest_pitch=0),
    },
    additive=True,
    additive_arms=True,
)
# From left to right: he sells the left with his shoulders, drops, and goes with the ball.
CROSSOVER = Clip(
    {
        -1.0: key(hips_x=0, hips_z=0, chest_turn=0, chest_roll=0),
        -0.55: key(hips_x=-0.07, hips_z=-0.02, chest_turn=14, chest_roll=-9),
        -0.25: key(hips_z=-0.045),
        0.05: key(hips_x=0.06, chest_turn=-16, chest_roll=8),
        1.0: key(hips_x=0, hips_z=0, chest_turn=0, chest_roll=0),
    },
    additive=True,
)

# fmt: on
