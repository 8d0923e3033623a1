"""A try in soccer. It lasts until a goal, the ball is lost or dead, or a while after the play."""

from random import Random

from sim_core.actions import nth
from sim_core.errors import InputError
from sim_core.physics.ball import launch
from sim_core.planning.orders import Order
from sim_core.planning.playbook import Map
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import AWAY, HOME
from sim_core.soccer.fetching import put_ball_on_spot
from sim_core.soccer.keeping import keep_goal
from sim_core.soccer.kicking import take_in_hands
from sim_core.soccer.line_ups import line_up
from sim_core.soccer.lookups import keeper_of, members, outfield
from sim_core.soccer.match import Match
from sim_core.soccer.officials import position_officials
from sim_core.soccer.possession import register_touch, update_offside_line
from sim_core.soccer.restarts import RUN_UP
from sim_core.soccer.set_pieces import choose_set_piece
from sim_core.soccer.shape import attacking_place, defending_place
from sim_core.soccer.state import BODIES, PLAYERS, Model, Phase, State
from sim_core.soccer.stoppages import award
from strategies.sports import SOCCER
from tools.trials.outcome import Ending, Result, of_kind
from tools.trials.placing import nudge, place_of, stand, take_drawn_places, within

SCATTER, SET_PIECE_SCATTER = 0.8, 0.3  # m
FOLLOWS_FOR_S = 8.0  # after the play, for what comes of it
_READY_AFTER_S = 1.0
_AT_HIS_FEET, _ROOM_ON_THE_BALL = 0.5, 4.0  # m
_ONSIDE_BY = 1.0  # m
_LIMITS = SOCCER.half_length - 0.5, SOCCER.half_width - 0.5
_THROWS_FROM, _HOLDS_AHEAD = 1.1, 0.3  # m: how high the ball is, and how far in front of him
_FIXED_SPOTS = (Restart.KICK_OFF, Restart.GOAL_KICK, Restart.CORNER)
_LONG_AGO_S = -60.0  # when the ball was won, so that this is no counter-attack
_KICK_OFF_RUN_UP = 0.4  # of any other restart's


def stage(match: Match, order: Order) -> None:
    """Both teams in their shapes about the ball, each in the role of his own number, and the play
    called."""
    model, state = match.model, match.state
    drawing = model.coaching[HOME].playbook.maps[order.map]
    state.journal.count = state.journal.total = 1  # the period's start, without its kick-off
    state.teams[HOME].order, state.possession.team = order, HOME
    if not drawing.roles[drawing.ball].drawn and drawing.restart not in _FIXED_SPOTS:
        raise InputError(
            f"Role {drawing.ball + 1} has the ball but is not on the pitch, so there is no place "
            "to start from. Draw him in the play's first map."
        )
    spot = _within(place_of(drawing.roles[drawing.ball]))
    if drawing.restart:
        award(model, state, drawing.restart, HOME, spot.real, spot.imag)
        spot = complex(state.stoppage.x, state.stoppage.y)
    else:
        state.stoppage.x, state.stoppage.y = spot.real, spot.imag
    put_ball_on_spot(state)
    state.focus_x, state.focus_y = spot.real, spot.imag
    _take_shapes(model, state, spot)
    for who in members(HOME):
        if drawing.roles[who].drawn:
            stand(state.bodies[who], _within(place_of(drawing.roles[who])), spot)
    if drawing.restart:
        _line_up(model, state, order.map, drawing.ball)
    else:
        _go_live(model, state, drawing)
    position_officials(model, state)
    _arrive(state, range(PLAYERS, BODIES), spot)


def scatter(match: Match, luck: Random) -> None:
    """Make a staged try unlike the others. At a set piece the defence and the taker stay put."""
    state = match.state
    if state.phase != Phase.LIVE:
        for who in outfield(HOME):
            if who != state.stoppage.taker:
                nudge(state.bodies[who], SET_PIECE_SCATTER, luck, _LIMITS)
        return
    for who in (*outfield(HOME), *outfield(AWAY)):
        moved = nudge(state.bodies[who], SCATTER, luck, _LIMITS)
        if who == state.holder:
            ball = _within(complex(state.ball.x, state.ball.y) + moved)
            state.ball.x, state.ball.y = ball.real, ball.imag


def ending_of(match: Match, patience: float) -> Ending | None:
    """None while the try is still on. After `patience` seconds it is called off."""
    state, events = match.state, match.recording.events
    awarded = of_kind(events, HOME, Kind.RESTART)
    awarded = awarded[(awarded["time"] > 0) & (awarded["detail"] != Restart.PENALTY)]
    over = of_kind(events, HOME, Kind.PLAY_END)["time"][:1] + FOLLOWS_FOR_S
    ways = {
        Result.SCORED: of_kind(events, HOME, Kind.SCORE)["time"],
        Result.LOST: of_kind(events, AWAY, Kind.CATCH, Kind.PASS, Kind.RESTART)["time"],
        Result.SET_PIECE: awarded["time"],
    }
    if state.holder == keeper_of(AWAY) and state.in_hands and not len(ways[Result.LOST]):
        ways[Result.LOST] = of_kind(events, AWAY, Kind.SAVE)["time"][-1:]
    came = [(float(times[0]), result) for result, times in ways.items() if len(times)]
    at_a_penalty = state.phase == Phase.STOPPED and state.stoppage.kind == Restart.PENALTY
    if not came and (at_a_penalty or state.shot.pending or state.time < min([*over, patience])):
        return None
    time, result = min(came, key=lambda way: way[0], default=(float(state.time), Result.KEPT))
    shots = int((of_kind(events, HOME, Kind.SHOT)["time"] <= time).sum())
    if result is Result.SCORED:
        return Ending(result, time, shots, 1)
    return Ending(Result.MISSED if shots else result, time, shots, 0)


def _within(place: complex) -> complex:
    return within(place, *_LIMITS)


def _arrive(state: State, people: range, ball: complex) -> None:
    """At once, where their legs have been sent."""
    for who in people:
        if (legs := state.players[who].legs).count:
            stand(state.bodies[who], complex(nth(legs, 0).x, nth(legs, 0).y), ball)
            legs.count = 0


def _take_shapes(model: Model, state: State, ball: complex) -> None:
    for team, shape in ((HOME, attacking_place), (AWAY, defending_place)):
        for who in outfield(team):
            stand(state.bodies[who], complex(*shape(model, state, who)), ball)
        keep_goal(model, state, keeper_of(team))
        _arrive(state, members(team)[:1], ball)


def _go_live(model: Model, state: State, drawing: Map) -> None:
    holder, ball = drawing.ball, complex(state.ball.x, state.ball.y)
    stand(state.bodies[holder], ball - _AT_HIS_FEET, ball)
    defenders = [state.bodies[who] for who in outfield(AWAY)]
    update_offside_line(state, HOME)
    drawn = max((role.x for role in drawing.roles if role.drawn), default=0.0)
    drop = max(drawn + _ONSIDE_BY - state.teams[HOME].offside_line, 0.0)  # it holds nobody offside
    for body in defenders:
        away = place_of(body) + drop - ball or 1 + 0j
        place = ball + away * max(_ROOM_ON_THE_BALL / abs(away), 1.0)
        stand(body, _within(place), ball)
    take_drawn_places(defenders, drawing.opponents, ball)
    state.phase, state.stoppage.kind, state.holder = Phase.LIVE, Restart.NONE, holder
    state.possession.since = _LONG_AGO_S
    launch(state.ball, 0.0, 0.0, 0.0, 0.0)
    register_touch(model, state, holder, True)


def _line_up(model: Model, state: State, start: int, taker: int) -> None:
    stoppage = state.stoppage
    spot, goal = complex(stoppage.x, stoppage.y), complex(model.pitch.half_length)
    stoppage.taker, stoppage.ready_at = taker, _READY_AFTER_S
    stoppage.planned, stoppage.placed, stoppage.needs_spare = True, True, False
    choose_set_piece(model, state)
    if stoppage.map != start:
        raise InputError(
            "The man on the ball is drawn too far from where this set piece is taken. "
            "Drag him to the ball's spot."
        )
    for team in (HOME, AWAY):  # the defenders take their places from the attackers'
        line_up(model, state)
        _arrive(state, members(team), spot)
    if stoppage.kind == Restart.THROW_IN:
        stand(state.bodies[taker], spot, complex(spot.real))
        state.ball.y, state.ball.z = spot.imag * (1 - _HOLDS_AHEAD / abs(spot.imag)), _THROWS_FROM
        take_in_hands(model, state, taker)
    else:
        back = RUN_UP * (_KICK_OFF_RUN_UP if stoppage.kind == Restart.KICK_OFF else 1.0)
        stand(state.bodies[taker], spot - back * (goal - spot) / abs(goal - spot), spot)
