"""Small questions about the state, asked all over."""

from sim_core.geometry import clamp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, stretch_to
from sim_core.recording.frames import NOBODY, OFFICIALS
from sim_core.soccer.pitch import in_box
from sim_core.soccer.reach import reach_of
from sim_core.soccer.state import PLAYERS, TEAM_SIZE, Leaving, Model, State
from sim_core.soccer.team_sheet import Rating, Tactics


@kernel
def team_of(who: int) -> int:
    return who // TEAM_SIZE if who < PLAYERS else OFFICIALS


@kernel
def keeper_of(team: int) -> int:
    return team * TEAM_SIZE


@kernel
def is_keeper(who: int) -> bool:
    return who % TEAM_SIZE == 0 and who < PLAYERS


@kernel
def members(team: int) -> range:
    return range(team * TEAM_SIZE, (team + 1) * TEAM_SIZE)


@kernel
def outfield(team: int) -> range:
    return range(team * TEAM_SIZE + 1, (team + 1) * TEAM_SIZE)


@kernel
def is_playing(state: State, who: int) -> bool:
    return state.bodies[who].present and state.players[who].leaving == Leaving.STAYS


@kernel
def count_playing(state: State, among: range) -> int:
    playing = 0
    for who in among:
        playing += is_playing(state, who)
    return playing


@kernel
def rating_of(model: Model, state: State, who: int) -> Rating:
    return model.ratings[state.players[who].person]


@kernel
def tactics_of(model: Model, state: State, team: int) -> Tactics:
    return model.coaching[team].tactics[state.teams[team].game_plan]


@kernel
def way_of(state: State, who: int) -> float:
    """+1 or -1: the sign of x at the goal that he attacks."""
    return state.teams[team_of(who)].attacks


@kernel
def target_of(model: Model, state: State, who: int) -> float:
    """The x of the goal that he attacks."""
    return way_of(state, who) * model.pitch.half_length


@kernel
def own_goal_of(model: Model, state: State, who: int) -> float:
    return -way_of(state, who) * model.pitch.half_length


@kernel
def man_on_ball(state: State) -> int:
    """Who has it or is about to receive it, or NOBODY."""
    return state.possession.receiver if state.holder == NOBODY else state.holder


@kernel
def is_back_pass(state: State, keeper: int) -> bool:
    possession = state.possession
    return possession.back_pass and team_of(possession.last_touch) == team_of(keeper)


@kernel
def nearest(state: State, among: range, x: float, y: float, excluded: int) -> int:
    found, least = among.start, 1e18
    for who in among:
        body = state.bodies[who]
        squared = (body.x - x) ** 2 + (body.y - y) ** 2
        if squared < least and who != excluded and is_playing(state, who):
            found, least = who, squared
    return found


@kernel
def room_at(state: State, team: int, x: float, y: float) -> float:
    """Metres from (x, y) to the nearest opponent of `team`."""
    return distance_to(state.bodies[nearest(state, members(1 - team), x, y, NOBODY)], x, y)


@kernel
def in_own_box(model: Model, state: State, who: int, x: float, y: float) -> bool:
    return in_box(model.pitch, -way_of(state, who) * x, y)


@kernel
def on_pitch(model: Model, x: float, y: float, margin: float) -> tuple[float, float]:
    max_x, max_y = model.pitch.half_length - margin, model.pitch.half_width - margin
    return clamp(x, -max_x, max_x), clamp(y, -max_y, max_y)


@kernel
def stretch_for_ball(model: Model, state: State, who: int, move: int) -> float:
    """How far he must reach for the ball with that move, where 1 is as far as he can."""
    body, ball = state.bodies[who], state.ball
    reach = reach_of(move, rating_of(model, state, who).height, ball.z - body.z)
    return stretch_to(body, ball.x, ball.y, reach)
