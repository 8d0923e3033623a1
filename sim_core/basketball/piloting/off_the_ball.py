"""The steered defender's steal and block."""

from sim_core.actions import Deed, doing, nth, replace
from sim_core.basketball.defending.posts import expected_at
from sim_core.basketball.lookups import gap_between, is_committed, stretch_for_ball
from sim_core.basketball.possession import drop_hands
from sim_core.basketball.skills.challenges import SWIPE_S
from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel
from sim_core.pad import Button
from sim_core.running import go

GOES_IN_WITHIN = 3.5  # m: from here, a steal takes him to the ball
SWIPES_AT = 1.1  # the stretch, since he closes in during the swipe


@kernel
def go_in(model: Model, state: State, who: int) -> None:
    """At the opponent who has the ball: a block if he is shooting, and otherwise a steal."""
    player, holder = state.players[who], state.holder
    if doing(state.players[holder].hands) == Deed.SHOOT and is_committed(state, holder):
        block = replace(player.hands, Deed.BLOCK, nth(state.players[holder].hands, 0).due)
        block.other, block.start = holder, state.time
        state.pilot.contested_at, state.pad.button = state.time, Button.NONE
    elif is_committed(state, holder) or doing(player.hands) != Deed.NONE:
        return
    elif stretch_for_ball(model, state, who) < SWIPES_AT:
        replace(player.hands, Deed.STEAL, state.time + SWIPE_S).other = holder
        state.pad.button = Button.NONE
    elif gap_between(state, who, holder) < GOES_IN_WITHIN:
        close_in(state, who)


@kernel
def close_in(state: State, who: int) -> None:
    x, y = expected_at(state, state.holder)
    holder, ball = state.bodies[state.holder], state.ball
    x, y = x + ball.x - holder.x, y + ball.y - holder.y
    go(state.players[who].legs, x, y, state.bodies[who].top_speed)


@kernel
def stay_down(state: State, who: int) -> None:
    """He goes up for no block that was not asked for."""
    hands = state.players[who].hands
    unasked = doing(hands) == Deed.BLOCK and nth(hands, 0).start != state.pilot.contested_at
    if unasked and nth(hands, 0).start > state.pilot.since:
        drop_hands(state, who)
