"""A basketball referee's signals. The whistle is in his mouth, so both hands are free."""

import math

from animation.clips import Key, Side, key
from animation.life.arms import (
    AHEAD,
    BACK,
    DOWN,
    FIST,
    FIST_UP,
    FLAT,
    IN,
    ON_THE_HIP,
    OPEN_HAND_UP,
    placed,
    straight,
)
from animation.life.gesture import RUNNING, beats, held, pointing, shown

_WIDE = (1.0, 0.0, -0.45)  # an elbow, with the forearm across the chest


def _rolled(turns: float) -> Key:
    def fist(angle: float) -> Side:
        wrist = (0.09, 0.31 + 0.075 * math.sin(angle), 1.42 + 0.075 * math.cos(angle))
        return placed(wrist, _WIDE, DOWN, FIST)

    return key(right=fist(math.tau * turns), left=fist(math.tau * turns + math.pi))


# fmt: off
STOP_THE_CLOCK = held("stop the clock", key(right=OPEN_HAND_UP), 0.6, RUNNING)
FOUL = held("foul", key(right=FIST_UP), 0.7, RUNNING)
DIRECTION = pointing("direction of play", rise=2, seconds=0.9, palm=(-0.6, 0.6, -0.4))

TRAVELLING = shown("travelling", {step / 12: _rolled(step / 6) for step in range(16)})
BLOCKING = shown("blocking", beats(
    key(both=ON_THE_HIP, hips_z=-0.02),
    key(both=placed((0.33, 0.03, 1.27), (1.0, -0.45, 0.0), IN, flex=-20), hips_z=0), 1, 0.5,
) | {1.0: key(both=ON_THE_HIP, hips_z=-0.02)})
_BEHIND_THE_HEAD = placed((0.13, -0.1, 1.87), (1.0, 0.35, 0.1), AHEAD, curl=25, flex=10)
_PUNCHED = key(left=_BEHIND_THE_HEAD, right=straight((0.15, 1.0, -0.05), DOWN, FIST), chest_pitch=8)
CHARGING = shown("charging", {
    0.0: key(left=_BEHIND_THE_HEAD, right=placed((0.27, 0.22, 1.5), (0.4, -1, -1), IN, FIST),
             chest_pitch=0),
    0.3: key(right=placed((0.27, 0.2, 1.52), (0.4, -1, -1), IN, FIST), chest_pitch=-2),
    0.52: _PUNCHED, 1.2: _PUNCHED,
})
_WRIST_OUT = placed((0.04, 0.44, 1.36), (0.6, -0.2, -1.0), DOWN, FIST)
HANDS = shown("illegal use of hands", beats(
    key(left=_WRIST_OUT, right=placed((0.1, 0.34, 1.6), _WIDE, IN, FLAT)),
    key(left=_WRIST_OUT, right=placed((0.03, 0.33, 1.44), _WIDE, IN, FLAT)), 2, 0.42,
))
_SHOVED = key(both=placed((0.2, 0.6, 1.55), (0.6, 0.0, -1.0), DOWN, FLAT, flex=-70))
PUSHING = shown("pushing", {
    0.0: key(both=placed((0.24, 0.26, 1.5), (0.6, -0.3, -1.0), AHEAD, FLAT, flex=-45)),
    0.3: _SHOVED, 0.8: _SHOVED,
})
SHOT_CLOCK = shown("shot clock", beats(
    key(right=placed((0.36, 0.06, 1.88), (1.0, 0.3, -0.2), DOWN, curl=45, flex=65)),
    key(right=placed((0.44, 0.06, 1.94), (1.0, 0.3, -0.3), DOWN, curl=35, flex=45)), 2, 0.45,
))

THREE_ATTEMPTED = held("three attempted", key(right=straight((0.3, 0.1, 1), AHEAD)), 0.9, RUNNING)
THREE_MADE = held("three made", key(both=straight((0.16, 0.08, 1.0), IN)), 1.1, RUNNING)
_FLAGGED = key(right=placed((0.24, 0.52, 1.3), (0.4, -0.2, -1.0), DOWN, curl=30, flex=45))
COUNT_IT = shown("count the basket", {
    0.0: key(right=placed((0.3, 0.26, 2.0), (0.6, 0.5, -0.7), AHEAD, curl=20)),
    0.2: key(right=placed((0.3, 0.22, 2.04), (0.6, 0.5, -0.7), AHEAD, curl=20, flex=-15)),
    0.45: _FLAGGED, 0.8: _FLAGGED,
})

_SHOWN = placed((0.5, 0.14, 1.92), (1.0, 0.2, -0.7), AHEAD, FLAT)
ONE_SHOT = held("one shot", key(right=_SHOWN), 1.4)
TWO_SHOTS = held("two shots", key(both=_SHOWN), 1.4)

TIME_OUT = held("time-out", key(
    right=placed((0.02, 0.27, 1.51), (0.3, 0.0, -1.0), (-1.0, -0.6, 0.0), FLAT, flex=-15),
    left=placed((0.11, 0.3, 1.73), (1.0, 0.0, 0.1), DOWN, FLAT),
), 1.3)
SUBSTITUTION = held("substitution", key(
    right=placed((-0.08, 0.33, 1.6), (0.7, 0.2, -1.0), BACK, FLAT),
    left=placed((-0.08, 0.25, 1.6), (0.7, 0.2, -1.0), BACK, FLAT),
), 1.0)
JUMP_BALL = shown("jump ball", beats(
    key(both=placed((0.27, 0.46, 1.56), (0.2, 0.0, -1.0), IN, FIST)),
    key(both=placed((0.28, 0.42, 1.9), (0.2, 0.3, -1.0), IN, FIST)), 2, 0.6,
))
# fmt: on
