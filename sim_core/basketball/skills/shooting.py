"""The shoot action: gather, rise and release, as a jump shot, free throw, lay-up or dunk."""

from sim_core.actions import Action, Deed, Status, replace
from sim_core.anatomy import standing_reach
from sim_core.basketball.court import BALL_RADIUS
from sim_core.basketball.lookups import (
    from_hoop,
    opponents_of,
    strong_hand,
    target_of,
    team_of,
    time_to_shoot,
)
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.skills.marksmanship import contest_at, finishing_spot, points_from
from sim_core.basketball.skills.release import DUNK_HEIGHT, release_shot
from sim_core.basketball.skills.shot_form import raise_ball
from sim_core.basketball.state import Model, State
from sim_core.geometry import capped, length, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance
from sim_core.physics.body import (
    distance_to,
    head_for,
    is_airborne,
    jump,
    rise_time,
    speed_of,
    turn_toward,
)
from sim_core.physics.constants import DT
from sim_core.physics.holding import guided_to
from sim_core.recording.announcing import announce
from sim_core.recording.frames import Hand, Move

PATIENCE_S = 1.3  # past its time, for the ball to come and for him to get to his spot
WIND_UP_S = 0.6  # from the gather to the release
FREE_THROW_WIND_UP_S = 1.0
SETTLED_S = 0.04  # after a catch
EARLY_S, FORCED_S = 0.1, 0.2  # that he may begin before his time; that he runs on, once overdue
NEAR_SPOT, LONG_STRIDE = 0.4, 0.3  # m
GLIDES_S, PULLS_UP_S = 0.5, 0.3  # for which his speed carries him, in the wind-up
LAYUP_RANGE = 2.1  # m from the hoop
JUMP_SHOT_LEAP, LAYUP_LEAP, BEST_LEAP = 0.34, 0.58, 0.92  # m
LEAST_DUNK_LEAP, TO_SPARE = 0.75, 0.2  # m
JUMP_SHOT_AIR_S, LAYUP_AIR_S, DUNK_AIR_S = 0.22, 0.3, 0.4  # from take-off to release
GLIDE_SPEED = 3.5  # m/s: the fastest that he lets himself fly at the rim
TAKE_OFF_CHANGE = 2.2  # m/s by which the last step can alter his course
JUMP_SHOT_DRIFT = 0.35  # the share of his speed that he carries into the air
UNDER_RING, DUNK_RANGE = 0.7, 1.1  # m from the hoop
SHORT_STEP = 0.1  # m
DUNK_FROM = 0.45  # m from the hoop's centre
DUNKS_UNDER = 0.55  # contest
SQUARED_UP = 6.0  # m/s: he faces the hoop at any speed
CONTESTS_WITHIN, REACTIONS = 3.6, (0.6, 1.3)  # m; factors on the tuning's
FALL_BACK_NEEDS_S = 5.0  # on the shot clock, to give up a shot that he could not get to


@kernel
def order_shot(state: State, who: int, x: float, y: float, due: float) -> None:
    """From about (x, y), released at about `due`."""
    action = replace(state.players[who].hands, Deed.SHOOT, due)
    action.x, action.y = x, y


@kernel
def tick_shoot(model: Model, state: State, who: int, action: Action) -> Status:
    if not action.committed:
        status = _wait_for_chance(model, state, who, action)
        if status != Status.SUCCESS:
            return status
        _begin(model, state, who, action)
    if state.time >= action.due - 0.5 * DT:
        release_shot(model, state, who, action.variant)
        return Status.SUCCESS
    _use_legs(model, state, who, action)
    raise_ball(model, state, who, action)
    where = guided_to(state.carry, state.bodies[state.holder], action.due - state.time, action.z)
    announce(state, who, action.variant, strong_hand(state, who), action.due, where)
    return Status.EXECUTING


@kernel
def _wait_for_chance(model: Model, state: State, who: int, action: Action) -> Status:
    """SUCCESS once he has the ball in his hands, in the right place, at the right time."""
    body, overdue = state.bodies[who], state.time > action.due + PATIENCE_S
    if state.holder != who:
        return Status.FAIL if overdue else Status.EXECUTING
    settled = state.time >= state.carry.since + SETTLED_S and not is_airborne(body)
    if (
        state.carry.grip == Hand.NONE
        or not settled
        or state.time < action.due - WIND_UP_S - EARLY_S
    ):
        return Status.EXECUTING
    at_rim = from_hoop(model, state, who, action.x, action.y) < LAYUP_RANGE
    speed = speed_of(body)
    carries = (GLIDES_S * speed + LONG_STRIDE) if at_rim else PULLS_UP_S * speed
    obedient = model.coaching[team_of(who)].playbook.discipline >= 1.0
    if obedient and at_rim and not _has_shot(model, state, who, action.x, action.y):
        carries = 0.0  # he goes all the way to where he was sent, and steps out from there
    if distance_to(body, action.x, action.y) < NEAR_SPOT + carries:
        return Status.SUCCESS
    if not overdue:
        return Status.EXECUTING
    if not obedient and time_to_shoot(state) > FALL_BACK_NEEDS_S:
        return Status.FAIL
    action.x, action.y = body.x + FORCED_S * body.vx, body.y + FORCED_S * body.vy
    return Status.SUCCESS


@kernel
def _begin(model: Model, state: State, who: int, action: Action) -> None:
    action.committed, action.start, action.due = True, state.time, state.time + WIND_UP_S
    state.carry.dribbling, state.carry.grip = False, Hand.BOTH
    if state.phase == Phase.FREE_THROW:
        action.variant, action.due = Move.FREE_THROW, state.time + FREE_THROW_WIND_UP_S
        return
    if from_hoop(model, state, who, action.x, action.y) < LAYUP_RANGE:
        _choose_finish(model, state, who, action)
    else:
        action.variant, action.z = Move.JUMP_SHOT, JUMP_SHOT_LEAP
    for defender in opponents_of(who):
        if distance_to(state.bodies[defender], action.x, action.y) < CONTESTS_WITHIN:
            player = state.players[defender]
            contest = replace(player.hands, Deed.BLOCK, action.due)
            contest.other = who
            contest.start = state.time + model.tuning.reaction * between(player.luck, *REACTIONS)


@kernel
def _choose_finish(model: Model, state: State, who: int, action: Action) -> None:
    """`action.z` becomes the height of his jump."""
    hoop_x = target_of(model, state, who)
    action.x, action.y = _clear_of_ring(model, state, who, action.x, action.y)
    x, y = finishing_spot(model, state, who, action.x, action.y)
    action.variant, action.z = Move.LAYUP, LAYUP_LEAP
    needed = DUNK_HEIGHT + TO_SPARE - standing_reach(state.ratings[who].height, BALL_RADIUS)
    open_enough = contest_at(model, state, who, x, y, 0.0) < DUNKS_UNDER
    near = length(action.x - hoop_x, action.y) < DUNK_RANGE
    can_dunk = needed < BEST_LEAP and near and open_enough
    if can_dunk and chance(state.players[who].luck, model.tuning.dunk_appetite):
        out_x, out_y = unit(x - hoop_x, y)
        action.x, action.y = hoop_x + DUNK_FROM * out_x, DUNK_FROM * out_y
        action.variant, action.z = Move.DUNK, max(needed, LEAST_DUNK_LEAP)
        action.due += DUNK_AIR_S - LAYUP_AIR_S


@kernel
def _has_shot(model: Model, state: State, who: int, x: float, y: float) -> bool:
    """There is no lay-up from under the ring or behind the board."""
    hoop_x = target_of(model, state, who)
    return length(x - hoop_x, y) >= UNDER_RING and abs(x) <= abs(hoop_x) + SHORT_STEP


@kernel
def _clear_of_ring(model: Model, state: State, who: int, x: float, y: float) -> tuple[float, float]:
    """The last place with a shot on his way to (x, y)."""
    body = state.bodies[who]
    back_x, back_y = unit(body.x - x, body.y - y)
    for _ in range(int(distance_to(body, x, y) / SHORT_STEP) + 1):
        if _has_shot(model, state, who, x, y):
            return x, y
        x, y = x + SHORT_STEP * back_x, y + SHORT_STEP * back_y
    return finishing_spot(model, state, who, body.x, body.y)


@kernel
def _air_time(action: Action) -> float:
    if action.variant == Move.DUNK:
        return min(DUNK_AIR_S, rise_time(action.z))
    return LAYUP_AIR_S if action.variant == Move.LAYUP else JUMP_SHOT_AIR_S


@kernel
def _use_legs(model: Model, state: State, who: int, action: Action) -> None:
    body, seconds = state.bodies[who], action.due - state.time
    turn_toward(body, target_of(model, state, who), 0.0, SQUARED_UP)
    if action.variant == Move.FREE_THROW or is_airborne(body):
        return
    if action.variant == Move.JUMP_SHOT:
        head_for(body, action.x, action.y, max(speed_of(body), 1.0), 0.0)
        if seconds <= JUMP_SHOT_AIR_S + 0.5 * DT:
            # A shot is worth what it was worth where he left the floor.
            state.shot.points = points_from(model, state, who, body.x, body.y)
            body.vx, body.vy = JUMP_SHOT_DRIFT * body.vx, JUMP_SHOT_DRIFT * body.vy
            jump(body, action.z)
        return
    pace = distance_to(body, action.x, action.y) / seconds
    head_for(body, action.x, action.y, pace, min(pace, GLIDE_SPEED))
    if seconds <= _air_time(action) + 0.5 * DT:
        vx, vy = capped((action.x - body.x) / seconds, (action.y - body.y) / seconds, GLIDE_SPEED)
        dvx, dvy = capped(vx - body.vx, vy - body.vy, TAKE_OFF_CHANGE)
        body.vx, body.vy = body.vx + dvx, body.vy + dvy
        state.shot.points = 2
        jump(body, action.z)
