"""Small questions about the state, asked all over."""

from sim_core.actions import nth
from sim_core.anatomy import reach_at
from sim_core.basketball.court import BALL_RADIUS
from sim_core.basketball.defending.defence_plan import DefencePlan
from sim_core.basketball.state import PLAYERS, TEAM_SIZE, Model, State
from sim_core.geometry import clamp, length
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, stretch_to
from sim_core.recording.frames import NOBODY, OFFICIALS, Hand

LINE_MARGIN = 0.35  # m that a player keeps from the boundary
HALFWAY_MARGIN = 0.9  # m that he keeps from the halfway line, once over it
STANDING_TURN = 0.8  # m/s up to which a man who is taking his place faces what he watches


@kernel
def team_of(who: int) -> int:
    return who // TEAM_SIZE if who < PLAYERS else OFFICIALS


@kernel
def member(team: int, place: int) -> int:
    return team * TEAM_SIZE + place


@kernel
def members(team: int) -> range:
    return range(team * TEAM_SIZE, (team + 1) * TEAM_SIZE)


@kernel
def opponents_of(who: int) -> range:
    return members(1 - team_of(who))


@kernel
def target_of(model: Model, state: State, who: int) -> float:
    """The x of the hoop that he attacks."""
    return model.court.hoop_x * state.teams[team_of(who)].attacks


@kernel
def from_hoop(model: Model, state: State, who: int, x: float, y: float) -> float:
    """Metres from (x, y) to the hoop that he attacks."""
    return length(x - target_of(model, state, who), y)


@kernel
def gap_between(state: State, one: int, other: int) -> float:
    """Metres, centre to centre."""
    return distance_to(state.bodies[one], state.bodies[other].x, state.bodies[other].y)


@kernel
def nearest(state: State, among: range, x: float, y: float, excluded: int) -> int:
    found, least = NOBODY, 1e9
    for who in among:
        distance = distance_to(state.bodies[who], x, y)
        if distance < least and who != excluded:
            found, least = who, distance
    return found


@kernel
def stretch_for_ball(model: Model, state: State, who: int) -> float:
    """How far he must reach for the ball, where 1 is as far as he can."""
    body, ball = state.bodies[who], state.ball
    reach = reach_at(state.ratings[who].height, ball.z - body.z, BALL_RADIUS)
    return stretch_to(body, ball.x, ball.y, reach)


@kernel
def strong_hand(state: State, who: int) -> int:
    return Hand.LEFT.value if state.ratings[who].left_handed else Hand.RIGHT.value


@kernel
def side_of(hand: int) -> float:
    """+1 on his left, -1 on his right."""
    return 1.0 if hand == Hand.LEFT else -1.0


@kernel
def is_committed(state: State, who: int) -> bool:
    """Whether his hands have begun something that he cannot take back."""
    hands = state.players[who].hands
    return hands.count > 0 and nth(hands, 0).committed


@kernel
def defence_of(model: Model, state: State, team: int) -> DefencePlan:
    return model.coaching[team].defences[state.teams[team].game_plan]


@kernel
def time_to_shoot(state: State) -> float:
    return min(state.clocks.game, state.clocks.shot)


@kernel
def in_bounds(model: Model, x: float, y: float) -> tuple[float, float]:
    """The nearest place where a player is safely on the court."""
    max_x, max_y = model.court.half_length - LINE_MARGIN, model.court.half_width - LINE_MARGIN
    return clamp(x, -max_x, max_x), clamp(y, -max_y, max_y)


@kernel
def is_behind_halfway(state: State, x: float) -> bool:
    """Whether the team in possession, having crossed, must keep the ball away from `x`."""
    possession = state.possession
    return possession.in_frontcourt and x * state.teams[possession.team].attacks < HALFWAY_MARGIN


@kernel
def hung_for(state: State, who: int) -> float:
    """The seconds until he has fought his way off a screen."""
    return max(0.0, state.players[who].hung_until - state.time)
