"""A learned team's parts of the Model and of the State."""

from typing import Annotated

from sim_core.behaviour.advice import SOURCES, Advice, Memory
from sim_core.behaviour.lessons import A_SIDE, View
from sim_core.behaviour.situations import LEVELS
from sim_core.records import Record, blank, filled
from sim_core.soccer.team_sheet import Taught

UNTAUGHT = 0


class Schooling(Record):
    behaviour: int  # its key in the match's library, or UNTAUGHT
    all_players: bool
    rewards: bool


class Tally(Record):
    """Of decisions that were put to the graph."""

    taken: Annotated[list[int], SOURCES * LEVELS]  # at source * LEVELS + level
    unknown: int  # it had no advice
    unfit: int  # it had, but none that could be carried out


class Learner(Record):
    """A player off the ball."""

    memory: Memory
    running: bool  # as he was taught
    run_vx: float
    run_vy: float
    place_x: float  # where the tactics would have him go
    place_y: float
    place_speed: float
    placed_at: float  # when they last said so


class Pupils(Record):
    """One team."""

    memory: Memory  # of the man on the ball: it goes with the ball, as a chain of lessons does
    spell_began: float  # of the possession that the memory is of
    promise: float  # goals: of the best advice in the decision under way
    on_ball: Tally
    off_ball: Tally


class Learning(Record):
    learners: Annotated[list[Learner], 2 * A_SIDE]
    teams: Annotated[list[Pupils], 2]
    # Working space.
    seen: View
    advice: Advice


def schooling_for(taught: Taught | None) -> Schooling:
    if taught is None:
        return blank(Schooling)
    return filled(
        Schooling, behaviour=taught.key, all_players=taught.all_players, rewards=taught.rewards
    )


def start_afresh(learning: Learning, team: int) -> None:
    """What they remember is of another behaviour. The tallies go on."""
    learning.teams[team].memory = blank(Memory)
    for who in range(team * A_SIDE, (team + 1) * A_SIDE):
        learning.learners[who] = blank(Learner)
