"""When the man who is going to the ball makes up his mind, and what he weighs."""

from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.physics.constants import DT
from sim_core.soccer.carries import offer_carries
from sim_core.soccer.drawn_touches import follow_play
from sim_core.soccer.lookups import rating_of
from sim_core.soccer.options import offer_clearance, offer_shot
from sim_core.soccer.passes import offer_passes
from sim_core.soccer.plays import look_for_play
from sim_core.soccer.race import ball_at, may_handle
from sim_core.soccer.reach import CHEST_UP
from sim_core.soccer.state import Choice, Model, State

DECIDES_BEFORE_S = 0.36  # the contact
WIND_UP_S = 0.16  # the least
CHESTS_BELOW = 9.0  # m/s: a faster high ball cannot be brought down


@kernel
def must_decide(state: State, who: int) -> bool:
    """Of a man who is going to the ball."""
    player = state.players[who]
    soon = player.meets_at != 0.0 and player.meets_at - state.time < DECIDES_BEFORE_S
    return soon and player.intent.choice == Choice.UNDECIDED


@kernel
def make_up_mind(model: Model, state: State, who: int) -> None:
    if state.holder == who:
        look_for_play(model, state, who)
    decide_on_ball(model, state, who, max(state.players[who].meets_at, state.time + DT))


@kernel
def decide_on_ball(model: Model, state: State, who: int, when: float) -> None:
    """Choose what to do at the contact at time `when`."""
    intent, at, body = state.players[who].intent, state.contact, state.bodies[who]
    at.x, at.y, z = ball_at(state, when)
    at.high, at.by_hand = z > CHEST_UP * rating_of(model, state, who).height, False
    at.first_time = state.holder != who
    at.pace = length(state.ball.vx - body.vx, state.ball.vy - body.vy)
    intent.worth, intent.ready = -1.0, state.time + WIND_UP_S
    if may_handle(model, state, who, at.x, at.y):
        intent.choice, intent.ready, intent.x, intent.y = Choice.GATHER, state.time, at.x, at.y
        return
    offer_shot(model, state, who)
    at.shot_worth = max(intent.worth, 0.0)
    if not at.high or at.pace < CHESTS_BELOW:
        offer_carries(model, state, who)
    at.carry_worth = intent.worth
    offer_clearance(model, state, who)
    offer_passes(model, state, who, False)
    follow_play(model, state, who, when)
    if at.first_time:
        intent.ready = state.time
