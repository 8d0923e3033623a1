"""Which player answers to the Pad."""

from sim_core.kernel import kernel
from sim_core.pad import WHOEVER_HAS_IT
from sim_core.physics.body import distance_to
from sim_core.piloting import (
    KEEPS_HIM_S,
    SOONER_BY_S,
    hand_over,
    has_pilot,
    is_change,
    is_in_use,
    keeps_place,
)
from sim_core.recording.announcing import person_of
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import NOBODY
from sim_core.soccer.journal import note
from sim_core.soccer.lookups import (
    is_keeper,
    is_playing,
    keeper_of,
    man_on_ball,
    members,
    outfield,
    team_of,
    way_of,
)
from sim_core.soccer.race import NEVER, ball_at, time_to
from sim_core.soccer.state import SHOOT_OUT, Phase, State, Task

READS_AHEAD_S = 0.5
GOAL_SIDE_S = 0.5  # what being between the ball and his goal is worth to a defender
BEATEN_BY = 1.0  # m
WITHIN_TACKLE = 2.0  # m of the ball: he is not taken out of a duel


@kernel
def choose_man(state: State) -> None:
    pad, pilot, who = state.pad, state.pilot, NOBODY
    if is_in_use(pad):
        who = _asked_for(state)
        pilot.follows, pilot.asked_for = who != NOBODY, pad.person
        who = who if pilot.follows else _nearest_the_play(state)
    if is_change(pilot, person_of(state, who)):
        hand_over(pad, pilot, who, person_of(state, who), note(state, Kind.TAKE_OVER, NOBODY))


@kernel
def _asked_for(state: State) -> int:
    """Or his substitute. NOBODY if he is on the bench, or has been sent off."""
    pad, pilot = state.pad, state.pilot
    if pad.person == WHOEVER_HAS_IT:
        return NOBODY
    for who in members(pad.team):
        if state.bodies[who].present and state.players[who].person == pad.person:
            return who
    return pilot.who if keeps_place(pad, pilot) and state.bodies[pilot.who].present else NOBODY


@kernel
def _nearest_the_play(state: State) -> int:
    team, pilot = state.pad.team, state.pilot
    if _is_penalty(state):
        taker = state.stoppage.taker
        if team_of(taker) != team:
            return keeper_of(team)
        if state.clock.period == SHOOT_OUT:
            return taker
    man = man_on_ball(state)
    if state.phase != Phase.LIVE:
        man = state.stoppage.taker
    if man != NOBODY and team_of(man) == team and is_playing(state, man):
        return man
    best, least = NOBODY, 2.0 * NEVER
    for who in outfield(team):
        if is_playing(state, who) and _seconds_to_ball(state, who) < least:
            best, least = who, _seconds_to_ball(state, who)
    if not has_pilot(pilot, team) or is_keeper(pilot.who) or not is_playing(state, pilot.who):
        return best
    return best if _is_worth_a_change(state, least) else pilot.who


@kernel
def _is_penalty(state: State) -> bool:
    """From its award until somebody other than the taker has touched the ball."""
    if state.stoppage.kind != Restart.PENALTY:
        return False
    on_its_way = state.shot.pending and state.possession.restarter == state.stoppage.taker
    return state.phase == Phase.STOPPED or state.clock.period == SHOOT_OUT or on_its_way


@kernel
def _is_worth_a_change(state: State, seconds: float) -> bool:
    """For a team-mate who is that far from the ball."""
    pilot = state.pilot
    if state.phase != Phase.LIVE or state.in_hands or state.time < pilot.since + KEEPS_HIM_S:
        return False
    near = distance_to(state.bodies[pilot.who], state.ball.x, state.ball.y) < WITHIN_TACKLE
    if near and state.players[pilot.who].task != Task.DOWN:
        return False
    return seconds + SOONER_BY_S < _seconds_to_ball(state, pilot.who)


@kernel
def _seconds_to_ball(state: State, who: int) -> float:
    player, body, x, y = state.players[who], state.bodies[who], state.ball.x, state.ball.y
    if state.phase == Phase.LIVE and not state.in_hands:
        receiver = state.possession.receiver
        if state.holder == NOBODY and receiver == NOBODY and player.arrival < NEVER:
            return player.arrival - state.time
        when = state.time + READS_AHEAD_S
        x, y, _ = ball_at(state, when if receiver == NOBODY else state.players[receiver].meets_at)
    beaten = (body.x - x) * way_of(state, who) > BEATEN_BY
    down_for = max(0.0, player.task_ends - state.time) if player.task == Task.DOWN else 0.0
    return time_to(body, x, y, 0.0) + GOAL_SIDE_S * beaten + down_for
