"""What a footballer meets the ball with."""

from dataclasses import replace

from animation.graph import Part
from animation.soccer import falls
from sim_core.soccer.pitch import BALL_RADIUS

# fmt: off
BOOT = Part("foot", ((0.15, 0.06, 0.048), (0.15, 0.17, 0.04)), 0.045, rise=(-0.5, 0.35),
            hips=(0.3, 0.3, 0.0), own_ankle=1.0)
THIGH = Part("thigh", ((0.115, 0.0, 0.78), (0.125, 0.01, 0.62)), 0.08, rise=(0.3, 0.9),
             hips=(0.9, 0.9, 0.3), own_ankle=1.0)
BELLY = Part("spine1", ((0.0, 0.0, 1.1), (0.0, 0.0, 1.25)), 0.13, rise=(-0.5, 0.5),
             hips=(1.0, 1.0, 0.5))
CHEST = Part("chest", ((0.0, 0.0, 1.38), (0.0, 0.0, 1.52)), 0.13, rise=(-0.3, 0.55),
             hips=(0.7, 0.7, 1.0), lean=0.7)
HEAD = Part("head", ((0.0, 0.01, 1.88), (0.0, 0.01, 1.89)), 0.105, rise=(0.1, 0.97),
            hips=(0.35, 0.35, 1.0), lean=0.9)
RAISED_BOOT = replace(BOOT, hips=(0.7, 0.7, 0.15))  # a leg held high has little room to adjust
SLIDING_BOOT = replace(BOOT, hips=(0.6, 0.6, 0.0), other_ankle=0.6)
_GLOVES = (0.0, falls.DIVE_REACH[1] - BALL_RADIUS, falls.PELVIS_HEIGHT + falls.DIVE_REACH[0])
FULL_STRETCH = Part("chest", (_GLOVES, _GLOVES), 0.0, rise=(0.0, 0.0),
                    hips=(1.0, 1.0, 1.0), own_ankle=1.0, other_ankle=1.0)
# fmt: on
SOLE = replace(BOOT, ends=((0.15, 0.11, 0.044), (0.15, 0.14, 0.042)), rise=(-0.98, -0.95))
BOOT_HEEL = replace(BOOT, ends=((0.15, -0.04, 0.055), (0.15, -0.03, 0.055)))
CROWN = replace(HEAD, rise=(0.85, 0.98))
HAND = Part("hand", (_GLOVES, _GLOVES), 0.0, rise=(0.0, 0.0), hips=(0.0, 0.0, 0.0))  # the arm's job
