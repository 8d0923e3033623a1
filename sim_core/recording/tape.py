"""How compiled code hands its frames, events and intents to a Recording, without allocating."""

from typing import Annotated, cast

from sim_core.kernel import kernel
from sim_core.physics.constants import TICK_RATE
from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.plan import MAX_WAYPOINTS
from sim_core.recording.events import Event
from sim_core.recording.frames import FRAME_RATE, BodyFrame, Frame
from sim_core.recording.intents import Call, PathPoint
from sim_core.recording.recording import Extent, Recording
from sim_core.records import Record, Table

JOURNAL_EVENTS = 32  # several times what one tick can cause
TAPE_FRAMES, TAPE_BODIES, TAPE_EVENTS, TAPE_CALLS = 500, 36, 2048, 64
CALL_POINTS = MAX_ROLES * MAX_WAYPOINTS
TAPE_POINTS = 4 * CALL_POINTS
TICKS_A_FRAME = TICK_RATE // FRAME_RATE


class Journal(Record):
    """The events of the tick in hand."""

    total: int  # in the whole match, so the row of the next one
    count: int
    events: Annotated[list[Event], JOURNAL_EVENTS]


class Tape(Record):
    """What has happened since the tape was last emptied."""

    keeps_frames: bool
    frame_count: int
    event_count: int
    call_count: int
    point_count: int
    frames: Annotated[list[Frame], TAPE_FRAMES]
    bodies: Annotated[list[BodyFrame], TAPE_FRAMES * TAPE_BODIES]  # frame by frame, unpadded
    events: Annotated[list[Event], TAPE_EVENTS]
    calls: Annotated[list[Call], TAPE_CALLS]
    points: Annotated[list[PathPoint], TAPE_POINTS]


@kernel
def has_room(tape: Tape) -> bool:
    """For whatever one more tick may bring."""
    return (
        tape.frame_count < TAPE_FRAMES
        and tape.event_count + JOURNAL_EVENTS <= TAPE_EVENTS
        and tape.call_count < TAPE_CALLS
        and tape.point_count + CALL_POINTS <= TAPE_POINTS
    )


@kernel
def wants_frame(tape: Tape, tick: int) -> bool:
    return tape.keeps_frames and tick % TICKS_A_FRAME == 0


@kernel
def copy_journal(journal: Journal, tape: Tape) -> None:
    for index in range(journal.count):
        tape.events[tape.event_count] = journal.events[index]
        tape.event_count += 1
    journal.count = 0


def empty_into(tape: Tape, recording: Recording) -> None:
    if count := tape.frame_count:
        bodies = cast(Table, tape.bodies[: count * len(recording.header.cast)])
        recording.add_frames(cast(Table, tape.frames[:count]), bodies.reshape(count, -1))
    recording.event_log.add(cast(Table, tape.events[: tape.event_count]))
    recording.call_log.add(cast(Table, tape.calls[: tape.call_count]))
    recording.path_log.add(cast(Table, tape.points[: tape.point_count]))
    _wipe(tape)


def skip_over(tape: Tape, extent: Extent) -> Extent:
    """Empty a tape of what a recording holds already, after `extent`. Returns how far that is."""
    reached = extent._replace(
        frames=extent.frames + int(tape.frame_count),
        events=extent.events + int(tape.event_count),
        calls=extent.calls + int(tape.call_count),
        paths=extent.paths + int(tape.point_count),
    )
    _wipe(tape)
    return reached


def _wipe(tape: Tape) -> None:
    tape.frame_count = tape.event_count = tape.call_count = tape.point_count = 0
