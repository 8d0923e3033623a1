"""Nobody has the ball: boxing out under a shot, and going after a rebound or a loose ball."""

from sim_core.actions import Deed, doing, replace
from sim_core.basketball.forecast import earliest_meeting, refresh_forecast
from sim_core.basketball.lookups import (
    gap_between,
    in_bounds,
    members,
    nearest,
    opponents_of,
    team_of,
)
from sim_core.basketball.possession import drop_hands
from sim_core.basketball.skills.catching import is_fair_game, leap_of
from sim_core.basketball.state import PLAYERS, Flight, Model, State
from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.physics.body import RADIUS, distance_to, is_airborne, turn_toward
from sim_core.piloting import is_steered
from sim_core.recording.frames import AWAY, HOME, NOBODY, Stance
from sim_core.running import go, pull_up
from sim_core.skill import knack

BOXES_OUT_UP_TO = 6.6  # m from the hoop
BOARDS_AT = 1.5  # m from the hoop: where most misses come down
BOXES_OUT_WITHIN = 3.0  # m of his man
CRASHES_FROM, FAR_END = 4.0, 20.0  # m from the hoop; any in the other half count as the second
DRIFTS_IN_TO, KEEPS_WIDTH = 0.55, 0.8  # shares: of his distance from it, and of his y
CRASH_PACE, GETS_BACK_PACE, DRIFT_PACE, WATCHES_BALL = 3.8, 2.8, 2.0, 2.0  # m/s
SAFETY_X = 2.0  # m into the frontcourt, where a guard waits to get back
ALSO_GOES_WITHIN_S = 0.12  # of his quickest team-mate
HOPELESS_S = 0.7  # behind the quickest opponent
REACTION_S = 0.14
EACH_METRE_S, NEVER = 0.01, 1e9


@kernel
def scramble(model: Model, state: State) -> None:
    refresh_forecast(model, state)
    for who in range(PLAYERS):
        turn_toward(state.bodies[who], state.ball.x, state.ball.y, WATCHES_BALL)
    if is_fair_game(state):
        _chase(model, state)
    elif state.flight == Flight.SHOT and state.time > state.shot.released + REACTION_S:
        _go_to_boards(model, state)


@kernel
def _go_to_boards(model: Model, state: State) -> None:
    team = state.possession.team
    attacks = state.teams[team].attacks
    hoop_x = attacks * model.court.hoop_x
    for who in members(team):
        body, player = state.bodies[who], state.players[who]
        within = model.tuning.crashes_within * knack(state.ratings[who].rebounding)
        crashes = distance_to(body, hoop_x, 0.0) < within
        x, y = _by_the_hoop(model, hoop_x, body.x, body.y, BOARDS_AT)
        if not crashes:
            x, y = attacks * min(SAFETY_X, attacks * body.x), KEEPS_WIDTH * body.y
        if _must_hold_ground(model, state, who):
            continue
        go(player.legs, x, y, CRASH_PACE if crashes else GETS_BACK_PACE)
        player.stance = Stance.READY if crashes else Stance.FREE
    for who in members(1 - team):
        if not _must_hold_ground(model, state, who):
            _box_out(model, state, who, hoop_x)


@kernel
def _must_hold_ground(model: Model, state: State, who: int) -> bool:
    """Until a free throw hits the ring, only those on the lane may move in."""
    on_lane = abs(state.bodies[who].x) > model.court.free_throw_x
    return state.shot.points == 1 and not state.shot.struck and not on_lane


@kernel
def _box_out(model: Model, state: State, who: int, hoop_x: float) -> None:
    """Between the nearest attacker and the hoop; with nobody near, toward the boards."""
    body, player = state.bodies[who], state.players[who]
    man = nearest(state, opponents_of(who), body.x, body.y, NOBODY)
    other = state.bodies[man]
    out = distance_to(other, hoop_x, 0.0)
    if gap_between(state, who, man) < BOXES_OUT_WITHIN and out < BOXES_OUT_UP_TO:
        x, y = _by_the_hoop(model, hoop_x, other.x, other.y, max(out - 2.0 * RADIUS, 1.0))
    else:
        out = max(BOARDS_AT, DRIFTS_IN_TO * distance_to(body, hoop_x, 0.0))
        x, y = _by_the_hoop(model, hoop_x, body.x, body.y, out)
    go(
        player.legs,
        x,
        y,
        CRASH_PACE if distance_to(body, hoop_x, 0.0) < CRASHES_FROM else DRIFT_PACE,
    )
    player.stance = Stance.READY


@kernel
def _by_the_hoop(
    model: Model, hoop_x: float, x: float, y: float, out: float
) -> tuple[float, float]:
    """`out` metres from the hoop toward (x, y), but not behind the board."""
    way_x, way_y = unit(min(abs(x) - abs(hoop_x), 0.0) if x * hoop_x > 0.0 else -FAR_END, y)
    return in_bounds(model, hoop_x + out * way_x * (1.0 if hoop_x > 0.0 else -1.0), out * way_y)


@kernel
def _chase(model: Model, state: State) -> None:
    """Each team sends whoever can be there first, and anyone nearly as quick."""
    times = state.scratch.cost[0].to
    home, away = NEVER, NEVER
    for who in range(PLAYERS):
        away_from_it = is_steered(state.pilot, who) and state.pilot.leaves_it
        times[who] = NEVER
        if state.bodies[who].present and not away_from_it:
            times[who] = earliest_meeting(model, state, who, leap_of(state, who), 1.0)
        # Ties, as when nobody can get there in time, go to the nearest.
        times[who] += EACH_METRE_S * distance_to(state.bodies[who], state.ball.x, state.ball.y)
    for who in members(HOME):
        home = min(home, times[who])
    for who in members(AWAY):
        away = min(away, times[who])
    for who in range(PLAYERS):
        player, body = state.players[who], state.bodies[who]
        ours = home if team_of(who) == HOME else away
        goes = times[who] < min(ours + ALSO_GOES_WITHIN_S, min(home, away) + HOPELESS_S)
        chasing = doing(player.hands) == Deed.RECEIVE
        if goes and not chasing:
            replace(player.hands, Deed.RECEIVE, state.time).start = state.time + REACTION_S
        elif chasing and not goes and not is_airborne(body):
            drop_hands(state, who)
            pull_up(player.legs, body)
        player.stance = Stance.READY if times[who] < state.time + 1.0 else Stance.FREE
