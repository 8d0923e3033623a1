"""Where everyone but the taker stands for a restart."""

from sim_core.actions import nth
from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.events import Restart
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go
from sim_core.soccer.box_places import place_in_box
from sim_core.soccer.celebrating import celebrate
from sim_core.soccer.conducting import has_part
from sim_core.soccer.distances import KEEPER_OFF_LINE, lawful_place, may_stand
from sim_core.soccer.keeping import keep_goal
from sim_core.soccer.lookups import is_playing, keeper_of, outfield, tactics_of, team_of
from sim_core.soccer.shape import attacking_place, defending_place
from sim_core.soccer.state import SHOOT_OUT, TEAM_SIZE, Model, State
from sim_core.soccer.stoppages import needs_wall
from sim_core.soccer.wall import place_in_wall, wall_size, wall_spot

WALK, JOG = 1.5, 3.2  # m/s
HASTE = 1.4 * JOG
LAST_STEP, CLOSES = 0.4, 0.5  # m/s, and more for each metre to go
EARLY_BY_S, LEAST_TIME_S = 2.0, 2.0
WAITING_SHUFFLE = 0.9  # m/s up to which he faces the ball
IN_PLACE, IN_PLACE_DRILLED, IN_PLACE_TO_WATCH, IN_PLACE_KEEPER = 7.5, 1.0, 10.0, 0.4  # m
KICK_OFF_FRONT, KICK_OFF_LENGTH = 1.0, 24.0  # m from halfway to the forwards, and on to the backs
THROW_IN_DRAWS, THROW_IN_PULL = 30.0, 0.55  # those within so many m, by up to this share
THROW_IN_INFIELD = 0.85  # of the thrower's y
DELIVERS_WITHIN = 42.0  # m from goal
IDLE_KEEPER_OFF_LINE, KEEPER_SETS_WITHIN = 0.5, 1.0  # m, at a penalty
ARM_IN_ARM = 0.8  # m between those who watch a shoot-out


@kernel
def line_up(model: Model, state: State) -> bool:
    """Send everyone to his place. Returns whether they are all about there."""
    stoppage, ready = state.stoppage, True
    wall = wall_size(model, state)
    for team in (stoppage.team, 1 - stoppage.team):
        ready = _place_keeper(model, state, keeper_of(team)) and ready
        for who in outfield(team):
            if who == stoppage.taker or not is_playing(state, who) or has_part(state, who):
                continue
            if celebrate(model, state, who):
                ready = False
                continue
            x, y = _place_of(model, state, who, wall)
            body = state.bodies[who]
            away = distance_to(body, x, y)
            go(state.players[who].legs, x, y, _pace(away, stoppage.ready_at - state.time))
            turn_toward(body, stoppage.x, stoppage.y, WAITING_SHUFFLE)
            ready = ready and may_stand(model, state, who) and away < _tolerance(model, state)
    return ready


@kernel
def _pace(away: float, seconds_left: float) -> float:
    """A walk that slows as he arrives, unless that would make him late."""
    hurry = away / max(seconds_left - EARLY_BY_S, LEAST_TIME_S)
    return min(max(hurry, min(WALK, LAST_STEP + CLOSES * away)), HASTE)


@kernel
def _tolerance(model: Model, state: State) -> float:
    kind = state.stoppage.kind
    if state.clock.period == SHOOT_OUT:
        return IN_PLACE_TO_WATCH
    drilled = kind == Restart.PENALTY or state.stoppage.map != NOBODY or needs_wall(model, state)
    return IN_PLACE_DRILLED if drilled or kind == Restart.CORNER else IN_PLACE


@kernel
def _place_keeper(model: Model, state: State, who: int) -> bool:
    stoppage, body, pitch = state.stoppage, state.bodies[who], model.pitch
    if who == stoppage.taker or has_part(state, who):
        return True
    if stoppage.kind != Restart.PENALTY:
        keep_goal(model, state, who)
        place = nth(state.players[who].legs, 0)
        x, y = place.x, place.y
        if team_of(who) == stoppage.team and stoppage.map != NOBODY:
            x, y = _drawn_place(model, state, who, x, y)
        x, y = lawful_place(model, state, who, x, y)
        if length(x - place.x, y - place.y) < IN_PLACE_KEEPER:
            return True
        go(state.players[who].legs, x, y, JOG)
        return distance_to(body, x, y) < IN_PLACE
    x, y = -state.teams[team_of(who)].attacks * (pitch.half_length - KEEPER_OFF_LINE), 0.0
    if team_of(who) == stoppage.team and state.clock.period == SHOOT_OUT:
        x, y = pitch.half_length - IDLE_KEEPER_OFF_LINE, pitch.box_half_width
    go(state.players[who].legs, x, y, JOG)
    turn_toward(body, stoppage.x, stoppage.y, 1.0)
    in_goal = distance_to(body, x, 0.0) < KEEPER_SETS_WITHIN
    state.players[who].stance = Stance.READY if in_goal else Stance.FREE
    return distance_to(body, x, y) < IN_PLACE_KEEPER or team_of(who) == stoppage.team


@kernel
def _rank(model: Model, state: State, who: int, attacking: bool) -> int:
    """Among the outfield players: 0 is the farthest forward in attack, or back in defence."""
    team, rank = team_of(who), 0
    slots = tactics_of(model, state, team).with_ball
    for mate in outfield(team):
        ahead = slots[mate % TEAM_SIZE].depth - slots[who % TEAM_SIZE].depth + 1e-6 * (mate - who)
        counts = is_playing(state, mate) and mate != state.stoppage.taker
        rank += counts and (ahead > 0.0 if attacking else ahead < 0.0)
    return rank


@kernel
def _place_of(model: Model, state: State, who: int, wall: int) -> tuple[float, float]:
    stoppage, team = state.stoppage, team_of(who)
    attacking, way = team == stoppage.team, state.teams[stoppage.team].attacks
    state.players[who].stance = Stance.FREE
    if state.clock.period == SHOOT_OUT:
        return 0.0, (1.0 + ARM_IN_ARM * (who % TEAM_SIZE)) * (1.0 if team else -1.0)
    x, y = attacking_place(model, state, who) if attacking else defending_place(model, state, who)
    goal_x = way * model.pitch.half_length
    in_range = length(goal_x - stoppage.x, stoppage.y) < DELIVERS_WITHIN * model.scale
    if stoppage.kind == Restart.KICK_OFF:
        own = -state.teams[team].attacks
        depth = tactics_of(model, state, team).without_ball[who % TEAM_SIZE].depth
        x = own * (KICK_OFF_FRONT + (1.0 - depth) * KICK_OFF_LENGTH * model.scale)
    elif stoppage.kind == Restart.THROW_IN:
        away = length(x - stoppage.x, y - stoppage.y)
        pull = THROW_IN_PULL * max(0.0, 1.0 - away / (THROW_IN_DRAWS * model.scale))
        pull *= 1.0 if attacking else model.scale  # on a small pitch, the goal is too near to leave
        x, y = x + pull * (stoppage.x - x), y + pull * (THROW_IN_INFIELD * stoppage.y - y)
    elif in_range and stoppage.kind != Restart.PENALTY:
        rank = _rank(model, state, who, attacking)
        if not attacking and place_in_wall(state, who, rank, wall) >= 0:
            return wall_spot(model, state, who, place_in_wall(state, who, rank, wall), wall)
        x, y = place_in_box(model, state, who, rank, x, y)
    if attacking and stoppage.map != NOBODY:
        x, y = _drawn_place(model, state, who, x, y)
    return lawful_place(model, state, who, x, y)


@kernel
def _drawn_place(model: Model, state: State, who: int, x: float, y: float) -> tuple[float, float]:
    team, attack = team_of(who), state.attack
    drawing = model.coaching[team].playbook.maps[state.stoppage.map]
    attacks = state.teams[team].attacks
    for number in range(TEAM_SIZE):
        role = drawing.roles[number]
        if role.drawn and attack.fit.player_of[number] == who % TEAM_SIZE:
            return attacks * role.x, attacks * attack.flip_y * role.y
    return x, y
