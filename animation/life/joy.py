"""Celebrations."""

from dataclasses import replace

from animation.clips import Key, key
from animation.life.arms import (
    AHEAD,
    BACK,
    DOWN,
    FIST,
    FIST_UP,
    FLAT,
    IN,
    LOWERED,
    TUCKED,
    UP,
    placed,
    straight,
)
from animation.life.gesture import RUNNING, STANDING, beats, gesture, held, shown

# fmt: off
_WING = straight((1.0, 0.08, 0.12), (0.0, 0.5, -1.0))
AEROPLANE = shown("aeroplane", {
    0.0: key(both=_WING, bank=0, chest_pitch=-4, nod=-8),
    0.7: key(bank=13), 1.6: key(bank=-13), 2.4: key(bank=9),
    2.9: key(both=_WING, bank=0, chest_pitch=-4, nod=-8),
}, RUNNING)

_COCKED = key(right=placed((0.3, 0.26, 1.72), (0.4, 0.3, -1.0), IN, FIST),
              left=placed((0.3, 0.2, 1.22), (0.4, -1.0, -0.2), IN, FIST),
              chest_roll=2, chest_pitch=5, hips_z=-0.04, nod=0)
_PUNCHED = _COCKED | key(right=FIST_UP, chest_roll=-9, chest_pitch=-7, hips_z=0, nod=-18)
PUNCH_THE_AIR = shown("punch the air", {
    0.0: _COCKED, 0.25: _PUNCHED, 0.55: _PUNCHED, 0.9: _COCKED, 1.15: _PUNCHED, 2.1: _PUNCHED,
}, RUNNING)

_SKYWARDS = key(both=straight((0.28, 0.22, 1.0), IN, curl=45), chest_pitch=-9, nod=-48)
TO_THE_SKY = held("to the sky", _SKYWARDS, 2.2)

_CLENCHED = key(both=placed((0.36, 0.27, 1.2), (0.7, -1.0, -0.2), UP, FIST, flex=18),
                chest_pitch=14, hips_z=-0.07, hips_y=-0.03, nod=-6)
ROAR = shown("roar", {
    0.0: key(both=placed((0.34, 0.28, 1.58), (0.5, 0.0, -1.0), BACK, FIST),
             chest_pitch=-7, hips_z=0, hips_y=0, nod=-22),
    0.25: _CLENCHED, 0.6: _CLENCHED | key(chest_pitch=9, nod=-16), 1.0: _CLENCHED,
})

_FIST_HIGH = key(right=placed((0.25, 0.34, 1.62), (0.2, 0.2, -1.0), BACK, FIST), chest_pitch=0)
_FIST_LOW = key(right=placed((0.26, 0.28, 1.34), (0.3, -0.6, -1.0), BACK, FIST), chest_pitch=7)
FIST_PUMP = shown("fist pump", beats(_FIST_HIGH, _FIST_LOW, 2, 0.42), RUNNING)

_V = key(both=straight((0.5, 0.12, 1.0), AHEAD, FIST), chest_pitch=-7, nod=-14, hips_z=0)
_PULLED = key(both=placed((0.48, 0.14, 2.0), (1.0, 0.3, -0.6), AHEAD, FIST),
              chest_pitch=-2, nod=-6, hips_z=-0.05)
ARMS_UP = held("arms up", _V, 1.7, RUNNING)
TRIUMPH = shown("triumph", beats(_V, _PULLED, 4, 0.6), RUNNING)


def _leap(start: float) -> dict[float, Key]:
    """From a crouch to a crouch, in 0.84 s. His feet leave their prints straight upwards."""
    def at(hips: float, heel: float, free: float) -> Key:
        return key(hips_z=hips, both={"heel": heel, "free": free, "ankle": (0.15, -0.06, 0.68),
                                      "toe": 50})
    keys = {
        0.0: _PULLED | at(-0.2, 0, 0) | key(chest_pitch=14), 0.19: at(0.06, 35, 0),
        0.3: at(0.25, 40, 0.27), 0.42: _V | at(0.32, 40, 0.46), 0.54: at(0.25, 40, 0.27),
        0.65: at(0.05, 30, 0),
    }
    return {start + time: pose for time, pose in keys.items()}


_SETTLED = key(both=LOWERED, hips_z=0, chest_pitch=0, nod=0)
JUMP_FOR_JOY = replace(gesture("jump for joy", {
    0.0: _SETTLED, 0.2: key(both=TUCKED), **_leap(0.45), **_leap(1.29), 2.13: _leap(0.0)[0.0],
    2.45: key(both=TUCKED), 2.8: _SETTLED,
}, STANDING), otherwise=TRIUMPH)

_ELBOWS_DOWN = (0.6, -0.1, -1.0)
APPLAUSE = shown("applause", beats(
    key(both=placed((0.16, 0.33, 1.42), _ELBOWS_DOWN, IN, curl=12, flex=-28)),
    key(both=placed((0.04, 0.34, 1.44), _ELBOWS_DOWN, IN, curl=6, flex=-36)), 4, 0.36,
))
HIGH_APPLAUSE = shown("high applause", beats(
    key(both=placed((0.19, 0.22, 2.08), (1.0, 0.5, -0.3), IN, curl=12, flex=-18), chest_pitch=-4),
    key(both=placed((0.04, 0.22, 2.1), (1.0, 0.5, -0.3), IN, curl=6, flex=-50), chest_pitch=-4),
    4, 0.44,
))

THREE_UP = held("three held up", key(
    right=placed((0.42, 0.14, 2.08), (1.0, 0.3, -0.5), AHEAD, FLAT), chest_roll=-3), 1.2, RUNNING)
THREES_DOWN = held("threes held low", key(
    both=straight((0.62, 0.12, -1.0), AHEAD), chest_pitch=6), 1.2, RUNNING)
FLEX = held("flex", key(
    both=placed((0.47, 0.08, 1.9), (1.0, 0.15, -0.6), IN, FIST, flex=30), chest_pitch=-4, nod=8,
), 1.1)
SALUTE = held("fist raised", key(
    right=placed((0.36, 0.16, 2.06), (0.8, 0.4, -0.6), AHEAD, FIST), chest_roll=-3), 0.8, RUNNING)
AND_ONE = shown("and one", {
    0.0: key(right=placed((0.34, 0.16, 2.02), (0.8, 0.4, -0.6), AHEAD, FIST), chest_pitch=-5,
             chest_turn=-10, hips_z=0),
    0.25: key(right=placed((0.16, 0.5, 1.25), (0.6, -0.2, -1.0), DOWN, FIST, flex=20),
              chest_pitch=18, chest_turn=14, hips_z=-0.08),
    0.8: key(right=placed((0.24, 0.32, 1.3), (0.5, -0.6, -1.0), IN, FIST), chest_pitch=10,
             chest_turn=6, hips_z=-0.04),
})
# fmt: on
