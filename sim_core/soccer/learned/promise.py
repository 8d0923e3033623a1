"""With rewards, a player weighs several pieces of advice, and takes the most promising.

The graph knows what the ball is worth in each place, from the goals that followed. Only he can see
whether it would get there: his teacher's long passes paid because he played them when they were on.
"""

from sim_core.behaviour.graph import Behaviour, worth_at
from sim_core.kernel import kernel
from sim_core.soccer.learned.viewing import in_view
from sim_core.soccer.lookups import team_of
from sim_core.soccer.state import Model, State

NO_PROMISE = -1.0  # goals: less than any
ROOM_ON_WINNING_IT = 5.0  # m


@kernel
def promise_of(
    model: Model,
    state: State,
    who: int,
    behaviour: Behaviour,
    odds: float,
    to: tuple[float, float],
    room: float,
) -> float:
    """In goals, of a pass or a carry that has those odds of ending at `to` with so much room."""
    x, y = in_view(model, state, who, to[0], to[1])
    kept = worth_at(behaviour, x, y, room / model.scale)
    return odds * kept - (1.0 - odds) * worth_at(behaviour, -x, -y, ROOM_ON_WINNING_IT)


@kernel
def is_best_so_far(state: State, who: int, promise: float) -> bool:
    """Without rewards he takes the first advice that fits, whatever it promises."""
    pupils = state.learning.teams[team_of(who)]
    if pupils.memory.rewards and promise <= pupils.promise:
        return False
    pupils.promise = promise
    return True
