"""The steered man's next touch: what it is to be, and how soon."""

from sim_core.geometry import clamp, length, unit
from sim_core.kernel import kernel
from sim_core.pad import Button
from sim_core.physics.body import DRIVE, DRIVE_FADE, head_for, speed_of
from sim_core.physics.constants import DT
from sim_core.piloting import pace_of, stick_of, wants_pass
from sim_core.recording.frames import NOBODY, Move
from sim_core.recording.telling import retract
from sim_core.soccer.carries import AIMS_AHEAD, SHIELD_SPEED
from sim_core.soccer.deciding import DECIDES_BEFORE_S, WIND_UP_S
from sim_core.soccer.footwork import FULL_STRETCH, RETOUCH_S
from sim_core.soccer.kicking import LONGEST_TURN_S, TURN_S
from sim_core.soccer.lookups import rating_of, stretch_for_ball
from sim_core.soccer.piloting.aiming import aim_kick, aim_pass, set_contact
from sim_core.soccer.race import NEVER, ball_at, may_handle
from sim_core.soccer.reach import CHEST_UP
from sim_core.soccer.state import Choice, Model, State, Task

TOUCH_S, SPRINT_TOUCH_S = 0.42, 0.5  # between touches: half the others', to keep the ball at hand
AFTER_TURN_S = 0.15  # from coming round to the next touch
WITH_BALL = 0.88  # of the pace that he has without it
NEW_COURSE = 1.5  # m/s from what his last touch was for: the next is brought forward
FLICK_S = 0.08  # the wind-up of such a touch
STILL_BELOW = 0.4  # m/s, of man and ball
CLOSE = 0.8  # the stretch within which he can set off before the touch


@kernel
def meet_ball(model: Model, state: State, who: int) -> None:
    """He is going for a ball that is not yet his. The stick shapes his first touch."""
    player = state.players[who]
    if player.meets_at == 0.0 or player.meets_at - state.time >= DECIDES_BEFORE_S:
        player.intent.choice = Choice.UNDECIDED
        return
    _foresee(model, state, who)
    at, intent = state.contact, player.intent
    intent.ready = state.time
    if may_handle(model, state, who, at.x, at.y):
        intent.choice, intent.x, intent.y = Choice.GATHER, at.x, at.y
    elif _wants_kick(state):
        aim_kick(model, state, who, state.pad.button)
    else:
        _aim_carry(state, who)


@kernel
def dribble(model: Model, state: State, who: int) -> None:
    """He has it at his feet."""
    player, pad = state.players[who], state.pad
    player.task = Task.CHASE
    if _wants_kick(state):
        player.intent.ready = pad.pressed_at + WIND_UP_S
        _hasten(model, state, who, player.intent.ready)
        _foresee(model, state, who)
        aim_kick(model, state, who, pad.button)
        return
    if _is_standing(model, state, who):
        player.intent.choice, player.meets_at = Choice.UNDECIDED, state.time + 2.0 * TOUCH_S
        retract(player.announcement, state.time)
        return
    turning = _is_off_course(state, who)
    _hasten(model, state, who, state.time + FLICK_S if turning else NEVER)
    player.intent.ready = state.time
    _foresee(model, state, who)
    _aim_carry(state, who)


@kernel
def call_for_ball(model: Model, state: State, who: int) -> None:
    """The team-mate who has it at his feet gives it to him."""
    holder, pad = state.holder, state.pad
    intent = state.players[holder].intent
    intent.ready = pad.pressed_at + WIND_UP_S
    _hasten(model, state, holder, intent.ready)
    _foresee(model, state, holder)
    aim_pass(model, state, holder, who, pad.button == Button.LOB)


@kernel
def lean_into_turn(model: Model, state: State, who: int) -> None:
    """With the ball close, his feet obey the stick before the touch that takes it along."""
    body, (way_x, way_y, _) = state.bodies[who], stick_of(state.pad)
    carrying = state.players[who].intent.choice == Choice.CARRY
    close = stretch_for_ball(model, state, who, Move.TOUCH) < CLOSE
    if carrying and close and _is_off_course(state, who):
        pace = WITH_BALL * pace_of(state.pad, body)
        head_for(body, body.x + AIMS_AHEAD * way_x, body.y + AIMS_AHEAD * way_y, pace, pace)


@kernel
def remember_course(state: State, who: int) -> None:
    """At a touch."""
    state.pilot.carry_vx, state.pilot.carry_vy = _course(state, who)


@kernel
def _course(state: State, who: int) -> tuple[float, float]:
    way_x, way_y, _ = stick_of(state.pad)
    pace = WITH_BALL * pace_of(state.pad, state.bodies[who])
    return pace * way_x, pace * way_y


@kernel
def _is_off_course(state: State, who: int) -> bool:
    vx, vy = _course(state, who)
    change = length(vx - state.pilot.carry_vx, vy - state.pilot.carry_vy)
    sets_off = length(vx, vy) > 0.0 and length(state.pilot.carry_vx, state.pilot.carry_vy) == 0.0
    return change > NEW_COURSE or sets_off


@kernel
def _wants_kick(state: State) -> bool:
    return wants_pass(state.pad) or state.pad.button == Button.SHOOT


@kernel
def _is_standing(model: Model, state: State, who: int) -> bool:
    ball = state.ball
    still = max(speed_of(state.bodies[who]), length(ball.vx, ball.vy), abs(ball.vz)) < STILL_BELOW
    close = stretch_for_ball(model, state, who, Move.TOUCH) < CLOSE
    return still and close and stick_of(state.pad)[2] == 0.0


@kernel
def _hasten(model: Model, state: State, who: int, wanted: float) -> None:
    """Bring his next touch forward to `wanted`, as far as the ball's place allows."""
    player = state.players[who]
    when = max(min(player.meets_at, wanted), player.last_touch + RETOUCH_S)
    in_reach = stretch_for_ball(model, state, who, Move.TOUCH) < FULL_STRETCH
    if not in_reach and player.arrival < NEVER:
        when = max(when, player.arrival)
    player.meets_at = when


@kernel
def _foresee(model: Model, state: State, who: int) -> None:
    x, y, z = ball_at(state, max(state.players[who].meets_at, state.time + DT))
    set_contact(state, x, y, z > CHEST_UP * rating_of(model, state, who).height, False)


@kernel
def _aim_carry(state: State, who: int) -> None:
    """The stick's way, as fast as he can be going by the next touch; or else to a stop."""
    at, body, intent = state.contact, state.bodies[who], state.players[who].intent
    way_x, way_y, tilt = stick_of(state.pad)
    if tilt == 0.0:
        way_x, way_y = unit(body.vx + body.face_x, body.vy + body.face_y)
    seconds = SPRINT_TOUCH_S if state.pad.sprint else TOUCH_S
    along = max(0.0, body.vx * way_x + body.vy * way_y)
    gains = seconds * DRIVE * (1.0 - DRIVE_FADE * along / body.top_speed)
    speed = clamp(WITH_BALL * pace_of(state.pad, body), 0.0, max(along + gains, SHIELD_SPEED))
    change = length(speed * way_x - body.vx, speed * way_y - body.vy)
    intent.choice, intent.receiver, intent.drawn, intent.speed = Choice.CARRY, NOBODY, False, speed
    intent.seconds = max(seconds, min(LONGEST_TURN_S, TURN_S * change) + AFTER_TURN_S)
    intent.x, intent.y = at.x + AIMS_AHEAD * way_x, at.y + AIMS_AHEAD * way_y
