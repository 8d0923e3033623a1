"""The block action: closing out on a shooter, and going up with him."""

from sim_core.actions import Action, Status
from sim_core.basketball.lookups import is_committed, stretch_for_ball, strong_hand
from sim_core.basketball.possession import knock_loose
from sim_core.basketball.skills.catching import FULL_STRETCH, leap_of
from sim_core.basketball.skills.challenges import within_reach
from sim_core.basketball.state import Model, State
from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.body import distance_to, head_for, is_airborne, jump, turn_toward
from sim_core.physics.constants import DT
from sim_core.recording.announcing import announce, announce_touch
from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY, Hand, Move
from sim_core.skill import knack

CONTEST_GAP, AT_THE_RIM = 0.8, 0.4  # m from the shooter, where a close-out stops; a share of it
JUMPS_WITHIN = 1.9  # m
JUMPS_BEFORE_S = 0.26  # the release
CONTEST_LEAP, BLOCK_LEAP = 0.7, 1.1  # factors on his leap: at a jump shot, and at the rim
CONTEST_DRIFT = 0.4  # the share of his speed that he carries into the jump
HAND_UP_S, OVER_RELEASE = 0.42, 0.2  # before the release, and m above it
BLOCK_WINDOW_S = 0.16  # after it, while the ball is still rising
SWAT_SPEED, SWAT_SPREAD, SWAT_DOWN = 8.0, 2.0, 3.0  # m/s
SWAT_AHEAD = 0.6  # the share of that speed which goes the way he faces


@kernel
def tick_block(model: Model, state: State, who: int, action: Action) -> Status:
    """Close out and put a hand up; now and then it meets the ball."""
    shooter = action.other
    winding_up = state.holder == shooter and is_committed(state, shooter)
    released = state.shot.pending and state.shot.shooter == shooter
    if not (winding_up or released) or state.time > action.due + BLOCK_WINDOW_S:
        return Status.FAIL
    if state.time < action.start:
        return Status.EXECUTING
    _close_out(model, state, who, action)
    rising = released and state.time > state.shot.released and state.ball.vz > 0.0
    if not rising or state.shot.struck or stretch_for_ball(model, state, who) > FULL_STRETCH:
        return Status.EXECUTING
    luck, body = state.players[who].luck, state.bodies[who]
    if not chance(luck, model.tuning.block * knack(state.ratings[who].defence)):
        return Status.FAIL
    announce_touch(state, who, Move.BLOCK, action.variant)
    state.shot.blocked = True
    vx, vy = SWAT_SPEED * body.face_x, SWAT_SPEED * body.face_y
    vx = SWAT_AHEAD * vx + normal(luck, SWAT_SPREAD)
    vy = SWAT_AHEAD * vy + normal(luck, SWAT_SPREAD)
    velocity = (vx, vy, between(luck, -SWAT_DOWN, 0.0))
    knock_loose(state, who, Kind.BLOCK, velocity)
    return Status.SUCCESS


@kernel
def _close_out(model: Model, state: State, who: int, action: Action) -> None:
    body, told = state.bodies[who], state.players[action.other].announcement
    shooter = state.bodies[action.other]
    back_x, back_y = unit(body.x - told.x, body.y - told.y)
    gap = CONTEST_GAP if told.move == Move.JUMP_SHOT else AT_THE_RIM * CONTEST_GAP
    head_for(body, told.x + gap * back_x, told.y + gap * back_y, body.top_speed, 0.0)
    turn_toward(body, shooter.x, shooter.y, body.top_speed)
    seconds, near = action.due - state.time, distance_to(body, told.x, told.y) < JUMPS_WITHIN
    leap = leap_of(state, who) * (CONTEST_LEAP if told.move == Move.JUMP_SHOT else BLOCK_LEAP)
    if near and 0.0 < seconds < JUMPS_BEFORE_S and not is_airborne(body):
        body.vx, body.vy = CONTEST_DRIFT * body.vx, CONTEST_DRIFT * body.vy
        jump(body, leap)
    if action.variant == Hand.NONE:
        action.variant = strong_hand(state, who)
    if 0.0 < seconds < HAND_UP_S and state.holder != NOBODY:
        over_it = (told.x, told.y, told.z + OVER_RELEASE)
        where = within_reach(model, state, who, over_it, leap * near)
        announce(state, who, Move.BLOCK, action.variant, action.due + 2.0 * DT, where)
