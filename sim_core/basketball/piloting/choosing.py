"""Which player answers to the Pad."""

from sim_core.actions import Deed, doing
from sim_core.basketball.journal import name_people, note
from sim_core.basketball.lookups import members, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import Flight, State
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
from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY

CLOSING_PACE = 4.0  # m/s, by which a distance is counted as a time
HIS_JOB_S = 0.4  # what it is worth to be guarding the ball already, or going for it


@kernel
def choose_man(state: State) -> None:
    pad, pilot, who = state.pad, state.pilot, NOBODY
    if is_in_use(pad) and state.bodies[members(pad.team).start].present:
        who = _asked_for(state)
        pilot.follows, pilot.asked_for = who != NOBODY, pad.person
        who = who if pilot.follows else _nearest_the_play(state)
    if is_change(pilot, person_of(state, who)):
        event = note(state, Kind.TAKE_OVER, NOBODY)
        name_people(state)  # first, since this event is written with people and not bodies
        hand_over(pad, pilot, who, person_of(state, who), event)


@kernel
def _asked_for(state: State) -> int:
    """Or whoever has his place while he rests. NOBODY if he has yet to come on."""
    pad, pilot = state.pad, state.pilot
    if pad.person == WHOEVER_HAS_IT:
        return NOBODY
    for who in members(pad.team):
        if state.players[who].person == pad.person:
            return who
    return pilot.who if keeps_place(pad, pilot) else NOBODY


@kernel
def _nearest_the_play(state: State) -> int:
    team, pilot, man = state.pad.team, state.pilot, _man_with_ball(state)
    if man != NOBODY and team_of(man) == team:
        return man
    best = members(team).start
    for who in members(team):
        if _seconds_to_ball(state, who, man) < _seconds_to_ball(state, best, man):
            best = who
    if not has_pilot(pilot, team):
        return best
    settled = state.time >= pilot.since + KEEPS_HIM_S
    in_play = state.phase == Phase.LIVE and (state.flight != Flight.SHOT or state.shot.struck)
    gain = _seconds_to_ball(state, pilot.who, man) - _seconds_to_ball(state, best, man)
    return best if settled and in_play and gain > SOONER_BY_S else pilot.who


@kernel
def _man_with_ball(state: State) -> int:
    """Or the one about to have it."""
    if state.phase == Phase.THROW_IN or state.phase == Phase.FREE_THROW:
        return state.restart.taker
    if state.phase != Phase.LIVE:
        return NOBODY
    return state.possession.receiver if state.flight == Flight.PASS else state.holder


@kernel
def _seconds_to_ball(state: State, who: int, man: int) -> float:
    player, x, y = state.players[who], state.ball.x, state.ball.y
    his_job = doing(player.hands) == Deed.RECEIVE
    if man != NOBODY:
        x, y, his_job = state.bodies[man].x, state.bodies[man].y, player.marking == man
    return distance_to(state.bodies[who], x, y) / CLOSING_PACE - HIS_JOB_S * his_job
