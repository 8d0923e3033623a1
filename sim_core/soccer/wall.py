"""The wall at a free kick: it lines up, jumps at a lifted ball, and then breaks up."""

import math

from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import RADIUS, distance_to, is_airborne, jump
from sim_core.recording.frames import NOBODY, Stance
from sim_core.soccer.lookups import count_playing, outfield, rating_of, team_of
from sim_core.soccer.state import TEAM_SIZE, Model, State
from sim_core.soccer.stoppages import needs_wall

CENTRAL = 0.7  # of the box's half width
CENTRAL_WALL, WIDE_WALL = 4, 2  # men
IN_THE_WALL, IN_PLACE_WALL = 0.66, 0.6  # m between its men, and from his place
WALL_OFF_LINE = 0.3  # m, when the goal is nearer than the lawful distance
# The jump.
LIFTED = 2.0  # m/s upward
FIRST_UP_S, NEXT_UP_S, BEATS = 0.08, 0.03, 3  # after the kick; neighbours are a little out of step
TOO_LATE_S = 0.3
LEAST_JUMP, HEADING_ADDS = 0.22, 0.16  # m, from a standstill and with no swing of the arms


@kernel
def wall_size(model: Model, state: State) -> int:
    if not needs_wall(model, state):
        return 0
    central = abs(state.stoppage.y) < CENTRAL * model.pitch.box_half_width
    return max(1, (CENTRAL_WALL if central else WIDE_WALL) * model.laws.starters // TEAM_SIZE)


@kernel
def place_in_wall(state: State, who: int, rank: int, wall: int) -> int:
    """The forwards make the wall. Negative for those who are not in it."""
    return rank - (count_playing(state, outfield(team_of(who))) - wall)


@kernel
def wall_spot(model: Model, state: State, who: int, place: int, wall: int) -> tuple[float, float]:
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
def hold_wall(model: Model, state: State) -> None:
    """Each tick of live play."""
    since = state.time - state.possession.touched_at
    coming = state.possession.restarter != NOBODY and state.ball.vz > LIFTED and since < TOO_LATE_S
    for who in outfield(1 - state.stoppage.team):
        player, body = state.players[who], state.bodies[who]
        if player.stance != Stance.WALL or is_airborne(body):
            continue
        if not coming:
            player.stance = Stance.FREE
        elif since >= FIRST_UP_S + NEXT_UP_S * (who % BEATS):
            jump(body, LEAST_JUMP + HEADING_ADDS * rating_of(model, state, who).heading)
