"""Clips of the right foot. The ankle's path is for a ball in the ideal place, which the graph
names; `animation.fit` moves it to the real one."""

from animation.clips import Clip, Side, key
from animation.common.words import arm, leg, trunk
from animation.vectors import Vector


# fmt: off
def _kick(contact: Side, top: Vector, pitch: float, bank: float) -> Clip:
    """A full swing, timed from the CMU kicks: the thigh goes back, comes through with the knee
    still folding, and the shin snaps last. The far arm is flung wide, and then across the chest."""
    (x, y, z), toe, knee_out = contact["ankle"], contact["toe"], contact["knee_out"]
    round_the_side = 1.5 * max(x - 0.4, 0.0)  # a leg that swings wide need not dip under the hip
    return Clip({
        -1.0: trunk(0.05, -10, -6, 14, 0)
        | key(nod=6, right={**leg((0.14, -0.45, 0.26), 30, free=0), **arm(-55, 20, 60)},
              left=arm(-42, 50, 45)),
        -0.55: trunk(0.05, -24, 4, min(pitch, 3), 0.7 * bank)
        | key(right={**leg((0.22, -0.7, 0.6 + 0.15 * z), 45, 5), **arm(-62, 34, 45)},
              left=arm(2, 84, 22, twist=50, curl=20)),
        -0.32: key(right=leg((0.1 + 0.5 * x, -0.56, 0.68 - 0.15 * z), 50, 0.2 * knee_out)),
        -0.16: key(right=leg((x + 0.01, 0.5 * y - 0.34, 0.5 - 0.1 * z + round_the_side), 52,
                             0.5 * knee_out)),
        0.0: trunk(0.17 - 0.16 * z, -10, -14, pitch, bank)
        | key(nod=22, right={**contact, **arm(-90, 32, 30)}, left=arm(-16, 66, 32)),
        0.16: key(right=leg((0.75 * x + 0.25 * top[0], 0.56 + 0.35 * y, 0.6 * z + 0.33 * top[2]),
                            toe, knee_out)),
        0.45: trunk(0.07, 16, -24, pitch + 7, 0.4 * bank)
        | key(right={**leg(top, 0.8 * toe), **arm(-110, 36, 30)}, left=arm(-34, -8, 55)),
        0.75: key(nod=0, right=leg((0.5 * top[0] + 0.06, 0.52, 0.14 + 0.3 * top[2]), 15, free=0.7)),
        1.0: trunk(0.07, 10, -8, 10, 0)
        | key(right={**leg((0.1, 0.3, 0.14), 0, free=0), **arm(-84, 22, 55)}, left=arm(-55, 8, 70)),
    })


DRIVE = _kick(leg((0.38, 0.17, 0.25), 48, 12), top=(-0.06, 0.76, 0.54), pitch=14, bank=-16)
LOFT = _kick(leg((0.4, 0.2, 0.17), 28, 42), top=(-0.06, 0.86, 0.7), pitch=-5, bank=-19)
VOLLEY = _kick(leg((0.32, 0.48, 0.55), 55, 0), top=(0.04, 0.8, 0.9), pitch=4, bank=-17)
HIGH_VOLLEY = _kick(leg((0.62, 0.62, 0.9), 55, -28), top=(0.06, 0.86, 0.95), pitch=-4, bank=-36)
PUNT = _kick(leg((0.16, 0.64, 0.66), 55, 0), top=(0.06, 0.92, 1.25), pitch=-6, bank=-6)


def _side_foot(height: float) -> Clip:
    """The hip opens, and the ankle is locked square to the pass."""
    return Clip({
        -1.0: trunk(0.05, -4, 0, 10, 0)
        | key(nod=6, right={**leg((0.16, -0.35, 0.22), 15, 10, free=0), **arm(-62, 18, 55)},
              left=arm(-62, 28, 55)),
        -0.45: trunk(0.07, -22, -2, 10, -5)
        | key(right=leg((0.24, -0.54, 0.38 + 0.3 * height), 10, 20), left=arm(-30, 64, 40)),
        -0.18: key(right=leg((0.24, -0.24, 0.2 + 0.6 * height), -4, 42)),
        0.0: trunk(0.13, -18, -10, 17 - 20 * height, -8)
        | key(nod=20, right={**leg((0.19, 0.2 + 0.3 * height, height), -8, 58), **arm(-84, 32, 42)},
              left=arm(-38, 52, 50)),
        0.18: key(right=leg((0.17, 0.5, 0.07 + height), -8, 62)),
        0.45: trunk(0.09, -4, -14, 13 - 14 * height, -4)
        | key(right={**leg((0.13, 0.62, 0.17 + height), -8, 62), **arm(-96, 32, 40)},
              left=arm(-46, 18, 66)),
        0.72: key(nod=0, right={"free": 0.7}),
        1.0: trunk(0.06, 0, -4, 9, 0)
        | key(right={**leg((0.14, 0.3, 0.14), 0, 20, free=0), **arm(-78, 20, 50)},
              left=arm(-62, 16, 60)),
    })


SIDE_FOOT, CUSHIONED_VOLLEY = _side_foot(0.17), _side_foot(0.55)

# The foot goes past the ball, and is jabbed back as the chest goes forward.
BACK_HEEL = Clip({
    -1.0: trunk(0.05, 0, 0, 9, 0)
    | key(right=leg((0.16, -0.2, 0.3), 15, free=0), both=arm(-62, 24, 55)),
    -0.62: key(right=leg((0.18, 0.2, 0.44), 0)),
    -0.3: trunk(0.09, 6, 0, 8, -4) | key(right=leg((0.28, 0.52, 0.26), -8)),
    0.0: trunk(0.13, -4, -6, 20, -6)
    | key(nod=24, right={**leg((0.3, 0.18, 0.16), -14), **arm(-58, 42, 50)}, left=arm(-54, 46, 50)),
    0.4: trunk(0.09, -12, -12, 24, -4) | key(right=leg((0.24, -0.42, 0.46), 10)),
    0.72: key(nod=0, right=leg((0.18, -0.15, 0.3), 15, free=0.7)),
    1.0: trunk(0.06, 0, -4, 10, 0)
    | key(right=leg((0.14, 0.1, 0.14), 0, free=0), both=arm(-66, 22, 55)),
})
# fmt: on
