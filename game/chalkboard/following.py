"""Which play is on show at a moment of a recording. The floor and the play's line both ask here."""

from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.chalkboard.calls import CalledPlay, called_play
from game.chalkboard.diagram import Diagram
from game.chalkboard.ground import Ground, ground_of
from game.chalkboard.progress import Happening, Progress, progress_of
from game.chalkboard.tracing import diagram_of
from sim_core.recording.events import Kind
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

READING_S = 1.5  # a play that is given up sooner stays this long
AFTERGLOW_S = 0.6  # in which its drawing then fades
PREVIEW_S = 2.5  # of a set piece: less than a live match is ahead of its playhead
_ARRIVAL_S = 0.15
_KEPT = 4  # tracings, for each recording
_SAME_TICK_S = 0.01
_KINDS = (Kind.PLAY_START, Kind.PLAY_END, Kind.PASS)


class Tracing:
    """A call and its diagram, which is worked out once, if anyone wants it."""

    def __init__(self, call: CalledPlay, ground: Ground) -> None:
        self.call, self.ground = call, ground

    @cached_property
    def diagram(self) -> Diagram:
        return diagram_of(self.call, self.ground)


class OnShow(NamedTuple):
    tracing: Tracing
    time: float
    happenings: list[Happening]  # of this play, until now or its end
    ended: float | None
    ordered: bool  # from the bench; that is known once it has started

    @property
    def leaves(self) -> float | None:
        """When its name goes, and its drawing starts to fade."""
        called = self.tracing.call.time
        return None if self.ended is None else max(self.ended, called + READING_S)

    @property
    def strength(self) -> float:
        """0 to 1."""
        call = self.tracing.call
        risen = (self.time - call.time + (call.dead_ball is not None) * PREVIEW_S) / _ARRIVAL_S
        left = 1.0 if self.leaves is None else 1.0 - (self.time - self.leaves) / AFTERGLOW_S
        return max(min(risen, left, 1.0), 0.0)

    def progress(self) -> Progress:
        time = self.time if self.ended is None else self.ended
        return progress_of(self.tracing.diagram, self.tracing.call.time, self.happenings, time)


_TRACED: WeakKeyDictionary[Recording, dict[tuple[int, int], Tracing | None]] = WeakKeyDictionary()


def on_show(recording: Recording, moment: Moment) -> OnShow | None:
    """From its call until it has faded, the next is called, or the ball is lost."""
    row = bisect_right(recording.calls["time"], moment.time)
    tracing = _set_piece(recording, row, moment) or _tracing(recording, row - 1)
    if tracing is None:
        return None
    call = tracing.call
    if moment.match.period != call.period or moment.match.possession != call.team:
        return None
    shown = OnShow(tracing, moment.time, *_course(recording, call, moment.time))
    gone = shown.leaves is not None and moment.time >= shown.leaves + AFTERGLOW_S
    return None if gone else shown


def _set_piece(recording: Recording, row: int, moment: Moment) -> Tracing | None:
    """One that the team is lining up for. Its call is only written down as they begin to run."""
    if moment.match.live or row == len(recording.calls):
        return None
    if not recording.calls[row]["time"] <= moment.time + PREVIEW_S:
        return None
    tracing = _tracing(recording, row)
    return tracing if tracing and tracing.call.dead_ball is not None else None


def _tracing(recording: Recording, row: int) -> Tracing | None:
    if row < 0:
        return None
    traced, key = _TRACED.setdefault(recording, {}), (row, recording.revision)
    if key not in traced:
        if len(traced) == _KEPT:
            del traced[next(iter(traced))]
        call, header = called_play(recording, row), recording.header
        traced[key] = call and Tracing(call, ground_of(header.sport, header.rules))
    return traced[key]


def _course(
    recording: Recording, call: CalledPlay, time: float
) -> tuple[list[Happening], float | None, bool]:
    happenings, ordered = list[Happening](), False
    events = recording.events_between(call.time - _SAME_TICK_S, time)
    for when, kind, cause, value in events[["time", "kind", "cause", "value"]].tolist():
        if kind in _KINDS and (kind == Kind.PASS or cause == call.row):
            if kind == Kind.PLAY_END:
                return happenings, when, ordered
            ordered |= kind == Kind.PLAY_START and value == 1
            happenings.append(Happening(when, kind))
    return happenings, None, ordered
