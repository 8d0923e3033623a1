"""Writing events. The moves that are told beforehand are in `sim_core.recording.announcing`."""

from sim_core.basketball.lookups import team_of
from sim_core.basketball.state import State
from sim_core.kernel import kernel
from sim_core.recording.announcing import person_of
from sim_core.recording.events import Event
from sim_core.recording.frames import NOBODY
from sim_core.recording.telling import write_event


@kernel
def note(state: State, kind: int, who: int) -> Event:
    """Write an event at the ball, now, for the caller to add to."""
    event = write_event(state.journal, state.ball, state.time, state.clocks.period, kind)
    event.player, event.team = who, NOBODY if who == NOBODY else team_of(who)
    return event


@kernel
def note_for_team(state: State, kind: int, team: int) -> Event:
    event = note(state, kind, NOBODY)
    event.team = team
    return event


@kernel
def name_people(state: State) -> None:
    """Events are written with bodies, and the Recording wants the people in them."""
    journal = state.journal
    for index in range(max(0, journal.count - journal.total + state.table.named), journal.count):
        event = journal.events[index]
        event.player = person_of(state, event.player)
        event.to_player = person_of(state, event.to_player)
    state.table.named = journal.total
