"""Bodies that meet in live play: who had the right to the spot, and whether it is a foul."""

from sim_core.actions import Deed, doing, nth
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import gap_between, is_committed, opponents_of, target_of, team_of
from sim_core.basketball.officials.fouls import call_foul, rashness
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import PLAYERS, Flight, Model, State
from sim_core.geometry import capped, unit
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to, is_airborne, speed_of
from sim_core.recording.events import Foul, Kind
from sim_core.running import SET_BELOW

MARGINAL = 0.6  # m/s of closing: gentler contact is let go
SAME_BUMP_S = 0.8
SQUARE = 0.5  # the cosine within which he faces a man, or runs at him
CHARGING = 2.0  # m/s
DRIVING_WITHIN = 7.0  # m of the hoop
FAR_OUT = 0.1  # the share of charges left beyond that, where he turns his shoulder and slips by
SETTING_WITHIN = 1.5  # m of where his screen is to be
STILL_BELOW = 0.5  # m/s: more than being run into gives a man whose feet are set
GETTING_BY, LEAN, LEANS_AHEAD_S = 1.4, 0.6, 0.25  # m, m, s
CUTTING = 2.5  # m/s


@kernel
def judge_contact(model: Model, state: State) -> None:
    for who in range(PLAYERS):
        body, player = state.bodies[who], state.players[who]
        other = body.bumped
        if body.bump_speed < MARGINAL or other >= PLAYERS or team_of(other) == team_of(who):
            continue
        if state.time < player.last_bump + SAME_BUMP_S or state.phase != Phase.LIVE:
            continue
        player.last_bump = state.time
        if state.flight == Flight.LOOSE:
            _judge_scramble(model, state, who, other)
        elif not state.possession.in_control or team_of(who) == state.possession.team:
            continue
        elif other == state.holder:
            _judge_drive(model, state, who, other)
        else:
            _judge_off_the_ball(model, state, who, other)


@kernel
def _is_called(model: Model, state: State, fouler: int, odds: float) -> bool:
    """`odds` are for each m/s of the collision."""
    force = max(state.bodies[fouler].bump_speed, MARGINAL)
    return chance(state.players[fouler].luck, odds * force * rashness(model, state, fouler))


@kernel
def _judge_scramble(model: Model, state: State, who: int, other: int) -> None:
    """Under a loose ball, it is the faster of the two who is at fault."""
    faster = speed_of(state.bodies[who]) > speed_of(state.bodies[other])
    if faster and _is_called(model, state, who, model.tuning.loose_ball_foul):
        call_foul(model, state, who, other, Foul.LOOSE_BALL)


@kernel
def _judge_drive(model: Model, state: State, defender: int, driver: int) -> None:
    body, other, tuning = state.bodies[defender], state.bodies[driver], model.tuning
    way_x, way_y = unit(body.x - other.x, body.y - other.y)
    head_on = other.face_x * way_x + other.face_y * way_y > SQUARE
    # They now move as one, so his speed into the dribbler before they met is worked back.
    stepping_in = 0.5 * body.bump_speed - (body.vx * way_x + body.vy * way_y)
    sliding = abs(body.vx * way_y - body.vy * way_x)
    facing = -(body.face_x * way_x + body.face_y * way_y) > SQUARE
    has_position = facing and max(stepping_in, sliding) < SET_BELOW and not is_airborne(body)
    hoop_x = target_of(model, state, driver)
    restricted = distance_to(body, hoop_x, 0.0) < model.court.restricted_radius
    if has_position and not restricted:
        charging = head_on and body.bump_speed > CHARGING
        odds = tuning.charge * (1.0 if distance_to(body, hoop_x, 0.0) < DRIVING_WITHIN else FAR_OUT)
        if charging and _is_called(model, state, driver, odds):
            call_foul(model, state, driver, defender, Foul.CHARGE)
    elif is_committed(state, driver):
        return  # contact on a shooter is judged as he lets go
    elif _is_called(model, state, defender, tuning.bump_foul):
        kind = Foul.BLOCKING.value if head_on else Foul.PERSONAL.value
        call_foul(model, state, defender, driver, kind)


@kernel
def _judge_off_the_ball(model: Model, state: State, defender: int, attacker: int) -> None:
    body = state.bodies[attacker]
    if not _is_setting_screen(state, attacker):
        if body.pace > CUTTING and _is_called(model, state, defender, model.tuning.holding_foul):
            call_foul(model, state, defender, attacker, Foul.PERSONAL)
        return
    moving = not body.braced or speed_of(body) > STILL_BELOW
    his_own_man = state.players[defender].marking == attacker
    illegal = moving and not his_own_man
    if illegal and _is_called(model, state, attacker, model.tuning.illegal_screen):
        call_foul(model, state, attacker, defender, Foul.ILLEGAL_SCREEN)
    elif body.braced:
        note(state, Kind.SCREEN, attacker).to_player = defender


@kernel
def _is_setting_screen(state: State, who: int) -> bool:
    """In it, or in his last steps to it."""
    legs = state.players[who].legs
    for place in range(min(legs.count, 2)):
        action = nth(legs, place)
        if action.deed == Deed.SCREEN:
            return distance_to(state.bodies[who], action.x, action.y) < SETTING_WITHIN
    return False


@kernel
def lean_into_screens(model: Model, state: State, seconds: float) -> None:
    """A screener's lapse: he steps across a defender who is getting by."""
    for who in range(PLAYERS):
        body, player = state.bodies[who], state.players[who]
        if doing(player.legs) != Deed.SCREEN:
            continue
        for defender in opponents_of(who):
            other = state.bodies[defender]
            passing = speed_of(other) > SET_BELOW and gap_between(state, who, defender) < GETTING_BY
            if passing and chance(player.luck, model.tuning.leans_in * seconds):
                x, y = other.x + LEANS_AHEAD_S * other.vx, other.y + LEANS_AHEAD_S * other.vy
                dx, dy = capped(x - body.x, y - body.y, LEAN)
                screen = nth(player.legs, 0)
                screen.x, screen.y = body.x + dx, body.y + dy
