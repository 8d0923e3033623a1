"""Shots and finishes. The ball comes up 10 cm to the shooting side of his axis, so the trunk
sways the other way: the ball passes his eye, and he looks at the rim between his arms."""

from animation.clips import Clip, Key, Side, key
from animation.common.stances import ON_THE_BALL
from animation.common.words import arm, on_ball


def _joined(*parts: dict[float, Key]) -> Clip:
    keys: dict[float, Key] = {}
    for part in parts:
        for time, pose in part.items():
            keys[time] = keys.get(time, {}) | pose
    return Clip(keys)


# fmt: off
_AT_ITS_SIDE = on_ball((-1.0, 0.15, 0.05), (0.0, 0.3, 0.9), swivel=30)
_UNDER_IT = on_ball((-0.1, 0.4, 0.9), (-0.15, -0.9, 0.4), swivel=6)
_OUT_OF_ITS_WAY = {
    -1.0: key(bank=0, chest_roll=0),
    -0.4: key(bank=-4, chest_roll=-5),
    0.0: key(bank=-3, chest_roll=-7),
    0.7: key(bank=0, chest_roll=0),
}

# Ball into the shooting pocket, elbow under it at the set point, and the wrist left hanging.
_SHOOTING_ARMS = {
    -1.0: key(right=on_ball((-0.75, 0.6, -0.1), (0.0, 0.5, 0.8), swivel=28), left=ON_THE_BALL),
    -0.65: key(right=on_ball((-0.35, 0.9, 0.2), (-0.1, 0.0, 1.0), swivel=16), left=_AT_ITS_SIDE),
    -0.3: key(right=_UNDER_IT, left=on_ball((-1.0, 0.0, 0.1), (0.0, -0.3, 1.0), swivel=34)),
    0.0: key(
        right={**on_ball((-0.05, 0.6, 0.75), (-0.1, -0.8, 0.6), swivel=8),
               **arm(64, 6, 25, twist=75, flex=-55, curl=20)},
        left=arm(60, -20, 55, swivel=28, twist=5, flex=-10, curl=8),
    ),
    0.15: key(right=arm(62, 8, 5, twist=80, flex=75, curl=24), left=arm(60, -14, 52, twist=10)),
    0.6: key(right=arm(68, 6, 9, twist=80, flex=82, curl=30),
             left=arm(52, -8, 66, swivel=20, twist=15)),
    1.0: key(right=arm(15, 5, 95, twist=55, flex=40), left=arm(-25, 8, 90)),
}

JUMP_SHOT = _joined(_SHOOTING_ARMS, _OUT_OF_ITS_WAY, {
    -1.0: key(hips_pitch=12, chest_pitch=7, chest_turn=0),
    -0.7: key(hips_pitch=16, chest_pitch=6),
    -0.3: key(hips_pitch=2, chest_pitch=-4, chest_turn=8),
    0.0: key(hips_pitch=0, chest_pitch=-4, chest_turn=12,
             right={"air_y": 0.1}, left={"air_y": 0.02}),
    0.5: key(chest_pitch=-3),
    1.0: key(hips_pitch=5, chest_pitch=3, chest_turn=5),
})

FREE_THROW = _joined(_SHOOTING_ARMS, _OUT_OF_ITS_WAY, {
    -1.0: key(hips_y=-0.03, hips_z=-0.06, hips_pitch=10, chest_pitch=10, chest_turn=0),
    -0.55: key(hips_y=-0.09, hips_z=-0.2, hips_pitch=22, chest_pitch=12),
    -0.25: key(both={"heel": 0}),
    0.0: key(hips_y=0.03, hips_z=0.04, hips_pitch=0, chest_pitch=0, chest_turn=12,
             both={"heel": 26}),
    0.4: key(hips_z=0.045, both={"heel": 28}),
    0.8: key(hips_y=0.0, hips_z=-0.02, chest_pitch=2, chest_turn=6, both={"heel": 0}),
})

_LEG_DOWN: Side = {"air_y": -0.03, "air_z": 0.04}
_KNEE_UNDER_THE_BALL = key(right={"air_y": 0.0, "air_z": 0.24})  # while that is at his waist
_OFF_ONE_FOOT = {
    -0.7: _KNEE_UNDER_THE_BALL,
    -0.3: key(right={"air_y": 0.22, "air_z": 0.46}, left={"air_y": -0.22, "air_z": 0.02}),
    0.1: key(right={"air_y": 0.2, "air_z": 0.46}, left={"air_y": -0.22, "air_z": 0.02}),
    0.65: key(both=_LEG_DOWN),
}
_OFF_BOTH_FEET = {
    -0.3: key(both=_LEG_DOWN),
    0.1: key(right={"air_y": -0.16, "air_z": 0.2}, left={"air_y": -0.26, "air_z": 0.16}),
    0.7: key(both=_LEG_DOWN),
}
# The shooting shoulder goes up after the ball, and the other arm keeps a defender off it.
_STRETCHING = {
    -1.0: key(chest_pitch=12, chest_turn=-6, chest_roll=0, left=ON_THE_BALL),
    -0.5: key(chest_pitch=0, chest_roll=-8, left={**_AT_ITS_SIDE, **arm(15, -10, 90)}),
    0.0: key(chest_pitch=-5, chest_turn=20, chest_roll=-13,
             left=arm(0, 30, 95, swivel=55, twist=40, curl=35)),
    0.65: key(left=arm(-42, 36, 60, swivel=35)),
    1.0: key(chest_pitch=8, chest_turn=0, chest_roll=0),
}
_ARM_DOWN = arm(-10, 15, 80, twist=40, flex=15, curl=25)
_OVERHAND = {
    -1.0: key(right=ON_THE_BALL),
    -0.5: key(right=on_ball((-0.4, 0.75, 0.5), (0.0, -0.4, 0.9), swivel=20)),
    0.0: key(right={**_UNDER_IT, **arm(72, 10, 12, twist=70, flex=-50, curl=15)}),
    0.3: key(right=arm(72, 14, 6, twist=78, flex=55, curl=18)),
    0.65: key(right=arm(55, 14, 35)),
    1.0: key(right=_ARM_DOWN),
}
# Palm up and fingers to the rim, so that the ball rolls off their tips.
_UNDERHAND = {
    -1.0: key(right=ON_THE_BALL),
    -0.5: key(right=on_ball((-0.8, 0.0, 0.6), (0.0, 0.8, 0.5), swivel=14)),
    0.0: key(right={**on_ball((-0.2, -0.55, 0.8), (0.0, 0.8, 0.55), swivel=8),
                    **arm(64, 12, 14, twist=-55, flex=-35, curl=15)}),
    0.3: key(right=arm(72, 14, 6, twist=-55, flex=12, curl=32)),
    0.65: key(right=arm(55, 14, 35, twist=-20)),
    1.0: key(right={**_ARM_DOWN, "twist": 10}),
}
# Pushed up off a flat hand with no snap, while he stays back from the man in the lane.
_PUSHED_UP = {
    0.0: key(chest_pitch=-8, chest_turn=10, chest_roll=-8),
    0.3: key(right=arm(74, 8, 8, twist=78, flex=8, curl=8)),
    0.65: key(right=arm(66, 8, 25, flex=20)),
}

LAYUP = _joined(_STRETCHING, _OVERHAND, _OFF_ONE_FOOT)
FINGER_ROLL = _joined(_STRETCHING, _UNDERHAND, _OFF_ONE_FOOT)
FLOATER = _joined(_STRETCHING, _OVERHAND, _OFF_ONE_FOOT, _PUSHED_UP)
POWER_LAYUP = _joined(_STRETCHING, _OVERHAND, _OFF_BOTH_FEET)

# He arches under the ball, jack-knifes over it, and his fingers close on the ring.
_SLAM = {
    -1.0: key(chest_pitch=14, chest_turn=-8, chest_roll=0, both=ON_THE_BALL),
    -0.4: key(chest_pitch=-10, chest_turn=-6, chest_roll=-8,
              right=on_ball((-0.2, 0.7, 0.7), (0.0, -0.7, 0.7), swivel=28),
              left={**_AT_ITS_SIDE, **arm(25, 10, 80)}),
    0.0: key(chest_pitch=4, chest_turn=18, chest_roll=-11,
             right={**on_ball((-0.1, 0.9, -0.35), (0.0, 0.3, 1.0), swivel=30),
                    **arm(60, 12, 12, twist=65, flex=20, curl=25)},
             left=arm(-18, 58, 60, swivel=40, curl=45)),
    0.22: key(chest_pitch=9, right=arm(54, 14, 12, twist=70, flex=70, curl=80)),
    0.55: key(right=arm(35, 20, 65, flex=35)),
    1.0: key(chest_pitch=8, chest_turn=0, chest_roll=0,
             right=arm(-35, 22, 80, twist=30, flex=10, curl=70), left=arm(-50, 30, 65, curl=70)),
}
DUNK = _joined(_SLAM, {
    -0.75: _KNEE_UNDER_THE_BALL,
    -0.4: key(right={"air_y": 0.22, "air_z": 0.46}, left={"air_y": -0.4, "air_z": 0.18}),
    0.0: key(right={"air_y": 0.12, "air_z": 0.36}, left={"air_y": -0.42, "air_z": 0.3}),
    0.7: key(both=_LEG_DOWN),
})
POWER_DUNK = _joined(_SLAM, {
    -0.6: key(both=_LEG_DOWN),
    -0.15: key(both={"air_y": -0.4, "air_z": 0.32}),
    0.3: key(both={"air_y": 0.08, "air_z": 0.28}),
    0.7: key(both=_LEG_DOWN),
})
# fmt: on
