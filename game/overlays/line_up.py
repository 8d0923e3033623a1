"""Which graphics are wanted in a frame, in order of importance.

All that they show comes from the playhead, so it is the same after a seek, and a replay changes
no figure.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from animation.frames import frame_number
from game.overlays.caption import Captioner
from game.overlays.control_bar import CameraPicker, ControlBar
from game.overlays.feed import Commentator
from game.overlays.graphic import Graphic
from game.overlays.help_panel import HelpPanel
from game.overlays.incident import Incident
from game.overlays.layout import Request
from game.overlays.panels.desk import Desk
from game.overlays.panels.side_panel import SidePanel
from game.overlays.panels.summary import Summary
from game.overlays.play_line import play_line_at
from game.overlays.prediction_key import prediction_key
from game.overlays.radar import radar_at
from game.overlays.replay import HighlightsBadge, badge_for
from game.overlays.sports import PACKAGES
from game.overlays.timeline import Timekeeper
from game.overlays.what_if_badge import what_if_badge
from game.screen import Size
from game.settings import Settings
from game.showing import Showing
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.moment import Moment, moment_at
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of

_Wanted = TypeVar("_Wanted")
_RESTING_BAR = ControlBar("", 1.0, False, None)
_HURRIED_CHANGES = 8  # in each of the spectator's seconds
_KNOWN_CONTROLS = (ControlBar, CameraPicker, HelpPanel, SidePanel, Summary)


class Seat(NamedTuple):
    """What the spectator brings to a frame."""

    size: Size
    controls: tuple[Graphic | None, ...] = ()  # none at all in a clip; None for one that is away
    pointer: tuple[float, float] | None = None
    followed: int | None = None
    highlights_only: bool = False
    close_up: bool = False  # the camera has left the play for one man
    hurried: bool = False  # the match goes by too fast for every change to be read

    def control(self, kind: type[_Wanted]) -> _Wanted | None:
        return next((each for each in self.controls if isinstance(each, kind)), None)


class LineUp:
    def __init__(self, recording: Recording, settings: Settings) -> None:
        self._recording, self._settings = recording, settings
        self._package = package = PACKAGES[recording.header.sport]
        self._desk, self._scores = Desk(recording), stream_of(recording).subscribe(Kind.SCORE)
        self._captioner = Captioner(recording, package.captions)
        self._commentator = Commentator(recording, package.commentary)
        self.timekeeper = Timekeeper(recording, package.markers, self._describe)
        self._basis: object = None  # all that the last line-up was made from
        self._last: tuple[list[Request], list[Request]] = [], []

    def at(
        self, showing: Showing, moment: Moment, seat: Seat, room: float
    ) -> tuple[list[Request], list[Request]]:
        """Those that the rest make way for, and the rest. `room` is the picture's width in
        points. They change only from one frame of the recording to the next."""
        recording = self._recording
        playhead = frame_number(showing.playhead) / FRAME_RATE
        beat: object = playhead
        if seat.hurried:
            beat = showing.take, playhead * _HURRIED_CHANGES // showing.rate
        basis = (
            (beat, showing.replay, showing.interval, recording.revision, recording.finished),
            (seat.controls, seat.highlights_only, seat.close_up, room),
            dict(vars(self._settings.graphics)),
        )
        if basis != self._basis:
            is_now = showing.playhead == showing.time
            now = moment._replace(time=playhead) if is_now else moment_at(recording, playhead)
            showing = showing._replace(playhead=playhead)
            sheet = seat.control(HelpPanel) or self._summary(showing, seat)
            extras = [] if sheet else list(self._extras(showing, now, seat))
            essentials = [*self._frame(showing, seat, room), *self._firm(showing, now, seat, sheet)]
            self._basis, self._last = basis, (essentials, extras)
        return self._last

    def _firm(
        self, showing: Showing, now: Moment, seat: Seat, sheet: Graphic | None
    ) -> list[Request]:
        """A `sheet` fills the picture, and has the score on it or needs none."""
        wanted: list[Graphic | None] = []
        if self._settings.graphics.score_bug and not sheet:
            wanted.append(self._package.score_bug(self._recording, now))
        wanted += (seat.control(CameraPicker), seat.control(HelpPanel))
        wanted += (each for each in seat.controls if not isinstance(each, _KNOWN_CONTROLS))
        if not sheet:
            wanted.append(self._badge(showing, seat))
        elif not isinstance(sheet, HelpPanel):
            wanted.append(sheet)
        wanted.append(what_if_badge(self._recording, showing.time))
        return [Request.of(graphic, firm=True) for graphic in wanted if graphic]

    def _extras(self, showing: Showing, now: Moment, seat: Seat) -> Iterator[Request]:
        """A replay has the picture to itself, but for the caption of what it shows."""
        recording, on, playhead = self._recording, self._settings.graphics, showing.playhead
        if chosen := seat.control(SidePanel):
            yield Request.of(chosen)
        captioned = min(playhead, showing.replay.decided) if showing.replay else playhead
        if on.captions and (caption := self._captioner.caption_at(captioned)):
            yield Request.of(caption)
        if on.prediction:
            yield Request.of(prediction_key(recording.header))
        if showing.replay:
            return
        if on.panels and not chosen and (raised := self._desk.raised_at(playhead)):
            yield Request.of(raised)
        if (on.play_line or on.strategy) and (line := play_line_at(recording, now, on.strategy)):
            yield Request(line, self._package.play_line)
        if on.feed and (feed := self._commentator.feed_at(playhead)):
            yield Request.of(feed)
        if on.radar and not seat.close_up and not self._is_celebrating(playhead, now):
            yield Request.of(radar_at(recording.header, now))

    def _frame(self, showing: Showing, seat: Seat, room: float) -> Iterator[Request]:
        """The control bar and the timeline come and go together. Nothing moves when they do."""
        if not seat.controls:
            return
        bar = seat.control(ControlBar)
        yield Request.of(bar or _RESTING_BAR, firm=True, shown=bar is not None)
        if self._settings.graphics.timeline:
            keeper = self.timekeeper
            timeline = keeper.timeline_at(showing.playhead, room) if bar else keeper.blank(room)
            yield Request.of(timeline, firm=True, shown=bar is not None)

    def _summary(self, showing: Showing, seat: Seat) -> Graphic | None:
        """One that he has turned to, or the one of half-time or the end."""
        if chosen := seat.control(Summary):
            return chosen
        recording = self._recording
        due = showing.interval or (recording.finished and showing.playhead >= recording.duration)
        free = not showing.replay and not seat.control(SidePanel)
        if due and free and self._settings.graphics.summaries:
            return self._desk.summary(showing.playhead)
        return None

    def _is_celebrating(self, playhead: float, now: Moment) -> bool:
        since, scores = playhead - self._package.celebration_s, self._scores
        return not now.match.live and len(scores.rows_between(since, playhead)) > 0

    def _badge(self, showing: Showing, seat: Seat) -> Graphic | None:
        if showing.replay:
            return badge_for(showing.replay, skippable=bool(seat.controls))
        return HighlightsBadge() if seat.highlights_only else None

    def _describe(self, event: Event) -> str:
        """A shot that was saved, blocked or off the woodwork has no remark of its own."""
        incident = Incident(self._recording, event)
        said = self._package.commentary[Kind(event.kind)](incident)
        return said or f"{incident.player}'s shot is kept out."
