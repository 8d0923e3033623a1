"""The timeline along the foot of the picture. Beyond the playhead it is the same in every match."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.digest import Digest
from game.overlays.graphic import Place
from game.overlays.incident import score_line
from game.overlays.layout import Hung
from game.overlays.marks import Mark, Markers, Shape
from game.overlays.match_clock import (
    REGULATION,
    clock_at,
    period_label,
    reading_of,
    share_at,
    spans_of,
    time_before,
)
from game.overlays.theme import DARK, GOLD, HOVERED, MARGIN, MUTED, SMALLEST_TYPE, WHITE
from game.overlays.tip import Tip
from sim_core.recording.events import Event
from sim_core.recording.frames import HOME
from sim_core.recording.recording import Recording

COMMAND = "timeline"
_HEIGHT, _ENDS, _TRACK, _BETWEEN_PERIODS = 28.0, 12.0, 4.0, 3.0
_GRIP = 4.0  # on each side of the line, where a click is on the timeline itself and on no mark
_WIDTHS = {Shape.TICK: 2.0, Shape.CARD: 6.5, Shape.BALL: 11.0}
_LABEL = Style(SMALLEST_TYPE, colour=MUTED)


class Period(NamedTuple):
    label: str
    start: float  # shares of the timeline
    stop: float


@dataclass(frozen=True)
class Timeline:
    PLACE: ClassVar[Place] = Place(0.5, 1.0, 0.0, -4.0)

    width: float  # points
    periods: tuple[Period, ...] = ()  # those of regulation
    played: float = 0.0  # a share
    marks: tuple[Mark, ...] = ()

    def paint(self, scale: float) -> Canvas:
        canvas = Canvas(self.width, _HEIGHT, scale)
        canvas.backing()
        for period in self.periods:
            self._paint_period(canvas, period)
        if not self.periods or self.periods[-1].stop < 1.0:
            self._paint_overtime(canvas)
        canvas.disc(self._x(self.played), _HEIGHT / 2, 6.5, DARK)
        canvas.disc(self._x(self.played), _HEIGHT / 2, 5.2, GOLD)
        for mark in sorted(self.marks, key=lambda mark: _WIDTHS[mark.shape]):
            self._paint_mark(canvas, mark)
        # The first button that holds a point has it: the widest mark, and the timeline last.
        canvas.buttons = dict(reversed(canvas.buttons.items()))
        canvas.buttons[COMMAND] = Rect(_ENDS, 0, self.width - 2 * _ENDS, _HEIGHT)
        return canvas

    def _x(self, share: float) -> float:
        return _ENDS + share * (self.width - 2 * _ENDS)

    def _paint_track(self, canvas: Canvas, left: float, right: float) -> None:
        track = Rect(left, (_HEIGHT - _TRACK) / 2, right - left, _TRACK)
        canvas.box(track, HOVERED, 2)
        if (played := self._x(self.played)) > left:
            canvas.box(track._replace(width=min(played, right) - left), MUTED, 2)

    def _paint_period(self, canvas: Canvas, period: Period) -> None:
        """Its name stands in the line until the playhead comes near."""
        left = self._x(period.start)
        right = max(self._x(period.stop) - _BETWEEN_PERIODS, left + 1.0)
        middle, half = (left + right) / 2, _LABEL.width_of(period.label) / 2 + 6
        if self._x(self.played) + 6 < middle - half and middle - half > left:
            self._paint_track(canvas, left, middle - half)
            self._paint_track(canvas, middle + half, right)
            canvas.text(middle, _HEIGHT / 2, period.label, _LABEL, CENTRE)
        else:
            self._paint_track(canvas, left, right)

    def _paint_overtime(self, canvas: Canvas) -> None:
        """Dotted, as it may never be played."""
        left = self._x(REGULATION)
        for x in range(round(left) + 2, round(self._x(1.0)), 7):
            canvas.disc(x, _HEIGHT / 2, 1.5, HOVERED)
        if self.played > REGULATION:
            self._paint_track(canvas, left, self._x(self.played))

    def _paint_mark(self, canvas: Canvas, mark: Mark) -> None:
        x, width, is_home = self._x(mark.share), _WIDTHS[mark.shape], mark.team == HOME
        clear = 1.5 if mark.shape is Shape.BALL else 3.0
        top = _HEIGHT / 2 + (-clear - mark.height if is_home else clear)
        if mark.shape is Shape.BALL:
            canvas.disc(x, top + width / 2, width / 2, WHITE)
            canvas.disc(x, top + width / 2, width / 2 - 1.6, mark.colour)
        else:
            canvas.box(Rect(x - width / 2, top, width, mark.height), mark.colour, 1)
        reach, tall = width / 2 + 2, _HEIGHT / 2 - _GRIP
        cell = Rect(x - reach, 0 if is_home else _HEIGHT - tall, 2 * reach, tall)
        canvas.buttons[mark.command] = cell


class Timekeeper:
    def __init__(
        self, recording: Recording, markers: Markers, describe: Callable[[Event], str]
    ) -> None:
        self._recording, self._describe = recording, describe
        self._digest = Digest(recording, markers)
        header = recording.header
        self._periods = tuple(
            Period(period_label(header, number), *span)
            for number, span in spans_of(recording).items()
        )
        self._edition: object = None
        self._marks: tuple[Mark, ...] = ()

    def timeline_at(self, playhead: float, room: float) -> Timeline:
        """`room` is the picture's width, in points."""
        if (edition := self._digest.edition(playhead)) != self._edition:
            marks = [mark for _, mark in self._digest.latest_first(playhead)]
            self._edition, self._marks = edition, tuple(reversed(marks))
        width = room - 2 * MARGIN
        played = round(share_at(self._recording, playhead) * width) / width
        return Timeline(width, self._periods, played, self._marks)

    def blank(self, room: float) -> Timeline:
        return Timeline(room - 2 * MARGIN)

    def tip(self, timeline: Hung, pointer: tuple[float, float], playhead: float) -> Tip | None:
        """The event under the pointer, or else the clock there and, if it is past, the score."""
        recording, command = self._recording, timeline.command_at(*pointer)
        if command is None or not (track := timeline.button(COMMAND)):
            return None
        if command != COMMAND:
            told = self._digest.latest_first(playhead)
            event = next((event for event, mark in told if mark.command == command), None)
            if event is not None:
                return Tip(clock_at(recording, event.time), self._describe(event))
        header, share = recording.header, track.share_across(pointer[0])
        if share > share_at(recording, playhead):
            if header.origin:
                return Tip(clock_at(recording, share * recording.duration))
            return Tip(reading_of(header, share))
        time = time_before(recording, share, playhead)
        return Tip(clock_at(recording, time), score_line(recording, time))
