"""Open play, as each team thinks about it: who goes for the ball, and where the rest stand."""

from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.physics.constants import DT
from sim_core.piloting import is_steered
from sim_core.recording.frames import AWAY, HOME, NOBODY, Stance
from sim_core.running import pull_up
from sim_core.soccer.challenges import consider_tackle
from sim_core.soccer.corners import corner_is_coming, crowd_the_goalmouth
from sim_core.soccer.keeping import keep_goal
from sim_core.soccer.lookups import (
    in_own_box,
    is_keeper,
    is_playing,
    keeper_of,
    members,
    nearest,
    outfield,
    team_of,
)
from sim_core.soccer.marking import choose_presser, guard, press
from sim_core.soccer.plays import has_part
from sim_core.soccer.possession import let_go, stand_down, update_offside_line
from sim_core.soccer.race import NEVER, ball_at, meeting_time
from sim_core.soccer.state import PLAYERS, TEAM_SIZE, Choice, Model, State, Task
from sim_core.soccer.supporting import support

RACE_TICKS, SHAPE_TICKS = 5, 10
FOCUS_FOLLOWS = 1.0 - 0.5 ** (RACE_TICKS * DT / 0.55)  # a half-life of 0.55 s
LOOKS_AHEAD_S = 1.6
EASY_EFFORT = 0.4
CONTESTED_S = 0.55  # an opponent this near in time makes him hurry
CHALLENGES_S = 0.3  # behind the winner of the race, he still goes
RECEIVER_S = 0.35  # by which a team-mate must be sooner, to take a pass meant for another
KEEPER_SURE_S = 0.25  # by which he must be first, to leave his goal
LOST_BEYOND = 5.0  # m from the holder to the ball
COVERS_WITHIN, COVER_BEHIND = 31.0, 2.2  # m from goal, and behind the ball
NICKS_WITHIN = 7.0  # m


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
        follow_focus(state, 0.6 * ball.x, 0.0)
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
    x, y, _ = ball_at(state, min(max(soonest, state.time + 0.6), state.time + LOOKS_AHEAD_S))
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
    reaction = model.tuning.reaction * (0.3 if expected else 1.0)
    delay = max(0.0, possession.touched_at + reaction - state.time)
    return meeting_time(model, state, who, delay, 1.0)


@kernel
def _quickest(state: State, team: int) -> int:
    best, least = keeper_of(team), 2.0 * NEVER
    for who in members(team):
        player = state.players[who]
        time = player.arrival - 0.12 * (player.task == Task.CHASE) + KEEPER_SURE_S * is_keeper(who)
        if who == state.possession.receiver:
            time -= 3.0 * RECEIVER_S
        elif who == state.possession.last_touch and state.holder == NOBODY:
            time += RECEIVER_S * (1.0 + 4.0 * (state.possession.receiver != NOBODY))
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
        exposed = length(x - body.x - body.vx * seconds, y - body.y - body.vy * seconds) > 1.1
        return exposed and player.arrival < rival - 0.05
    if is_keeper(who) and who != state.possession.receiver:
        x, y, _ = ball_at(state, player.arrival)
        sure = KEEPER_SURE_S * (0.0 if in_own_box(model, state, who, x, y) else 2.0)
        fast_shot = state.shot.pending and length(state.ball.vx, state.ball.vy) > 11.0
        return player.arrival < rival - sure and not fast_shot
    reacted = state.time >= state.possession.touched_at + 0.7 * model.tuning.reaction
    ours = who == state.possession.receiver
    return ours or (reacted and player.arrival < rival + CHALLENGES_S)


@kernel
def _send(model: Model, state: State, who: int, rival: float) -> None:
    player = state.players[who]
    player.task = Task.CHASE
    decided = player.intent.choice != Choice.UNDECIDED
    if who == state.holder:
        # He keeps to the touch that he planned, unless he cannot make it or the ball would go out.
        if player.arrival < NEVER and (
            player.arrival > player.meets_at + 0.1 or player.meets_at == 0.0
        ):
            player.meets_at = player.arrival
        if state.forecast.in_play < len(state.forecast.x) and not decided:
            player.meets_at = min(player.meets_at, max(player.arrival, state.time + 0.25))
        player.meets_at = max(player.meets_at, player.last_touch + 0.3)
        return
    if decided and state.time < player.meets_at < player.arrival + 0.25:
        return
    easy = meeting_time(model, state, who, 0.0, EASY_EFFORT)
    running_away = state.possession.delivery > 7 and easy > player.arrival + 0.6
    hurried = rival < easy + CONTESTED_S or running_away or easy > player.arrival + 1.6
    player.meets_at = player.arrival if hurried else easy
    if player.meets_at > state.time + 0.7:
        player.intent.choice = Choice.UNDECIDED


@kernel
def _give_up(state: State, who: int) -> None:
    if state.players[who].task == Task.CHASE:
        stand_down(state, who)
        if not has_part(state, who):
            pull_up(state.players[who].legs, state.bodies[who])


@kernel
def take_positions(model: Model, state: State, team: int) -> None:
    update_offside_line(state, team)
    keeper = keeper_of(team)
    if keeper != state.holder and not has_part(state, keeper):
        keep_goal(model, state, keeper)
    if corner_is_coming(state):
        crowd_the_goalmouth(model, state, team)
        return
    if team != state.possession.team:
        _defend(model, state, team)
        return
    for who in outfield(team):
        if has_part(state, who):
            turn_toward(state.bodies[who], state.ball.x, state.ball.y, 1.2)
        elif is_playing(state, who) and who != state.holder:
            support(model, state, who, SHAPE_TICKS * DT)


@kernel
def _defend(model: Model, state: State, team: int) -> None:
    man = state.possession.receiver if state.holder == NOBODY else state.holder
    presser, cover, taken = NOBODY, NOBODY, 0
    if man != NOBODY and team_of(man) != team:
        when = state.time + 0.45 if man == state.holder else state.players[man].meets_at
        x, y, _ = ball_at(state, when)
        if state.in_hands:
            x, y = state.ball.x, state.ball.y
        presser, taken = choose_presser(model, state, team, x, y), 1 << man
        press(model, state, presser, man, x, y)
        cover = _send_cover(model, state, presser, man, (x, y))
    busy = 0  # a bit for each defender
    for who in outfield(team):
        in_wall = state.players[who].stance == Stance.WALL
        if who == presser or who == cover or in_wall or not is_playing(state, who):
            busy |= 1 << who
    # The first to choose has the pick of the men, so the order must favour neither flank.
    for _ in outfield(team):
        marker = _next_to_mark(state, team, busy)
        if marker != NOBODY:
            taken = guard(model, state, marker, taken)
            busy |= 1 << marker


@kernel
def _next_to_mark(state: State, team: int, busy: int) -> int:
    """Of those who are not `busy`, the deepest."""
    found, least = NOBODY, 1e18
    for who in outfield(team):
        depth = state.bodies[who].x * state.teams[team].attacks
        if depth < least and not busy >> who & 1:
            found, least = who, depth
    return found


@kernel
def _send_cover(model: Model, state: State, presser: int, man: int, at: tuple[float, float]) -> int:
    """Near the goal, a second man blocks the way there. Returns him, or NOBODY."""
    team = team_of(presser)
    goal_x = -state.teams[team].attacks * model.pitch.half_length
    if (
        length(goal_x - at[0], at[1]) > COVERS_WITHIN * model.scale
        or model.laws.starters < TEAM_SIZE
    ):
        return NOBODY
    way_x, way_y = unit(goal_x - at[0], -at[1])
    x, y = at[0] + COVER_BEHIND * way_x, at[1] + COVER_BEHIND * way_y
    cover = nearest(state, outfield(team), x, y, presser)
    press(model, state, cover, man, x, y)
    return cover


@kernel
def consider_tackles(model: Model, state: State) -> None:
    holder, ball = state.holder, state.ball
    if holder == NOBODY or state.in_hands:
        return
    for who in outfield(1 - team_of(holder)):
        near = distance_to(state.bodies[who], ball.x, ball.y) < 3.0
        free = state.players[who].task == Task.NONE and not is_steered(state.pilot, who)
        if near and free and is_playing(state, who):
            consider_tackle(model, state, who, RACE_TICKS * DT)
