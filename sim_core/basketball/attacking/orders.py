"""A play called from the bench: when it is its turn, and how firmly the team keeps to it."""

from sim_core.basketball.attacking.attack import Mode, SetPiece
from sim_core.basketball.lookups import HALFWAY_MARGIN, time_to_shoot
from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel
from sim_core.piloting import has_pilot
from sim_core.planning.orders import Order, awaits

TO_GATHER_S, TO_SET_UP_S = 6.0, 2.0  # on the clock, besides what the play itself takes
LONGEST_ALLOWED_S = 12.0  # for the play, so that even a slow one is tried on a fresh possession


@kernel
def order_of(state: State) -> Order:
    return state.teams[state.possession.team].order


@kernel
def order_is_on(model: Model, state: State, spare: float) -> bool:
    """Whether a half-court play has been called, and can be run with `spare` seconds over."""
    order = order_of(state)
    if not awaits(order, SetPiece.NONE) or has_pilot(state.pilot, state.possession.team):
        return False
    drawing = model.coaching[state.possession.team].playbook.maps[order.map]
    role = drawing.roles[drawing.ball]
    no_way_back = state.possession.in_frontcourt and role.drawn and role.x < HALFWAY_MARGIN
    return not no_way_back and time_to_shoot(state) > min(order.seconds, LONGEST_ALLOWED_S) + spare


@kernel
def gathers_for_order(state: State) -> bool:
    order, attack = order_of(state), state.attack
    return order.step_count > 0 and attack.mode == Mode.GATHER and attack.opening.map == order.map


@kernel
def discipline_of(model: Model, state: State) -> float:
    """The strategy's, or more until what the coach has called for is done."""
    attack, own = state.attack, model.coaching[state.possession.team].playbook.discipline
    running = attack.mode == Mode.PLAY and attack.ordered > max(attack.step, 0)
    return max(own, order_of(state).discipline) if running or gathers_for_order(state) else own
