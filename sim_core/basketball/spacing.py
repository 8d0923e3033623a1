"""Where an attacker goes when no play tells him: an open spot, away from his team-mates."""

from sim_core.basketball.lookups import members, team_of
from sim_core.basketball.state import Model, State
from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to
from sim_core.running import go

# (Metres short of the hoop, y): top, slots, wings, corners, and the two spots by the end line.
SPOTS = (
    (8.0, 0.0),
    (7.3, 3.3),
    (7.3, -3.3),
    (5.1, 5.9),
    (5.1, -5.9),
    (-0.3, 7.1),
    (-0.3, -7.1),
    (-0.1, 3.0),
    (-0.1, -3.0),
)
INSIDE_SPOTS = 2
ROOM_ENOUGH = 4.6  # m from a team-mate
WALK_COST = 0.3  # of room, for each metre to go
STAYS_PUT = 0.8  # m of room that a new spot must gain
PACE, FAR_PACE = 2.8, 4.6  # m/s


@kernel
def keep_spaced(model: Model, state: State, who: int) -> None:
    body, attacks = state.bodies[who], state.teams[team_of(who)].attacks
    best_x, best_y, best = body.x, body.y, -1e9
    for index, (short, spot_y) in enumerate(SPOTS):
        x, y = attacks * (model.court.hoop_x - short), spot_y
        worth = _room_at(state, who, x, y) - WALK_COST * distance_to(body, x, y)
        if index >= len(SPOTS) - INSIDE_SPOTS:
            worth += 4.0 * (0.3 - state.ratings[who].three)
        if length(x - body.goal_x, y - body.goal_y) < 0.1:
            worth += STAYS_PUT
        if worth > best:
            best_x, best_y, best = x, y, worth
    far = distance_to(body, best_x, best_y) > 7.0
    go(state.players[who].legs, best_x, best_y, FAR_PACE if far else PACE)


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
