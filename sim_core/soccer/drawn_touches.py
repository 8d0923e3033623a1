"""A play's say in what the man on the ball does with his next touch."""

from sim_core.geometry import clamp, length
from sim_core.kernel import kernel
from sim_core.physics.body import speed_of
from sim_core.planning.playbook import PassKind
from sim_core.planning.runs import spot_at
from sim_core.recording.events import Delivery
from sim_core.recording.frames import NOBODY
from sim_core.soccer.conducting import EARLY_S, due_on_ball
from sim_core.soccer.deliveries import AIMS_INSIDE, travel_time
from sim_core.soccer.lookups import is_keeper, is_playing, keeper_of, on_pitch, target_of, team_of
from sim_core.soccer.passes import looks_offside, pass_odds, pass_worth
from sim_core.soccer.race import time_to
from sim_core.soccer.state import TEAM_SIZE, Choice, Model, Phase, State

FIRST_TIME_EARLY_S = 0.25  # as EARLY_S, for a ball that is not yet his
UNBENDING = 1e9  # as a loyalty
LEAST_AT_STAKE = 0.02  # goals
# A carry.
TOUCH_S = (0.6, 1.0)  # until the next
LOOKS_ON_S = 0.3  # past that, along his run
ABOUT_THERE = 1.5  # m: any nearer, he keeps to the way that he chose himself
SLOWEST_CARRY, FASTEST_CARRY, TOUCH_GAINS = 1.0, 6.5, 2.6  # m/s
# A pass. The Delivery for each PassKind; ANY is a lofted ball beyond LOFTS_BEYOND.
DELIVERIES = (0, 0, 0, Delivery.LOFTED.value, 0, 0, Delivery.THROUGH.value, Delivery.CROSS.value)
LOFTS_BEYOND = 32.0  # m
RECEIVER_REACH = 0.5  # m
SHORTENINGS, SHORTENS_BY = 4, 0.35  # at most, each by this share of the way to him


@kernel
def follow_play(model: Model, state: State, who: int, when: float) -> None:
    """Replace his intent for the contact at `when` with the play's, unless what he has seen for
    himself is better by more than the strategy's discipline allows."""
    attack, intent, at = state.attack, state.players[who].intent, state.contact
    if not attack.running or team_of(who) != attack.team:
        return
    owner, due = due_on_ball(state)
    if owner != who and owner != NOBODY:
        return
    margin = _loyalty(model, state) * max(abs(intent.worth), LEAST_AT_STAKE)
    early = FIRST_TIME_EARLY_S if at.first_time else EARLY_S
    if owner == NOBODY or (when < due - early and state.phase == Phase.LIVE):
        pressed = intent.choice != Choice.CARRY and intent.worth - at.carry_worth > margin
        if not pressed and not at.by_hand and state.phase == Phase.LIVE:
            _carry_as_drawn(state, who, when, due)
    elif attack.next_pass < attack.script.pass_count:
        _pass_as_drawn(model, state, who, when, margin)
    elif intent.choice == Choice.SHOT or intent.worth - at.shot_worth < margin:
        intent.choice, intent.drawn, intent.y = Choice.SHOT, True, 0.0
        intent.x = target_of(model, state, who)


@kernel
def _loyalty(model: Model, state: State) -> float:
    """The share of its own worth by which his idea must beat the play's."""
    attack = state.attack
    discipline = model.coaching[attack.team].playbook.discipline
    if attack.ordered:
        discipline = max(discipline, state.teams[attack.team].order.discipline)
    if discipline >= 1.0:
        return UNBENDING
    return model.tuning.loyalty * discipline / (1.0 - discipline)


@kernel
def _drawn_spot(state: State, who: int, time: float) -> tuple[float, float]:
    attack, attacks = state.attack, state.teams[state.attack.team].attacks
    x, y = spot_at(state.situation, attack.script, who % TEAM_SIZE, time - attack.origin)
    return attacks * x, attacks * attack.flip_y * y


@kernel
def _carry_as_drawn(state: State, who: int, when: float, due: float) -> None:
    intent, at, body = state.players[who].intent, state.contact, state.bodies[who]
    seconds = clamp(due - when, *TOUCH_S)
    x, y = _drawn_spot(state, who, when + seconds + LOOKS_ON_S)
    distance = length(x - at.x, y - at.y)
    if distance > ABOUT_THERE or intent.choice != Choice.CARRY:
        intent.x, intent.y = x, y
    needed = max(distance / (seconds + LOOKS_ON_S), SLOWEST_CARRY)
    intent.speed = min(needed, speed_of(body) + TOUCH_GAINS, FASTEST_CARRY)
    intent.choice, intent.seconds = Choice.CARRY, seconds


@kernel
def _pass_as_drawn(model: Model, state: State, who: int, when: float, margin: float) -> None:
    attack, intent, at = state.attack, state.players[who].intent, state.contact
    drawn = attack.script.passes[attack.next_pass]
    mate, delivery = keeper_of(attack.team) + drawn.receiver, DELIVERIES[drawn.kind]
    if not is_playing(state, mate):
        return
    body = state.bodies[mate]
    distance = length(body.x - at.x, body.y - at.y)
    if at.by_hand and not (is_keeper(who) and delivery == Delivery.LOFTED):  # which is a punt
        delivery = Delivery.THROW_IN.value
    elif drawn.kind == PassKind.ANY and distance > LOFTS_BEYOND:
        delivery = Delivery.LOFTED.value
    seconds = travel_time(model, delivery, distance)
    x, y = _drawn_spot(state, mate, when + seconds)
    for _ in range(SHORTENINGS):  # a receiver who is behind his run gets it where he can be
        if time_to(body, x, y, RECEIVER_REACH) > when - state.time + seconds:
            x, y = x + SHORTENS_BY * (body.x - x), y + SHORTENS_BY * (body.y - y)
    to = on_pitch(model, x, y, AIMS_INSIDE)
    if state.phase == Phase.LIVE or at.by_hand:
        odds = pass_odds(model, state, who, mate, delivery, to)
        odds *= state.phase != Phase.LIVE or not looks_offside(model, state, who, mate)
        if intent.worth - pass_worth(model, state, who, odds, delivery, to) > margin:
            return
    intent.choice, intent.receiver, intent.delivery = Choice.PASS, mate, delivery
    intent.x, intent.y, intent.drawn = to[0], to[1], True
