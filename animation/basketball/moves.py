"""The torso layer's clips. While a hand is on the ball, only its `palm`, `point` and `swivel`
count: the ball's own path is the wind-up. The rest is the approach and the follow-through."""

from animation.clips import Clip, Side, key
from animation.common.moves import arm, on_ball
from animation.common.stances import HANDS_UP, ON_THE_BALL

# fmt: off
AT_ITS_SIDE = on_ball((-1.0, 0.15, 0.05), (0.0, 0.3, 0.9), swivel=30)
BEHIND_IT = on_ball((-0.55, 0.8, 0.0), (-0.2, 0.2, 1.0), swivel=50)
UNDER_IT = on_ball((-0.1, 0.4, 0.9), (-0.15, -0.9, 0.4), swivel=10)


def _two_handed_pass(up: float, dip: float) -> Clip:
    """A step into the pass, and arms that finish long with the thumbs down."""
    return Clip(
        {
            -1.0: key(hips_y=0, hips_z=0, chest_pitch=0, both=ON_THE_BALL),
            -0.5: key(hips_y=-0.03, hips_z=-0.03, chest_pitch=-2),
            0.0: key(both={**BEHIND_IT, **arm(up, -6, 35, twist=70, flex=-45, curl=20)}),
            0.25: key(
                hips_y=0.09, hips_z=-0.05 - dip, chest_pitch=4 + 80 * dip,
                both=arm(up + 6, 3, 8, swivel=55, twist=95, flex=30, curl=12),
            ),
            1.0: key(
                hips_y=0.03, hips_z=0, chest_pitch=3,
                both=arm(up - 25, 8, 45, swivel=30, twist=50, flex=15),
            ),
        },
        additive=True,
    )


CHEST_PASS = _two_handed_pass(up=2, dip=0.03)
BOUNCE_PASS = _two_handed_pass(up=-22, dip=0.1)

HAND_OFF = Clip(
    {
        -1.0: key(chest_pitch=0, both=ON_THE_BALL),
        0.0: key(chest_pitch=6, both={**on_ball((-0.7, 0.2, 0.6), (0.0, 1.0, 0.0), swivel=15),
                                      **arm(-32, -6, 50, twist=-35, flex=-5, curl=15)}),
        1.0: key(chest_pitch=0, both=arm(-55, 8, 55)),
    },
    additive=True,
)

# Ball into the shooting pocket, elbow under it at the set point, and the wrist left hanging.
_SHOOTING_ARMS = {
    -1.0: key(right=on_ball((-0.75, 0.6, -0.1), (0.0, 0.5, 0.8), swivel=28), left=ON_THE_BALL),
    -0.65: key(right=on_ball((-0.35, 0.9, 0.2), (-0.1, 0.0, 1.0), swivel=18), left=AT_ITS_SIDE),
    -0.3: key(right=UNDER_IT, left=on_ball((-1.0, 0.0, 0.1), (0.0, -0.3, 1.0), swivel=22)),
    0.0: key(
        right={**on_ball((-0.05, 0.6, 0.75), (-0.1, -0.8, 0.6), swivel=12),
               **arm(64, -6, 25, twist=75, flex=-55, curl=20)},
        left=arm(58, -14, 55, twist=5, flex=-10, curl=10),
    ),
    0.17: key(right=arm(58, 0, 5, twist=80, flex=72, curl=22), left=arm(56, 2, 48, twist=20)),
    0.6: key(right=arm(55, 1, 9, twist=80, flex=80, curl=28), left=arm(42, 10, 62, twist=25)),
    1.0: key(right=arm(5, 5, 70, twist=55, flex=35), left=arm(-25, 12, 75)),
}


def _shot(trunk: dict[float, dict[str, float]]) -> Clip:
    times = {*_SHOOTING_ARMS, *trunk}
    return Clip({time: _SHOOTING_ARMS.get(time, {}) | trunk.get(time, {}) for time in times})


JUMP_SHOT = _shot({
    -1.0: key(hips_pitch=14, chest_pitch=14, chest_turn=0),
    -0.7: key(hips_pitch=18, chest_pitch=15),
    -0.3: key(hips_pitch=2, chest_pitch=-2, chest_turn=8, chest_roll=0),
    0.0: key(hips_pitch=0, chest_pitch=-3, chest_turn=14, chest_roll=-4,
             right={"air_y": 0.08}, left={"air_y": 0.0}),
    1.0: key(hips_pitch=5, chest_pitch=4, chest_turn=5, chest_roll=0),
})

FREE_THROW = _shot({
    -1.0: key(hips_y=-0.03, hips_z=-0.06, hips_pitch=10, chest_pitch=10, chest_turn=0),
    -0.55: key(hips_y=-0.09, hips_z=-0.2, hips_pitch=22, chest_pitch=14),
    -0.25: key(both={"heel": 0}),
    0.0: key(hips_y=0.03, hips_z=0.04, hips_pitch=0, chest_pitch=0, chest_turn=12,
             both={"heel": 26}),
    0.4: key(hips_z=0.045, both={"heel": 28}),
    0.8: key(hips_y=0.0, hips_z=-0.02, chest_pitch=2, chest_turn=6, both={"heel": 0}),
})

_KNEE_UP: Side = {"air_y": 0.22, "air_z": 0.46}
_LEG_TRAILING: Side = {"air_y": -0.22, "air_z": 0.02}
_LEG_DOWN: Side = {"air_y": -0.03, "air_z": 0.04}

LAYUP = Clip({
    -1.0: key(chest_pitch=14, chest_turn=-6, chest_roll=0, both=ON_THE_BALL),
    -0.5: key(chest_pitch=4, right={**on_ball((-0.4, 0.75, 0.5), (0.0, -0.4, 0.9), 20), **_KNEE_UP},
              left={**AT_ITS_SIDE, **arm(15, -10, 90), **_LEG_TRAILING}),
    0.0: key(chest_pitch=-4, chest_turn=18, chest_roll=-9,
             right={**UNDER_IT, **arm(72, 0, 12, twist=70, flex=-50, curl=15), **_KNEE_UP},
             left={**arm(-5, 38, 92, swivel=50, twist=40), **_LEG_TRAILING}),
    0.3: key(right=arm(72, 2, 6, twist=78, flex=48, curl=15)),
    0.65: key(right={**arm(50, 10, 35), **_LEG_DOWN}, left={**arm(-40, 36, 60), **_LEG_DOWN}),
    1.0: key(chest_pitch=8, chest_turn=0, chest_roll=0, right=arm(-10, 15, 70, twist=40, flex=15)),
})

_SLAM = {
    -0.45: on_ball((-0.2, 0.7, 0.7), (0.0, -0.7, 0.7), swivel=28),
    0.0: {**on_ball((-0.1, 0.9, -0.35), (0.0, 0.3, 1.0), swivel=30),
          **arm(58, 0, 12, twist=65, flex=20, curl=25)},
    0.25: arm(40, 0, 14, twist=65, flex=70, curl=60),
    1.0: arm(-35, 22, 60, twist=30, flex=10),
}
DUNK = Clip({
    -1.0: key(chest_pitch=16, chest_turn=-8, chest_roll=0, both=ON_THE_BALL),
    -0.45: key(chest_pitch=-9, right={**_SLAM[-0.45], **_KNEE_UP},
               left={**AT_ITS_SIDE, **arm(20, 10, 80), "air_y": -0.4, "air_z": 0.18}),
    0.0: key(chest_pitch=6, chest_turn=18, chest_roll=-9,
             right={**_SLAM[0.0], "air_y": 0.05, "air_z": 0.3},
             left={**arm(-20, 55, 60, swivel=40), "air_y": -0.36, "air_z": 0.26}),
    0.25: key(chest_pitch=14, right=_SLAM[0.25]),
    0.7: key(both=_LEG_DOWN),
    1.0: key(chest_pitch=8, chest_turn=0, chest_roll=0, right=_SLAM[1.0], left=arm(-50, 30, 55)),
})

# Up with both arms, then down to the chin with the elbows out.
REBOUND = Clip({
    -1.0: key(both={**HANDS_UP, "air_y": -0.05, "air_z": 0.0}),
    -0.15: key(both={**on_ball((-0.85, 0.3, 0.2), (0.0, 0.1, 1.0), swivel=30), **arm(68, 8, 25)}),
    0.25: key(both={"air_y": -0.12, "air_z": 0.12}),
    0.8: key(both={**ON_THE_BALL, "swivel": 62, "air_y": -0.03, "air_z": 0.02}),
})

_WALL: Side = {
    **on_ball((-0.1, 0.9, 0.1), (0.0, -0.1, 1.0), swivel=25),
    **arm(74, 6, 10, twist=65, flex=-10, curl=5),
}
BLOCK = Clip({
    -1.0: key(chest_roll=0, chest_turn=0, both=HANDS_UP),
    -0.2: key(chest_pitch=0, chest_roll=-8, chest_turn=12, right=_WALL,
              left=arm(-35, 42, 60, swivel=30, twist=30, flex=0)),
    0.3: key(chest_pitch=5, right=arm(62, 2, 12, flex=40)),
    1.0: key(chest_roll=0, chest_turn=0, right=arm(0, 20, 70, flex=10), left=arm(-55, 25, 50)),
})
WALL_UP = Clip({
    -1.0: key(both=HANDS_UP),
    -0.2: key(chest_pitch=0, both=_WALL),
    0.5: key(both=arm(70, 8, 14, flex=10)),
    1.0: key(both=arm(0, 20, 75)),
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

TIP = Clip({
    -1.0: key(chest_roll=0, right=arm(-10, 15, 90, twist=50, flex=-20), left=arm(-60, 20, 50)),
    -0.2: key(chest_pitch=-3, chest_roll=-11,
              right={**on_ball((-0.1, 0.7, 0.6), (0.0, -0.6, 0.8), swivel=25),
                     **arm(80, 0, 12, twist=65, flex=-35, curl=8)},
              left=arm(-65, 32, 40)),
    0.3: key(right=arm(76, 0, 8, flex=55)),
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

# The shoulder rises with the ball and drives it down.
DRIBBLE = Clip(
    {
        -1.0: key(hips_z=0, chest_roll=0, chest_pitch=0),
        0.15: key(hips_z=0.012, chest_roll=-2.5, chest_pitch=-1.5),
        0.65: key(hips_z=-0.014, chest_roll=3, chest_pitch=2.5),
        1.0: key(hips_z=0, chest_roll=0, chest_pitch=0),
    },
    additive=True,
)

# fmt: on
