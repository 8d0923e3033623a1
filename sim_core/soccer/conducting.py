"""Conducting a play: its runs are fed to the legs, and its clock waits for the ball."""

from sim_core.actions import postpone
from sim_core.kernel import kernel
from sim_core.physics.constants import DT
from sim_core.recording.events import PlayEnd, Restart
from sim_core.recording.frames import NOBODY
from sim_core.routes import feed_route
from sim_core.soccer.lookups import is_playing, keeper_of, members, team_of
from sim_core.soccer.possession import end_play
from sim_core.soccer.state import TEAM_SIZE, Phase, State

EARLY_S = 0.45  # a touch this near a pass's time is the pass
LINGERS_S = 1.0  # at the end of his run, before he rejoins the shape


@kernel
def has_part(state: State, who: int) -> bool:
    """Whether the play has somewhere for him to be."""
    attack = state.attack
    if not attack.running or team_of(who) != attack.team or not is_playing(state, who):
        return False
    run = attack.script.runs[who % TEAM_SIZE]
    if run.count == 0:
        return False
    return state.time - attack.origin < run.waypoints[run.count - 1].until + LINGERS_S


@kernel
def due_on_ball(state: State) -> tuple[int, float]:
    """Who has the play's next pass or its shot, and when; NOBODY if it has no more."""
    attack, script, first = state.attack, state.attack.script, keeper_of(state.attack.team)
    if attack.next_pass < script.pass_count:
        drawn = script.passes[attack.next_pass]
        return first + drawn.passer, attack.origin + drawn.time
    if script.shooter >= 0:
        return first + script.shooter, attack.origin + script.shot
    return NOBODY, attack.origin + script.step_ends[attack.play.step_count - 1]


@kernel
def conduct_play(state: State) -> None:
    """Each tick of a play."""
    attack, holder = state.attack, state.holder
    attacks = state.teams[attack.team].attacks
    flip = (attacks, attacks * attack.flip_y)
    owner, due = due_on_ball(state)
    runs_first = state.stoppage.kind != Restart.KICK_OFF  # or they would cross halfway before it
    for who in members(attack.team):
        player, run = state.players[who], attack.script.runs[who % TEAM_SIZE]
        if state.phase == Phase.LIVE or (runs_first and who != state.stoppage.taker):
            player.next_waypoint = feed_route(
                player.legs, state.bodies[who], run, player.next_waypoint, attack.origin, flip
            )
    meant = owner
    if owner == NOBODY and attack.script.pass_count > 0:
        meant = keeper_of(attack.team) + attack.script.passes[attack.script.pass_count - 1].receiver
    if holder != NOBODY and meant != NOBODY and holder != meant:
        end_play(state, PlayEnd.FAILED)
    elif owner == NOBODY and holder != NOBODY and state.time > due - EARLY_S:
        end_play(state, PlayEnd.COMPLETED)
    elif state.time > due + EARLY_S:
        attack.origin, attack.slack = attack.origin + DT, attack.slack - DT
        for who in members(attack.team):
            postpone(state.players[who].legs, DT, state.time)
        if attack.slack <= 0.0 and state.phase == Phase.LIVE:
            end_play(state, PlayEnd.FAILED)


@kernel
def first_kick_at(state: State) -> float:
    return due_on_ball(state)[1]
