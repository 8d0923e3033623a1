"""Who goes for the ball, and when each means to meet it."""

from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to
from sim_core.physics.constants import DT
from sim_core.piloting import is_steered
from sim_core.recording.events import Delivery
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.running import pull_up
from sim_core.soccer.conducting import has_part
from sim_core.soccer.lookups import in_own_box, is_keeper, is_playing, keeper_of, members, team_of
from sim_core.soccer.possession import let_go, stand_down
from sim_core.soccer.race import NEVER, ball_at, meeting_time
from sim_core.soccer.state import PLAYERS, Choice, Model, State, Task

RACE_TICKS = 5
# Where both teams take the play to be.
FOCUS_FOLLOWS = 1.0 - 0.5 ** (RACE_TICKS * DT / 0.55)  # a half-life of 0.55 s
LEAST_AHEAD_S, LOOKS_AHEAD_S = 0.6, 1.6
KEEPER_DRAWS_PLAY = 0.6  # of the way from halfway to the ball in his hands
# Who is quickest.
EXPECTING, SETS_OFF_AT = 0.3, 0.7  # shares of the reaction time
ALREADY_GOING_S = 0.12
RECEIVER_S = 0.35  # by which a team-mate must be sooner, to take a pass meant for another
MEANT_FOR_HIM, PASSER_HOLDS_BACK = 3.0, 4.0  # times that
KEEPER_SURE_S, OUTSIDE_BOX = 0.25, 2.0  # by which he must be first, to leave his goal; a factor
# Whether he goes.
CHALLENGES_S = 0.3  # behind the winner of the race, he still goes
LOST_BEYOND, EXPOSED_BEYOND = 5.0, 1.1  # m from the holder to the ball
NICKS_WITHIN, NICKS_BY_S = 7.0, 0.05  # m from it, and s ahead of him
SAVES_ABOVE = 11.0  # m/s: a keeper does not run at such a shot
# When he meets it.
EASY_EFFORT = 0.4
CONTESTED_S = 0.55  # an opponent this near in time makes him hurry
RUNS_AWAY_S, DAWDLES_S = 0.6, 1.6  # and so does losing this long: on a ball into space, and on any
LATE_BY_S, KEEPS_PLAN_S = 0.1, 0.25  # by which the touch that he planned may be early, and late
RESCUES_IN_S, BETWEEN_TOUCHES_S = 0.25, 0.3  # the least
THINKS_AGAIN_S = 0.7  # with so long to go


@kernel
def follow_focus(state: State, x: float, y: float) -> None:
    state.focus_x += FOCUS_FOLLOWS * (x - state.focus_x)
    state.focus_y += FOCUS_FOLLOWS * (y - state.focus_y)


@kernel
def run_race(model: Model, state: State) -> None:
    """Decide who goes for the ball, and when each will meet it."""
    holder, ball = state.holder, state.ball
    if state.in_hands:
        for who in range(PLAYERS):
            if who != holder:
                _give_up(state, who)
        follow_focus(state, KEEPER_DRAWS_PLAY * ball.x, 0.0)
        return
    if holder != NOBODY and distance_to(state.bodies[holder], ball.x, ball.y) > LOST_BEYOND:
        let_go(state)
    for who in range(PLAYERS):
        state.players[who].arrival = _arrival(model, state, who)
    home, away = _quickest(state, HOME), _quickest(state, AWAY)
    for who in range(PLAYERS):
        if is_steered(state.pilot, who) and who == state.holder:
            continue  # the stick times his touches
        ours, theirs = (home, away) if team_of(who) == HOME else (away, home)
        if who == ours and _goes(model, state, who, state.players[theirs].arrival):
            _send(model, state, who, state.players[theirs].arrival)
        else:
            _give_up(state, who)
    soonest = min(state.players[home].arrival, state.players[away].arrival)
    when = min(max(soonest, state.time + LEAST_AHEAD_S), state.time + LOOKS_AHEAD_S)
    x, y, _ = ball_at(state, when)
    follow_focus(state, x, y)


@kernel
def _arrival(model: Model, state: State, who: int) -> float:
    player, possession, holder = state.players[who], state.possession, state.holder
    barred = who == possession.restarter or (player.offside and who != possession.receiver)
    if barred or player.task > Task.CHASE or not is_playing(state, who):
        return NEVER
    if holder != NOBODY and who != holder:
        near = distance_to(state.bodies[who], state.ball.x, state.ball.y) < NICKS_WITHIN
        if team_of(who) == team_of(holder) or not near:
            return NEVER
    expected = who == possession.receiver or who == possession.last_touch
    reaction = model.tuning.reaction * (EXPECTING if expected else 1.0)
    delay = max(0.0, possession.touched_at + reaction - state.time)
    return meeting_time(model, state, who, delay, 1.0)


@kernel
def _quickest(state: State, team: int) -> int:
    best, least = keeper_of(team), 2.0 * NEVER
    for who in members(team):
        player = state.players[who]
        time = player.arrival - ALREADY_GOING_S * (player.task == Task.CHASE)
        time += KEEPER_SURE_S * is_keeper(who)
        if who == state.possession.receiver:
            time -= MEANT_FOR_HIM * RECEIVER_S
        elif who == state.possession.last_touch and state.holder == NOBODY:
            time += RECEIVER_S * (1.0 + PASSER_HOLDS_BACK * (state.possession.receiver != NOBODY))
        if who == state.holder:
            return who
        if time < least and not (is_steered(state.pilot, who) and state.pilot.leaves_it):
            best, least = who, time
    return best


@kernel
def _goes(model: Model, state: State, who: int, rival: float) -> bool:
    player, holder = state.players[who], state.holder
    if player.task > Task.CHASE:
        return False
    if who == holder:
        return True
    if player.arrival >= NEVER:
        return False
    forecast, theirs = state.forecast, team_of(state.possession.last_touch) != team_of(who)
    going_out = forecast.in_play < len(forecast.x) and not forecast.scores and holder == NOBODY
    if going_out and theirs and rival >= NEVER:
        return False  # he lets it run, since the restart will be his team's
    if holder != NOBODY:  # only for a touch that has got away from its man
        x, y, _ = ball_at(state, player.arrival)
        body, seconds = state.bodies[holder], player.arrival - state.time
        gap = length(x - body.x - body.vx * seconds, y - body.y - body.vy * seconds)
        return gap > EXPOSED_BEYOND and player.arrival < rival - NICKS_BY_S
    if is_keeper(who) and who != state.possession.receiver:
        x, y, _ = ball_at(state, player.arrival)
        sure = KEEPER_SURE_S * (0.0 if in_own_box(model, state, who, x, y) else OUTSIDE_BOX)
        fast_shot = state.shot.pending and length(state.ball.vx, state.ball.vy) > SAVES_ABOVE
        return player.arrival < rival - sure and not fast_shot
    reacted = state.time >= state.possession.touched_at + SETS_OFF_AT * model.tuning.reaction
    ours = who == state.possession.receiver
    return ours or (reacted and player.arrival < rival + CHALLENGES_S)


@kernel
def _send(model: Model, state: State, who: int, rival: float) -> None:
    player = state.players[who]
    player.task = Task.CHASE
    decided = player.intent.choice != Choice.UNDECIDED
    if who == state.holder:
        # He keeps to the touch that he planned, unless he cannot make it or the ball would go out.
        unmet = player.arrival > player.meets_at + LATE_BY_S or player.meets_at == 0.0
        if player.arrival < NEVER and unmet:
            player.meets_at = player.arrival
        if state.forecast.in_play < len(state.forecast.x) and not decided:
            player.meets_at = min(player.meets_at, max(player.arrival, state.time + RESCUES_IN_S))
        player.meets_at = max(player.meets_at, player.last_touch + BETWEEN_TOUCHES_S)
        return
    if decided and state.time < player.meets_at < player.arrival + KEEPS_PLAN_S:
        return
    easy = meeting_time(model, state, who, 0.0, EASY_EFFORT)
    ambitious = state.possession.delivery > Delivery.PENALTY
    running_away = ambitious and easy > player.arrival + RUNS_AWAY_S
    hurried = rival < easy + CONTESTED_S or running_away or easy > player.arrival + DAWDLES_S
    player.meets_at = player.arrival if hurried else easy
    if player.meets_at > state.time + THINKS_AGAIN_S:
        player.intent.choice = Choice.UNDECIDED


@kernel
def _give_up(state: State, who: int) -> None:
    if state.players[who].task == Task.CHASE:
        stand_down(state, who)
        if not has_part(state, who):
            pull_up(state.players[who].legs, state.bodies[who])
