"""The steered man's passes and shots, in play and at a restart."""

from sim_core.actions import AT_ONCE, Deed, doing
from sim_core.basketball.attacking.reads import drive_to_rim, shoot_now
from sim_core.basketball.court import inside_by
from sim_core.basketball.lookups import gap_between, is_behind_halfway, members, target_of, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.skills.lanes import HAND_OFF_WITHIN, safest_pass
from sim_core.basketball.skills.passing import order_pass
from sim_core.basketball.skills.shooting import order_shot
from sim_core.basketball.state import Model, State
from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.pad import Button
from sim_core.physics.body import distance_to
from sim_core.piloting import off_aim, wants_pass
from sim_core.recording.frames import Move

EACH_METRE, OUT_OF_PLAY = 0.02, 4.0  # in choosing a receiver, as radians off the aim
FINISHES_WITHIN, GOING_TO_RIM = 4.5, 2.0  # m and m/s: then a shot is a lay-up or a dunk


@kernel
def use_ball(model: Model, state: State, who: int) -> None:
    """The order is renewed each tick until his hands have begun, so that it is never stale."""
    if wants_pass(state.pad):
        pass_to(state, who, _pointed_at(model, state, who))
    elif state.pad.button == Button.SHOOT and _is_driving(model, state, who):
        drive_to_rim(model, state, who)
    elif state.pad.button == Button.SHOOT:
        shoot_now(model, state, who)


@kernel
def pass_to(state: State, who: int, mate: int) -> None:
    """A lob goes overhead; of any other pass, the kind is left to him."""
    lob = state.pad.button == Button.LOB and gap_between(state, who, mate) >= HAND_OFF_WITHIN
    order_pass(state, who, mate, Move.OVERHEAD_PASS.value if lob else Move.NONE.value, AT_ONCE)


@kernel
def restart_by_pad(model: Model, state: State, who: int) -> None:
    """He is the taker. Any button takes it, once he has been handed the ball on his spot."""
    pad, body = state.pad, state.bodies[who]
    ready = state.holder == who and state.restart.ready_since >= 0.0
    if pad.button == Button.NONE or not ready or doing(state.players[who].hands) != Deed.NONE:
        return
    if state.phase == Phase.FREE_THROW:
        order_shot(state, who, body.x, body.y, state.time)
    else:
        mate = _pointed_at(model, state, who)
        move = safest_pass(model, state, who, mate)[0]
        move = Move.CHEST_PASS.value if move == Move.HAND_OFF else move  # it has to be thrown
        move = Move.OVERHEAD_PASS.value if pad.button == Button.LOB else move
        order_pass(state, who, mate, move, AT_ONCE)
    pad.button = Button.NONE


@kernel
def _pointed_at(model: Model, state: State, who: int) -> int:
    best, least = who, 1e9
    for mate in members(team_of(who)):
        body = state.bodies[mate]
        barred = inside_by(model.court, body.x, body.y) < 0.0 or is_behind_halfway(state, body.x)
        cost = off_aim(state.pilot, state.bodies[who], body) + OUT_OF_PLAY * barred
        cost += EACH_METRE * gap_between(state, who, mate)
        if cost < least and mate != who:
            best, least = mate, cost
    return best


@kernel
def _is_driving(model: Model, state: State, who: int) -> bool:
    body, hoop_x = state.bodies[who], target_of(model, state, who)
    way_x, way_y = unit(hoop_x - body.x, -body.y)
    closing = body.vx * way_x + body.vy * way_y
    return closing > GOING_TO_RIM and distance_to(body, hoop_x, 0.0) < FINISHES_WITHIN
