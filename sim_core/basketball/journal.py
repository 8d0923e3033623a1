"""Telling the Recording: events after the fact, and moves before it."""

from sim_core.basketball.lookups import team_of
from sim_core.basketball.state import State
from sim_core.kernel import kernel
from sim_core.recording.events import Event
from sim_core.recording.frames import NOBODY, Move


@kernel
def note(state: State, kind: int, who: int) -> Event:
    """Write an event at the ball, now, for the caller to add to."""
    journal, ball = state.journal, state.ball
    event = journal.events[journal.count]
    journal.count += 1
    journal.total += 1
    event.time, event.period, event.kind = state.time, state.clocks.period, kind
    event.player, event.team = who, NOBODY if who == NOBODY else team_of(who)
    event.detail, event.to_player, event.cause, event.value = 0, NOBODY, NOBODY, 0
    event.x, event.y, event.z = ball.x, ball.y, ball.z
    event.vx, event.vy, event.vz = ball.vx, ball.vy, ball.vz
    event.spin_x, event.spin_y, event.spin_z = ball.spin_x, ball.spin_y, ball.spin_z
    return event


@kernel
def last_row(state: State) -> int:
    return state.journal.total - 1


@kernel
def announce(
    state: State, who: int, move: int, hand: int, when: float, where: tuple[float, float, float]
) -> None:
    """Begin a move, or correct the forecast of the one under way."""
    told = state.players[who].announcement
    if told.move != move or told.contact_time < state.time - 0.1:
        told.move, told.start = move, state.time
    told.hand, told.contact_time = hand, when
    told.x, told.y, told.z = where


@kernel
def announce_touch(state: State, who: int, move: int, hand: int) -> None:
    announce(state, who, move, hand, state.time, (state.ball.x, state.ball.y, state.ball.z))


@kernel
def withdraw(state: State, who: int) -> None:
    """Give up a move that has not reached its contact."""
    told = state.players[who].announcement
    if told.contact_time > state.time:
        told.move = Move.NONE
