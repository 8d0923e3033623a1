"""A soccer referee's signals, and his assistants', whose flag is in the right hand."""

from dataclasses import replace

from animation.clips import key
from animation.life.arms import AHEAD, BACK, FIST, IN, OPEN_HAND_UP, UP, placed, straight
from animation.life.gesture import RUNNING, beats, held, pointing, posture, shown

_EDGE_ON = (-0.7, 0.7, -0.2)  # a pointing hand has its thumb up, whichever way it points

# fmt: off
_AT_THE_LIPS = key(right=placed((0.07, 0.22, 1.69), (0.5, 0.2, -1.0), (-0.6, -1.0, 0.0), curl=75))
_BLOWING = _AT_THE_LIPS | key(chest_pitch=4)
WHISTLE = replace(held("whistle", _BLOWING, 0.35, RUNNING), patience=0.3)
LONG_WHISTLE = shown("final whistle", beats(_AT_THE_LIPS | key(chest_pitch=-2), _BLOWING, 3, 0.4),
                     RUNNING)

FREE_KICK = pointing("free kick", rise=18, seconds=1.3, palm=_EDGE_ON)
PENALTY = pointing("penalty", rise=-28, seconds=2.0, palm=_EDGE_ON)
CORNER = pointing("corner", rise=30, seconds=1.4, palm=_EDGE_ON, curl=50)
GOAL_KICK = pointing("goal kick", rise=-10, seconds=1.3, palm=_EDGE_ON)
TO_THE_CENTRE = pointing("goal", rise=4, seconds=2.0, palm=_EDGE_ON)
INDIRECT = posture("indirect free kick", key(right=OPEN_HAND_UP), RUNNING)

_SWEPT = key(both=straight((0.28, 1.0, 0.0), UP), chest_pitch=3)
ADVANTAGE = shown("advantage", {
    0.0: key(both=straight((0.3, 0.7, -0.8), AHEAD), chest_pitch=0), 0.4: _SWEPT, 1.5: _SWEPT,
}, RUNNING)
_TO_THE_TUNNEL = key(both=straight((0.12, 1.0, 0.0), IN))
FULL_TIME = shown("full time", {
    0.0: key(both=straight((0.2, 0.1, 1.0), IN)), 0.5: key(both=straight((0.2, 0.12, 1.0), IN)),
    0.95: _TO_THE_TUNNEL, 1.3: _TO_THE_TUNNEL,
}, RUNNING)

FLAG_THROW_IN = pointing("flag a throw-in", 42, 1.8, _EDGE_ON, FIST, either_arm=False)
FLAG_CORNER = pointing("flag a corner", -42, 1.8, _EDGE_ON, FIST, either_arm=False)
FLAG_GOAL_KICK = pointing("flag a goal kick", 0, 1.8, _EDGE_ON, FIST, either_arm=False)
FLAG_OFFSIDE = pointing("flag an offside", -4, 2.2, _EDGE_ON, FIST, either_arm=False)
FLAG_FOUL = shown("flag a foul", beats(
    key(right=straight((0.1, 0.1, 1.0), IN, FIST, flex=18)),
    key(right=straight((0.22, 0.1, 1.0), IN, FIST, flex=-18)), 3, 0.32,
), RUNNING)
# The stick lies along the hand, so it is the wrist that lays it across to the other.
FLAG_SUBSTITUTION = held("flag a substitution", key(
    right=placed((0.27, 0.1, 2.2), (1.0, 0.2, 0.0), IN, FIST, flex=62),
    left=placed((0.27, 0.1, 2.17), (1.0, 0.2, 0.0), BACK, FIST),
), 1.8)
# fmt: on
