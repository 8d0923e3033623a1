"""Soccer's layered state machine: which stance and move plays what, and what meets the ball."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from animation.clips import Clip
from animation.common.gaits import MOVE
from animation.common.moves import BOUND, CATCH, LANDING, OVERHEAD_PASS, TAKE_OFF
from animation.common.stances import CARRY, FIDGET
from animation.graph import Bearings, Graph, Meeting, OneShot, Part, State
from animation.soccer import falls, kicks, moves, stances
from sim_core.geometry import clamp
from sim_core.recording.events import Kind
from sim_core.recording.frames import GROUNDED_S, Move, Stance
from sim_core.recording.recording import Frames
from sim_core.soccer.pitch import BALL_RADIUS

_STATES = {
    Stance.FREE: State(MOVE),
    Stance.MARK: State(stances.JOCKEY),
    Stance.DRIBBLE: State(MOVE, stances.DRIBBLE),
    Stance.HOLD: State(MOVE, CARRY),
    Stance.READY: State(MOVE, stances.SET),
    Stance.WALL: State(MOVE, stances.WALL),
}


def _state_of(frames: Frames) -> NDArray[np.int64]:
    stance = frames.bodies["stance"]
    return np.select([stance == known for known in _STATES], range(len(_STATES)))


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
_RAISED_BOOT = replace(BOOT, hips=(0.7, 0.7, 0.15))  # a leg held high has little room to adjust
_SLIDING_BOOT = replace(BOOT, hips=(0.6, 0.6, 0.0), other_ankle=0.6)
_GLOVES = (0.0, falls.DIVE_REACH[1] - BALL_RADIUS, falls.PELVIS_HEIGHT + falls.DIVE_REACH[0])
_FULL_STRETCH = Part("chest", (_GLOVES, _GLOVES), 0.0, rise=(0.0, 0.0),
                     hips=(1.0, 1.0, 1.0), own_ankle=1.0, other_ankle=1.0)
# fmt: on


def _within(angle: float, degrees: float) -> float:
    return clamp(angle, -math.radians(degrees), math.radians(degrees))


def _after_the_ball(bearings: Bearings) -> float:
    """The way that he plays it, as far as keeps the ball in front of him."""
    wanted = 0.8 * _within(bearings.leaving, 85) + 0.2 * bearings.ball
    ball = bearings.ball + math.radians(20)  # it belongs on the side of his foot
    return _within(ball + _within(wanted - ball, 50), 110)


def _half_to_the_ball(bearings: Bearings) -> float:
    return _within(0.55 * bearings.ball, 75)


def _side_on_to_the_ball(bearings: Bearings) -> float:
    return clamp(bearings.ball + math.radians(77), math.radians(-30), math.radians(60))


def _kick(clip: Clip, ball: tuple[float, float], part: Part = BOOT) -> OneShot:
    meeting = Meeting(part, ball, step=0.45, stride=0.42)
    return OneShot(clip, None, 0.32, 0.42, 0.12, 0.16, meeting=meeting, turn=_after_the_ball)


def _control(clip: Clip, part: Part, ball: tuple[float, float], wind_up: float = 0.3) -> OneShot:
    meeting = Meeting(part, ball, step=0.35, stride=0.55 if part.own_ankle else None)
    return OneShot(clip, None, wind_up, 0.36, 0.15, 0.18, meeting=meeting, turn=_half_to_the_ball)


def _dive(tilt: float, height: float) -> OneShot:
    along, ahead = falls.DIVE_REACH
    ball = (along * math.sin(math.radians(tilt)), ahead + 0.1)
    return replace(
        _grounded(falls.dive(tilt, height), wind_up=0.32),
        meeting=Meeting(_FULL_STRETCH, ball, step=0.7, hug=(0.36, 0.42)),
        turn=_side_on_to_the_ball,
        reaches=True,
        leads="ball",
    )


def _grounded(clip: Clip, wind_up: float) -> OneShot:
    return OneShot(clip, None, wind_up, GROUNDED_S, fade_in=0.14, fade_out=0.2, grounded=True)


def _catch(clip: Clip) -> OneShot:
    return OneShot(clip, wind_up=0.35, follow_through=0.5, reaches=True)


def _signal(clip: Clip) -> OneShot:
    return OneShot(clip, wind_up=0.45, follow_through=GROUNDED_S, leads="right")


_HEADER = replace(
    _control(moves.HEADER, HEAD, (0.0, 0.26), wind_up=0.42),
    follow_through=0.5,
    turn=lambda bearings: _within(_after_the_ball(bearings), 60),
)
_CHEST = replace(_control(moves.CHEST, CHEST, (0.0, 0.2), wind_up=0.35), follow_through=0.55)
_BELLY = _control(moves.FLINCH, BELLY, (0.0, 0.26), wind_up=0.2)
_HIGH_TRAP = _control(kicks.HIGH_TRAP, BOOT, (0.22, 0.52))
_HIGH_VOLLEY = _kick(kicks.HIGH_VOLLEY, (0.48, 0.8), _RAISED_BOOT)
# Whatever the move is called, a ball too high for a boot is played with what is there.
_TOO_HIGH = {1.25: _CHEST, 1.7: _HEADER}
_IN_THE_AIR = {0.36: _HIGH_TRAP, 0.8: _control(kicks.THIGH, THIGH, (0.13, 0.42)), 1.16: _BELLY}
_TRAP = replace(_control(kicks.TRAP, BOOT, (0.22, 0.5)), above=_IN_THE_AIR | _TOO_HIGH)

SOCCER = Graph(
    states=list(_STATES.values()),
    state_of=_state_of,
    moves={
        Move.SIDE_FOOT: replace(
            _kick(kicks.SIDE_FOOT, (0.18, 0.4)),
            above={0.36: _kick(kicks.CUSHIONED_VOLLEY, (0.2, 0.55)), 0.85: _HIGH_VOLLEY}
            | _TOO_HIGH,
        ),
        Move.DRIVE: replace(
            _kick(kicks.DRIVE, (0.22, 0.42)),
            above={0.34: _kick(kicks.VOLLEY, (0.26, 0.72), _RAISED_BOOT), 0.75: _HIGH_VOLLEY}
            | _TOO_HIGH,
        ),
        Move.LOFT: replace(
            _kick(kicks.LOFT, (0.27, 0.42)),
            above={0.34: _kick(kicks.PUNT, (0.14, 0.85), _RAISED_BOOT), 0.9: _HIGH_VOLLEY}
            | _TOO_HIGH,
        ),
        Move.TOUCH: OneShot(
            kicks.TOUCH,
            wind_up=0.2,
            follow_through=0.18,
            fade_in=0.05,
            fade_out=0.05,
            meeting=Meeting(BOOT, (0.12, 0.6), step=0.3, stride=0.72),
            turn=lambda bearings: 0.5 * _after_the_ball(bearings),
            above=_TRAP.above,
        ),
        Move.TRAP: _TRAP,
        Move.CHEST: replace(_TRAP, above=_IN_THE_AIR | {1.25: _CHEST, 1.8: _HEADER}),
        Move.HEADER: replace(_TRAP, above=_IN_THE_AIR | {1.25: _CHEST, 1.62: _HEADER}),
        Move.TACKLE: replace(_control(kicks.TACKLE, BOOT, (0.18, 0.76)), above=_TRAP.above),
        Move.SLIDE: replace(
            _grounded(falls.SLIDE, wind_up=0.36),
            meeting=Meeting(_SLIDING_BOOT, (0.1, 1.15), step=0.75),
            turn=lambda bearings: _within(bearings.ball, 100),
        ),
        Move.FALL: replace(
            _grounded(falls.FALL, wind_up=0.2), turn=lambda bearings: _within(bearings.travel, 60)
        ),
        Move.DIVE: replace(
            _dive(84, 0.28),
            above={0.6: _dive(80, 0.62), 1.15: _dive(66, 0.95), 1.75: _dive(42, 1.1)},
        ),
        Move.CATCH: replace(
            _catch(moves.SCOOP), above={1.1: _catch(CATCH), 1.7: _catch(moves.HIGH_CATCH)}
        ),
        Move.OVERHEAD_PASS: OneShot(OVERHEAD_PASS, follow_through=0.6, fade_out=0.35),
        Move.THROW_IN: OneShot(moves.THROW_IN, wind_up=0.6, follow_through=0.7, fade_out=0.35),
        Move.SHOW_CARD: _signal(moves.SHOW_CARD),
        Move.FLAG: _signal(moves.FLAG),
    },
    take_off=TAKE_OFF,
    running_take_off=BOUND,
    landing=LANDING,
    fidget=FIDGET,
    approach={None: 0.3, Kind.CATCH: 0.36},
    release={None: 0.3, Kind.PASS: 0.16},
    ball_radius=BALL_RADIUS,
    reflex=_TRAP,
)
