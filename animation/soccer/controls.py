"""Clips of the right leg that keep the ball or win it: dribbling, first touches and the tackle."""

from animation.clips import Clip, Key, Side, key
from animation.common.words import arm, leg, trunk

# fmt: off
# The stride goes on: only the foot reaches a little further, with its toes down.
TOUCH = Clip({
    -1.0: key(right=leg((0.12, -0.2, 0.34), 30, free=0)),
    0.0: key(nod=10, right=leg((0.12, 0.3, 0.21), 34, -12)),
    1.0: key(nod=0, right=leg((0.1, 0.25, 0.14), 10, free=0)),
})


def _dab(before: Side, contact: Side, after: Side, posture: Key) -> Clip:
    """A touch that turns the ball. He drops his hips, and his arms come out for balance."""
    return Clip({
        -1.0: trunk(0.06, 0, 0, 10, 0)
        | key(nod=6, right=leg((0.16, -0.15, 0.26), 20, free=0), both=arm(-64, 24, 60)),
        -0.4: key(right=before),
        0.0: posture | key(nod=20, right={**contact, **arm(-66, 42, 48)}, left=arm(-42, 56, 50)),
        0.4: key(right=after),
        1.0: trunk(0.09, 0, 0, 14, 0)
        | key(nod=6, right={**after, "free": 0}, both=arm(-62, 28, 58)),
    })


# The foot goes round the ball and chops it across him.
INSIDE_CUT = _dab(leg((0.42, 0.22, 0.3), 15, 0), leg((0.36, 0.42, 0.17), 8, -8),
                  leg((0.2, 0.4, 0.17), 5, -10), trunk(0.17, 14, 10, 16, -13))
# He drops the other shoulder, and flicks it away with his toes turned in.
OUTSIDE_CUT = _dab(leg((0.08, 0.24, 0.28), 28, -12), leg((0.16, 0.4, 0.19), 26, -16),
                   leg((0.34, 0.36, 0.19), 20, -4), trunk(0.15, 4, -12, 16, 7))
# The sole is put on top of the ball, and stops it or rolls it back.
DRAG_BACK = _dab(leg((0.2, 0.3, 0.42), -4), leg((0.24, 0.38, 0.34), -2, 4),
                 leg((0.25, 0.14, 0.3), 12, 10), trunk(0.11, 4, -4, 12, -5))


def _trap(height: float) -> Clip:
    """The open foot goes out to the ball and gives with it."""
    return Clip({
        -1.0: trunk(0.05, 0, 0, 8, 0)
        | key(right=leg((0.14, -0.05, 0.2), 5, 10, free=0), both=arm(-66, 22, 50)),
        -0.3: key(right=leg((0.24, 0.34, height + 0.05), -8, 55)),
        0.0: trunk(0.1, -14, -6, 15 - 16 * height, -4)
        | key(nod=22, right={**leg((0.2, 0.3, height), -8, 62), **arm(-70, 38, 42)},
              left=arm(-46, 48, 48)),
        0.45: key(right=leg((0.24, 0.14, 0.08 + 0.6 * height), -4, 52, free=0.9)),
        1.0: trunk(0.06, -4, 0, 10, 0)
        | key(nod=0, right=leg((0.2, 0.1, 0.13), 0, 20, free=0), both=arm(-68, 24, 52)),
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
    0.0: trunk(0.23, 8, -12, 22, -7)
    | key(nod=12, right={**leg((0.13, 0.56, 0.16), -4, 52), **arm(-88, 48, 35)},
          left=arm(-20, 48, 50)),
    0.35: trunk(0.22, 10, -10, 26, -4) | key(right=leg((0.12, 0.6, 0.14), 4, 40)),
    1.0: trunk(0.1, 0, 0, 14, 0)
    | key(nod=0, right=leg((0.14, 0.25, 0.14), 0, 15, free=0), both=arm(-62, 28, 55)),
})
# fmt: on
