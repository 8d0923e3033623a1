"""The part of a sport's journal that does not depend on the sport: who is who, and their moves."""

from collections.abc import Sequence
from typing import Protocol

from sim_core.kernel import kernel
from sim_core.physics.ball import Ball
from sim_core.recording.frames import NOBODY
from sim_core.recording.tape import Journal
from sim_core.recording.telling import Announcement, retract, tell


class AnyPlayer(Protocol):
    person: int
    announcement: Announcement


class AnyState(Protocol):
    """What the State of every sport has."""

    time: float
    ball: Ball
    journal: Journal

    @property
    def players(self) -> Sequence[AnyPlayer]: ...


@kernel
def person_of(state: AnyState, who: int) -> int:
    return NOBODY if who == NOBODY else state.players[who].person


@kernel
def last_row(state: AnyState) -> int:
    return state.journal.total - 1


@kernel
def announce(
    state: AnyState, who: int, move: int, hand: int, when: float, where: tuple[float, float, float]
) -> None:
    tell(state.players[who].announcement, state.time, move, hand, when, where)


@kernel
def announce_touch(state: AnyState, who: int, move: int, hand: int) -> None:
    announce(state, who, move, hand, state.time, (state.ball.x, state.ball.y, state.ball.z))


@kernel
def withdraw(state: AnyState, who: int) -> None:
    retract(state.players[who].announcement, state.time)
