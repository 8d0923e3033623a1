"""Where both teams stand for a corner, or a free kick that can be put into the box."""

import math

from sim_core.kernel import kernel
from sim_core.recording.frames import NOBODY
from sim_core.soccer.lookups import is_playing, outfield, team_of
from sim_core.soccer.pitch import in_box
from sim_core.soccer.state import TEAM_SIZE, Model, State

# By a player's rank from the front: (m from the goal line, m toward the ball's side). Those ranked
# later stay in the shape.
BOX_PLACES = ((6.5, 2.5), (8.0, -3.5), (10.5, 0.0), (11.5, -6.5), (12.0, 5.0), (19.0, -1.0))
ZONE_PLACES = ((3.0, 4.0), (5.5, 0.0), (5.5, -3.5), (15.0, 1.0))
ATTACK_FANS_OUT, ZONES_FAN_OUT = 1.6, 2.4  # times as wide at a free kick as at a corner
LINE_BEHIND_BALL, LINE_IN_BOX, ONSIDE_BY = 2.0, 1.0, 1.2  # m
NEAR_BOX = 4.0  # m short of it, where a man is still marked
GOAL_SIDE, INSIDE_HIS_MAN = 0.9, 0.92  # m, and a share of his man's y


@kernel
def place_in_box(
    model: Model, state: State, who: int, rank: int, x: float, y: float
) -> tuple[float, float]:
    """Attackers take the danger spots; defenders take a man each, and then the zones."""
    stoppage, pitch = state.stoppage, model.pitch
    way, side = state.teams[stoppage.team].attacks, math.copysign(model.scale, stoppage.y)
    corner = stoppage.x * way > pitch.half_length - pitch.penalty_distance  # or as good as one
    # At a free kick the defence holds a line, which the attackers must stay behind.
    highest = pitch.half_length - pitch.box_depth + LINE_IN_BOX
    line = max(stoppage.x * way + LINE_BEHIND_BALL, highest)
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
