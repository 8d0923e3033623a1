"""The holder's own judgement: shoot, drive, post up or pass, against the worth of carrying on.

Everything is in expected points. During a play, a read must also beat a margin that grows with
the strategy's discipline and is infinite at 1.
"""

from sim_core.actions import AT_ONCE, Deed, doing, nth
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.chances import (
    DRIVE_SPEED,
    GATHER_S,
    catch_value,
    drive_value,
    own_shot_value,
    planned_shot_value,
)
from sim_core.basketball.attacking.modes import end_play, set_mode
from sim_core.basketball.attacking.orders import discipline_of
from sim_core.basketball.attacking.posting import back_down, keep_backing_down, post_value
from sim_core.basketball.bench.late_game import holds_ball, is_chasing, worth_of_two
from sim_core.basketball.court import inside_by
from sim_core.basketball.lookups import (
    from_hoop,
    gap_between,
    is_behind_halfway,
    members,
    team_of,
    time_to_shoot,
)
from sim_core.basketball.skills.lanes import safest_pass
from sim_core.basketball.skills.marksmanship import contest_at, finishing_spot
from sim_core.basketball.skills.passing import order_pass
from sim_core.basketball.skills.shooting import WIND_UP_S, order_shot
from sim_core.basketball.state import Model, State
from sim_core.geometry import ramp
from sim_core.kernel import kernel
from sim_core.luck import normal, uniform
from sim_core.physics.body import distance_to, speed_of
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import NOBODY, Move
from sim_core.running import go

NO_TIME_TO_PASS_S = 2.6
BUZZER_S, PATIENT_ABOVE_S = 1.5, 13.0  # on the shot clock
FADES_LATE = 0.7  # an exponent, on the worth of waiting between them
BEST_SHOT = 3.0  # points
WORTH_AT_THE_BUZZER = 0.45
WORTH_WHEN_CHASING = 0.8  # a factor on the worth of waiting
WORTH_OF_HOLDING = 1.75  # for the last shot: only an open lay-up is better
EARLY_OFFENCE_S = 6.0  # of a possession, in which the break comes before the coach's set
BREAK_LOYALTY = 0.3  # the share of the margin that holds then
LONGEST_READ_PASS, SAFELY_IN = 16.0, 0.1  # m; and inside the lines
LAST_LOOK_S = 0.2  # before the wind-up
KICK_OUT_GAIN = 0.1
STEPS_IN_FROM, UNGUARDED = 4.6, 0.15  # m from the hoop; the contest at the rim
DRIVE_EFFORT, TAKES_OFF_AT = 0.88, 2.5  # of his top speed; m/s
SHOOTS_AFTER = 0.8  # of the time that a drive takes from a standing start


@kernel
def worth_of_waiting(model: Model, state: State) -> float:
    team = state.possession.team
    if holds_ball(model, state, team):
        return WORTH_OF_HOLDING
    share = ramp(time_to_shoot(state), BUZZER_S, PATIENT_ABOVE_S) ** FADES_LATE
    worth = WORTH_AT_THE_BUZZER + (model.tuning.worth_of_possession - WORTH_AT_THE_BUZZER) * share
    return worth * WORTH_WHEN_CHASING if is_chasing(model, state, team) else worth


@kernel
def loyalty(model: Model, state: State) -> float:
    """What a read must gain, in points, to be worth leaving the coach's plan."""
    discipline = discipline_of(model, state)
    if state.attack.mode == Mode.FREELANCE:
        return 0.0
    if discipline >= 1.0:
        return 1e9
    early = state.clocks.shot > model.rules.shot_clock - EARLY_OFFENCE_S
    share = BREAK_LOYALTY if early else 1.0
    return share * model.tuning.loyalty * discipline / (1.0 - discipline)


@kernel
def make_read(model: Model, state: State, who: int) -> bool:
    """Returns whether he found something to do."""
    margin, player = loyalty(model, state), state.players[who]
    if player.fancied_at != state.carry.since:
        player.fancy, player.fancied_at = normal(player.luck, model.tuning.fancy), state.carry.since
        player.first_step = uniform(player.luck)
    if margin > BEST_SHOT:
        return False
    shot, drive = own_shot_value(model, state, who), drive_value(model, state, who)
    post = post_value(model, state, who) * worth_of_two(model, state, team_of(who))
    bar = worth_of_waiting(model, state) + margin - player.appetite
    if doing(player.hands) == Deed.SHOOT:
        planned = model.tuning.worth_of_post
        if not keep_backing_down(model, state, who):
            planned = planned_shot_value(model, state, who, drive)
        bar, drive, post = planned + KICK_OUT_GAIN + margin, 0.0, 0.0
        if state.attack.mode == Mode.PLAY and _is_bad_shot(model, state, who, planned + margin):
            _leave_plan(state)
            return True
    own = max(shot, drive, post)
    mate, move, feed = _best_feed(model, state, who, max(bar, own))
    if max(own, feed) <= bar:
        return False
    _leave_plan(state)
    player.posts_until = 0.0
    if mate != NOBODY:
        order_pass(state, who, mate, move, AT_ONCE)
    elif shot == own:
        shoot_now(model, state, who)
    elif drive == own:
        drive_to_rim(model, state, who)
    else:
        back_down(model, state, who)
    return True


@kernel
def _leave_plan(state: State) -> None:
    end_play(state, PlayEnd.READ)
    set_mode(state, Mode.FREELANCE)


@kernel
def shoot_now(model: Model, state: State, who: int) -> None:
    body = state.bodies[who]
    x, y = body.x + GATHER_S * body.vx, body.y + GATHER_S * body.vy
    if _can_step_in(model, state, who, x, y):
        drive_to_rim(model, state, who)
        return
    go(state.players[who].legs, x, y, speed_of(body))
    order_shot(state, who, x, y, state.time)


@kernel
def _can_step_in(model: Model, state: State, who: int, x: float, y: float) -> bool:
    """With nobody in the way, a lay-up beats a short shot."""
    near = from_hoop(model, state, who, x, y) < STEPS_IN_FROM
    if not near or time_to_shoot(state) < NO_TIME_TO_PASS_S:
        return False
    rim_x, rim_y = finishing_spot(model, state, who, x, y)
    contest = contest_at(model, state, who, 0.5 * (x + rim_x), 0.5 * (y + rim_y), 0.0)
    return max(contest, contest_at(model, state, who, rim_x, rim_y, 0.0)) < UNGUARDED


@kernel
def drive_to_rim(model: Model, state: State, who: int) -> None:
    body = state.bodies[who]
    x, y = finishing_spot(model, state, who, body.x, body.y)
    go(state.players[who].legs, x, y, DRIVE_EFFORT * body.top_speed)
    nth(state.players[who].legs, 0).exit_speed = TAKES_OFF_AT
    order_shot(state, who, x, y, state.time + SHOOTS_AFTER * distance_to(body, x, y) / DRIVE_SPEED)


@kernel
def _is_bad_shot(model: Model, state: State, who: int, value: float) -> bool:
    imminent = nth(state.players[who].hands, 0).due < state.time + WIND_UP_S + LAST_LOOK_S
    return imminent and value + state.players[who].appetite < worth_of_waiting(model, state)


@kernel
def can_receive(model: Model, state: State, passer: int, mate: int) -> bool:
    body = state.bodies[mate]
    if mate == passer or inside_by(model.court, body.x, body.y) < SAFELY_IN:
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
        value = max(catch_value(model, state, who, mate), post_value(model, state, mate))
        value *= model.tuning.pass_liking
        if value > most:
            move, risk = safest_pass(model, state, who, mate)
            value *= 1.0 - model.tuning.fear_of_steal * risk
            if value > most:
                best, best_move, most = mate, move, value
    return best, best_move, most if best != NOBODY else 0.0
