"""The base layer: walking and running in any direction.

Forward cadence, stride, knee bend and bob follow the CMU motion capture of walks and runs,
carried over to the skeleton's longer legs at the same Froude number.
"""

from dataclasses import replace

from animation.gaits import Gait
from animation.graph import BlendSpace2D

# fmt: off
# Standing, the cadence only says how soon a foot that is out of place gets its turn.
IDLE = Gait(0.0, cadence=130, duty=0.6, crouch=0.008, width=0.16, toe_out=11, lift=0.05)
AMBLE = Gait(
    0.35, cadence=84, duty=0.66, crouch=0.012, sway=0.02, twist=1.5, width=0.125, ahead=-0.04,
    strike=-5, push=16, trail=18, arm_swing=4,
)

STROLL = Gait(
    1.1, cadence=90, duty=0.64, crouch=0.031, bob=0.038, sway=0.022, pitch=3, twist=4,
    width=0.095, ahead=-0.14, lift=0.07, carry=0.4, lag=0.02,
    strike=-17, push=46, trail=56,
    arm_up=-85, arm_swing=15, elbow=26, elbow_swing=9,
)
WALK = replace(
    STROLL, speed=1.9, cadence=120, duty=0.6, crouch=0.04, bob=0.048, pitch=5, twist=6,
    ahead=-0.185, lift=0.08, strike=-22, push=54, trail=66,
    arm_swing=24, elbow=34, elbow_swing=14,
)
JOG = Gait(
    2.7, cadence=146, duty=0.34, crouch=0.055, bob=-0.095, sway=0.01, pitch=9, twist=8,
    width=0.075, ahead=-0.18, toe_out=5, lift=0.2, carry=0.4, lag=0.07,
    strike=-6, push=44, trail=72,
    arm_up=-70, arm_swing=24, elbow=92, elbow_swing=10, curl=55,
)
RUN = replace(
    JOG, speed=4.2, cadence=162, duty=0.3, crouch=0.07, bob=-0.08, pitch=12, twist=10,
    ahead=-0.245, lift=0.31, carry=0.45, lag=0.075, push=50, trail=88,
    arm_up=-66, arm_swing=36, elbow_swing=14,
)
SPRINT = replace(
    RUN, speed=7.5, cadence=216, duty=0.23, crouch=0.075, bob=-0.055, pitch=17, twist=12,
    lift=0.42, carry=0.6, lag=0.07, strike=10, push=58, trail=105,
    arm_up=-62, arm_swing=60, elbow=86, elbow_swing=24, curl=35,
)
FLAT_OUT = replace(SPRINT, speed=9.8, cadence=258, duty=0.2, bob=-0.04, pitch=15, lift=0.48,
                   arm_swing=68)

SIDE_STEP = Gait(
    0.9, cadence=148, duty=0.58, crouch=0.05, bob=0.012, pitch=6, hips_turn=-12,
    width=0.235, stagger=0.06, lift=0.055, strike=8, push=14, trail=14, arm_up=-80, elbow=36,
)
# Any faster, and he opens his hips and runs.
SIDE_JOG = replace(JOG, speed=2.4, cadence=160, duty=0.38, hips_turn=-62, width=0.1, lift=0.15,
                   arm_swing=16, twist=4)
SIDE_RUN = replace(RUN, speed=5.0, cadence=182, hips_turn=-72, width=0.1, twist=5)

BACK_STEP = Gait(
    1.0, cadence=108, duty=0.62, crouch=0.04, bob=0.015, sway=0.018, pitch=7, twist=-3,
    width=0.125, ahead=-0.06, lift=0.06, strike=26, push=-6, trail=4,
    arm_up=-78, arm_swing=-9, elbow=38, elbow_swing=-5,
)
BACKPEDAL = Gait(
    2.6, cadence=188, duty=0.42, crouch=0.1, bob=-0.04, pitch=17, twist=-5,
    width=0.14, ahead=-0.05, lift=0.11, carry=1.0, strike=32, push=6, trail=14,
    arm_up=-58, arm_swing=-17, elbow=84, curl=40,
)
BACK_RUN = replace(BACKPEDAL, speed=5.0, cadence=232, duty=0.32, lift=0.17, arm_swing=-28)

MOVE = BlendSpace2D(
    idle=IDLE,
    forward=[AMBLE, STROLL, WALK, JOG, RUN, SPRINT, FLAT_OUT],
    right=[SIDE_STEP, SIDE_JOG, SIDE_RUN],
    back=[BACK_STEP, BACKPEDAL, BACK_RUN],
)
# fmt: on
