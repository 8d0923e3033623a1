"""Basketball's layered state machine: Otranto's figure 6.14, with more states."""

import numpy as np
from numpy.typing import NDArray

from animation.basketball import moves, stances
from animation.basketball.gaits import MARK
from animation.common.gaits import MOVE
from animation.common.moves import BOUND, CATCH, LANDING, OVERHEAD_PASS, TAKE_OFF
from animation.common.stances import CARRY, FIDGET
from animation.graph import Graph, OneShot, State
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY, Move, Stance
from sim_core.recording.recording import Frames

PRESSURE = Stance.READY + 1  # marking the man with the ball
DEAD_BALL = PRESSURE + 1  # holding a dead ball

_STATES = {
    Stance.FREE: State(MOVE),
    Stance.MARK: State(MARK),
    Stance.DRIBBLE: State(MOVE, stances.DRIBBLE),
    Stance.HOLD: State(MOVE, stances.HOLD),
    Stance.SCREEN: State(MOVE, stances.SCREEN),
    Stance.READY: State(MOVE, stances.READY),
    PRESSURE: State(MARK, stances.PRESSURE),
    DEAD_BALL: State(MOVE, CARRY),
}


def _state_of(frames: Frames) -> NDArray[np.int64]:
    stance, marking = frames.bodies["stance"], frames.bodies["marking"]
    on_the_ball = (marking == frames.match["holder"][:, None]) & (marking != NOBODY)
    dead = frames.match["live"][:, None] == 0
    return np.select(
        [
            (stance < 0) | (stance > Stance.READY),
            (stance == Stance.MARK) & on_the_ball,
            (stance == Stance.HOLD) & dead,
        ],
        [Stance.FREE, PRESSURE, DEAD_BALL],
        stance,
    )


BASKETBALL = Graph(
    states=[_STATES[index] for index in range(len(_STATES))],
    state_of=_state_of,
    moves={
        Move.CHEST_PASS: OneShot(moves.CHEST_PASS, follow_through=0.55, aims=True),
        Move.BOUNCE_PASS: OneShot(moves.BOUNCE_PASS, follow_through=0.55, aims=True),
        Move.OVERHEAD_PASS: OneShot(OVERHEAD_PASS, follow_through=0.6, fade_out=0.35),
        Move.HAND_OFF: OneShot(moves.HAND_OFF, aims=True),
        Move.CATCH: OneShot(CATCH, wind_up=0.4, follow_through=0.4, reaches=True),
        Move.JUMP_SHOT: OneShot(moves.JUMP_SHOT, follow_through=0.95, fade_out=0.4),
        Move.FREE_THROW: OneShot(moves.FREE_THROW, follow_through=1.2, fade_out=0.45),
        Move.LAYUP: OneShot(moves.LAYUP, follow_through=0.65, off_one_foot=True),
        Move.DUNK: OneShot(moves.DUNK, follow_through=0.65, off_one_foot=True),
        Move.REBOUND: OneShot(moves.REBOUND, wind_up=0.45, follow_through=0.6, reaches=True),
        Move.BLOCK: OneShot(
            moves.BLOCK, two_handed=moves.WALL_UP, wind_up=0.45, follow_through=0.65, reaches=True
        ),
        Move.STEAL: OneShot(moves.STEAL, wind_up=0.3, reaches=True),
        Move.TIP: OneShot(moves.TIP, wind_up=0.5, follow_through=0.65, reaches=True),
        Move.TOSS: OneShot(moves.TOSS, follow_through=0.8, fade_out=0.4),
        Move.DRIBBLE: OneShot(moves.DRIBBLE, follow_through=0.4, fade_in=0.05, fade_out=0.05),
    },
    take_off=TAKE_OFF,
    running_take_off=BOUND,
    landing=LANDING,
    fidget=FIDGET,
    approach={None: 0.3, Kind.CATCH: 0.38, Kind.COLLECT: 0.36},
    release={None: 0.3, Kind.DRIBBLE: 0.6, Kind.SHOT: 0.14, Kind.PASS: 0.16, Kind.TOSS: 0.25},
    ball_radius=BALL_RADIUS,
)
