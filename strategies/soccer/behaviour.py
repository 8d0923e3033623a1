"""The `behaviour` key: a file from `sideline learn`, and who plays from it."""

from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from sim_core.behaviour.file import load_behaviour
from sim_core.behaviour.graph import Behaviour
from sim_core.soccer.team_sheet import Taught
from strategies.bundled import BEHAVIOURS
from strategies.parts import Part
from strategies.text_file import Stamp, stamp_of
from strategies.values import Words

_FILES_KEPT = 4


class Learners(IntEnum):
    BALL = 0  # whoever has it
    ALL = 1  # each as a separate agent


LearnersWord = Annotated[Learners, Words.of(Learners)]


class LearnedBehaviour(Part):
    file: str  # a bundled name, or a path from the strategy's folder
    players: LearnersWord = Learners.BALL
    rewards: bool = False


def compile_behaviour(key: LearnedBehaviour) -> Taught:
    behaviour = read_behaviour(BEHAVIOURS.find(key.file))
    return Taught(behaviour, all_players=key.players == Learners.ALL, rewards=key.rewards)


def read_behaviour(path: Path) -> Behaviour:
    """Raises a BehaviourError. The designer checks a strategy at each edit, so files are kept."""
    if (stamp := stamp_of(path)) is None:
        return load_behaviour(path)  # which says what is wrong
    return _read(path.resolve(), stamp)


@lru_cache(_FILES_KEPT)
def _read(path: Path, _stamp: Stamp) -> Behaviour:
    return load_behaviour(path)
