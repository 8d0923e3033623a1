"""The play-by-play: the last few things that a commentator has said."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import ClassVar, NamedTuple

from game.overlays.canvas import Canvas, Rect, Style
from game.overlays.digest import Digest
from game.overlays.graphic import Place
from game.overlays.incident import Incident
from game.overlays.match_clock import clock_at
from game.overlays.theme import GOLD, MARGIN, MUTED, WHITE, Colour, Weight, accents, mixed
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording

Commentary = Mapping[Kind, Callable[[Incident], str | None]]

_MOST_REMARKS, _MOST_ROWS, _ROWS_EACH = 5, 9, 4
_WIDTH, _PADDING, _TEXT_X, _ROW, _BETWEEN = 284.0, 9.0, 62.0, 18.0, 6.0
_TEXT, _CLOCK = Style(15, Weight.REGULAR), Style(13, colour=MUTED)
_EARLIER = mixed(WHITE, MUTED, 0.55)


class Remark(NamedTuple):
    clock: str
    colour: Colour  # of the team that it is about
    text: str
    stressed: bool = False


@dataclass(frozen=True)
class PlayByPlay:
    PLACE: ClassVar[Place] = Place(0.0, 0.0, MARGIN, 102.0)

    remarks: tuple[Remark, ...]  # the latest first

    def paint(self, scale: float) -> Canvas:
        rows = sum(len(_rows(remark)) for remark in self.remarks)
        height = rows * _ROW + (len(self.remarks) - 1) * _BETWEEN + 2 * _PADDING
        canvas, y = Canvas(_WIDTH, height, scale), _PADDING
        canvas.backing(radius=8)
        for index, remark in enumerate(self.remarks):
            lines = _rows(remark)
            ink = GOLD if remark.stressed else _EARLIER if index else WHITE
            canvas.box(Rect(_PADDING - 1, y + 2, 3, len(lines) * _ROW - 4), remark.colour, 1)
            canvas.text(_PADDING + 8, y + _ROW / 2, remark.clock, _CLOCK)
            for line in lines:
                canvas.text(_TEXT_X, y + _ROW / 2, line, _TEXT._replace(colour=ink))
                y += _ROW
            y += _BETWEEN
        return canvas


class Commentator:
    def __init__(self, recording: Recording, commentary: Commentary) -> None:
        self._recording, self._commentary = recording, commentary
        self._digest = Digest(recording, dict.fromkeys(commentary, self._remark))
        self._edition: object = None
        self._feed: PlayByPlay | None = None

    def feed_at(self, playhead: float) -> PlayByPlay | None:
        if (edition := self._digest.edition(playhead)) != self._edition:
            said = islice(self._digest.latest_first(playhead), _MOST_REMARKS)
            remarks = [remark for _, remark in said]
            while sum(len(_rows(remark)) for remark in remarks) > _MOST_ROWS:
                remarks.pop()
            self._edition, self._feed = edition, PlayByPlay(tuple(remarks)) if remarks else None
        return self._feed

    def _remark(self, recording: Recording, event: Event) -> Remark | None:
        if not (text := self._commentary[Kind(event.kind)](Incident(recording, event))):
            return None
        header = recording.header
        colour = accents(header)[event.team] if event.team in (HOME, AWAY) else MUTED
        is_goal = event.kind == Kind.SCORE and header.sport == "soccer"
        clock = clock_at(recording, event.time).rpartition(" ")[2]  # the score bug has the period
        return Remark(clock, colour, text, bool(is_goal or event.kind == Kind.GAME_END))


@lru_cache(32)
def _rows(remark: Remark) -> list[str]:
    return _TEXT.wrap(remark.text, _WIDTH - _TEXT_X - _PADDING, _ROWS_EACH)
