"""Writing events. The moves that are told beforehand are in `sim_core.recording.announcing`."""

from sim_core.kernel import kernel
from sim_core.recording.announcing import person_of
from sim_core.recording.events import Event
from sim_core.recording.frames import NOBODY
from sim_core.recording.telling import write_event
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
