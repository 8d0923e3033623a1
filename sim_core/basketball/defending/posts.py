"""A defender's post: where the plan wants him, and how badly. Each layer of the defence may
overwrite what the last one wrote."""

from sim_core.basketball.lookups import gap_between, opponents_of
from sim_core.basketball.state import State
from sim_core.geometry import capped
from sim_core.kernel import kernel
from sim_core.recording.frames import NOBODY

# m/s for each metre out of place.
ON_BALL, OFF_BALL = 3.4, 2.0
ANTICIPATION_S = 0.42


@kernel
def post_at(state: State, who: int, x: float, y: float, urgency: float) -> None:
    post = state.players[who].post
    post.x, post.y, post.urgency = x, y, urgency


@kernel
def expected_at(state: State, man: int) -> tuple[float, float]:
    """Where the defence thinks that he is going."""
    body, seen = state.bodies[man], state.players[man]
    return body.x + ANTICIPATION_S * seen.seen_vx, body.y + ANTICIPATION_S * seen.seen_vy


@kernel
def toward(x: float, y: float, to_x: float, to_y: float, metres: float) -> tuple[float, float]:
    """That far from (x, y), and no farther than (to_x, to_y)."""
    dx, dy = capped(to_x - x, to_y - y, metres)
    return x + dx, y + dy


@kernel
def marker_of(state: State, man: int) -> int:
    """His defender: in a zone, where two may have him or none, the nearest of them."""
    found, least = NOBODY, 1e9
    for who in opponents_of(man):
        away = gap_between(state, who, man) + (0.0 if state.players[who].marking == man else 100.0)
        if away < least:
            found, least = who, away
    return found
