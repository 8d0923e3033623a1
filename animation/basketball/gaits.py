"""The base layer of a man who guards another."""

from dataclasses import replace

from animation.clips import key
from animation.common.gaits import BACK_RUN, BACKPEDAL, JOG, RUN, SIDE_RUN, SPRINT
from animation.gaits import Gait
from animation.graph import BlendSpace2D

# fmt: off
ARMS_OUT = key(both={
    "arm_up": -24, "arm_out": 52, "elbow": 58, "swivel": 5, "twist": -5, "flex": -18, "curl": 10,
})
GUARD = Gait(
    0.0, cadence=170, duty=0.6, crouch=0.19, pitch=25, width=0.35, ahead=-0.04, toe_out=17,
    lift=0.045, held=ARMS_OUT,
)
STALK = replace(GUARD, speed=1.4, cadence=172, duty=0.56, crouch=0.17, bob=-0.015, width=0.26,
                lift=0.06, push=24, trail=28, twist=2)
SHUFFLE = replace(GUARD, speed=1.2, cadence=210, duty=0.54, bob=-0.018, width=0.36,
                  strike=10, push=14, trail=14)
SLIDE = replace(SHUFFLE, speed=2.8, cadence=270, duty=0.42, bob=-0.035, width=0.38, lift=0.065,
                hips_turn=-10)
RETREAT = replace(STALK, cadence=190, width=0.29, strike=22, push=0, trail=8, twist=-2)
DROP_BACK = replace(BACKPEDAL, speed=3.0, cadence=210, crouch=0.15, pitch=24, width=0.22,
                    held=ARMS_OUT)

MARK = BlendSpace2D(
    idle=GUARD,
    forward=[STALK, replace(JOG, speed=3.0, cadence=165, crouch=0.1, pitch=16), RUN, SPRINT],
    right=[SHUFFLE, SLIDE, replace(SIDE_RUN, speed=4.2, crouch=0.11)],
    back=[RETREAT, DROP_BACK, BACK_RUN],
)
# fmt: on
