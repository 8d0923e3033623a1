"""The base layer: walking and running in any direction.

The walks and runs are fitted to motion capture. What is replaced in them here is what it does not
give (hands, the trunk's pitch), and what suits an athlete's broader build and brisker arms.
"""

from dataclasses import replace

from animation.captured import captured
from animation.gaits import Gait
from animation.graph import BlendSpace2D
from animation.swing import Swing
from animation.waves import PLAIN

# fmt: off
# Standing, the cadence only says how soon a foot that is out of place gets its turn.
IDLE = Gait(0.0, cadence=130, duty=0.6, crouch=0.008, width=0.16, toe_out=11, lift=0.05)
AMBLE = Gait(
    0.35, cadence=84, duty=0.66, crouch=0.012, sway=0.02, twist=1.5, width=0.125, ahead=-0.04,
    strike=-5, push=16, trail=18, arm_swing=4,
)

STROLL = replace(
    captured("stroll"), pitch=3, duty=0.595, crouch=0.036, ahead=-0.12, sway=0.026, width=0.095,
    strike=-20, push=56,
    arm_up=-82, arm_out=13, arm_swing=14, elbow=28,
)
WALK = replace(
    captured("walk"), pitch=4, duty=0.58, crouch=0.044, ahead=-0.135, width=0.095,
    strike=-24, push=62,
    arm_up=-80, arm_out=12, arm_swing=23, elbow_swing=14,
)
# Between these two he changes gait, and the nearer they are the sooner that is over.
MARCH = replace(WALK, speed=1.95, cadence=119, duty=0.57, pitch=6, arm_swing=27, elbow=36)
JOG = replace(
    captured("jog"), pitch=8, crouch=0.06, bob=-0.12, width=0.075, toe_out=5,
    arm_up=-70, arm_out=15, elbow=96, curl=70,
)
TROT = replace(JOG, speed=2.25, cadence=138, duty=0.37, bob=-0.08, crouch=0.05, ahead=-0.16,
               pitch=6, twist=7, arm_up=-73, arm_swing=19, elbow=88, push=46,
               knee_lift=0.8)
RUN = replace(
    captured("run"), pitch=11, duty=0.305, bob=-0.08, width=0.075, toe_out=5,
    arm_up=-68, arm_out=16, arm_swing=36,
    elbow=96, elbow_swing=18, curl=75,
)
# The capture has nothing over 4.6 m/s. A sprinter folds his heel to his seat, drives his knee
# nearly level, and claws the foot back to land on its ball almost under him.
_SPRINTING = Swing(
    thigh=(-28, -31, -22, -6, 15, 38, 58, 68, 62, 45, 29),
    knee=(16, 42, 80, 112, 132, 134, 120, 94, 60, 32, 27),
    foot=(66, 98, 122, 132, 126, 102, 66, 28, 4, 2, 10),
)
SPRINT = replace(
    RUN, speed=7.2, cadence=208, duty=0.225, crouch=0.055, bob=-0.055, pitch=13, twist=11,
    ahead=-0.205, strike=10, push=62, swing=_SPRINTING, waves=PLAIN,
    arm_up=-62, arm_out=18, arm_swing=55, elbow=90, elbow_swing=20, curl=80,
)
FLAT_OUT = replace(SPRINT, speed=9.8, cadence=246, duty=0.195, bob=-0.04, pitch=12, arm_swing=60)

SIDE_STEP = Gait(
    0.9, cadence=148, duty=0.58, crouch=0.05, bob=0.012, pitch=6, hips_turn=-12,
    width=0.235, stagger=0.06, lift=0.055, strike=8, push=14, trail=14, arm_up=-80, elbow=36,
)
# Any faster, and he opens his hips and runs.
SIDE_JOG = Gait(
    2.4, cadence=160, duty=0.38, crouch=0.055, bob=-0.075, sway=0.01, pitch=9, hips_turn=-62,
    twist=4, width=0.1, ahead=-0.18, toe_out=5, lift=0.15, carry=0.4, lag=0.07,
    strike=-6, push=44, trail=72,
    arm_up=-70, arm_swing=16, elbow=92, elbow_swing=10, curl=65,
)
SIDE_RUN = replace(
    SIDE_JOG, speed=5.0, cadence=182, duty=0.3, crouch=0.07, pitch=12, hips_turn=-72, twist=5,
    ahead=-0.245, lift=0.31, carry=0.45, push=50, trail=88,
    arm_up=-66, arm_swing=36, elbow_swing=14,
)
SIDE_SPRINT = replace(SIDE_RUN, speed=8.0, cadence=224, duty=0.23)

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
    forward=[AMBLE, STROLL, WALK, MARCH, TROT, JOG, RUN, SPRINT, FLAT_OUT],
    right=[SIDE_STEP, SIDE_JOG, SIDE_RUN, SIDE_SPRINT],
    back=[BACK_STEP, BACKPEDAL, BACK_RUN],
)
# fmt: on
