"""One-shots for jumps, and for a ball in both hands."""

from animation.clips import Clip, key
from animation.common.stances import HANDS_UP, ON_THE_BALL
from animation.common.words import arm, on_ball
from animation.graph import OneShot

# fmt: off
OVERHEAD_PASS = Clip({
    -1.0: key(chest_pitch=6, hips_y=0, both=ON_THE_BALL),
    -0.4: key(chest_pitch=-7, hips_y=0, hips_z=-0.04,
              both=on_ball((-0.9, 0.3, 0.2), (0.0, -0.6, 0.8), swivel=35)),
    0.0: key(both={**on_ball((-0.7, 0.7, 0.0), (0.0, -0.2, 1.0), swivel=35),
                   **arm(58, -4, 30, twist=55, flex=-30, curl=20)}),
    0.3: key(chest_pitch=13, hips_y=0.06, hips_z=-0.03, both=arm(36, 0, 10, twist=75, flex=45)),
    1.0: key(chest_pitch=6, both=arm(-20, 8, 45, twist=45, flex=15)),
})

# The knees and arms give with the ball.
CATCH = Clip(
    {
        -1.0: key(hips_z=0, hips_y=0, both=HANDS_UP),
        -0.1: key(hips_z=0, hips_y=0.02, both={
            **on_ball((-0.8, 0.5, 0.0), (-0.1, 0.5, 0.8), swivel=35), **arm(-8, 0, 60),
        }),
        0.45: key(hips_z=-0.04, hips_y=-0.025, both=ON_THE_BALL),
        1.0: key(hips_z=0, hips_y=0),
    },
    additive=True,
)

# For these three, time 0 is when the soles leave and meet the floor.
_TAKE_OFF = Clip({
    -1.0: key(hips_y=-0.02, hips_z=-0.1, hips_pitch=12, lean=0, both={"heel": 0}),
    -0.42: key(hips_y=-0.08, hips_z=-0.25, hips_pitch=26, lean=4, both={"heel": 3}),
    -0.2: key(hips_z=-0.16, both={"heel": 12}),
    0.0: key(hips_y=0.0, hips_z=0.035, hips_pitch=4, lean=0, both={"heel": 38}),
    0.1: key(hips_z=0.065, hips_pitch=0, both={"heel": 46}),
    0.7: key(hips_y=0.0, hips_z=0.04, both={"heel": 34}),
})
_BOUND = Clip({
    -1.0: key(hips_z=-0.06, lean=0),
    -0.4: key(hips_y=-0.03, hips_z=-0.13, hips_pitch=12, lean=0),
    0.0: key(hips_y=0.0, hips_z=0.02, hips_pitch=2),
    0.1: key(hips_z=0.06, hips_pitch=0),
    0.7: key(hips_z=0.04),
})
_LANDING = Clip({
    -1.0: key(hips_z=0.04, both={"heel": 32}),
    0.0: key(hips_y=0.0, hips_z=0.02, hips_pitch=4, lean=0, both={"heel": 24}),
    0.1: key(hips_z=-0.09, both={"heel": 4}),
    0.3: key(hips_y=-0.07, hips_z=-0.15, hips_pitch=17, lean=4, both={"heel": 0}),
    1.0: key(hips_y=-0.02, hips_z=-0.06, hips_pitch=8, lean=0),
})
# fmt: on

TAKE_OFF = OneShot(_TAKE_OFF, wind_up=0.34, follow_through=0.1, fade_out=0.1)
BOUND = OneShot(_BOUND, wind_up=0.3, follow_through=0.1, fade_out=0.1)
LANDING = OneShot(_LANDING, wind_up=0.12, follow_through=0.5, fade_in=0.12)
