"""All that a soccer match needs to know of one team."""

import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from sim_core.behaviour.graph import Behaviour
from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.playbook import Playbook
from sim_core.recording.header import Person, Side
from sim_core.records import Record

SQUAD = 16  # the starters in role order, the goalkeeper first; then outfield substitutes


class Rating(Record):
    """Skills run from 0 to 1, where 0.5 is an average professional."""

    height: float = 1.82  # m
    left_footed: bool
    number: int  # on his shirt
    speed: float = 0.5
    stamina: float = 0.5
    passing: float = 0.5
    control: float = 0.5  # the first touch
    dribbling: float = 0.5
    shooting: float = 0.5
    tackling: float = 0.5
    heading: float = 0.5
    keeping: float = 0.5


class Slot(Record):
    """A role's place within the team's block."""

    depth: float  # 0 on the back line, 1 on the front line
    side: float  # -1 on the block's right edge, +1 on its left


class Tactics(Record):
    """Each dial runs from 0 to 1, where 0.5 is an ordinary team's."""

    with_ball: Annotated[list[Slot], MAX_ROLES]  # by role; the goalkeeper's is not used
    without_ball: Annotated[list[Slot], MAX_ROLES]
    line_height: float = 0.5
    width: float = 0.5
    compactness: float = 0.5
    pressing: float = 0.5
    marking: float = 0.5  # 0 holds zones, 1 follows men
    tempo: float = 0.5
    directness: float = 0.5


@dataclass(frozen=True, eq=False)
class Taught:
    """A learned behaviour, and how a team uses it."""

    behaviour: Behaviour
    all_players: bool = False  # or only whoever has the ball
    rewards: bool = False

    @cached_property
    def key(self) -> int:
        """Stands for the behaviour in a Model, which cannot hold its arrays. Never 0."""
        return 1 + zlib.crc32(b"".join(array.tobytes() for array in self.behaviour))


@dataclass(frozen=True)
class TeamSheet:
    side: Side
    change: Side  # the same, in the kit worn when the shirts clash
    starters: int  # 11, or 5
    people: tuple[Person, ...]  # SQUAD of them, or just the starters in five-a-side; team 0
    ratings: tuple[Rating, ...]
    playbook: Playbook
    tactics: Tactics
    phase_tactics: tuple[Tactics, ...] = ()  # in each of the strategy's phases
    taught: Taught | None = None
