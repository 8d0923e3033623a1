"""All that a match needs to know of one team."""

from dataclasses import dataclass

from sim_core.basketball.marking import DefenceTable
from sim_core.basketball.rating import Rating
from sim_core.planning.playbook import Allocation, Playbook
from sim_core.recording.header import Person, Side


@dataclass(frozen=True)
class TeamSheet:
    side: Side
    people: tuple[Person, ...]  # five, in role order, all with team 0
    ratings: tuple[Rating, ...]
    playbook: Playbook
    defence: DefenceTable
    marking: Allocation  # how the defenders choose their men
    change_shirt: str  # the kit worn when the shirts clash
    change_trim: str
