"""Where a learned team's decisions came from."""

from collections.abc import Mapping
from dataclasses import dataclass

from sim_core.behaviour.advice import Source
from sim_core.behaviour.situations import LEVELS, Level
from sim_core.soccer.learned.records import Pupils, Tally


@dataclass(frozen=True)
class Counts:
    """Keepers, restarts, headers and drawn plays are never put to the graph, nor counted."""

    taken: Mapping[tuple[Source, Level], int]  # carried out as the graph advised
    unknown: int  # left to the built-in player, for want of advice
    unfit: int  # left to him because the advice could not be carried out

    @property
    def total(self) -> int:
        return sum(self.taken.values()) + self.unknown + self.unfit

    @property
    def learned_share(self) -> float:
        return sum(self.taken.values()) / max(self.total, 1)


@dataclass(frozen=True)
class Decisions:
    on_ball: Counts
    off_ball: Counts


def decisions_of(team: Pupils) -> Decisions:
    return Decisions(_counts(team.on_ball), _counts(team.off_ball))


def _counts(tally: Tally) -> Counts:
    taken = {
        (Source(place // LEVELS), Level(place % LEVELS)): int(count)
        for place, count in enumerate(tally.taken)
        if count
    }
    return Counts(taken, int(tally.unknown), int(tally.unfit))
