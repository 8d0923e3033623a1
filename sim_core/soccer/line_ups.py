"""Where everyone but the taker stands for a restart."""

import math

from sim_core.actions import nth
from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import RADIUS, distance_to, turn_toward
from sim_core.recording.events import Restart
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go
from sim_core.soccer.celebrating import celebrate
from sim_core.soccer.keeping import keep_goal
from sim_core.soccer.lookups import is_playing, keeper_of, on_pitch, outfield, tactics_of, team_of
from sim_core.soccer.pitch import in_box
from sim_core.soccer.plays import has_part
from sim_core.soccer.shape import INSIDE_LINES, attacking_place, defending_place
from sim_core.soccer.state import SHOOT_OUT, TEAM_SIZE, Model, State
from sim_core.soccer.stoppages import needs_wall

WALK, JOG = 1.5, 3.2  # m/s
HASTE = 1.4 * JOG
LAST_STEP, CLOSES = 0.4, 0.5  # m/s, and more for each metre to go
EARLY_BY_S, LEAST_TIME_S = 2.0, 2.0
WAITING_SHUFFLE = 0.9  # m/s up to which he faces the ball
IN_PLACE, IN_PLACE_DRILLED, IN_PLACE_TO_WATCH = 7.5, 1.0, 10.0  # m
IN_PLACE_KEEPER, IN_PLACE_WALL = 0.4, 0.6  # m

# The laws' distances, and the margins on them.
THROW_IN_DISTANCE = 2.5  # m that opponents keep
ROOM_FOR_THROWER, ROOM_FOR_KICKER = 5.0, 2.5  # m that his own side keeps
EXTRA_STEP, SHORT_OF_LINE = 0.6, 0.8  # m
REFEREE_ALLOWS, ON_GOAL_LINE = 0.7, 1.0  # m

KICK_OFF_FRONT, KICK_OFF_LENGTH = 1.0, 24.0  # m from halfway to the forwards, and on to the backs
THROW_IN_DRAWS, THROW_IN_PULL = 30.0, 0.55  # those within so many m, by up to this share
THROW_IN_INFIELD = 0.85  # of the thrower's y
KEEPER_OFF_LINE, IDLE_KEEPER_OFF_LINE, KEEPER_SETS_WITHIN = 0.1, 0.5, 1.0  # m, at a penalty
ARM_IN_ARM = 0.8  # m between those who watch a shoot-out

# For a ball into the box, by a player's rank from the front: (m from the goal line, m toward the
# ball's side). Those ranked later stay in the shape.
BOX_PLACES = ((6.5, 2.5), (8.0, -3.5), (10.5, 0.0), (11.5, -6.5), (12.0, 5.0), (19.0, -1.0))
ZONE_PLACES = ((3.0, 4.0), (5.5, 0.0), (5.5, -3.5), (15.0, 1.0))
DELIVERS_WITHIN = 42.0  # m from goal
ATTACK_FANS_OUT, ZONES_FAN_OUT = 1.6, 2.4  # times as wide at a free kick as at a corner
LINE_BEHIND_BALL, LINE_IN_BOX, ONSIDE_BY = 2.0, 1.0, 1.2  # m
NEAR_BOX = 4.0  # m short of it, where a man is still marked
GOAL_SIDE, INSIDE_HIS_MAN = 0.9, 0.92  # m, and a share of his man's y

CENTRAL = 0.7  # of the box's half width
CENTRAL_WALL, WIDE_WALL = 4, 2  # men
IN_THE_WALL = 0.66  # m between its men
WALL_OFF_LINE = 0.3  # m, when the goal is nearer than the lawful distance


@kernel
def line_up(model: Model, state: State) -> bool:
    """Send everyone to his place. Returns whether they are all about there."""
    stoppage, ready = state.stoppage, True
    wall = _wall_size(model, state)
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
            ready = ready and _may_stand(model, state, who) and away < _tolerance(model, state)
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
        x, y = _lawful(model, state, who, x, y)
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
        if not attacking and _place_in_wall(state, who, rank, wall) >= 0:
            return _wall_spot(model, state, who, _place_in_wall(state, who, rank, wall), wall)
        x, y = _in_the_box(model, state, who, rank, x, y)
    if attacking and stoppage.map != NOBODY:
        x, y = _drawn_place(model, state, who, x, y)
    return _lawful(model, state, who, x, y)


@kernel
def _drawn_place(model: Model, state: State, who: int, x: float, y: float) -> tuple[float, float]:
    team, attack = team_of(who), state.attack
    drawing, attacks = (
        model.coaching[team].playbook.maps[state.stoppage.map],
        state.teams[team].attacks,
    )
    for number in range(TEAM_SIZE):
        role = drawing.roles[number]
        if role.drawn and attack.fit.player_of[number] == who % TEAM_SIZE:
            return attacks * role.x, attacks * attack.flip_y * role.y
    return x, y


@kernel
def _in_the_box(
    model: Model, state: State, who: int, rank: int, x: float, y: float
) -> tuple[float, float]:
    """Attackers take the danger spots; defenders take a man each, and then the zones."""
    stoppage, pitch = state.stoppage, model.pitch
    way, side = state.teams[stoppage.team].attacks, math.copysign(model.scale, stoppage.y)
    corner = stoppage.x * way > pitch.half_length - pitch.penalty_distance  # or as good as one
    # At a free kick the defence holds a line, which the attackers must stay behind.
    line = max(
        stoppage.x * way + LINE_BEHIND_BALL, pitch.half_length - pitch.box_depth + LINE_IN_BOX
    )
    if team_of(who) == stoppage.team:
        if rank >= len(BOX_PLACES) * model.laws.starters // TEAM_SIZE:
            return x, y
        depth, aside = BOX_PLACES[rank]
        x = pitch.half_length - depth * math.sqrt(model.scale)
        if corner:
            return way * x, side * aside
        return way * min(x, line - ONSIDE_BY), side * aside * ATTACK_FANS_OUT
    man = _nth_nearest_goal(model, state, rank)
    if man != NOBODY:
        mark = state.bodies[man]
        x = mark.goal_x + GOAL_SIDE * way if corner else way * line
        return x, INSIDE_HIS_MAN * mark.goal_y
    from_the_front = model.laws.starters - 2 - rank  # so that the near post is the first filled
    depth, aside = ZONE_PLACES[from_the_front % len(ZONE_PLACES)]
    x = pitch.half_length - depth * model.scale
    if corner:
        return way * x, side * aside
    return way * min(x, line), side * aside * ZONES_FAN_OUT


@kernel
def _nth_nearest_goal(model: Model, state: State, rank: int) -> int:
    """Of the attackers who are bound for the box; NOBODY if there are not so many."""
    stoppage = state.stoppage
    way, seen = state.teams[stoppage.team].attacks, 0
    for who in outfield(stoppage.team):
        body = state.bodies[who]
        bound_for_box = in_box(model.pitch, way * body.goal_x + NEAR_BOX * model.scale, body.goal_y)
        if bound_for_box and who != stoppage.taker and is_playing(state, who):
            if seen == rank:
                return who
            seen += 1
    return NOBODY


@kernel
def _wall_size(model: Model, state: State) -> int:
    if not needs_wall(model, state):
        return 0
    central = abs(state.stoppage.y) < CENTRAL * model.pitch.box_half_width
    return max(1, (CENTRAL_WALL if central else WIDE_WALL) * model.laws.starters // TEAM_SIZE)


@kernel
def _place_in_wall(state: State, who: int, rank: int, wall: int) -> int:
    """The forwards make the wall. Negative for those who are not in it."""
    playing = 0
    for mate in outfield(team_of(who)):
        playing += is_playing(state, mate)
    return rank - (playing - wall)


@kernel
def _wall_spot(model: Model, state: State, who: int, place: int, wall: int) -> tuple[float, float]:
    """Across the line to the near half of the goal."""
    stoppage, pitch = state.stoppage, model.pitch
    goal_x = state.teams[stoppage.team].attacks * pitch.half_length
    post_y = math.copysign(0.5 * pitch.goal_half_width, stoppage.y)
    way_x, way_y = unit(goal_x - stoppage.x, post_y - stoppage.y)
    to_goal = length(goal_x - stoppage.x, post_y - stoppage.y)
    out = min(pitch.circle_radius + RADIUS, to_goal - WALL_OFF_LINE)
    aside = (place - 0.5 * (wall - 1)) * IN_THE_WALL
    x, y = stoppage.x + out * way_x - aside * way_y, stoppage.y + out * way_y + aside * way_x
    if distance_to(state.bodies[who], x, y) < IN_PLACE_WALL:
        state.players[who].stance = Stance.WALL
    return x, y


@kernel
def _keeps_away(model: Model, state: State, who: int) -> float:
    """How far he must stay from the ball."""
    kind = state.stoppage.kind
    if team_of(who) == state.stoppage.team and kind != Restart.PENALTY:
        return ROOM_FOR_THROWER if kind == Restart.THROW_IN else ROOM_FOR_KICKER
    # Five-a-side has one distance for every restart, as futsal does.
    close = kind == Restart.THROW_IN and model.laws.starters == TEAM_SIZE
    return THROW_IN_DISTANCE if close else model.pitch.circle_radius + EXTRA_STEP


@kernel
def _lawful(model: Model, state: State, who: int, x: float, y: float) -> tuple[float, float]:
    stoppage, pitch = state.stoppage, model.pitch
    way, edge = (
        state.teams[stoppage.team].attacks,
        pitch.half_length - pitch.box_depth - SHORT_OF_LINE,
    )
    if stoppage.kind == Restart.PENALTY:
        x = way * min(x * way, edge)
    elif stoppage.kind == Restart.GOAL_KICK and team_of(who) != stoppage.team:
        x = way * max(x * way, -edge)
    elif stoppage.kind == Restart.KICK_OFF:
        attacks = state.teams[team_of(who)].attacks
        x = attacks * min(x * attacks, -SHORT_OF_LINE)
    x, y = on_pitch(model, x, y, INSIDE_LINES)
    distance = _keeps_away(model, state, who)
    if length(x - stoppage.x, y - stoppage.y) < distance:
        way_x, way_y = unit(x - stoppage.x, y - stoppage.y)
        x, y = stoppage.x + distance * way_x, stoppage.y + distance * way_y
        return on_pitch(model, x, y, KEEPER_OFF_LINE)  # the goal line is far enough
    return x, y


@kernel
def _may_stand(model: Model, state: State, who: int) -> bool:
    """Whether the referee would let the restart be taken with him where he is."""
    stoppage, body = state.stoppage, state.bodies[who]
    if stoppage.kind == Restart.KICK_OFF and body.x * state.teams[team_of(who)].attacks > 0.0:
        return False
    if stoppage.kind == Restart.PENALTY and in_box(model.pitch, abs(body.x), body.y):
        return False
    on_goal_line = abs(body.x) > model.pitch.half_length - ON_GOAL_LINE
    least = _keeps_away(model, state, who) - REFEREE_ALLOWS
    far_enough = distance_to(body, stoppage.x, stoppage.y) > least
    return far_enough or on_goal_line or team_of(who) == stoppage.team
