"""Clips of the head, the chest and the arms."""

from animation.clips import Clip, Side, key
from animation.common.moves import arm, on_ball
from animation.common.stances import ON_THE_BALL
from animation.soccer.stances import GLOVES_OUT

# fmt: off
# He arches back with his elbows up, and pulls them down to snap through the ball.
HEADER = Clip({
    -1.0: key(chest_pitch=6, hips_y=0, nod=0,
              both={**arm(-50, 25, 70, curl=50), "air_y": -0.05, "air_z": 0.0}),
    -0.38: key(chest_pitch=-20, hips_pitch=-6, hips_y=0.06, hips_z=-0.07, nod=-8,
               both={**arm(2, 42, 85, swivel=55), "air_y": -0.34, "air_z": 0.24}),
    0.0: key(chest_pitch=8, hips_pitch=4, hips_y=0, hips_z=-0.03, nod=14,
             both=arm(-34, 52, 88, swivel=50)),
    0.3: key(chest_pitch=22, hips_pitch=12, hips_y=-0.05, nod=20,
             both={**arm(-66, 50, 75, swivel=35), "air_y": -0.02, "air_z": 0.12}),
    1.0: key(chest_pitch=8, hips_pitch=6, hips_y=0, hips_z=-0.05, nod=0,
             both={**arm(-68, 24, 60, swivel=20), "air_y": -0.03, "air_z": 0.0}),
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
    -0.35: key(chest_pitch=-12, hips_pitch=-8, hips_y=0.13, hips_z=-0.11,
               both=on_ball((-0.9, 0.0, 0.3), (0.0, -0.9, 0.2), swivel=28)),
    0.0: key(chest_pitch=2, hips_pitch=2, hips_y=0.03, hips_z=-0.02,
             both={**on_ball((-0.75, 0.65, 0.0), (0.0, -0.2, 1.0), swivel=30),
                   **arm(68, -4, 25, twist=55, flex=-30, curl=20)}),
    0.3: key(chest_pitch=24, hips_pitch=14, hips_y=-0.03, hips_z=-0.04,
             both=arm(38, 0, 10, twist=75, flex=40)),
    1.0: key(chest_pitch=8, hips_pitch=6, hips_y=0, both=arm(-45, 10, 40, twist=35, flex=10)),
})


def _catch(hands: Side, reach: Side) -> Clip:
    """The goalkeeper gets his hands behind the ball and gathers it in."""
    return Clip(
        {
            -1.0: key(hips_z=0, chest_pitch=0, both=GLOVES_OUT),
            -0.1: key(hips_z=0, chest_pitch=0, both={**hands, **reach}),
            0.6: key(hips_z=-0.04, chest_pitch=8, both={**ON_THE_BALL, "swivel": 20}),
            1.0: key(hips_z=0, chest_pitch=0),
        },
        additive=True,
    )


SCOOP = _catch(on_ball((-0.65, 0.6, 0.4), (0.0, 0.6, -0.7), swivel=5), arm(-45, 0, 30, twist=-60))
HIGH_CATCH = _catch(on_ball((-0.65, 0.7, 0.0), (-0.2, 0.1, 1.0), swivel=30), arm(55, 4, 35))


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
