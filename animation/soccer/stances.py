"""How a footballer carries himself: the jockey's gaits, and loops for the arms layer."""

from dataclasses import replace

from animation.clips import Side, key
from animation.common.gaits import BACK_RUN, BACKPEDAL, FLAT_OUT, JOG, RUN, SIDE_RUN, SPRINT
from animation.common.stances import ARMS_IN, CARRY, ON_THE_BALL
from animation.common.words import bent, over
from animation.gaits import Gait
from animation.graph import NOTHING, BlendSpace1D, BlendSpace2D

# fmt: off
_LOOSE = key(both={"arm_up": -62, "arm_out": 36, "elbow": 52, "swivel": 25, "curl": 35})
_SIDE_ON = Gait(
    0.0, cadence=170, duty=0.6, crouch=0.15, pitch=21, hips_turn=-38, width=0.27, stagger=0.12,
    ahead=-0.04, toe_out=14, lift=0.045, held=_LOOSE,
)
_EDGE_IN = replace(_SIDE_ON, speed=1.4, cadence=180, duty=0.55, bob=-0.015, hips_turn=-26,
                   width=0.22, lift=0.06, push=24, trail=28, twist=2)
_SHUFFLE = replace(_SIDE_ON, speed=1.2, cadence=205, duty=0.54, bob=-0.018, hips_turn=-22,
                   width=0.3, strike=10, push=14, trail=14)
_GIVE_GROUND = replace(_EDGE_IN, cadence=195, hips_turn=-40, width=0.27, strike=20, push=4, trail=8)
JOCKEY = BlendSpace2D(
    idle=_SIDE_ON,
    forward=[_EDGE_IN, replace(JOG, speed=3.0, cadence=165, crouch=0.09, pitch=15), RUN, SPRINT,
             FLAT_OUT],
    right=[_SHUFFLE, replace(SIDE_RUN, speed=3.4, crouch=0.11, lift=0.18), SIDE_RUN],
    back=[
        _GIVE_GROUND,
        replace(BACKPEDAL, speed=3.0, cadence=210, crouch=0.13, pitch=20, hips_turn=-32, width=0.2,
                held=_LOOSE),
        BACK_RUN,
    ],
)

# Over the ball, with his elbows out for balance.
DRIBBLE: BlendSpace1D = {
    0.0: over(bent(0.05, 9) | key(both={"arm_up": -68, "arm_out": 30, "elbow": 42})),
    2.7: over(bent(0.025, 6) | key(both={"swivel": 36})),
    7.0: over(bent(0.0, 2) | key(both={"swivel": 26})),
}

GLOVES_OUT: Side = {
    "arm_up": -34, "arm_out": 30, "elbow": 62, "swivel": 12, "twist": -5, "flex": -22, "curl": 8,
}
SET: BlendSpace1D = {
    0.0: over(bent(0.15, 24, wider=0.14) | key(both=GLOVES_OUT)),
    1.5: over(bent(0.07, 13, wider=0.05) | key(both=GLOVES_OUT)),
    4.0: NOTHING,
}

# At the touchline he has one foot forward, to rock back from and throw over.
THROWER: BlendSpace1D = {
    0.0: over(key(hips_z=-0.035, right={"foot_y": -0.26}, left={"foot_y": 0.2},
                  both={**ON_THE_BALL, "swivel": 20})),
    0.7: CARRY[0.0],
}

WALL: BlendSpace1D = {
    0.0: over(bent(0.015, 4, wider=-0.03) | key(both={**ARMS_IN, "arm_up": -68, "elbow": 30})),
    0.6: over(key(both={**ARMS_IN, "arm_up": -68, "elbow": 30})),
    1.6: NOTHING,
}
# fmt: on
