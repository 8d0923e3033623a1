"""Where the other nine stand for a free throw."""

from sim_core.basketball.attacking.inbounding import JOG, WALK
from sim_core.basketball.lookups import members, team_of
from sim_core.basketball.state import PLAYERS, Model, State
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.frames import Stance
from sim_core.running import go

ON_SPOT, JOGS_BEYOND = 0.4, 6.0  # m
FACES_LANE = 0.5  # m/s, up to which he does
# Free-throw places as (metres from the end line, side of the lane); then two places behind the
# arc as (metres from the end line, y). The defence has the spaces nearest the basket.
DEFENDERS_LANE = ((2.6, 1.0), (2.6, -1.0), (4.5, 1.0))
ATTACKERS_LANE = ((3.55, 1.0), (3.55, -1.0))
DEFENDERS_BACK = ((8.9, -3.2), (8.6, 4.2))
ATTACKERS_BACK = ((10.6, 2.4), (10.9, -1.8))
OFF_THE_LANE = 0.38  # m
CLEAR_DEPTH, CLEAR_SPACING = 10.4, 1.2  # m: for a technical, all wait in a row behind the arc


@kernel
def line_the_lane(model: Model, state: State) -> bool:
    """The tallest take the lane. Returns whether all are in place."""
    shooter, court = state.restart.taker, model.court
    attacks, lined_up = state.teams[team_of(shooter)].attacks, True
    for who in range(PLAYERS):
        body = state.bodies[who]
        state.players[who].stance = Stance.FREE
        if who == shooter or not body.present:
            continue
        depth, y = _free_throw_place(model, state, who, shooter)
        x = attacks * (court.half_length - depth)
        away = distance_to(body, x, attacks * y)
        go(state.players[who].legs, x, attacks * y, JOG if away > JOGS_BEYOND else WALK)
        in_lane = depth < court.half_length - court.free_throw_x
        turn_toward(body, x + attacks if in_lane else attacks * court.hoop_x, 0.0, FACES_LANE)
        if in_lane and state.holder == shooter and state.restart.free_throws == 1:
            state.players[who].stance = Stance.READY
        lined_up = lined_up and away < ON_SPOT
    return lined_up


@kernel
def _free_throw_place(model: Model, state: State, who: int, shooter: int) -> tuple[float, float]:
    """Metres from the end line, and y."""
    if state.table.technical.under_way:
        return CLEAR_DEPTH, CLEAR_SPACING * (who - 0.5 * (PLAYERS - 1))
    rank, height = 0, state.ratings[who].height
    for mate in members(team_of(who)):
        other = state.ratings[mate].height
        rank += mate != shooter and (other > height or (other == height and mate > who))
    lane_y = model.court.lane_half_width + OFF_THE_LANE
    if team_of(who) == team_of(shooter):
        if rank >= len(ATTACKERS_LANE):
            return ATTACKERS_BACK[rank - len(ATTACKERS_LANE)]
        depth, side = ATTACKERS_LANE[rank]
    else:
        if rank >= len(DEFENDERS_LANE):
            return DEFENDERS_BACK[rank - len(DEFENDERS_LANE)]
        depth, side = DEFENDERS_LANE[rank]
    return depth, side * lane_y
