"""Taking the ball in the hands, and holding it."""

from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel
from sim_core.physics.holding import AT_REST, close_hands, guide
from sim_core.recording.frames import Hand

HOLD_AHEAD = 0.35  # m
HOLD_HEIGHT = 0.62  # of his height
GATHER_S = 0.3  # from a catch to the chest


@kernel
def grasp(state: State, grip: int) -> None:
    state.carry.grip = grip
    close_hands(state.carry, state.ball, state.bodies[state.holder])


@kernel
def hold_at_chest(model: Model, state: State) -> None:
    state.carry.dribbling, state.carry.grip = False, Hand.BOTH
    chest = (HOLD_AHEAD, 0.0, HOLD_HEIGHT * state.ratings[state.holder].height)
    guide(state.carry, chest, state.time + GATHER_S, AT_REST)
