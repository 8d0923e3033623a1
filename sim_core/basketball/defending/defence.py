"""The defence's collective plan, layer on layer: the scheme gives each man a post, screens and
help may call him from it, and then he goes there."""

from sim_core.actions import Deed, doing, replace
from sim_core.basketball.bench.late_game import must_foul
from sim_core.basketball.defending.coverage import cover_screens
from sim_core.basketball.defending.defence_plan import Scheme
from sim_core.basketball.defending.helping import send_help
from sim_core.basketball.defending.man_to_man import guard_man
from sim_core.basketball.defending.match_ups import SETTLED_BEYOND, match_up
from sim_core.basketball.defending.posts import expected_at
from sim_core.basketball.defending.zone import play_zone
from sim_core.basketball.lane import leave_lane_in_time
from sim_core.basketball.lookups import (
    defence_of,
    gap_between,
    hung_for,
    in_bounds,
    is_committed,
    members,
    stretch_for_ball,
    team_of,
)
from sim_core.basketball.officials.fouls import call_foul, fouls_of, rashness
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.skills.challenges import SWIPE_S
from sim_core.basketball.state import PLAYERS, THINK_S, THINK_TICKS, Flight, Model, State
from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to, speed_of, turn_toward
from sim_core.physics.constants import DT
from sim_core.piloting import is_steered
from sim_core.recording.events import Foul
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go

RETREAT_PACE, DEAD_BALL_PACE, HUNG_PACE = 3.9, 3.0, 0.5  # m/s
SHUFFLE_SPEED, TURNS_AND_RUNS, STANDS_UP_AT = 2.8, 1.0, 4.0  # m/s
SLIDES_WITHIN = 3.0  # m of his post
BACK_IN_TIME = 1.5  # m ahead of the ball
IN_STANCE_WITHIN = 3.2  # m of his man
CONTENT_WITHIN = 0.3  # m
BEHIND_HOOP = 0.6  # m: he never goes deeper
GRABS_WITHIN = 1.1  # m


@kernel
def read_attackers(model: Model, state: State) -> None:
    """Defenders pick up a change of pace or direction late, which is why a cut works."""
    share = 1.0 - 0.5 ** (THINK_TICKS * DT / model.tuning.reading)
    for who in range(PLAYERS):
        body, player = state.bodies[who], state.players[who]
        player.seen_vx += share * (body.vx - player.seen_vx)
        player.seen_vy += share * (body.vy - player.seen_vy)


@kernel
def defend(model: Model, state: State) -> None:
    team, has_ball = 1 - state.possession.team, _man_with_ball(model, state)
    if model.unopposed:
        return
    live, fouling = state.phase == Phase.LIVE, must_foul(model, state, team)
    if defence_of(model, state, team).scheme == Scheme.ZONE and not fouling:
        play_zone(model, state, team, has_ball)
    else:
        match_up(model, state, team)
        for who in members(team):
            guard_man(model, state, who, has_ball)
        cover_screens(model, state, team, has_ball)
    if live:
        send_help(model, state, team, has_ball)
    for who in members(team):
        _go_to_post(model, state, who, has_ball)
        if live and state.holder != NOBODY and not is_steered(state.pilot, who):
            _go_for_ball(model, state, who, fouling)
        if state.phase != Phase.LIVE and live:
            return  # he has fouled


@kernel
def _man_with_ball(model: Model, state: State) -> int:
    """Or the one about to have it, once they have seen where the pass is going."""
    if state.phase == Phase.THROW_IN:
        return state.restart.taker
    thrown_at = state.players[state.possession.handler].last_touch
    if state.flight == Flight.PASS and state.time > thrown_at + model.tuning.reaction:
        return state.possession.receiver
    return state.possession.handler if state.holder == NOBODY else state.holder


@kernel
def _go_to_post(model: Model, state: State, who: int, has_ball: int) -> None:
    body, player = state.bodies[who], state.players[who]
    post, man, attacks = player.post, player.marking, state.teams[state.possession.team].attacks
    mark, seen = state.bodies[man], state.players[man]
    depth = min(post.x * attacks, model.court.hoop_x + BEHIND_HOOP)
    x, y = in_bounds(model, depth * attacks, post.y)
    away = distance_to(body, x, y)
    pace = away * post.urgency
    ahead_of_play = (body.x - state.bodies[has_ball].x) * attacks > BACK_IN_TIME
    if state.phase != Phase.LIVE:
        pace = min(pace, DEAD_BALL_PACE)
    elif mark.x * attacks < 0.0 and ahead_of_play and (x - body.x) * attacks > 0.0:
        pace = min(pace, max(RETREAT_PACE, length(seen.seen_vx, seen.seen_vy)))
    if hung_for(state, who) > 0.0:
        pace = min(pace, HUNG_PACE)
    if away > CONTENT_WITHIN or man == has_ball:
        go(player.legs, x, y, min(pace, body.top_speed))
    if who != state.teams[team_of(who)].helper:
        leave_lane_in_time(model, state, who)
    turn_toward(
        body, post.look_x, post.look_y, SHUFFLE_SPEED if away < SLIDES_WITHIN else TURNS_AND_RUNS
    )
    settled = state.ball.x * attacks > SETTLED_BEYOND
    guarding = gap_between(state, who, man) < IN_STANCE_WITHIN or settled
    crouched = guarding and state.phase == Phase.LIVE and speed_of(body) < STANDS_UP_AT
    player.stance = Stance.MARK if crouched else Stance.FREE


@kernel
def _go_for_ball(model: Model, state: State, who: int, fouling: bool) -> None:
    player, holder = state.players[who], state.holder
    if doing(player.hands) != Deed.NONE or is_committed(state, holder):
        return
    can_spare_one = fouls_of(state, who) + 1 < model.rules.foul_limit or player.marking == holder
    if fouling and can_spare_one and gap_between(state, who, holder) < GRABS_WITHIN:
        call_foul(model, state, who, holder, Foul.ON_PURPOSE)
        return
    if fouling and player.marking == holder:
        x, y = expected_at(state, holder)
        go(player.legs, x, y, state.bodies[who].top_speed)
    odds = model.tuning.swipe_rate * rashness(model, state, who) * THINK_S
    if stretch_for_ball(model, state, who) < 1.0 and chance(player.luck, odds):
        replace(player.hands, Deed.STEAL, state.time + SWIPE_S).other = holder
