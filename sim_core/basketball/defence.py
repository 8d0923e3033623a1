"""The defence's collective plan: a man for each defender, and a spot from the table."""

from sim_core.actions import Deed, doing, replace
from sim_core.basketball.challenges import SWIPE_S
from sim_core.basketball.lookups import (
    defence_of,
    gap_between,
    in_bounds,
    is_committed,
    member,
    members,
    stretch_for_ball,
)
from sim_core.basketball.marking import marking_spot
from sim_core.basketball.scorers_table import Phase
from sim_core.basketball.state import PLAYERS, TEAM_SIZE, Flight, Model, State
from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to, speed_of, turn_toward
from sim_core.physics.constants import DT
from sim_core.planning.assignment import assign
from sim_core.planning.playbook import Metric
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go

THINK_TICKS = 5
THINK_S = THINK_TICKS * DT
REMATCH_TICKS = 20
STAYS_WITH_HIS_MAN = 1.6  # m by which another pairing must be better, for each who switches
URGENCY_ON_BALL, URGENCY_OFF_BALL = 3.4, 2.0  # m/s for each metre out of place
RETREAT_PACE, DEAD_BALL_PACE = 3.9, 3.0  # m/s
ANTICIPATION_S = 0.42
SHUFFLE_SPEED = 2.8  # m/s
IN_STANCE_WITHIN = 3.2  # m of his man
CONTENT_WITHIN = 0.3  # m


@kernel
def read_attackers(model: Model, state: State) -> None:
    """Defenders pick up a change of pace or direction late, which is why a cut works."""
    share = 1.0 - 0.5 ** (THINK_S / model.tuning.reading)
    for who in range(PLAYERS):
        body, player = state.bodies[who], state.players[who]
        player.seen_vx += share * (body.vx - player.seen_vx)
        player.seen_vy += share * (body.vy - player.seen_vy)


@kernel
def defend(model: Model, state: State) -> None:
    team = 1 - state.possession.team
    if model.unopposed:
        return
    unmatched = state.players[member(team, 0)].marking == NOBODY
    if unmatched or state.tick % REMATCH_TICKS < THINK_TICKS:
        _choose_men(model, state, team)
    has_ball = _man_with_ball(state)
    for who in members(team):
        _take_position(model, state, who, has_ball)
        if state.players[who].marking == state.holder and state.phase == Phase.LIVE:
            _consider_swipe(model, state, who)


@kernel
def _man_with_ball(state: State) -> int:
    """Or the one about to have it: a defender moves while the pass is in the air."""
    if state.phase == Phase.THROW_IN:
        return state.restart.taker
    if state.flight == Flight.PASS:
        return state.possession.receiver
    return state.possession.handler if state.holder == NOBODY else state.holder


@kernel
def _choose_men(model: Model, state: State, team: int) -> None:
    scratch, first_man = state.scratch, member(1 - team, 0)
    for row, who in enumerate(members(team)):
        for column, man in enumerate(members(1 - team)):
            switch = 0.0 if state.players[who].marking == man else STAYS_WITH_HIS_MAN
            scratch.cost[row].to[column] = gap_between(state, who, man) + switch
    assign(scratch, TEAM_SIZE, TEAM_SIZE, defence_of(model, state, team).allocation, Metric.SPATIAL)
    for row, who in enumerate(members(team)):
        state.players[who].marking = first_man + scratch.chosen[row]


@kernel
def _take_position(model: Model, state: State, who: int, has_ball: int) -> None:
    body, player, team = state.bodies[who], state.players[who], state.possession.team
    man, attacks = player.marking, state.teams[team].attacks
    mark, seen, ball = state.bodies[man], state.players[man], state.bodies[has_ball]
    x, y, look_x, look_y = marking_spot(
        model.court,
        defence_of(model, state, 1 - team).table,
        attacks * ball.x,
        attacks * ball.y,
        attacks * mark.x,
        attacks * mark.y,
        man == has_ball,
    )
    x, y = attacks * x + ANTICIPATION_S * seen.seen_vx, attacks * y + ANTICIPATION_S * seen.seen_vy
    x, y = in_bounds(model, min(x * attacks, model.court.hoop_x + 0.6) * attacks, y)
    away = distance_to(body, x, y)
    pace = away * (URGENCY_ON_BALL if man == has_ball else URGENCY_OFF_BALL)
    if state.phase != Phase.LIVE:
        pace = min(pace, DEAD_BALL_PACE)
    elif mark.x * attacks < 0.0 and (body.x - mark.x) * attacks > 1.5:
        pace = min(pace, max(RETREAT_PACE, length(seen.seen_vx, seen.seen_vy)))
    if away > CONTENT_WITHIN or man == has_ball:
        go(player.legs, x, y, min(pace, body.top_speed))
    turn_toward(body, attacks * look_x, attacks * look_y, SHUFFLE_SPEED if away < 3.0 else 1.0)
    guarding = gap_between(state, who, man) < IN_STANCE_WITHIN or ball.x * attacks > 3.0
    crouched = guarding and state.phase == Phase.LIVE and speed_of(body) < SHUFFLE_SPEED + 1.2
    player.stance = Stance.MARK if crouched else Stance.FREE


@kernel
def _consider_swipe(model: Model, state: State, who: int) -> None:
    player = state.players[who]
    if doing(player.hands) != Deed.NONE or is_committed(state, state.holder):
        return
    if stretch_for_ball(model, state, who) < 1.0 and chance(
        player.luck, model.tuning.swipe_rate * THINK_S
    ):
        replace(player.hands, Deed.STEAL, state.time + SWIPE_S).other = state.holder
