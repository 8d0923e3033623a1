"""The start of a possession: up the court, toward one of the maps that open the playbook."""

import math

from sim_core.basketball.attacking.attack import Mode, SetPiece
from sim_core.basketball.attacking.modes import set_mode
from sim_core.basketball.attacking.orders import TO_GATHER_S, order_is_on, order_of
from sim_core.basketball.attacking.spacing import keep_spaced
from sim_core.basketball.attacking.surveying import bars_of, flip_of, playbook_of, survey
from sim_core.basketball.lookups import STANDING_TURN, in_bounds, member, members, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import TEAM_SIZE, Model, State
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to, turn_toward
from sim_core.planning.matching import fit_map
from sim_core.planning.playbook import Map
from sim_core.planning.repertoire import draw_opening
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go

LANES = (-6.3, -2.6, 2.6, 6.3)  # m across the court, for the four without the ball
FILLS_LANE_BEYOND, LOOKS_AHEAD = 7.0, 4.5  # m along it
ABREAST, CROSSES_BEHIND = 1.3, 0.5  # m, and the share of his pace at which he lets the other by
OFF_CENTRE = 2.0  # m: the ball is on one side
TOP_OF_KEY = 8.4  # m short of the hoop: where the ball goes if no map says otherwise
STEP_BACK, BESIDE_KEY = 0.6, 2.2  # m
EASY_SHARE, EACH_METRE_ADDS = 0.8, 0.02  # of the team's pace
LAST_STEP, CLOSES = 1.6, 0.6  # m/s, and more for each metre to go


@kernel
def choose_opening(model: Model, state: State, holder: int) -> None:
    """The choice of play comes once the team is there."""
    book, opening = playbook_of(model, state), state.attack.opening
    set_mode(state, Mode.GATHER)
    luck = state.teams[state.possession.team].luck
    if order_is_on(model, state, TO_GATHER_S):
        opening.map = order_of(state).map
    else:
        opening.map = draw_opening(book, bars_of(model, state, holder), luck)
    if opening.map >= 0:
        state.attack.side = _choose_side(state, book.maps[opening.map])
        survey(model, state, holder, SetPiece.NONE)
        fit_map(book, opening.map, state.situation, state.scratch, opening)


@kernel
def _choose_side(state: State, drawing: Map) -> float:
    """The side that the ball is on, once it is over halfway. Until then, either."""
    if not drawing.mirrored:
        return 1.0
    team, role = state.teams[state.possession.team], drawing.roles[drawing.ball]
    x, y = team.attacks * state.ball.x, team.attacks * state.ball.y
    if x > 0.0 and min(abs(y), abs(role.y)) > OFF_CENTRE:
        return math.copysign(1.0, y * role.y)
    return 1.0 if chance(team.luck, 0.5) else -1.0


@kernel
def opening_handler(model: Model, state: State) -> int:
    """Who should have the ball in the opening, or NOBODY."""
    team, opening = state.possession.team, state.attack.opening
    if opening.map < 0:
        return NOBODY
    role = model.coaching[team].playbook.maps[opening.map].ball
    return member(team, opening.player_of[role])


@kernel
def ball_spot(model: Model, state: State, holder: int) -> tuple[float, float]:
    """Where the holder should bring the ball."""
    team, opening = state.possession.team, state.attack.opening
    attacks, across = flip_of(state)
    if holder == opening_handler(model, state):
        drawing = model.coaching[team].playbook.maps[opening.map]
        role = drawing.roles[drawing.ball]
        if role.drawn and (role.x > 1.0 or not state.possession.in_frontcourt):
            return in_bounds(model, attacks * role.x, across * role.y)
    y = math.copysign(BESIDE_KEY, state.bodies[holder].y)
    return attacks * (model.court.hoop_x - TOP_OF_KEY - STEP_BACK), y


@kernel
def run_to_opening(model: Model, state: State, pace: float) -> float:
    """Send everyone without the ball to his place. Returns how far the farthest has to go."""
    team, opening = state.possession.team, state.attack.opening
    flip, farthest = flip_of(state), 0.0
    drawing = playbook_of(model, state).maps[max(opening.map, 0)]
    for number in range(TEAM_SIZE):
        who = member(team, opening.player_of[number] if opening.map >= 0 else number)
        body, role = state.bodies[who], drawing.roles[number]
        state.players[who].stance = Stance.FREE
        if who == state.holder or (state.phase == Phase.THROW_IN and who == state.restart.taker):
            continue
        turn_toward(body, state.ball.x, state.ball.y, STANDING_TURN)
        if opening.map >= 0 and role.drawn:
            x, y = in_bounds(model, flip[0] * role.x, flip[1] * role.y)
            away = distance_to(body, x, y)
            # Those with far to go run, and nobody sprints the last steps.
            speed = min(pace * (EASY_SHARE + EACH_METRE_ADDS * away), LAST_STEP + CLOSES * away)
            if (x - body.x) * flip[0] > FILLS_LANE_BEYOND and number != drawing.ball:
                x, y = body.x + flip[0] * LOOKS_AHEAD, flip[1] * _lane_of(drawing, number)
                speed *= CROSSES_BEHIND if _gives_way(state, who, y) else 1.0
            go(state.players[who].legs, x, y, speed)
            farthest = max(farthest, away)
        else:
            keep_spaced(model, state, who)
    return farthest


@kernel
def _lane_of(drawing: Map, number: int) -> float:
    """They come up the court in the order in which they will stand across it, wide of the ball."""
    y, rank = drawing.roles[number].y, 0
    for other in range(TEAM_SIZE):
        if other != number and other != drawing.ball:
            beside = drawing.roles[other].y
            rank += beside < y or (beside == y and other < number)
    return LANES[rank]


@kernel
def _gives_way(state: State, who: int, lane_y: float) -> bool:
    """Two who must change sides would run shoulder to shoulder for good, so one drops back."""
    body, attacks = state.bodies[who], state.teams[team_of(who)].attacks
    for mate in members(team_of(who)):
        other = state.bodies[mate]
        in_the_way = (other.y - body.y) * (lane_y - other.y) > 0.0
        ahead = (other.x - body.x) * attacks > 0.0
        if in_the_way and ahead and distance_to(body, other.x, other.y) < ABREAST:
            return True
    return False
