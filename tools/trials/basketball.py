"""A try in basketball. It lasts until the first shot, with its free throws, or a turnover."""

from random import Random

from sim_core.basketball.attacking.attack import Mode, SetPiece
from sim_core.basketball.attacking.modes import set_mode
from sim_core.basketball.attacking.plays import GOT_BACK, MOST_BACK
from sim_core.basketball.defending.defence import defend
from sim_core.basketball.lookups import HALFWAY_MARGIN, LINE_MARGIN, in_bounds, members
from sim_core.basketball.match import Match
from sim_core.basketball.officials.referees import station
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import award_throw_in, set_phase
from sim_core.basketball.possession import award_possession, give_ball
from sim_core.basketball.skills.carrying import HOLD_AHEAD, HOLD_HEIGHT
from sim_core.basketball.state import BODIES, PLAYERS, Model, State
from sim_core.errors import InputError
from sim_core.planning.orders import Order
from sim_core.planning.playbook import Map
from sim_core.recording.events import Kind, Miss
from sim_core.recording.frames import AWAY, HOME
from sim_core.records import Table
from tools.trials.outcome import Ending, Result, of_kind
from tools.trials.placing import nudge, place_of, stand, take_drawn_places

SCATTER = 0.3  # m
_BROUGHT_UP_S, _TO_SPARE_S = 6.0, 4.0  # of the shot clock: gone already, and left after the play
_SPACING = (6.0 + 0j, 7.5 - 5.5j, 7.5 + 5.5j, 12.5 - 6.8j, 12.5 + 6.8j)  # for roles left free
_GOAL_SIDE = 1.2  # m
_SETTLES_S = 1.5  # after a shot, by when any foul on it has been dealt with
_FREE_THROW = 1  # points
_LOOKS_IN = 0.8  # a thrower faces the long axis at this share of his own x


def stage(match: Match, order: Order) -> None:
    """Each starter in the role of his own number, the defence set, and the play called."""
    model, state = match.model, match.state
    drawing = model.coaching[HOME].playbook.maps[order.map]
    if drawing.restart == SetPiece.BREAK and drawing.roles[drawing.ball].x >= 0.0:
        raise InputError(
            "A fast break is only called with the ball in the team's own half. "
            "Draw the man on the ball there, in the play's first map."
        )
    for who, place in enumerate(_places(model, drawing)):
        stand(state.bodies[who], place, complex(model.court.hoop_x))
    state.teams[HOME].order, state.attack.side = order, 1.0
    if drawing.restart == SetPiece.THROW_IN:
        _award_throw_in(model, state, drawing)
    else:
        _go_live(model, state, drawing, order)
    _hand_ball_to(model, state, drawing.ball)
    _set_defence(model, state, drawing)
    ball = place_of(state.bodies[drawing.ball])
    middle = sum(state.bodies[who].x for who in range(PLAYERS)) / PLAYERS
    for who in range(PLAYERS, BODIES):
        stand(state.bodies[who], complex(*station(model, who, middle)), ball)


def scatter(match: Match, luck: Random) -> None:
    """Make a staged try unlike the others, once it has its own luck and order."""
    model, state = match.model, match.state
    limits = model.court.half_length - LINE_MARGIN, model.court.half_width - LINE_MARGIN
    for who in range(PLAYERS):
        if who != state.holder or state.phase == Phase.LIVE:
            nudge(state.bodies[who], SCATTER, luck, limits)
    _hand_ball_to(model, state, state.holder)
    if state.phase == Phase.LIVE:
        state.possession.in_frontcourt = state.bodies[state.holder].x > HALFWAY_MARGIN
    if state.possession.in_frontcourt:
        whole, needed = model.rules.shot_clock, state.teams[HOME].order.seconds + _TO_SPARE_S
        state.clocks.shot = min(max(whole - _BROUGHT_UP_S, needed), whole)


def ending_of(match: Match, patience: float) -> Ending | None:
    """None while the try is still on. After `patience` seconds it is called off."""
    state, events = match.state, match.recording.events
    ends = of_kind(events, HOME, Kind.SCORE, Kind.MISS, Kind.TURNOVER)
    ends = ends[(ends["kind"] == Kind.TURNOVER) | (ends["value"] != _FREE_THROW)]
    if not len(ends):
        over = state.time > patience or state.possession.team != HOME
        kept = Result.KEPT if state.possession.team == HOME else Result.LOST
        return Ending(kept, float(state.time), 0, _free_points(events)) if over else None
    end, at_the_line = ends[0], state.phase == Phase.FREE_THROW or state.shot.pending
    if at_the_line or state.time < end["time"] + _SETTLES_S:
        return None
    time, points = float(end["time"]), _free_points(events, end["time"])
    if end["kind"] == Kind.TURNOVER:
        return Ending(Result.LOST, time, 0, points)
    if end["kind"] == Kind.SCORE:
        return Ending(Result.SCORED, time, 1, points + int(end["value"]))
    if end["detail"] == Miss.FOULED:
        return Ending(Result.FREE_THROWS, time, 0, points)
    return Ending(Result.MISSED, time, 1, points)


def _free_points(events: Table, until: float = float("inf")) -> int:
    """Without those for a foul on a second chance."""
    shots, scores = of_kind(events, HOME, Kind.SHOT), of_kind(events, HOME, Kind.SCORE)
    second = shots["time"][(shots["time"] > until) & (shots["value"] != _FREE_THROW)]
    in_time = scores["time"] < min(second, default=float("inf"))
    return int((in_time & (scores["value"] == _FREE_THROW)).sum())


def _places(model: Model, drawing: Map) -> list[complex]:
    roles = [drawing.roles[who] for who in members(HOME)]
    taken, places = [place_of(role) for role in roles if role.drawn], []
    for role in roles:
        if not role.drawn:
            taken.append(max(_SPACING, key=lambda at: min((abs(at - t) for t in taken), default=0)))
        place = place_of(role) if role.drawn else taken[-1]
        places.append(complex(*in_bounds(model, place.real, place.imag)))
    return places


def _go_live(model: Model, state: State, drawing: Map, order: Order) -> None:
    set_phase(state, Phase.LIVE)
    award_possession(model, state, HOME)
    state.possession.in_frontcourt = state.bodies[drawing.ball].x > HALFWAY_MARGIN
    state.clocks.game_runs = state.clocks.shot_runs = True
    if drawing.restart == SetPiece.BREAK:
        return
    set_mode(state, Mode.GATHER)
    state.attack.opening.map = order.map
    for who in members(HOME):
        state.attack.opening.player_of[who] = who


def _award_throw_in(model: Model, state: State, drawing: Map) -> None:
    thrower, restart = drawing.roles[drawing.ball], state.restart
    award_throw_in(model, state, HOME, thrower.x, thrower.y)
    restart.taker, restart.handed_over, restart.unreviewed = drawing.ball, True, False
    infield = complex(_LOOKS_IN * restart.x)
    stand(state.bodies[drawing.ball], complex(restart.x, restart.y), infield)
    for who in range(BODIES):
        state.players[who].legs.count = 0


def put_ball_in_hands(state: State, who: int) -> None:
    """Only its place: he is not yet its holder."""
    ball, body = state.ball, state.bodies[who]
    ball.x, ball.y = body.x + HOLD_AHEAD * body.face_x, body.y + HOLD_AHEAD * body.face_y
    ball.z = HOLD_HEIGHT * state.ratings[who].height


def _hand_ball_to(model: Model, state: State, who: int) -> None:
    put_ball_in_hands(state, who)
    give_ball(model, state, who)
    state.possession.handler = state.possession.last_touch = who


def _set_defence(model: Model, state: State, drawing: Map) -> None:
    """Where its own plan posts it, unless it is caught on the break."""
    hoop, ball = complex(model.court.hoop_x), place_of(state.bodies[drawing.ball])
    defenders = [state.bodies[who] for who in members(AWAY)]
    men = [place_of(state.bodies[who]) for who in members(HOME)]
    for body, man in zip(defenders, men, strict=True):
        stand(body, man + _GOAL_SIDE * (hoop - man) / max(abs(hoop - man), _GOAL_SIDE), man)
    if drawing.restart == SetPiece.BREAK:
        for rank, body in enumerate(sorted(defenders, key=lambda body: -body.x)):
            x = max(body.x, ball.real) + GOT_BACK + _GOAL_SIDE
            x = x if rank < MOST_BACK else min(body.x, ball.real + GOT_BACK) - 2 * _GOAL_SIDE
            stand(body, complex(*in_bounds(model, x, body.y)), ball)
    else:
        defend(model, state)
        for who in members(AWAY):
            post = state.players[who].post
            place = complex(*in_bounds(model, post.x, post.y))
            stand(state.bodies[who], place, complex(post.look_x, post.look_y))
    take_drawn_places(defenders, drawing.opponents, ball)
    for who in range(BODIES):
        state.players[who].legs.count = 0
