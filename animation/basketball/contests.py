"""A defender's hands, and both men's part in a screen."""

from animation.clips import Clip, Side, key, still
from animation.common.stances import HANDS_UP
from animation.common.words import arm, on_ball

# fmt: off
_WALL: Side = {
    **on_ball((-0.1, 0.9, 0.1), (0.0, -0.1, 1.0), swivel=25),
    **arm(74, 6, 10, twist=65, flex=-10, curl=3),
}
BLOCK = Clip({
    -1.0: key(chest_roll=0, chest_turn=0, both=HANDS_UP),
    -0.2: key(chest_pitch=0, chest_roll=-10, chest_turn=12,
              right={**_WALL, "air_y": -0.1, "air_z": 0.04},
              left={**arm(-45, 42, 55, swivel=30, twist=30, flex=0, curl=30),
                    "air_y": -0.02, "air_z": 0.16}),
    0.3: key(chest_pitch=3, right=arm(70, 8, 12, flex=30)),
    0.6: key(both={"air_y": -0.03, "air_z": 0.03}),
    1.0: key(chest_roll=0, chest_turn=0, right=arm(5, 25, 90, flex=10), left=arm(-55, 25, 50)),
})
WALL_UP = Clip({
    -1.0: key(both=HANDS_UP),
    -0.2: key(chest_pitch=0, both=_WALL),
    0.5: key(both=arm(76, 8, 14, flex=10)),
    1.0: key(both=arm(0, 20, 85)),
})

STEAL = Clip(
    {
        -1.0: key(hips_z=0, chest_turn=0, lean=0, right=arm(-30, 48, 65, twist=0, flex=-25)),
        -0.45: key(chest_turn=-8, right=arm(-20, 42, 45)),
        0.0: key(hips_z=-0.04, chest_turn=14, lean=6,
                 right={**on_ball((-0.8, 0.4, 0.1), (0.1, 1.0, 0.0), swivel=20),
                        **arm(-12, 5, 15, twist=5, flex=0, curl=10)},
                 left=arm(-62, 48, 50)),
        0.4: key(chest_turn=20, right=arm(-10, -22, 35, flex=35)),
        1.0: key(hips_z=0, chest_turn=0, lean=0, right=arm(-45, 10, 60, flex=10)),
    },
    additive=True,
)

# At a pass over his head: he comes up out of his stance.
DEFLECT = Clip(
    {
        -1.0: key(hips_z=0, chest_pitch=0, chest_roll=0, right=HANDS_UP),
        0.0: key(hips_z=0.07, chest_pitch=-16, chest_roll=-8, right={**_WALL, "arm_up": 55}),
        0.3: key(right=arm(50, 10, 25, flex=35)),
        1.0: key(hips_z=0, chest_pitch=0, chest_roll=0, right=arm(-10, 25, 80, flex=10)),
    },
    additive=True,
)

# These three are held for as long as the situation lasts. The right hand is the ball's.
_IN_THE_LANE = arm(-12, 78, 40, swivel=5, twist=5, flex=-15, curl=8)
CLOSE_OUT = still(
    key(chest_pitch=-10, chest_roll=-7, hips_z=-0.04,
        right=arm(74, 12, 22, swivel=20, twist=65, flex=-12, curl=3), left=_IN_THE_LANE),
    additive=True,
)
HAND_UP = still(
    key(chest_pitch=-5, chest_roll=-4,
        right=arm(72, 34, 58, swivel=10, twist=55, flex=-15, curl=6),
        left=arm(-34, 58, 40, swivel=5, twist=-20, flex=-15, curl=12)),
    additive=True,
)
DIG = still(
    key(chest_roll=4, right=arm(-42, 42, 38, swivel=0, twist=-50, flex=-12, curl=18),
        left=arm(18, 72, 72, swivel=0, twist=25, flex=-15, curl=8)),
    additive=True,
)

# Time 0 is the collision. The screener gives a little and stays put.
BRACE = Clip(
    {
        -1.0: key(hips_z=0, lean=0, nod=0),
        -0.1: key(hips_z=-0.035, lean=4, nod=8),
        0.25: key(hips_z=-0.05, lean=-7),
        1.0: key(hips_z=0, lean=0, nod=0),
    },
    additive=True,
)
# The screen is on his right: he takes it on a forearm, is stood up, and squeezes by side-on.
FIGHT_OVER = Clip(
    {
        -1.0: key(chest_turn=0, bank=0, chest_pitch=0),
        0.0: key(chest_turn=12, bank=-2, chest_pitch=-10,
                 right=arm(-25, -12, 118, swivel=45, twist=20, flex=0, curl=70),
                 left=arm(-40, 45, 60, swivel=20, twist=20, flex=0, curl=25)),
        0.3: key(chest_turn=28, bank=-9, chest_pitch=-14),
        1.0: key(chest_turn=0, bank=0, chest_pitch=0),
    },
    additive=True,
)
# fmt: on
