"""Clips of the right foot. The ankle's path is for a ball in the ideal place, which the graph
names; `animation.fit` moves it to the real one."""

from animation.clips import Clip, Key, Side, key
from animation.common.moves import arm
from animation.vectors import Vector


def leg(ankle: Vector, toe: float, knee_out: float = 0.0, free: float = 1.0) -> Side:
    return {"ankle": ankle, "toe": toe, "knee_out": knee_out, "free": free}


def trunk(sink: float, hips: float, chest: float, pitch: float, bank: float) -> Key:
    """`hips` and `chest` are their turns to the left."""
    return key(
        hips_z=-sink,
        hips_turn=hips,
        chest_turn=chest,
        hips_pitch=0.5 * pitch,
        chest_pitch=pitch,
        bank=bank,
    )


def _kick(contact: Side, top: Vector, pitch: float, bank: float) -> Clip:
    """A full swing. The far arm is flung wide as the heel comes up, and then across the chest."""
    (x, y, z), toe, knee_out = contact["ankle"], contact["toe"], contact["knee_out"]
    return Clip(
        {
            -1.0: trunk(0.06, -8, 0, 8, 0)
            | key(right={**leg((0.14, -0.45, 0.3), 30, free=0), **arm(-55, 15, 65)})
            | key(left=arm(-45, 45, 50)),
            -0.52: trunk(0.07, -24, 8, min(pitch, 2), 0.6 * bank)
            | key(right={**leg((x + 0.05, -0.62, 0.62 + 0.2 * z), 45, 5), **arm(-68, 20, 50)})
            | key(left=arm(4, 82, 24, twist=50, curl=20)),
            -0.24: key(right=leg((x + 0.06, 0.5 * y - 0.42, 0.42 + 0.1 * z), 50, 0.3 * knee_out)),
            0.0: trunk(0.11, -2, -8, pitch, bank)
            | key(nod=14, right={**contact, **arm(-98, 32, 30)}, left=arm(-4, 62, 30)),
            0.2: key(
                right=leg(
                    (0.5 * (x + top[0]), 0.6 + 0.25 * y, 0.4 * z + 0.55 * top[2]), toe, knee_out
                )
            ),
            0.42: trunk(0.04, 20, -20, pitch + 5, 0.6 * bank)
            | key(right={**leg(top, 0.8 * toe), **arm(-108, 42, 30)}, left=arm(-22, -4, 58)),
            0.72: key(nod=0, right=leg((top[0] + 0.04, 0.5, 0.36), 15, free=0.8)),
            1.0: trunk(0.07, 8, -6, 9, 0)
            | key(right={**leg((0.08, 0.25, 0.14), 0, free=0), **arm(-80, 22, 55)})
            | key(left=arm(-55, 12, 70)),
        }
    )


# fmt: off
DRIVE = _kick(leg((0.2, 0.17, 0.25), 48, 12), top=(-0.04, 0.8, 0.56), pitch=13, bank=-13)
LOFT = _kick(leg((0.22, 0.2, 0.17), 28, 42), top=(-0.08, 0.88, 0.8), pitch=-9, bank=-16)
VOLLEY = _kick(leg((0.26, 0.48, 0.55), 55, 0), top=(0.0, 0.8, 0.9), pitch=4, bank=-17)
HIGH_VOLLEY = _kick(leg((0.48, 0.55, 0.9), 55, -35), top=(0.0, 0.8, 0.95), pitch=-4, bank=-36)
PUNT = _kick(leg((0.14, 0.6, 0.55), 55, 0), top=(0.04, 0.92, 1.25), pitch=-6, bank=-6)


def _side_foot(height: float) -> Clip:
    """The hip opens, and the ankle is locked square to the pass."""
    return Clip({
        -1.0: trunk(0.05, -4, 0, 8, 0)
        | key(right={**leg((0.14, -0.35, 0.22), 15, 10, free=0), **arm(-62, 18, 55)},
              left=arm(-62, 28, 55)),
        -0.5: trunk(0.07, -20, -2, 9, -3)
        | key(right=leg((0.2, -0.45, 0.3 + 0.3 * height), 5, 24), left=arm(-38, 58, 38)),
        0.0: trunk(0.11, -16, -8, 12 - 14 * height, -6)
        | key(nod=14, right={**leg((0.1, 0.2 + 0.3 * height, height), -8, 58), **arm(-88, 32, 38)},
              left=arm(-36, 42, 48)),
        0.42: trunk(0.07, -2, -12, 8 - 10 * height, -4)
        | key(right={**leg((0.03, 0.58, 0.2 + height), -8, 62), **arm(-94, 34, 36)},
              left=arm(-42, 14, 62)),
        0.7: key(nod=0, right={"free": 0.8}),
        1.0: trunk(0.05, 0, -4, 8, 0)
        | key(right={**leg((0.1, 0.25, 0.14), 0, 20, free=0), **arm(-78, 20, 50)},
              left=arm(-62, 16, 60)),
    })


SIDE_FOOT, CUSHIONED_VOLLEY = _side_foot(0.17), _side_foot(0.55)

# The stride goes on: only the foot reaches a little further, with its toes down.
TOUCH = Clip({
    -1.0: key(right=leg((0.12, -0.2, 0.34), 30, free=0)),
    0.0: key(nod=10, right=leg((0.12, 0.3, 0.21), 34, -12)),
    1.0: key(nod=0, right=leg((0.1, 0.25, 0.14), 10, free=0)),
})


def _trap(height: float) -> Clip:
    """The open foot goes out to the ball and gives with it."""
    return Clip({
        -1.0: trunk(0.05, 0, 0, 8, 0)
        | key(right=leg((0.14, -0.05, 0.2), 5, 10, free=0), both=arm(-66, 22, 50)),
        -0.3: key(right=leg((0.16, 0.36, height + 0.04), -8, 55)),
        0.0: trunk(0.1, -14, -6, 15 - 16 * height, -4)
        | key(nod=16, right={**leg((0.15, 0.32, height), -8, 62), **arm(-70, 38, 42)},
              left=arm(-46, 48, 48)),
        0.45: key(right=leg((0.17, 0.14, 0.08 + 0.6 * height), -4, 52, free=0.9)),
        1.0: trunk(0.06, -4, 0, 10, 0)
        | key(nod=0, right=leg((0.15, 0.1, 0.13), 0, 20, free=0), both=arm(-68, 24, 52)),
    })


TRAP, HIGH_TRAP = _trap(0.17), _trap(0.52)

THIGH = Clip({
    -1.0: trunk(0.04, 0, 0, 6, 0)
    | key(right=leg((0.13, -0.05, 0.25), 20, free=0), both=arm(-62, 25, 55)),
    -0.2: key(right=leg((0.13, 0.26, 0.5), 30)),
    0.0: trunk(0.04, 4, -4, -4, -4)
    | key(nod=18, right=leg((0.13, 0.22, 0.46), 30), both=arm(-42, 52, 55)),
    0.5: key(right=leg((0.13, 0.08, 0.28), 22, free=0.9)),
    1.0: trunk(0.06, 0, 0, 9, 0)
    | key(nod=0, right=leg((0.13, 0.05, 0.14), 5, free=0), both=arm(-64, 26, 55)),
})

# A lunge, with his weight low behind the inside of the foot.
TACKLE = Clip({
    -1.0: trunk(0.1, -8, 0, 16, 0)
    | key(right=leg((0.18, -0.2, 0.22), 10, 10, free=0), both=arm(-60, 30, 55)),
    -0.45: key(right=leg((0.2, 0.1, 0.28), 0, 40)),
    0.0: trunk(0.25, 8, -12, 12, -7)
    | key(nod=12, right={**leg((0.13, 0.56, 0.16), -4, 52), **arm(-88, 48, 35)},
          left=arm(-20, 48, 50)),
    0.35: trunk(0.24, 10, -10, 18, -4) | key(right=leg((0.12, 0.6, 0.14), 4, 40)),
    1.0: trunk(0.1, 0, 0, 14, 0)
    | key(nod=0, right=leg((0.14, 0.25, 0.14), 0, 15, free=0), both=arm(-62, 28, 55)),
})
# fmt: on
