"""Putting a held ball back into play: a throw-in, or the goalkeeper's throw or punt."""

from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.physics.body import turn_toward
from sim_core.physics.constants import DT
from sim_core.physics.holding import AT_REST, for_height, guide, guided_to, to_own_frame
from sim_core.recording.announcing import announce, announce_touch
from sim_core.recording.events import Delivery, Restart
from sim_core.recording.frames import NOBODY, Hand, Move
from sim_core.running import go
from sim_core.soccer.drawn_touches import follow_play
from sim_core.soccer.kicking import hold_at_chest, strike_pass
from sim_core.soccer.lookups import nearest, outfield, rating_of, tactics_of, team_of, way_of
from sim_core.soccer.passes import offer_passes
from sim_core.soccer.plays import look_for_play
from sim_core.soccer.state import Choice, Model, State, Task

WIND_UP_S, LAST_PART_S = 0.9, 0.26
DROP_S = 0.4  # from the hands to the foot, in a punt
SQUARED_UP = 3.0  # m/s
# The ball's places, ahead and left in m and up as a share of his height; and its m/s there.
BEHIND_HEAD = (-0.26, 0.0, 1.1)
RELEASED, RELEASE_RATES = (0.3, 0.0, 1.13), (4.0, 0.0, 0.0)
DROPPED, DROP_RATES = (0.55, 0.0, 0.33), (0.3, 0.0, -1.5)
# The keeper, until then.
GETS_UP_S, QUICKEST_LIFT_S = 0.6, 0.2
HOLDS_FOR_S = 5.0  # at an ordinary tempo
MOST_PATIENCE, TEMPO_HURRIES = 1.4, 0.8  # factors on that
WALKS_OUT = 0.7  # of the way to the edge of his area
DRIFTS_TO_MIDDLE = 0.8  # of his y
WALK, LOOKS_UPFIELD = 1.6, 2.0  # m/s


@kernel
def choose_throw(model: Model, state: State, who: int, no_offside: bool) -> None:
    intent, at, body = state.players[who].intent, state.contact, state.bodies[who]
    at.x, at.y, at.high, at.by_hand, at.first_time = body.x, body.y, False, True, False
    intent.worth, intent.choice, intent.ready = -1.0, Choice.UNDECIDED, state.time + WIND_UP_S
    offer_passes(model, state, who, no_offside)
    follow_play(model, state, who, intent.ready)
    if intent.choice != Choice.PASS:  # nobody is near enough: toward the nearest, then
        mate = nearest(state, outfield(team_of(who)), body.x, body.y, who)
        intent.choice, intent.receiver, intent.delivery = Choice.PASS, mate, Delivery.THROW_IN
        intent.x, intent.y, intent.drawn = state.bodies[mate].x, state.bodies[mate].y, False


@kernel
def wind_up_throw(model: Model, state: State, who: int, restart: int) -> bool:
    """One tick. Returns whether the ball has gone."""
    body, intent = state.bodies[who], state.players[who].intent
    rating, seconds = rating_of(model, state, who), intent.ready - state.time
    punt = intent.delivery != Delivery.THROW_IN
    move = Move.THROW_IN.value if restart else Move.LOFT.value if punt else Move.OVERHEAD_PASS.value
    foot = Hand.LEFT.value if rating.left_footed else Hand.RIGHT.value
    hand = foot if punt else Hand.BOTH.value
    turn_toward(body, intent.x, intent.y, SQUARED_UP)
    if seconds <= 0.5 * DT:
        announce_touch(state, who, move, hand)
        strike_pass(model, state, who, move, restart)
        intent.choice = Choice.UNDECIDED
        return True
    way_x, way_y = unit(intent.x - body.x, intent.y - body.y)
    turned = to_own_frame(body, way_x, way_y)[0] > 0.0
    if punt and seconds > DROP_S:
        hold_at_chest(model, state, seconds - DROP_S)
    elif punt:
        guide(state.hold, for_height(DROPPED, rating.height), intent.ready, DROP_RATES)
    elif seconds > LAST_PART_S or not turned:
        guide(
            state.hold, for_height(BEHIND_HEAD, rating.height), intent.ready - LAST_PART_S, AT_REST
        )
    else:
        guide(state.hold, for_height(RELEASED, rating.height), intent.ready, RELEASE_RATES)
    if seconds < 2.0 * LAST_PART_S:
        announce(state, who, move, hand, intent.ready, guided_to(state.hold, body, seconds, 0.0))
    return False


@kernel
def distribute(model: Model, state: State) -> None:
    """Each tick that the goalkeeper has it in his hands, in play."""
    who = state.holder
    player, body, way = state.players[who], state.bodies[who], way_of(state, who)
    if player.task == Task.DOWN:
        if player.task_ends - state.time < GETS_UP_S:
            hold_at_chest(model, state, max(player.task_ends - state.time, QUICKEST_LIFT_S))
        return
    if player.intent.choice == Choice.PASS:
        wind_up_throw(model, state, who, Restart.NONE)
        return
    edge = model.pitch.half_length - WALKS_OUT * model.pitch.box_depth
    go(player.legs, -way * min(edge, -way * body.x), DRIFTS_TO_MIDDLE * body.y, WALK)
    turn_toward(body, 0.0, 0.0, LOOKS_UPFIELD)
    patience = MOST_PATIENCE - TEMPO_HURRIES * tactics_of(model, state, team_of(who)).tempo
    if state.time > state.possession.holder_since + HOLDS_FOR_S * patience * model.scale:
        look_for_play(model, state, who)
        choose_throw(model, state, who, False)
        state.shot.assist = NOBODY
