"""The holder's own judgement: shoot, drive or pass, against the worth of carrying on.

Everything is in expected points. During a play, a read must also beat a margin that grows with
the strategy's discipline and is infinite at 1.
"""

from sim_core.actions import AT_ONCE, Deed, doing, nth
from sim_core.basketball.attack import Mode
from sim_core.basketball.court import inside_by
from sim_core.basketball.lanes import safest_pass
from sim_core.basketball.lookups import (
    gap_between,
    is_behind_halfway,
    members,
    opponents_of,
    target_of,
    team_of,
    time_to_shoot,
)
from sim_core.basketball.marksmanship import contest_at, finishing_spot, shot_value
from sim_core.basketball.modes import end_play, set_mode
from sim_core.basketball.passing import order_pass
from sim_core.basketball.shooting import LAYUP_RANGE, WIND_UP_S, order_shot
from sim_core.basketball.state import Model, State
from sim_core.geometry import along_segment, length, ramp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, speed_of
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import NOBODY, Move
from sim_core.running import go

NO_TIME_TO_PASS_S = 2.6
PATIENT_ABOVE_S = 13.0  # on the shot clock
WORTH_AT_THE_BUZZER = 0.45
CLOSING_ON_SHOT, CLOSING_ON_PASS = 0.55, 1.5  # m that a defender gains before the release
PASS_KEEPS = 0.95  # of the receiver's chance
LONGEST_READ_PASS = 13.0  # m
DRIVE_SPEED, DEFENDER_SPEED = 4.8, 3.6  # m/s, from a standing start
DRIVE_FROM = 16.0  # m from the hoop
BODY_CHECK = 0.32  # what is lost by having to go round his own man
DRIVE_KEEPS = 0.9
KICK_OUT_GAIN = 0.1


@kernel
def worth_of_waiting(model: Model, state: State) -> float:
    share = ramp(time_to_shoot(state), 1.5, PATIENT_ABOVE_S) ** 0.7
    return WORTH_AT_THE_BUZZER + (model.tuning.worth_of_possession - WORTH_AT_THE_BUZZER) * share


@kernel
def loyalty(model: Model, state: State) -> float:
    """What a read must gain, in points, to be worth leaving the coach's plan."""
    discipline = model.coaching[state.possession.team].playbook.discipline
    if state.attack.mode == Mode.FREELANCE:
        return 0.0
    return 1e9 if discipline >= 1.0 else model.tuning.loyalty * discipline / (1.0 - discipline)


@kernel
def make_read(model: Model, state: State, who: int) -> bool:
    """Returns whether he found something to do."""
    margin, hands = loyalty(model, state), state.players[who].hands
    if margin > 3.0:
        return False
    shot, drive = _own_shot_value(model, state, who), drive_value(model, state, who)
    bar = worth_of_waiting(model, state) + margin - state.players[who].appetite
    if doing(hands) == Deed.SHOOT:
        planned = _planned_shot_value(model, state, who, drive)
        bar, drive = planned + KICK_OUT_GAIN + margin, 0.0
        if state.attack.mode == Mode.PLAY and _is_bad_shot(model, state, who, planned + margin):
            _leave_plan(state)
            return True
    mate, move, feed = _best_feed(model, state, who, max(bar, shot, drive))
    if max(shot, drive, feed) <= bar:
        return False
    _leave_plan(state)
    if mate != NOBODY:
        order_pass(state, who, mate, move, AT_ONCE)
    elif shot >= drive:
        shoot_now(model, state, who)
    else:
        drive_to_rim(model, state, who)
    return True


@kernel
def _leave_plan(state: State) -> None:
    end_play(state, PlayEnd.READ)
    set_mode(state, Mode.FREELANCE)


@kernel
def shoot_now(model: Model, state: State, who: int) -> None:
    body = state.bodies[who]
    x, y = body.x + 0.25 * body.vx, body.y + 0.25 * body.vy
    go(state.players[who].legs, x, y, speed_of(body))
    order_shot(state, who, x, y, state.time)


@kernel
def drive_to_rim(model: Model, state: State, who: int) -> None:
    body = state.bodies[who]
    x, y = finishing_spot(model, state, who, body.x, body.y)
    go(state.players[who].legs, x, y, 0.88 * body.top_speed)
    nth(state.players[who].legs, 0).exit_speed = 2.5
    order_shot(state, who, x, y, state.time + 0.8 * distance_to(body, x, y) / DRIVE_SPEED)


@kernel
def _own_shot_value(model: Model, state: State, who: int) -> float:
    body = state.bodies[who]
    x, y = body.x + 0.25 * body.vx, body.y + 0.25 * body.vy
    value = shot_value(
        model, state, who, x, y, contest_at(model, state, who, x, y, CLOSING_ON_SHOT)
    )
    at_rim = length(x - target_of(model, state, who), y) < LAYUP_RANGE
    return value if at_rim else value * (1.0 - 0.05 * speed_of(body))


@kernel
def _planned_shot_value(model: Model, state: State, who: int, drive: float) -> float:
    action = nth(state.players[who].hands, 0)
    if length(action.x - target_of(model, state, who), action.y) < LAYUP_RANGE:
        return max(drive, _own_shot_value(model, state, who))
    contest = contest_at(model, state, who, action.x, action.y, CLOSING_ON_SHOT)
    return shot_value(model, state, who, action.x, action.y, contest)


@kernel
def _is_bad_shot(model: Model, state: State, who: int, value: float) -> bool:
    imminent = nth(state.players[who].hands, 0).due < state.time + WIND_UP_S + 0.2
    return imminent and value + state.players[who].appetite < worth_of_waiting(model, state)


@kernel
def drive_value(model: Model, state: State, who: int) -> float:
    """By who could get into his path before he is there."""
    body = state.bodies[who]
    x, y = finishing_spot(model, state, who, body.x, body.y)
    dx, dy = x - body.x, y - body.y
    distance = length(dx, dy)
    if (
        distance > DRIVE_FROM
        or distance < 1.0
        or time_to_shoot(state) < 1.4 + distance / DRIVE_SPEED
    ):
        return 0.0
    head_start = 0.3 - 0.08 * (body.vx * dx + body.vy * dy) / distance
    in_front = at_rim = 0.0
    for defender in opponents_of(who):
        other = state.bodies[defender]
        share, gap = along_segment(other.x - body.x, other.y - body.y, dx, dy)
        mine = head_start + share * distance / DRIVE_SPEED
        his = model.tuning.reaction + max(0.0, gap - 0.6) / DEFENDER_SPEED
        threat = ramp(mine - his, -0.2, 0.3) if share > 0.0 else 0.0
        if share * distance < 2.5 or gap < 1.2:
            in_front = max(in_front, threat)
        at_rim = max(at_rim, threat)
    finish = shot_value(model, state, who, x, y, 0.15 + 0.7 * at_rim)
    return DRIVE_KEEPS * finish - BODY_CHECK * in_front * (1.5 - state.ratings[who].handling)


@kernel
def can_receive(model: Model, state: State, passer: int, mate: int) -> bool:
    body = state.bodies[mate]
    if mate == passer or inside_by(model.court, body.x, body.y) < 0.1:
        return False
    back = is_behind_halfway(state, body.x) or is_behind_halfway(state, body.x + body.vx)
    return not back and gap_between(state, passer, mate) < LONGEST_READ_PASS


@kernel
def _best_feed(model: Model, state: State, who: int, bar: float) -> tuple[int, int, float]:
    """The team-mate with a better chance than `bar`, the pass to throw him, and its value."""
    best, best_move, most = NOBODY, Move.NONE.value, bar
    for mate in members(team_of(who)):
        if time_to_shoot(state) < NO_TIME_TO_PASS_S or not can_receive(model, state, who, mate):
            continue
        body = state.bodies[mate]
        x, y = body.x + 0.5 * body.vx, body.y + 0.5 * body.vy
        contest = contest_at(model, state, mate, body.x, body.y, CLOSING_ON_PASS)
        value = PASS_KEEPS * shot_value(model, state, mate, x, y, contest)
        if value > most:
            move, risk = safest_pass(model, state, who, mate)
            value *= 1.0 - 0.8 * risk
            if value > most:
                best, best_move, most = mate, move, value
    return best, best_move, most if best != NOBODY else 0.0
