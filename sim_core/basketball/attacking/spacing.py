"""Where an attacker goes when no play tells him: an open spot away from his team-mates, the block
if he has a smaller man on him, or back door if he is overplayed."""

import math

from sim_core.actions import Deed, doing
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.posting import post_edge
from sim_core.basketball.defending.posts import marker_of
from sim_core.basketball.lookups import members, target_of, team_of
from sim_core.basketball.skills.marksmanship import finishing_spot
from sim_core.basketball.state import THINK_S, Model, State
from sim_core.geometry import along_segment, length
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to
from sim_core.recording.frames import NOBODY
from sim_core.running import go

# Degrees round the arc from straight on: top, slots and wings. Then the corners and the blocks.
ARC_ANGLES = (0.0, 24.0, -24.0, 50.0, -50.0)
SPOTS = len(ARC_ANGLES) + 4
BEHIND_ARC, BEHIND_CORNER_LINE = 0.5, 0.4  # m
CORNER_DEPTH, BLOCK_DEPTH = 0.0, -0.5  # m past the hoop
DRIFT_RATE, DRIFT_DEGREES, DRIFT_OUT, SAME_SPOT = 0.45, 8.0, 0.6, 0.3  # rad/s, degrees, m, m
OFF_THE_LANE = 0.6  # m
ROOM_ENOUGH = 4.6  # m from a team-mate
WALK_COST = 0.3  # of room, for each metre to go
STAYS_PUT = 0.8  # m of room that a new spot must gain
POOR_SHOOTER, GOES_INSIDE, SEALS = 0.3, 4.0, 2.0  # a rating; and m of room, for each unit of each
PACE, FAR_PACE, CUT_PACE = 2.8, 4.6, 5.2  # m/s
FAR = 7.0  # m
CUTS_FROM, CUT_S = (5.5, 9.0), 1.9  # m from the hoop; how long it lasts
OVERPLAYED = 0.75  # m by which his defender is off the line to the hoop
RIM_IS_FREE = 2.8  # m from the hoop to the nearest other attacker


@kernel
def keep_spaced(model: Model, state: State, who: int) -> None:
    body, player = state.bodies[who], state.players[who]
    _consider_cut(model, state, who)
    if state.time < player.cuts_until:
        x, y = finishing_spot(model, state, who, body.x, body.y)
        go(player.legs, x, y, CUT_PACE)
        return
    best_x, best_y, best = body.x, body.y, -1e9
    for index in range(SPOTS):
        x, y = _spot(model, index, math.sin(DRIFT_RATE * state.time + who))
        x *= state.teams[team_of(who)].attacks
        worth = _room_at(state, who, x, y) - WALK_COST * distance_to(body, x, y)
        if index >= SPOTS - 2:
            worth += GOES_INSIDE * (POOR_SHOOTER - state.ratings[who].three)
            worth += 0.0 if model.unopposed else SEALS * max(0.0, post_edge(state, who))
        if length(x - body.goal_x, y - body.goal_y) < SAME_SPOT:
            worth += STAYS_PUT
        if worth > best:
            best_x, best_y, best = x, y, worth
    go(player.legs, best_x, best_y, FAR_PACE if distance_to(body, best_x, best_y) > FAR else PACE)


@kernel
def _spot(model: Model, index: int, drift: float) -> tuple[float, float]:
    """`drift`, from -1 to 1, keeps him shifting about it."""
    court, side = model.court, 1.0 if index % 2 else -1.0
    if index < len(ARC_ANGLES):
        angle = math.radians(ARC_ANGLES[index] + DRIFT_DEGREES * drift)
        radius = court.three_radius + BEHIND_ARC + DRIFT_OUT * drift * drift
        return court.hoop_x - radius * math.cos(angle), radius * math.sin(angle)
    if index < SPOTS - 2:
        y = side * (court.three_corner_y + BEHIND_CORNER_LINE)
        return court.hoop_x + CORNER_DEPTH + DRIFT_OUT * drift, y
    return court.hoop_x + BLOCK_DEPTH, side * (court.lane_half_width + OFF_THE_LANE)


@kernel
def _consider_cut(model: Model, state: State, who: int) -> None:
    body, player, hoop_x = state.bodies[who], state.players[who], target_of(model, state, who)
    can_be_fed = state.holder != NOBODY and state.possession.in_frontcourt
    if not can_be_fed or not CUTS_FROM[0] < distance_to(body, hoop_x, 0.0) < CUTS_FROM[1]:
        return
    if state.attack.mode != Mode.FREELANCE or doing(state.players[state.holder].hands) != Deed.NONE:
        return
    for mate in members(team_of(who)):
        busy = distance_to(state.bodies[mate], hoop_x, 0.0) < RIM_IS_FREE
        if busy or state.time < state.players[mate].cuts_until:
            return
    marker = state.bodies[marker_of(state, who)]
    gap = along_segment(marker.x - body.x, marker.y - body.y, hoop_x - body.x, -body.y)[1]
    if gap > OVERPLAYED and chance(player.luck, model.tuning.cut_rate * THINK_S):
        player.cuts_until = state.time + CUT_S


@kernel
def _room_at(state: State, who: int, x: float, y: float) -> float:
    room = ROOM_ENOUGH
    for mate in members(team_of(who)):
        body = state.bodies[mate]
        if mate != who:
            room = min(room, length(x - body.goal_x, y - body.goal_y))
        if mate == state.holder:
            room = min(room, distance_to(body, x, y))
    return room
