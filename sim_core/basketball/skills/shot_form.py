"""The ball's path in a shooter's hands: the dip, the set point and the release."""

from sim_core.actions import Action
from sim_core.basketball.lookups import side_of, strong_hand, target_of
from sim_core.basketball.skills.release import DUNK_HEIGHT
from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel
from sim_core.physics.constants import DT
from sim_core.physics.holding import guide, to_own_frame
from sim_core.recording.frames import Move

LIFT_S = 0.28  # from the dip to the set point
EXTENSION_S, DUNK_EXTENSION_S = 0.18, 0.28  # from the set point to the release
# The ball's places: m ahead and to his strong side, and a share of his height. Then its m/s there.
DIP, DIP_RATES = (0.33, 0.1, 0.58), (0.0, 0.0, 1.0)
SET, SET_RATES = (0.27, 0.1, 1.01), (-0.3, 0.0, 1.8)
RELEASE, RELEASE_RATES = (0.37, 0.1, 1.18), (1.2, 0.0, 2.6)
DUNK_RATES = (1.0, 0.0, -1.5)


@kernel
def raise_ball(model: Model, state: State, who: int, action: Action) -> None:
    height, hand = state.ratings[who].height, strong_hand(state, who)
    side, seconds = side_of(hand), action.due - state.time
    dunk = action.variant == Move.DUNK
    extension = DUNK_EXTENSION_S if dunk else EXTENSION_S
    dip_ends = action.due - extension - LIFT_S
    if state.time < dip_ends - 0.5 * DT:
        guide(state.carry, _on_his_side(DIP, side, height), dip_ends, DIP_RATES)
    elif seconds > extension + 0.5 * DT:
        guide(state.carry, _on_his_side(SET, side, height), action.due - extension, SET_RATES)
    elif dunk:
        body = state.bodies[who]
        to_x = target_of(model, state, who) - body.x - body.vx * seconds
        ahead, left = to_own_frame(body, to_x, -body.y - body.vy * seconds)
        state.carry.grip = hand
        guide(state.carry, (ahead, left, DUNK_HEIGHT - action.z), action.due, DUNK_RATES)
    else:
        state.carry.grip = hand if action.variant == Move.LAYUP else state.carry.grip
        guide(state.carry, _on_his_side(RELEASE, side, height), action.due, RELEASE_RATES)


@kernel
def _on_his_side(
    place: tuple[float, float, float], side: float, height: float
) -> tuple[float, float, float]:
    return place[0], place[1] * side, place[2] * height
