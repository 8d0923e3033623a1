"""Going on from a moment at which the ball is in play."""

from sim_core.actions import Deed, replace
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.modes import set_mode
from sim_core.basketball.forecast import earliest_meeting, refresh_forecast
from sim_core.basketball.lookups import team_of
from sim_core.basketball.officials.officiating import OVER_HALFWAY
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import (
    set_phase,
)
from sim_core.basketball.skills.carrying import grasp
from sim_core.basketball.skills.marksmanship import points_from
from sim_core.basketball.skills.passing import order_pass
from sim_core.basketball.skills.shooting import JUMP_SHOT_LEAP, LAYUP_LEAP
from sim_core.basketball.state import PLAYERS, Flight, Model, State
from sim_core.recording.events import TOUCHES, Kind
from sim_core.recording.frames import NOBODY, Hand, Move
from sim_core.recording.telling import retract
from tools.lab.what_if.basketball.restarts import free_throws_to_come, note_technical
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.squads import Bodies

_SETTLED_IN_S = 6.0  # of the shot clock, after which the team does not start its attack again
_SHOTS = (Move.JUMP_SHOT, Move.LAYUP, Move.DUNK)
_PASSES = (Move.CHEST_PASS, Move.BOUNCE_PASS, Move.OVERHEAD_PASS, Move.HAND_OFF)
_STANDING_REACH = 1.25  # of his height


def go_live(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    possession, clocks, shot, holder = state.possession, state.clocks, state.shot, state.holder
    set_phase(state, Phase.LIVE)
    free_throw = shot.pending and scene.past[shot.row]["detail"] == Move.FREE_THROW
    clocks.game_runs = not (free_throw or shot.fouled)
    clocks.shot_runs = clocks.game_runs and not clocks.rim_touched and possession.team != NOBODY
    if free_throw:
        state.restart.free_throws = free_throws_to_come(scene)[1]
        note_technical(model, state, scene)
    if shot.fouled or state.restart.free_throws:
        set_phase(state, Phase.LAST_FLIGHT)
    if holder != NOBODY:
        possession.team, possession.in_control, possession.handler = team_of(holder), True, holder
        body, way = state.bodies[holder], state.teams[possession.team].attacks
        possession.in_frontcourt = min(body.x * way, state.ball.x * way) > OVER_HALFWAY
        _finish_wind_up(model, state, scene, bodies)
    elif not shot.pending:
        _follow_pass(model, state, scene, bodies)
    gone = model.rules.shot_clock - clocks.shot
    if possession.in_control and not possession.in_frontcourt and not scene.header.origin:
        clocks.backcourt = gone if gone < model.rules.backcourt_count - 1.0 else 0.0
    left = min(clocks.shot, clocks.game)
    late = possession.in_frontcourt and left < model.tuning.calls_at - _SETTLED_IN_S
    set_mode(state, Mode.FREELANCE if late or not possession.in_control else Mode.UNPLANNED)


def _finish_wind_up(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    """A shot or a pass that he has begun is still made, though its aim is left to luck."""
    who, told = state.holder, state.players[state.holder].announcement
    body, seconds = state.bodies[who], told.contact_time - state.time
    if seconds <= 0.0 or state.carry.grip == Hand.NONE:
        return
    if told.move in _SHOTS:
        shot = replace(state.players[who].hands, Deed.SHOOT, told.contact_time)
        shot.committed, shot.variant, shot.start = True, told.move, told.start
        glide = 0.0 if told.move == Move.JUMP_SHOT else seconds
        shot.x, shot.y = body.x + glide * body.vx, body.y + glide * body.vy
        shot.z = JUMP_SHOT_LEAP if told.move == Move.JUMP_SHOT else LAYUP_LEAP
        if told.move == Move.DUNK:
            shot.z = max(shot.z, told.z - _STANDING_REACH * state.ratings[who].height)
        state.shot.points = points_from(model, state, who, body.x, body.y)
        grasp(state, scene.frame.grip or Hand.BOTH)
        return
    release = scene.next(Kind.PASS, within=seconds + 0.1) if told.move in _PASSES else None
    if release is not None and team_of(bodies.get(release.to_player, PLAYERS)) == team_of(who):
        order_pass(state, who, bodies[release.to_player], told.move, told.contact_time)
    else:
        retract(told, state.time)


def _follow_pass(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    row, possession = scene.last_row(*TOUCHES), state.possession
    if row == NOBODY or scene.past[row]["kind"] != Kind.PASS:
        return
    receiver = bodies.get(scene.past[row]["to_player"], NOBODY)
    if receiver == NOBODY:
        return
    state.flight, possession.passed, possession.in_control = Flight.PASS, True, True
    possession.team, possession.receiver, possession.pass_row = team_of(receiver), receiver, row
    way = state.teams[possession.team].attacks
    possession.in_frontcourt = min(state.ball.x * way, state.bodies[receiver].x * way) > 1.0
    refresh_forecast(model, state)
    due = earliest_meeting(model, state, receiver, 0.0, 0.5)
    replace(state.players[receiver].hands, Deed.RECEIVE, due).other = possession.handler
