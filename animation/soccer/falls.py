"""Clips that go to the floor and get up again: the slide, the falls and the dive to the right."""

import math

from animation.clips import Clip, Key, Side, key
from animation.common.words import arm, leg, on_ball
from animation.skeleton import INDEX, REST
from animation.soccer.stances import GLOVES_OUT

PELVIS_HEIGHT = float(REST[INDEX["pelvis"], 2])
DIVE_REACH = (1.17, 0.27)  # m from the pelvis to the ball: along the spine, and in front of it

Pair = tuple[float, float]


def _body(height: float, pitch: Pair, roll: Pair = (0, 0), at: Pair = (0, 0)) -> Key:
    """The pelvis's height and place. `pitch` and `roll` are of the hips and of the chest."""
    return key(
        hips_x=at[0],
        hips_y=at[1],
        hips_z=height - PELVIS_HEIGHT,
        hips_turn=0,
        chest_turn=0,
        hips_pitch=pitch[0],
        chest_pitch=pitch[1],
        hips_roll=roll[0],
        chest_roll=roll[1],
    )


# fmt: off
_PROPPED: Side = {"twist": 75, "flex": -55, "curl": 8}

# Every fall ends in a crouch over both feet, from which he stands.
_STANDING_UP = {
    0.8: _body(0.68, (42, 52), at=(0, -0.16))
    | key(down=0.3, both={**leg((0.17, -0.02, 0.11), -15, 12, free=0),
                          **arm(-28, 20, 42, twist=30, flex=0, curl=25)}),
    0.9: key(down=0),
    1.0: _body(1.02, (10, 12), at=(0, -0.04)) | key(both=arm(-72, 16, 40)),
}

_UP_FROM_SITTING = {
    0.42: _body(0.19, (-30, -2), (-22, -26))
    | key(right={**leg((0.18, 0.52, 0.11), 25, 10), **arm(-25, 12, 45)},
          left={**leg((0.0, 0.26, 0.09), 35, 50), **arm(-72, 42, 15, **_PROPPED)}),
    0.62: _body(0.5, (18, 42), (-14, -22), at=(-0.05, -0.12))
    | key(down=1, right={**leg((0.18, 0.2, 0.1), -10, 12), **arm(-15, 12, 45)},
          left={**leg((0.14, 0.02, 0.13), -10, 25), **arm(-38, 28, 12, **_PROPPED)}),
    **_STANDING_UP,
}
_UP_FROM_HIS_SIDE = {
    0.45: _body(0.2, (14, 28), (80, 62))
    | key(right={**leg((-0.68, -0.05, 0.09), 30), **arm(-5, 35, 75, **_PROPPED)},
          left={**leg((0.6, 0.16, 0.16), 25), **arm(0, -22, 60)},
          both=on_ball((-0.9, -0.1, 0.0), (0.0, 0.7, 0.7), swivel=15)),
    0.63: _body(0.52, (36, 52), (26, 26), at=(0.05, -0.14))
    | key(down=1, right={**leg((-0.05, -0.36, 0.16), 10, 15), **arm(-22, 26, 15, **_PROPPED)},
          left={**leg((0.3, 0.04, 0.11), -10, 15), **arm(-22, 0, 45)}),
    **_STANDING_UP,
}
_UPRIGHT = _body(1.02, (8, 10)) | key(
    down=0, both={**leg((0.12, -0.1, 0.2), 20, free=0), **arm(-60, 20, 70)})

# On his left hip, with that leg folded under him and that hand behind.
SLIDE = Clip({
    -1.0: _body(0.98, (6, 10))
    | key(down=0, right=leg((0.12, 0.0, 0.3), 20, free=0), left=leg((0.1, -0.1, 0.15), 15, free=0),
          both=arm(-55, 28, 65)),
    -0.55: _body(0.62, (-22, -10), (-10, -10))
    | key(down=1, right={**leg((0.12, 0.5, 0.24), 15), **arm(-15, 50, 50)},
          left={**leg((0.06, 0.16, 0.13), 15, 35), **arm(-80, 50, 30)}),
    -0.1: _body(0.2, (-58, -40), (-26, -24))
    | key(right={**leg((0.1, 0.9, 0.14), 28, -10), **arm(-2, 55, 50)},
          left={**leg((-0.04, 0.3, 0.09), 35, 62), **arm(-105, 52, 25, **_PROPPED)}),
    0.25: _body(0.18, (-62, -44), (-28, -26))
    | key(right={**leg((0.08, 0.9, 0.11), 30, -10), **arm(-18, 42, 50)}),
    **_UP_FROM_SITTING,
})

# His foot is caught behind him; he lands on his hands, lies, and comes up by one knee.
FALL = Clip({
    -1.0: _UPRIGHT,
    0.0: _body(0.98, (18, 22)) | key(down=0.4, right=leg((0.12, -0.4, 0.3), 35, free=0.6),
                                     left={"free": 0}, both=arm(-35, 35, 55)),
    0.12: _body(0.74, (55, 52), (4, 6))
    | key(down=1, right=leg((0.14, -0.8, 0.55), 45), left=leg((0.12, -0.58, 0.2), 30),
          both=arm(22, 28, 25, **_PROPPED)),
    0.26: _body(0.2, (86, 74), (8, 8))
    | key(right=leg((0.16, -0.8, 0.45), 45), left=leg((0.16, -0.95, 0.2), 50),
          both=arm(28, 36, 100, swivel=45)),
    0.42: _body(0.17, (88, 76), (6, 4))
    | key(right=leg((0.18, -0.96, 0.16), 50, 15), left=leg((0.16, -0.97, 0.12), 55, 10),
          both=arm(10, 36, 110, swivel=45)),
    0.58: _body(0.56, (76, 80), at=(0, -0.18))
    | key(right=leg((0.17, -0.52, 0.2), 25, 12), left=leg((0.15, -0.72, 0.17), 25),
          both=arm(-4, 12, 18, swivel=25, **_PROPPED)),
    0.69: _body(0.6, (58, 70), at=(0, -0.2))
    | key(down=1, right=leg((0.18, -0.06, 0.12), -15, 14), left=leg((0.15, -0.48, 0.2), 0)),
    **_STANDING_UP,
})

# His legs go from under him. He lands on his seat and his hands, and rocks back.
BACKWARD_FALL = Clip({
    -1.0: _UPRIGHT,
    0.0: _body(0.96, (-4, -8))
    | key(down=0.4, right=leg((0.14, 0.25, 0.22), 15, free=0.5), left={"free": 0},
          both=arm(-25, 45, 60)),
    0.11: _body(0.62, (-28, -18), (-6, -6))
    | key(down=1, right={**leg((0.16, 0.72, 0.5), 25), **arm(5, 50, 45)},
          left={**leg((0.14, 0.45, 0.16), 15), **arm(-85, 55, 30)}),
    0.21: _body(0.19, (-58, -40), (-10, -10))
    | key(right={**leg((0.18, 0.72, 0.6), 30), **arm(-35, 60, 50)},
          left={**leg((0.16, 0.66, 0.3), 25, 15), **arm(-92, 58, 22, **_PROPPED)}),
    0.3: _body(0.17, (-64, -44), (-12, -12))
    | key(right=leg((0.18, 0.62, 0.56), 30), left=leg((0.12, 0.56, 0.3), 30, 25)),
    **_UP_FROM_SITTING,
})

# Knocked over to his right, he lands on that hip and forearm with his legs thrown up.
SIDEWAYS_FALL = Clip({
    -1.0: _UPRIGHT,
    0.0: _body(0.97, (8, 10), (8, 14))
    | key(down=0.4, right={**leg((0.0, -0.1, 0.16), 15, free=0.2), **arm(-45, 50, 50)},
          left={**leg((0.3, -0.1, 0.25), 25, free=0.5), **arm(-25, 55, 60)}),
    0.12: _body(0.68, (12, 18), (42, 44))
    | key(down=1, right={**leg((-0.5, -0.1, 0.15), 25), **arm(14, 36, 55, **_PROPPED)},
          left={**leg((0.68, 0.05, 0.45), 35), **arm(10, 45, 60)}),
    0.24: _body(0.22, (12, 22), (80, 64))
    | key(right={**leg((-0.8, -0.12, 0.2), 35), **arm(16, 26, 75)},
          left={**leg((0.72, 0.12, 0.62), 35), **arm(12, 5, 65)}),
    **_UP_FROM_HIS_SIDE,
})

_BEHIND_THE_BALL = on_ball((-0.7, 0.65, 0.1), (0.0, 0.1, 1.0), swivel=25)


def dive(tilt: float, height: float) -> Clip:
    """At full stretch he is `tilt` degrees from upright, with his pelvis at `height`."""
    out, up = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))

    def trailing(length: float, aside: float, ahead: float) -> tuple[float, float, float]:
        return (aside * up - length * out, ahead, height - length * up - aside * out)

    low, high = trailing(0.97, 0.1, -0.05), trailing(0.68, -0.22, -0.04)
    return Clip({
        -1.0: _body(0.9, (22, 26))
        | key(down=0, right=leg((0.3, 0.0, 0.11), 0, free=0), left=leg((0.3, 0.0, 0.11), 0, free=0),
              both={**GLOVES_OUT, **_BEHIND_THE_BALL}),
        -0.55: _body(0.58 + 0.3 * height, (16, 20), (0.42 * tilt, 0.52 * tilt))
        | key(down=1, right=leg((-0.45, 0.0, 0.13), 15, 15, free=0.8),
              left=leg((0.62, -0.05, 0.22), 25, free=0.7), both=arm(22, 14, 70)),
        0.0: _body(height, (4, 6), (tilt - 4, tilt + 2))
        | key(right=leg(low, 45), left=leg((-high[0], high[1], high[2]), 40),
              both={**_BEHIND_THE_BALL, **arm(72, 0, 14, twist=60, flex=-15, curl=10)}),
        0.13: _body(0.1 + 0.6 * height, (5, 8), (0.4 * tilt + 52, 0.4 * tilt + 52))
        | key(right=leg((-0.93, -0.08, 0.1 + 0.4 * height), 40),
              left=leg((0.8, -0.1, 0.4 + 0.4 * height), 40)),
        0.26: _body(0.2, (8, 16), (86, 76))
        | key(right={**leg((-0.88, -0.05, 0.12), 35), **arm(42, -4, 40)},
              left={**leg((0.74, 0.02, 0.5), 35), **arm(42, -10, 45)}),
        **_UP_FROM_HIS_SIDE,
    })
# fmt: on
