"""Telling the Recording: events after the fact, and moves before it."""

from sim_core.kernel import kernel
from sim_core.recording.events import Event
from sim_core.recording.frames import NOBODY
from sim_core.recording.telling import tell, write_event
from sim_core.soccer.lookups import team_of
from sim_core.soccer.state import State


@kernel
def note(state: State, kind: int, who: int) -> Event:
    """Write an event at the ball, now, for the caller to add to."""
    event = write_event(state.journal, state.ball, state.time, state.clock.period, kind)
    event.player, event.team = person_of(state, who), NOBODY if who == NOBODY else team_of(who)
    return event


@kernel
def note_for_team(state: State, kind: int, team: int) -> Event:
    event = note(state, kind, NOBODY)
    event.team = team
    return event


@kernel
def person_of(state: State, who: int) -> int:
    return NOBODY if who == NOBODY else state.players[who].person


@kernel
def last_row(state: State) -> int:
    return state.journal.total - 1


@kernel
def announce(
    state: State, who: int, move: int, hand: int, when: float, where: tuple[float, float, float]
) -> None:
    tell(state.players[who].announcement, state.time, move, hand, when, where)


@kernel
def announce_touch(state: State, who: int, move: int, hand: int) -> None:
    announce(state, who, move, hand, state.time, (state.ball.x, state.ball.y, state.ball.z))
