"""Soccer's layered state machine: which stance and move plays what."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from animation.clips import Clip
from animation.common.gaits import MOVE
from animation.common.moves import BOUND, CATCH, LANDING, TAKE_OFF
from animation.common.stances import CARRY, FIDGET
from animation.graph import Graph, OneShot, State
from animation.soccer import keeping, moves, reactions, stances, technique
from animation.soccer import one_shots as shots
from animation.soccer.transitions import TRANSITIONS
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
    """The states of the stances, and after them the thrower's."""
    stance, dead = frames.bodies["stance"], frames.match["live"][:, None] == 0
    state = np.select([stance == known for known in _STATES], range(len(_STATES)))
    throwing = ((stance == Stance.HOLD) & dead) | (frames.bodies["move"] == Move.THROW_IN)
    return np.where(throwing, len(_STATES), state)


def _catch(clip: Clip) -> OneShot:
    return OneShot(clip, wind_up=0.35, follow_through=0.5, reaches=True)


def _signal(clip: Clip) -> OneShot:
    return OneShot(clip, wind_up=0.45, follow_through=GROUNDED_S, leads="right")


# Whatever the move is called, a ball too high for a boot is played with what is there.
_TOO_HIGH = {1.25: shots.CHEST, 1.7: shots.HEADER}
_IN_THE_AIR = {0.36: shots.HIGH_TRAP, 0.8: shots.THIGH, 1.16: shots.BELLY} | _TOO_HIGH
_TRAP = replace(shots.TRAP, above=_IN_THE_AIR)


def _kick(shot: OneShot, volley: OneShot, highest: float) -> OneShot:
    return replace(shot, above={0.35: volley, highest: shots.HIGH_VOLLEY} | _TOO_HIGH)


SOCCER = Graph(
    states=[*_STATES.values(), State(MOVE, stances.THROWER)],
    state_of=_state_of,
    transitions=TRANSITIONS,
    moves={
        Move.SIDE_FOOT: _kick(shots.SIDE_FOOT, shots.CUSHIONED_VOLLEY, 0.85),
        Move.DRIVE: _kick(shots.DRIVE, shots.VOLLEY, 0.75),
        Move.LOFT: _kick(shots.LOFT, shots.PUNT, 0.9),
        Move.TOUCH: replace(shots.TOUCH, above=_IN_THE_AIR),
        Move.TRAP: _TRAP,
        Move.CHEST: _TRAP,
        Move.HEADER: replace(_TRAP, above=_IN_THE_AIR | {1.62: shots.HEADER}),
        Move.TACKLE: replace(shots.TACKLE, above=_IN_THE_AIR),
        Move.SLIDE: shots.SLIDE,
        Move.FALL: shots.FALL,
        Move.DIVE: replace(
            shots.dive(84, 0.28),
            above={
                0.6: shots.dive(80, 0.62),
                1.15: shots.dive(66, 0.95),
                1.75: shots.dive(42, 1.1),
            },
        ),
        Move.CATCH: replace(
            _catch(keeping.SCOOP), above={1.1: _catch(CATCH), 1.7: _catch(keeping.HIGH_CATCH)}
        ),
        Move.OVERHEAD_PASS: shots.THROW,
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
    flourishes=(technique.chosen, technique.one_handed, reactions.shielding, reactions.bracing),
    extras={
        "back-heel": shots.BACK_HEEL,
        "inside cut": shots.INSIDE_CUT,
        "outside cut": shots.OUTSIDE_CUT,
        "drag-back": shots.DRAG_BACK,
        "glancing header": shots.GLANCE,
        "stooping header": shots.STOOPING_HEADER,
        "flick-on": shots.FLICK_ON,
        "sideways fall": shots.SIDEWAYS_FALL,
        "backward fall": shots.BACKWARD_FALL,
        "shield": shots.SHIELD,
        "brace": shots.BRACE,
    },
)
