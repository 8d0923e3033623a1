"""Dejection, protests and appeals, and the charge that a defender takes."""

from dataclasses import replace

from animation.clips import Key, Side, key
from animation.life.arms import (
    AHEAD,
    BACK,
    DOWN,
    FLAT,
    IN,
    ON_THE_HIP,
    OPEN_HAND_UP,
    UP,
    placed,
    straight,
)
from animation.life.gesture import RUNNING, STANDING, WALKING, beats, gesture, held, shown

# fmt: off
_ON_THE_HEAD = placed((0.14, 0.0, 2.025), (1.0, 0.5, -0.2), (-0.4, 0.0, -1.0), curl=30, flex=22)
HANDS_ON_HEAD = shown("hands on head", {
    0.0: key(both=_ON_THE_HEAD, chest_pitch=-5, nod=-6),
    0.7: key(chest_pitch=-9, nod=-10),
    2.2: key(both=_ON_THE_HEAD, chest_pitch=3, nod=4),
})

_OVER_THE_FACE = placed((0.07, 0.21, 1.68), (0.35, 0.3, -1.0), BACK, curl=18, flex=-5)
FACE_IN_HANDS = shown("face in hands", {
    0.0: key(both=_OVER_THE_FACE, chest_pitch=2, nod=16),
    1.8: key(both=_OVER_THE_FACE, chest_pitch=13, nod=30),
}, WALKING)

_HUNG = key(chest_pitch=11, hips_pitch=2, nod=42)
HEAD_DOWN = gesture("head down", {
    0.0: key(chest_pitch=0, hips_pitch=0, nod=0), 0.8: _HUNG, 2.9: _HUNG,
    3.7: key(chest_pitch=0, hips_pitch=0, nod=0),
})
DOWNCAST = shown("downcast", {
    0.1: key(both=ON_THE_HIP, chest_pitch=2, nod=10),
    0.8: key(chest_pitch=7, nod=42),
    2.8: key(both=ON_THE_HIP, chest_pitch=8, nod=40),
}, WALKING)

_FLUNG = key(both=placed((0.62, 0.24, 1.8), (0.6, -0.2, -1.0), UP, FLAT, flex=-20),
             chest_pitch=-8, nod=-22, hips_z=0)
_SLAPPED = key(both=straight((0.12, 0.42, -1.0), BACK), chest_pitch=24, nod=30, hips_z=-0.06)
DESPAIR = replace(  # it waits for a goalkeeper to get up
    shown("despair", {0.0: _FLUNG, 0.7: _FLUNG, 1.05: _SLAPPED, 1.9: _SLAPPED}), patience=2.0
)

_PALMS_UP = key(both=placed((0.52, 0.26, 1.3), (0.1, -0.6, -1.0), UP, FLAT, flex=-18),
                chest_pitch=2, nod=-4)
_PLEADING = key(both=placed((0.6, 0.26, 1.44), (0.1, -0.5, -1.0), UP, FLAT, flex=-26),
                chest_pitch=7, nod=-10)
PROTEST = shown("protest", beats(_PALMS_UP, _PLEADING, 2, 0.7))
INNOCENCE = held("innocence", key(
    both=placed((0.42, 0.2, 1.8), (0.6, 0.1, -1.0), AHEAD, FLAT, flex=-15), chest_pitch=-6), 1.2)

APPEAL = replace(held("appeal", key(right=OPEN_HAND_UP, chest_roll=-4), 0.9, RUNNING), patience=0.5)
CALL = replace(shown("call for the ball", beats(
    key(right=placed((0.38, 0.2, 2.1), (0.9, 0.4, -0.5), AHEAD, FLAT), chest_roll=-3),
    key(right=placed((0.5, 0.2, 2.04), (0.9, 0.4, -0.5), AHEAD, FLAT), chest_roll=-3), 2, 0.4,
), RUNNING), patience=0.0)

_THROWN_UP = placed((0.64, 0.3, 1.8), (0.7, 0.0, -1.0), AHEAD, flex=-10)
REEL = shown("reel", {
    -0.15: key(both=_THROWN_UP, chest_pitch=-24, hips_pitch=-10, hips_y=-0.08, hips_z=-0.05),
    0.15: key(both=_THROWN_UP, chest_pitch=-16, hips_pitch=-6, hips_y=-0.06, hips_z=-0.07),
})


def _seat(back: float, sunk: float, pitch: tuple[float, float], arms: Side, down: float = 1) -> Key:
    return key(hips_y=-back, hips_z=-sunk, hips_pitch=pitch[0], chest_pitch=pitch[1], down=down,
               both=arms)


# His feet stay on their prints: he sits down behind them, rolls back, and rocks up over them.
_PROPPED = placed((0.36, -0.12, 1.12), (0.5, -1.0, 0.0), BACK, FLAT, flex=-40)
_PUSHING = placed((0.4, 0.05, 1.05), (0.5, -1.0, 0.0), BACK, FLAT, flex=-50)
_REACHING = placed((0.26, 0.55, 1.5), (0.6, 0.0, -1.0), IN)
TAKE_A_CHARGE = replace(gesture("take a charge", {
    0.0: _seat(0.03, 0.08, (4, 4), placed((0.2, 0.24, 1.15), (1, -0.5, 0), IN), down=0),
    0.28: _seat(0.36, 0.28, (-17, -22), _THROWN_UP, down=0.8),
    0.55: _seat(0.72, 0.93, (-38, -24), _THROWN_UP),
    0.85: _seat(0.78, 0.95, (-82, -76), placed((0.52, 0.25, 1.6), (1, 0, -1), DOWN)),
    1.2: _seat(0.78, 0.95, (-80, -68), placed((0.42, 0.2, 1.25), (1, -0.3, -0.3), BACK)),
    1.65: _seat(0.7, 0.94, (-34, -4), _PROPPED),
    1.95: _seat(0.48, 0.88, (-8, 26), _PUSHING),
    2.25: _seat(0.3, 0.6, (28, 52), _REACHING),
    2.6: _seat(0.2, 0.3, (30, 38), placed((0.27, 0.34, 1.15), (0.5, -1, 0), IN), down=0.2),
    3.05: _seat(0.02, 0.03, (4, 4), placed((0.28, 0.1, 1.02), (0.4, -1, 0), IN), down=0),
}, STANDING, additive=False), patience=0.4, otherwise=REEL)
# fmt: on
