"""With which part of his body, and which foot, a man plays the ball."""

from sim_core.kernel import kernel
from sim_core.physics.holding import to_own_frame
from sim_core.recording.events import Delivery
from sim_core.recording.frames import Hand, Move
from sim_core.soccer.lookups import rating_of
from sim_core.soccer.reach import CHEST_UP, FOOT_UP
from sim_core.soccer.state import Choice, Model, State

FAVOURS_FOOT = 0.3  # m to the other side, up to which he still uses his better one
RETOUCH_S = 0.22  # the least between two of his touches
COMFORTABLE, FULL_STRETCH = 0.55, 0.96  # of his reach
FAR_OFF = 9.0  # m: a point to look at, when only the direction matters
NEVER_TURNS = 9.0  # m/s, as a shuffle speed


@kernel
def move_for(model: Model, state: State, who: int, z: float) -> int:
    """With which part of his body he plays a ball at height `z`."""
    intent, height = state.players[who].intent, rating_of(model, state, who).height
    if intent.choice == Choice.GATHER:
        return Move.CATCH.value
    if z > CHEST_UP * height or (z > FOOT_UP * height and intent.choice != Choice.CARRY):
        return Move.HEADER.value
    if intent.choice == Choice.CARRY:
        if z > FOOT_UP * height:
            return Move.CHEST.value
        return Move.TOUCH.value if state.holder == who else Move.TRAP.value
    if intent.choice == Choice.SHOT:
        return Move.DRIVE.value
    lofted = intent.delivery == Delivery.LOFTED or intent.delivery == Delivery.CROSS
    return Move.LOFT.value if lofted or intent.choice == Choice.CLEAR else Move.SIDE_FOOT.value


@kernel
def foot_for(model: Model, state: State, who: int, x: float, y: float) -> int:
    """His better one, unless the ball is well over on the other side."""
    body = state.bodies[who]
    left = to_own_frame(body, x - body.x, y - body.y)[1]
    bias = FAVOURS_FOOT if rating_of(model, state, who).left_footed else -FAVOURS_FOOT
    return Hand.LEFT.value if left + bias > 0.0 else Hand.RIGHT.value
