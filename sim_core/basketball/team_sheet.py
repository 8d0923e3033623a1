"""All that a match needs to know of one team."""

from dataclasses import dataclass

from sim_core.basketball.defending.defence_plan import DefencePlan
from sim_core.basketball.rating import Rating
from sim_core.planning.playbook import Playbook
from sim_core.recording.header import Person, Side

SQUAD = 15  # the most that a team may dress


@dataclass(frozen=True)
class TeamSheet:
    side: Side
    people: tuple[Person, ...]  # the five starters in role order, then the bench; all of team 0
    ratings: tuple[Rating, ...]
    playbook: Playbook
    defences: tuple[DefencePlan, ...]  # by the strategy's phase
    change_shirt: str  # the kit worn when the shirts clash
    change_trim: str
