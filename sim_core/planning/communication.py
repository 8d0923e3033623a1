"""What sets autonomous agents apart from a collective brain (Otranto 3.1.4)."""

from typing import Annotated

from sim_core.kernel import kernel
from sim_core.planning.phases import MAX_PHASES, MAX_SQUAD
from sim_core.records import Record

MAX_VERSIONS = 256


class Version(Record):
    """One player's own idea of a role's path in a transition."""

    agent: int  # his bit
    transition: int
    role: int
    first_leg: int
    leg_count: int


class Communication(Record):
    autonomous: bool  # False: one brain plans for all, and the rest is not used
    delay: float  # s for a call to reach a team-mate, on average
    mishearing: float  # the chance that he takes it for another
    correction: float  # s for which he then runs the wrong thing
    blind_cosine: float  # he does not see what is farther round from straight ahead than this
    agent_count: int
    numbers: Annotated[list[int], MAX_SQUAD]  # the shirts of those with a playbook of their own
    version_count: int
    versions: Annotated[list[Version], MAX_VERSIONS]


@kernel
def agent_bit(communication: Communication, number: int) -> int:
    """What marks the transitions that this shirt does not know, and his versions; or 0."""
    for index in range(communication.agent_count):
        if communication.numbers[index] == number:
            return 1 << (MAX_PHASES + index)
    return 0
