"""From a button and the stick to a pass, a shot or a throw."""

from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.pad import Button
from sim_core.physics.body import distance_to
from sim_core.piloting import PICKS_A_SIDE, aim_of, off_aim
from sim_core.recording.events import Delivery
from sim_core.recording.frames import NOBODY
from sim_core.soccer.deliveries import LONGEST, into_space, to_feet
from sim_core.soccer.lookups import is_keeper, is_playing, members, target_of, team_of, way_of
from sim_core.soccer.options import KICKS_CLEAR
from sim_core.soccer.passes import (
    LONGEST_GROUND_PASS,
    LONGEST_HEADER,
    LONGEST_THROW,
    RUNS_IN_BEHIND,
    is_crossing,
)
from sim_core.soccer.state import Choice, Model, State

# In choosing a receiver, as radians off the aim.
EACH_METRE, EACH_METRE_TOO_FAR, TO_KEEPER = 0.012, 0.1, 0.3
LOB_LENGTH = 28.0  # m: a lob looks for a man about this far off, and a pass for the nearest
NOBODY_THERE = 1.0  # radians: with no team-mate nearer the aim, a lob is a clearance
SHOOTS_WITHIN = 45.0  # m of goal, on any pitch: from farther, it is a clearance too


@kernel
def aim_kick(model: Model, state: State, who: int, button: int) -> None:
    """For the contact in `state.contact`."""
    at, intent, pilot = state.contact, state.players[who].intent, state.pilot
    goal_x = target_of(model, state, who)
    intent.drawn, intent.receiver, intent.delivery = False, NOBODY, Delivery.OPEN_PLAY
    if button == Button.SHOOT:
        intent.choice = Choice.SHOT
        if length(goal_x - at.x, at.y) > SHOOTS_WITHIN:
            intent.choice = Choice.CLEAR
        side = pilot.aim_y if abs(pilot.aim_y) > PICKS_A_SIDE else 0.0
        intent.x, intent.y = goal_x, side * model.pitch.goal_half_width
        return
    lob, body = button == Button.LOB, state.bodies[who]
    mate = _pointed_at(model, state, who, lob)
    if lob and not at.by_hand and off_aim(pilot, body, state.bodies[mate]) > NOBODY_THERE:
        aim_x, aim_y = aim_of(pilot, body)
        reach = KICKS_CLEAR * model.scale
        intent.choice, intent.x, intent.y = Choice.CLEAR, at.x + reach * aim_x, at.y + reach * aim_y
    else:
        aim_pass(model, state, who, mate, lob)


@kernel
def aim_pass(model: Model, state: State, who: int, mate: int, lob: bool) -> None:
    """To feet, or ahead of a man who is running in behind."""
    at, intent, body = state.contact, state.players[who].intent, state.bodies[mate]
    way = way_of(state, who)
    leads = body.vx * way > RUNS_IN_BEHIND and (body.x - at.x) * way > 0.0
    leads = leads and not at.high and not at.by_hand
    if at.by_hand and not (lob and is_keeper(who)):
        delivery = Delivery.THROW_IN.value
    elif lob and is_crossing(model, state, who, body.x + body.vx, body.y + body.vy):
        delivery, leads = Delivery.CROSS.value, False
    elif lob:
        delivery = Delivery.LOFTED.value
    else:
        delivery = Delivery.THROUGH.value if leads else Delivery.OPEN_PLAY.value
    intent.choice, intent.receiver, intent.delivery = Choice.PASS, mate, delivery
    intent.drawn = False
    if leads:
        intent.x, intent.y = into_space(model, state, mate, delivery, at.x, at.y)
    else:
        intent.x, intent.y = to_feet(model, state, mate, delivery, at.x, at.y)


@kernel
def _pointed_at(model: Model, state: State, who: int, lob: bool) -> int:
    at, best, least = state.contact, who, 1e9
    longest = LONGEST if lob else LONGEST_GROUND_PASS
    if at.high:
        longest = LONGEST_HEADER
    elif at.by_hand and not (lob and is_keeper(who)):
        longest = LONGEST_THROW
    liked = min(LOB_LENGTH * model.scale, longest) if lob else 0.0
    for mate in members(team_of(who)):
        distance = distance_to(state.bodies[mate], at.x, at.y)
        cost = off_aim(state.pilot, state.bodies[who], state.bodies[mate])
        cost += EACH_METRE * abs(distance - liked) + TO_KEEPER * is_keeper(mate)
        cost += EACH_METRE_TOO_FAR * max(0.0, distance - longest)
        if cost < least and mate != who and is_playing(state, mate):
            best, least = mate, cost
    return best


@kernel
def set_contact(state: State, x: float, y: float, high: bool, by_hand: bool) -> None:
    at = state.contact
    at.x, at.y, at.high, at.by_hand = x, y, high, by_hand
