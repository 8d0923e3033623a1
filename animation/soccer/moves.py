"""Clips of the head, the chest and the arms, for all but the goalkeeper."""

from animation.clips import Clip, Side, key
from animation.common.words import arm, on_ball


# fmt: off
def _header(twist: float) -> Clip:
    """He arches back with his elbows out, and pulls them down to snap through the ball. His
    shoulders turn through `twist` degrees to the left, to glance it that way."""
    return Clip({
        -1.0: key(chest_pitch=6, chest_turn=0, hips_y=0, nod=0,
                  both={**arm(-58, 25, 70, curl=55), "air_y": -0.05, "air_z": 0.0}),
        -0.38: key(chest_pitch=-17, chest_turn=-0.5 * twist, hips_pitch=-5, hips_y=0.06,
                   hips_z=-0.07, nod=-8, right={"air_y": -0.4, "air_z": 0.3},
                   left={"air_y": -0.2, "air_z": 0.16}, both=arm(-30, 52, 98, swivel=48, curl=65)),
        0.0: key(chest_pitch=10, chest_turn=0.15 * twist, hips_pitch=4, hips_y=0, hips_z=-0.03,
                 nod=20, both=arm(-46, 58, 92, swivel=48)),
        0.3: key(chest_pitch=24, chest_turn=0.6 * twist, hips_pitch=12, hips_y=-0.05, nod=22,
                 right={"air_y": -0.12, "air_z": 0.16}, left={"air_y": 0.08, "air_z": 0.1},
                 both=arm(-70, 50, 78, swivel=35)),
        1.0: key(chest_pitch=8, chest_turn=0, hips_pitch=6, hips_y=0, hips_z=-0.05, nod=0,
                 both={**arm(-68, 24, 60, swivel=20), "air_y": -0.03, "air_z": 0.0}),
    })


HEADER, GLANCE = _header(0), _header(60)

# He gets under the ball, and helps it on behind him with a toss of the head.
FLICK_ON = Clip({
    -1.0: key(chest_pitch=6, hips_pitch=4, hips_y=0, hips_z=-0.04, nod=0,
              both={**arm(-60, 25, 65, curl=50), "air_y": -0.05, "air_z": 0.0}),
    -0.35: key(chest_pitch=14, hips_pitch=8, hips_y=-0.03, hips_z=-0.12, nod=16,
               both=arm(-56, 44, 80, swivel=40)),
    0.0: key(chest_pitch=-9, hips_pitch=-3, hips_y=0.04, hips_z=-0.04, nod=4,
             both={**arm(-50, 62, 70), "air_y": -0.22, "air_z": 0.16}),
    0.3: key(chest_pitch=-20, hips_pitch=-7, hips_y=0.07, nod=-26, both=arm(-58, 56, 55)),
    1.0: key(chest_pitch=6, hips_pitch=4, hips_y=0, hips_z=-0.05, nod=0,
             both={**arm(-68, 24, 60, swivel=20), "air_y": -0.03, "air_z": 0.0}),
})

# For a ball at his chest's height he throws himself forward, with his arms swept back.
STOOPING_HEADER = Clip({
    -1.0: key(chest_pitch=8, hips_pitch=6, hips_y=0, hips_z=-0.05, nod=0,
              both=arm(-58, 25, 70, curl=55)),
    -0.4: key(chest_pitch=14, hips_pitch=16, hips_y=-0.1, hips_z=-0.2, nod=-6,
              both=arm(-30, 48, 90, swivel=45)),
    0.0: key(chest_pitch=46, hips_pitch=34, hips_y=-0.04, hips_z=-0.2, nod=4,
             both=arm(-66, 58, 70)),
    0.3: key(chest_pitch=54, hips_pitch=40, hips_y=0.0, hips_z=-0.18, both=arm(-84, 46, 50)),
    1.0: key(chest_pitch=14, hips_pitch=10, hips_y=0, hips_z=-0.07, nod=0,
             both=arm(-66, 24, 60, swivel=20)),
})

# The chest is pushed out under the ball and caves in, with the arms well away from it.
CHEST = Clip({
    -1.0: key(chest_pitch=4, hips_pitch=3, hips_y=0, hips_z=-0.04, nod=0, both=arm(-60, 28, 60)),
    -0.1: key(chest_pitch=-24, hips_pitch=-10, hips_y=0.1, hips_z=-0.09, nod=10,
              both=arm(-42, 68, 72, swivel=45, curl=45)),
    0.45: key(chest_pitch=2, hips_pitch=0, hips_y=0.02, hips_z=-0.12, nod=26,
              both=arm(-42, 48, 70)),
    1.0: key(chest_pitch=10, hips_pitch=8, hips_y=-0.03, hips_z=-0.06, nod=0,
             both=arm(-62, 26, 58, swivel=22)),
})

# Struck without warning, he hunches with his arms out of the way.
FLINCH = Clip({
    -1.0: key(chest_pitch=6, nod=0),
    0.0: key(chest_pitch=4, nod=14, both=arm(-88, 26, 35)),
    0.4: key(chest_pitch=16, nod=22),
    1.0: key(chest_pitch=8, nod=0),
})

THROW_IN = Clip({
    -1.0: key(chest_pitch=0, hips_pitch=0, hips_y=0, hips_z=-0.02,
              both=on_ball((-0.95, 0.1, 0.2), (0.0, -0.3, 0.9), swivel=30)),
    -0.35: key(chest_pitch=-16, hips_pitch=-9, hips_y=0.1, hips_z=-0.11,
               both=on_ball((-0.9, 0.0, 0.3), (0.0, -0.9, 0.2), swivel=28)),
    0.0: key(chest_pitch=2, hips_pitch=2, hips_y=0.03, hips_z=-0.02,
             both={**on_ball((-0.75, 0.65, 0.0), (0.0, -0.2, 1.0), swivel=30),
                   **arm(68, -4, 25, twist=55, flex=-30, curl=20)}),
    0.3: key(chest_pitch=24, hips_pitch=14, hips_y=-0.03, hips_z=-0.04,
             both=arm(38, 0, 10, twist=75, flex=40)),
    1.0: key(chest_pitch=8, hips_pitch=6, hips_y=0, both=arm(-45, 10, 40, twist=35, flex=10)),
})


# The arm bar: he sits into the man on his right, and holds him off with that forearm.
SHIELD = Clip(
    {0.0: key(hips_z=-0.05, hips_x=0.02, bank=6, chest_turn=-12, chest_pitch=4,
              right=arm(-36, 80, 72, swivel=70, twist=75, flex=-25, curl=15))},
    additive=True,
)

# As the free kick is struck, the wall ducks its heads and turns a shoulder.
BRACE = Clip(
    {
        -1.0: key(hips_z=0, chest_pitch=0, chest_turn=0, nod=0),
        -0.3: key(hips_z=-0.05, chest_pitch=5, chest_turn=4, nod=6),
        0.25: key(hips_z=-0.01, chest_pitch=11, chest_turn=24, nod=30),
        1.0: key(hips_z=0, chest_pitch=0, chest_turn=0, nod=0),
    },
    additive=True,
)


def _signal(raised: Side) -> Clip:
    return Clip({
        -1.0: key(chest_pitch=2, chest_roll=0, right=arm(-50, 5, 85, curl=70)),
        0.0: key(chest_pitch=-2, chest_roll=-3, right=raised),
        0.72: key(chest_pitch=-2, chest_roll=-3, right=raised),
        1.0: key(chest_pitch=2, chest_roll=0, right=arm(-40, 14, 65, flex=0)),
    })


SHOW_CARD = _signal(arm(74, 8, 8, twist=75, flex=0, curl=55))
FLAG = _signal(arm(84, 12, 4, twist=10, flex=0, curl=85))
# fmt: on
