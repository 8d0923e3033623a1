"""The pass action: wait for its time and its lane, wind up, and let go."""

from sim_core.actions import AT_ONCE, Action, Deed, Status, replace
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.court import BALL_RADIUS, inside_by
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import gap_between, in_bounds, opponents_of, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import set_phase
from sim_core.basketball.possession import let_go, note_pass
from sim_core.basketball.skills.lanes import (
    HAND_OFF_WITHIN,
    WIND_UP_S,
    catch_height,
    exposure,
    flight_time,
    lane_risk,
    lead,
    release_height,
    release_offset,
    safest_pass,
    step_aside,
)
from sim_core.basketball.state import Flight, Model, State
from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.aiming import bounce_to, throw_to
from sim_core.physics.body import head_for, is_airborne, speed_of, turn_toward
from sim_core.physics.constants import DT, GRAVITY
from sim_core.physics.holding import guide, guided_to, to_own_frame
from sim_core.recording.announcing import announce, announce_touch
from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY, Hand, Move
from sim_core.running import whereabouts
from sim_core.skill import clumsiness

PATIENCE_S = 1.2  # past its time, for the ball to come or the lane to open
EARLY_S = 0.16  # a dribbler picks the ball up early rather than bounce it once more
SETTLED_S = 0.1  # after a catch
TURN_S = 0.16  # added to the wind-up, for a receiver straight behind
RELEASE_RATE, HAND_OFF_RATE = 3.0, 0.3  # m/s of the hands, and a share of that
NEAREST_RELEASE = 0.15  # m ahead of him
TOO_RISKY = 0.4  # the lane risk that a player with no discipline refuses
OUT_IN_FRONT_S = 0.06  # by which a runner is led, so that he need not reach back
HARDEST_PASS = 14.0  # m/s, on average over its way
WILD = 11.0  # times its usual error
BACKSPIN = 9.0  # rad/s
BOUNCES_AT = 0.52  # the share of a bounce pass's time at which it meets the floor
DEAD_BALL_SLOWNESS, DEAD_BOUNCE_SLOWNESS = 1.45, 1.1
SQUARED_UP = 4.5  # m/s: he turns to his target even on the run
WORTH_A_LUNGE = 0.02  # exposure
REACTIONS = (0.8, 1.2)  # factors on the tuning's


@kernel
def order_pass(state: State, passer: int, receiver: int, move: int, due: float) -> None:
    """`move` NONE leaves the kind to the passer."""
    action = replace(state.players[passer].hands, Deed.PASS, state.time if due == AT_ONCE else due)
    action.other, action.variant = receiver, move


@kernel
def tick_pass(model: Model, state: State, who: int, action: Action) -> Status:
    if not action.committed:
        if not _can_begin(model, state, who, action):
            return Status.FAIL if state.time > action.due + PATIENCE_S else Status.EXECUTING
        _begin(state, who, action)
    if state.time >= action.due - 0.5 * DT:
        _release(model, state, who, action)
        return Status.SUCCESS
    _wind_up(model, state, who, action)
    return Status.EXECUTING


@kernel
def _can_begin(model: Model, state: State, who: int, action: Action) -> bool:
    carry, receiver = state.carry, state.bodies[action.other]
    if state.holder != who or carry.grip == Hand.NONE or state.time < carry.since + SETTLED_S:
        return False
    early = EARLY_S if carry.dribbling else 0.0
    if state.time < action.due - WIND_UP_S - early or is_airborne(state.bodies[who]):
        return False
    if state.phase != Phase.LIVE:
        return True
    if inside_by(model.court, receiver.x, receiver.y) < 0.0:
        return False
    move, risk = _choose_kind(model, state, who, action)
    if state.attack.mode == Mode.PLAY:
        discipline = model.coaching[team_of(who)].playbook.discipline
        if discipline < 1.0 and risk > TOO_RISKY + (1.0 - TOO_RISKY) * discipline**2:
            return False
    action.variant = move
    return True


@kernel
def _choose_kind(model: Model, state: State, who: int, action: Action) -> tuple[int, float]:
    """The kind that was drawn, unless it cannot work at this distance."""
    near = gap_between(state, who, action.other) < HAND_OFF_WITHIN
    if action.variant == Move.NONE or near != (action.variant == Move.HAND_OFF):
        return safest_pass(model, state, who, action.other)
    return action.variant, lane_risk(model, state, who, action.other, action.variant)


@kernel
def _begin(state: State, who: int, action: Action) -> None:
    body, receiver = state.bodies[who], state.bodies[action.other]
    way_x, way_y = unit(receiver.x - body.x, receiver.y - body.y)
    turn = 0.5 * (1.0 - to_own_frame(body, way_x, way_y)[0])
    action.committed, action.start = True, state.time
    action.due = state.time + DT * round((WIND_UP_S + TURN_S * turn) / DT)
    action.x, action.y = lead(state, who, action.other, action.variant, action.due - state.time)
    action.aside = step_aside(state, who, action.x, action.y) if _in_play(state) else 0.0
    state.carry.dribbling, state.carry.grip = False, Hand.BOTH


@kernel
def _wind_up(model: Model, state: State, who: int, action: Action) -> None:
    body = state.bodies[who]
    turn_toward(body, action.x, action.y, SQUARED_UP)
    if state.phase != Phase.LIVE:
        head_for(body, body.x, body.y, speed_of(body), 0.0)
    dx, dy = unit(action.x - body.x, action.y - body.y)
    out_x, out_y = release_offset(body, action.x, action.y, action.aside)
    ahead, left = to_own_frame(body, out_x, out_y)
    way_ahead, way_left = to_own_frame(body, dx, dy)
    # Until he has turned, the ball goes round his side and not through his back.
    goal = (max(ahead, NEAREST_RELEASE), left, release_height(state, who, action.variant))
    rate = HAND_OFF_RATE * RELEASE_RATE if action.variant == Move.HAND_OFF else RELEASE_RATE
    guide(state.carry, goal, action.due, (rate * max(way_ahead, 0.0), rate * way_left, 0.0))
    where = guided_to(state.carry, state.bodies[state.holder], action.due - state.time, 0.0)
    announce(state, who, action.variant, Hand.BOTH, action.due, where)


@kernel
def _in_play(state: State) -> bool:
    """Whether the holder's pass counts, or only returns a dead ball."""
    inbounding = state.phase == Phase.THROW_IN and state.holder == state.restart.taker
    return (inbounding and state.restart.handed_over) or state.phase == Phase.LIVE


@kernel
def _release(model: Model, state: State, who: int, action: Action) -> None:
    ball, receiver, move, in_play = state.ball, action.other, action.variant, _in_play(state)
    x, y = lead(state, who, receiver, move, 0.0)
    seconds = flight_time(move, length(x - ball.x, y - ball.y))
    if not in_play:
        seconds *= DEAD_BALL_SLOWNESS if move != Move.BOUNCE_PASS else DEAD_BOUNCE_SLOWNESS
    legs = state.players[receiver].legs
    x, y = whereabouts(legs, state.bodies[receiver], state.time, seconds + OUT_IN_FRONT_S)
    z = catch_height(state, receiver, move)
    if in_play:
        x, y = in_bounds(model, x, y)
        luck = state.players[who].luck
        spread = model.tuning.pass_spread * clumsiness(state.ratings[who].passing)
        careless = model.tuning.wild_pass * clumsiness(state.ratings[who].passing)
        spread *= WILD if state.phase == Phase.LIVE and chance(luck, careless) else 1.0
        spread *= length(x - ball.x, y - ball.y)
        x, y, z = x + normal(luck, spread), y + normal(luck, spread), z + normal(luck, spread)
    seconds = max(seconds, length(length(x - ball.x, y - ball.y), z - ball.z) / HARDEST_PASS)
    _throw(model, state, move, (x, y, max(z, BALL_RADIUS)), seconds)
    announce_touch(state, who, move, Hand.BOTH)

    if in_play:
        _put_in_play(state, who, receiver, move)
        _alert_defenders(model, state, who, (x, y, z), move)
    else:
        note(state, Kind.TOSS, who).to_player = receiver
    let_go(state, Flight.PASS)
    state.possession.receiver = receiver
    replace(state.players[receiver].hands, Deed.RECEIVE, state.time + seconds).other = who


@kernel
def _throw(
    model: Model, state: State, move: int, target: tuple[float, float, float], seconds: float
) -> None:
    ball = state.ball
    if move == Move.BOUNCE_PASS:
        falling = BOUNCES_AT * seconds
        vz = (BALL_RADIUS - ball.z) / falling + 0.5 * GRAVITY * falling
        bounce_to(ball, state.trial_ball, model.ball_make, target[0], target[1], vz, seconds)
    else:
        throw_to(ball, state.trial_ball, model.ball_make, target, seconds, (BACKSPIN, 0.0))


@kernel
def _put_in_play(state: State, who: int, receiver: int, move: int) -> None:
    if state.phase == Phase.THROW_IN:
        note(state, Kind.THROW_IN, who)
        set_phase(state, Phase.LIVE)
    note_pass(state, who, receiver, move)
    state.possession.disturber = NOBODY


@kernel
def _alert_defenders(
    model: Model, state: State, who: int, end: tuple[float, float, float], move: int
) -> None:
    ball = state.ball
    seconds = flight_time(move, length(end[0] - ball.x, end[1] - ball.y))
    for defender in opponents_of(who):
        exposed, share = exposure(model, state, defender, (ball.x, ball.y, ball.z), end, move)
        if exposed > WORTH_A_LUNGE:
            player = state.players[defender]
            lunge = replace(player.hands, Deed.INTERCEPT, state.time + share * seconds)
            lunge.start = state.time + model.tuning.reaction * between(player.luck, *REACTIONS)
