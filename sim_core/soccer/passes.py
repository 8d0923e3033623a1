"""The passes that are on: to whom, of what kind, and what each is worth."""

from sim_core.geometry import TINY, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import normal
from sim_core.recording.events import Delivery
from sim_core.skill import clumsiness
from sim_core.soccer.deliveries import LONGEST, into_space, is_aerial, to_feet, travel_time
from sim_core.soccer.lanes import gets_it_away, ground_pass_odds, high_pass_odds
from sim_core.soccer.lookups import (
    is_keeper,
    is_playing,
    members,
    rating_of,
    room_at,
    team_of,
    way_of,
)
from sim_core.soccer.options import offer
from sim_core.soccer.pitch import in_box
from sim_core.soccer.race import time_to
from sim_core.soccer.state import Choice, Model, State
from sim_core.soccer.worth import cost_of_loss, threat, worth_of_reaching

GENTLE_BACK_PASS, LONGEST_BACK_PASS = 17.0, 30.0  # m
SHORTEST_PASS = 4.0  # m
LOFTS_BEYOND, LONGEST_GROUND_PASS, LONGEST_HEADER, LONGEST_THROW = 22.0, 38.0, 17.0, 24.0  # m
RUNS_IN_BEHIND = 3.0  # m/s toward goal

# The chance that it arrives.
HIGH_BALL_LANDS, HIGH_BALL_STRAYS = 0.97, 260.0  # at no distance; and the m that take it all away
THROUGH_BALL_ODDS = 0.9
IN_TIME_S = (0.8, 0.0)  # by which the receiver is late
HEADER_COSTS, BLIND_COSTS = 0.25, 0.25  # shares; blind is first time and behind him
TURNS_FREELY, AGAINST_RUN_COSTS = 1.5, 0.06  # m/s away from the pass, and a share for each more
SLOW_BALL_COSTS, FIERCE_BALL = 0.6, 20.0  # of the first-time cost; the m/s that add a whole one

# Its worth.
OPENS_PLAY, FUSSY = (18.5, 22.0), (12.0, 8.0)  # m
FUSS_COSTS = 0.3  # of what opening the play gains
LEAST_AT_STAKE = 0.01  # goals
A_SWITCH, A_FREE_MAN = (29.0, 40.0), (8.0, 16.0)  # m of length, and of room
CUT_OUT_AT = 0.6  # of the way along a ground pass

# Offside, as the passer sees it.
WIND_UP_LEAD_S = 0.35  # from the decision to the kick
PLAINLY_ONSIDE = 3.0  # m
BENEFIT_OF_DOUBT, DOUBT_SPREAD = 0.5, 0.7  # of the tuning's misjudgement

# A cross.
FLANK = 0.7  # of the box's half width
CROSSES_FROM = 22.0  # m past halfway
ARRIVING = 2.0  # m short of the box that count as in it
BOX_NARROWED = 1.5  # times, since only its middle is worth crossing to


@kernel
def pass_odds(
    model: Model, state: State, who: int, mate: int, delivery: int, to: tuple[float, float]
) -> float:
    at = state.contact
    distance = length(to[0] - at.x, to[1] - at.y)
    seconds = travel_time(model, delivery, distance)
    if is_aerial(delivery) or at.high:
        odds = high_pass_odds(model, state, mate, to[0], to[1], seconds)
        odds *= HIGH_BALL_LANDS - distance / HIGH_BALL_STRAYS
    else:
        odds = ground_pass_odds(model, state, team_of(who), (at.x, at.y, to[0], to[1]), seconds)
        odds *= THROUGH_BALL_ODDS if delivery == Delivery.THROUGH else 1.0
    if not at.high and not at.by_hand:
        odds *= gets_it_away(state, team_of(who), (at.x, at.y, to[0], to[1]))
    late = time_to(state.bodies[mate], to[0], to[1], 1.0) - seconds
    awkward = _awkwardness(model, state, who, to)
    skill = rating_of(model, state, who).passing
    return odds * ramp(late, *IN_TIME_S) * max(0.0, 1.0 - awkward * clumsiness(skill))


@kernel
def _awkwardness(model: Model, state: State, who: int, to: tuple[float, float]) -> float:
    """The share of a pass's chance that an average player loses by how he must strike it."""
    at, body = state.contact, state.bodies[who]
    way_x, way_y = unit(to[0] - at.x, to[1] - at.y)
    against_his_run = max(0.0, -(way_x * body.vx + way_y * body.vy) - TURNS_FREELY)
    awkward = AGAINST_RUN_COSTS * against_his_run + HEADER_COSTS * at.high
    if at.first_time:
        behind = max(0.0, -(way_x * body.face_x + way_y * body.face_y))
        pace = SLOW_BALL_COSTS + at.pace / FIERCE_BALL
        awkward += model.tuning.first_time_cost * pace + BLIND_COSTS * behind
    return awkward


@kernel
def pass_worth(
    model: Model, state: State, who: int, odds: float, delivery: int, to: tuple[float, float]
) -> float:
    at, team = state.contact, team_of(who)
    distance = length(to[0] - at.x, to[1] - at.y) / model.scale
    room = room_at(state, team, to[0], to[1])
    gain = worth_of_reaching(model, state, team, to[0], to[1], room)
    ranginess = ramp(distance, *OPENS_PLAY) - FUSS_COSTS * ramp(distance, *FUSSY)
    gain += model.tuning.range_liking * ranginess
    if delivery == Delivery.LOFTED:
        odds *= model.tuning.loft_liking
        gain += model.tuning.switch_liking * ramp(distance, *A_SWITCH) * ramp(room, *A_FREE_MAN)
    if delivery == Delivery.THROW_IN:
        odds *= odds  # a throw is too gentle to be gambled on
    if delivery == Delivery.CROSS:
        gain *= model.tuning.cross_appetite
    lost_at = 1.0 if is_aerial(delivery) else CUT_OUT_AT
    x, y = at.x + lost_at * (to[0] - at.x), at.y + lost_at * (to[1] - at.y)
    return odds * gain - (1.0 - odds) * cost_of_loss(model, state, team, x, y)


@kernel
def _offer_pass(
    model: Model, state: State, who: int, mate: int, delivery: int, to: tuple[float, float]
) -> None:
    odds = pass_odds(model, state, who, mate, delivery, to)
    worth = pass_worth(model, state, who, odds, delivery, to)
    size = LEAST_AT_STAKE + threat(model, state, team_of(who), state.contact.x, state.contact.y)
    if offer(model, state, who, Choice.PASS, worth, size):
        intent = state.players[who].intent
        intent.receiver, intent.delivery, intent.x, intent.y = mate, delivery, to[0], to[1]


@kernel
def looks_offside(model: Model, state: State, who: int, mate: int) -> bool:
    body, line = state.bodies[mate], state.teams[team_of(who)].offside_line
    beyond = (body.x + WIND_UP_LEAD_S * body.vx) * way_of(state, who) - line
    if not model.laws.offside or beyond < -PLAINLY_ONSIDE:
        return False
    doubt = BENEFIT_OF_DOUBT + normal(state.players[who].luck, DOUBT_SPREAD)
    return beyond > model.tuning.offside_misjudged * doubt


@kernel
def is_safe_back_pass(model: Model, state: State, keeper: int, distance: float) -> bool:
    """A gentle one, or a firmer one that would roll wide if he missed it."""
    at, body = state.contact, state.bodies[keeper]
    beyond = (model.pitch.half_length - abs(body.x)) / (abs(body.x - at.x) + TINY)
    wide = abs(body.y + beyond * (body.y - at.y)) > model.pitch.goal_area_half_width
    return distance < (LONGEST_BACK_PASS if wide else GENTLE_BACK_PASS)


@kernel
def offer_passes(model: Model, state: State, who: int, no_offside: bool) -> None:
    at, way = state.contact, way_of(state, who)
    longest = LONGEST_HEADER if at.high else LONGEST
    for mate in members(team_of(who)):
        body = state.bodies[mate]
        distance = length(body.x - at.x, body.y - at.y)
        if mate == who or not is_playing(state, mate) or not SHORTEST_PASS < distance < longest:
            continue
        if not no_offside and looks_offside(model, state, who, mate):
            continue
        if is_keeper(mate) and not is_safe_back_pass(model, state, mate, distance):
            continue
        if at.by_hand and distance < LONGEST_THROW and not (is_keeper(mate) and no_offside):
            to = to_feet(model, state, mate, Delivery.THROW_IN, at.x, at.y)
            _offer_pass(model, state, who, mate, Delivery.THROW_IN, to)
        elif not at.by_hand and distance < LONGEST_GROUND_PASS:
            to = to_feet(model, state, mate, Delivery.OPEN_PLAY, at.x, at.y)
            _offer_pass(model, state, who, mate, Delivery.OPEN_PLAY, to)
        if at.high or is_keeper(mate) or (at.by_hand and not is_keeper(who)):
            continue
        running = body.vx * way > RUNS_IN_BEHIND
        if running and not at.by_hand and distance < LONGEST_GROUND_PASS:
            to = into_space(model, state, mate, Delivery.THROUGH, at.x, at.y)
            _offer_pass(model, state, who, mate, Delivery.THROUGH, to)
        if is_crossing(model, state, who, body.x + body.vx, body.y + body.vy):
            to = to_feet(model, state, mate, Delivery.CROSS, at.x, at.y)
            _offer_pass(model, state, who, mate, Delivery.CROSS, to)
        elif distance > LOFTS_BEYOND:
            to = to_feet(model, state, mate, Delivery.LOFTED, at.x, at.y)
            if running:
                to = into_space(model, state, mate, Delivery.LOFTED, at.x, at.y)
            _offer_pass(model, state, who, mate, Delivery.LOFTED, to)


@kernel
def is_crossing(model: Model, state: State, who: int, x: float, y: float) -> bool:
    """Whether a high ball to (x, y) would come into the box from a flank."""
    at, way = state.contact, way_of(state, who)
    wide = abs(at.y) > FLANK * model.pitch.box_half_width
    from_flank = wide and at.x * way > CROSSES_FROM * model.scale
    return from_flank and in_box(model.pitch, x * way + ARRIVING * model.scale, BOX_NARROWED * y)
