"""Basketball's layered state machine: Otranto's figure 6.14, with more states."""

from dataclasses import replace

from animation.basketball import attacking, contests, defending, moves, shots, stances
from animation.basketball.gaits import MARK
from animation.basketball.situations import Situation, state_of
from animation.basketball.transitions import TRANSITIONS
from animation.common.gaits import MOVE
from animation.common.moves import BOUND, CATCH, LANDING, OVERHEAD_PASS, TAKE_OFF
from animation.common.stances import CARRY, FIDGET
from animation.graph import Graph, OneShot, State
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.events import Kind
from sim_core.recording.frames import Move, Stance

_STATES: dict[int, State] = {
    Stance.FREE: State(MOVE),
    Stance.MARK: State(MARK),
    Stance.DRIBBLE: State(MOVE, stances.DRIBBLE),
    Stance.HOLD: State(MOVE, stances.HOLD),
    Stance.SCREEN: State(MOVE, stances.SCREEN),
    Stance.READY: State(MOVE, stances.READY),
    Situation.PRESSURE: State(MARK, stances.PRESSURE),
    Situation.CROWD: State(MARK, stances.CROWD),
    Situation.IN_TRAFFIC: State(MARK, stances.IN_TRAFFIC),
    Situation.DEAD_BALL: State(MOVE, CARRY),
    Situation.GUARDED: State(MOVE, stances.GUARDED),
    Situation.STEP_IN: State(MOVE, stances.STEP_IN),
    Situation.PROTECT: State(MOVE, stances.PROTECT),
    Situation.SHIELD: State(MOVE, stances.SHIELD),
    Situation.CROSSOVER: State(MOVE, stances.CROSSOVER),
    Situation.BOX_OUT: State(MOVE, stances.BOX_OUT),
    Situation.CRASH: State(MOVE, stances.CRASH),
}

_SWIPE = OneShot(contests.STEAL, wind_up=0.3, reaches=True)
_CHEST_HIGH = OneShot(CATCH, wind_up=0.4, follow_through=0.4, fade_in=0.3, reaches=True)
_CATCH = replace(
    _CHEST_HIGH,
    clip=moves.SCOOP,
    above={0.85: _CHEST_HIGH, 1.85: replace(_CHEST_HIGH, clip=moves.HIGH_CATCH)},
)

BASKETBALL = Graph(
    states=[_STATES[index] for index in range(len(_STATES))],
    state_of=state_of,
    transitions=TRANSITIONS,
    moves={
        Move.CHEST_PASS: OneShot(moves.CHEST_PASS, follow_through=0.62, aims=True),
        Move.BOUNCE_PASS: OneShot(moves.BOUNCE_PASS, follow_through=0.62, aims=True),
        Move.OVERHEAD_PASS: OneShot(OVERHEAD_PASS, follow_through=0.6, fade_out=0.35),
        Move.HAND_OFF: attacking.HAND_OFF,
        Move.CATCH: _CATCH,
        Move.JUMP_SHOT: OneShot(shots.JUMP_SHOT, follow_through=0.95, fade_out=0.4),
        Move.FREE_THROW: OneShot(shots.FREE_THROW, follow_through=1.2, fade_out=0.45),
        Move.LAYUP: attacking.LAYUP,
        Move.DUNK: attacking.DUNK,
        Move.REBOUND: OneShot(moves.REBOUND, wind_up=0.45, follow_through=0.6, reaches=True),
        Move.BLOCK: OneShot(
            contests.BLOCK,
            two_handed=contests.WALL_UP,
            wind_up=0.45,
            follow_through=0.65,
            reaches=True,
        ),
        Move.STEAL: replace(_SWIPE, above={1.6: replace(_SWIPE, clip=contests.DEFLECT)}),
        Move.TIP: OneShot(moves.TIP, wind_up=0.5, follow_through=0.65, reaches=True),
        Move.TOSS: OneShot(moves.TOSS, follow_through=0.8, fade_out=0.4),
        Move.DRIBBLE: OneShot(moves.DRIBBLE, follow_through=0.4, fade_in=0.05, fade_out=0.05),
    },
    take_off=TAKE_OFF,
    running_take_off=BOUND,
    landing=LANDING,
    fidget=FIDGET,
    approach={None: 0.3, Kind.CATCH: 0.38, Kind.COLLECT: 0.36},
    release={None: 0.3, Kind.DRIBBLE: 0.6, Kind.SHOT: 0.14, Kind.PASS: 0.13, Kind.TOSS: 0.25},
    ball_radius=BALL_RADIUS,
    flourishes=(
        attacking.finishes,
        attacking.catches,
        attacking.crossovers,
        attacking.flips,
        attacking.follow_throughs,
        defending.screens,
        defending.hands_on_the_ball,
    ),
    extras=attacking.EXTRAS | defending.EXTRAS,
)
