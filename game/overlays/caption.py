"""A caption at the foot of the picture says who scored, or why play has stopped."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.digest import Digest, Writer
from game.overlays.graphic import Place
from game.overlays.names import surname
from game.overlays.theme import GOLD, MARGIN, MUTED, Colour, Weight, colour_of, ink_on
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.recording.header import Header, Side
from sim_core.recording.nameless import is_nameless
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of

SHOWN_S = 3.5
SHOWN_WHILE_DEAD_S = 8.0
READING_S = 2.5
_CAN_WAIT = (Kind.SUBSTITUTION, Kind.TIME_OUT)  # until the call that stopped play has been read
_WIDEST, _ONE_ROW, _TWO_ROWS, _PADDING, _BORDER = 576.0, 34.0, 52.0, 11.0, 3.0
_TAG, _HEADLINE, _DETAIL = Style(18, Weight.BOLD), Style(19), Style(16, colour=MUTED)
_DIVIDER = " · "


@dataclass(frozen=True)
class Caption:
    """What follows the text's first dot is detail. It goes below, if one row will not hold it."""

    PLACE: ClassVar[Place] = Place(0.5, 1.0, 0.0, -MARGIN)

    tag: str
    colour: Colour
    text: str

    def paint(self, scale: float) -> Canvas:
        tag = _TAG.fit(self.tag, _WIDEST / 2.4)
        x = _BORDER + _TAG.width_of(tag) + 3 * _PADDING
        room = _WIDEST - x - _PADDING
        headline, _, detail = self.text.partition(_DIVIDER)
        large, small = _HEADLINE.shrunk(headline, room, 15), _DETAIL.shrunk(detail, room, 14)
        headline, detail = large.fit(headline, room), small.fit(detail, room)
        widths = large.width_of(headline), small.width_of(detail) + _PADDING * bool(detail)
        stacked = sum(widths) > room
        text_width = max(widths[0], widths[1] - _PADDING) if stacked else sum(widths)
        width = x + text_width + _PADDING if self.text else x - _PADDING + _BORDER

        canvas = Canvas(width, _TWO_ROWS if stacked else _ONE_ROW, scale)
        cell = Rect(_BORDER, _BORDER, x - _PADDING - _BORDER, canvas.bounds.height - 2 * _BORDER)
        canvas.backing()
        canvas.plate(cell, self.colour)
        canvas.text(*cell.middle, tag, _TAG._replace(colour=ink_on(self.colour)), CENTRE)
        canvas.text(x, _ONE_ROW / 2, headline, large)
        at = (x, _TWO_ROWS - 14) if stacked else (x + widths[0] + _PADDING, _ONE_ROW / 2 + 1)
        canvas.text(*at, detail, small)
        return canvas


Writers = Mapping[Kind, Writer[Caption]]


class Captioner:
    def __init__(self, recording: Recording, writers: Writers) -> None:
        self._recording, self._digest = recording, Digest(recording, writers)

    def caption_at(self, time: float) -> Caption | None:
        """For the latest event worth one. Nothing after `time` is looked at."""
        told = self._digest.latest_first(time, time - SHOWN_WHILE_DEAD_S)
        if (latest := next(told, None)) is None:
            return None
        event, caption = latest
        while event.kind in _CAN_WAIT and (earlier := next(told, None)):
            if earlier[0].kind != event.kind and time < earlier[0].time + READING_S:
                event, caption = earlier
        gone = self._has_gone(event.time + SHOWN_S, time) or self._play_has_resumed(event, time)
        return None if gone else caption

    def _play_has_resumed(self, event: Event, now: float) -> bool:
        """A real match's next period may begin in the very next frame."""
        if not self._recording.header.origin:
            return False
        return bool(stream_of(self._recording).track_until(now)["period"][-1] > event.period)

    def _has_gone(self, due: float, now: float) -> bool:
        """One that went while the ball was live does not come back at the next whistle."""
        if now < due:
            return False
        so_far = stream_of(self._recording).track_until(now)
        return bool(so_far["live"][min(int(due * FRAME_RATE) + 1, len(so_far) - 1) :].any())


def substitution(recording: Recording, event: Event, linked_by: str) -> Caption:
    """With any others that have just been made."""
    header, feed = recording.header, stream_of(recording).subscribe(Kind.SUBSTITUTION)
    changes = feed.between(event.time - SHOWN_S, event.time)
    if len(changes) == 1:
        text = f"{who(header, event.player)}{_DIVIDER}{linked_by} {who(header, event.to_player)}"
        return for_team(header, event, "Substitution", text)
    by_team = []
    for team, side in enumerate((header.home, header.away)):
        arrivals = changes["player"][changes["team"] == team]
        if names := [surname(header, body) for body in arrivals]:
            by_team.append(f"In for {side.short_name}: {', '.join(names)}")
    return Caption("SUBSTITUTIONS", GOLD, _DIVIDER.join(by_team))


def for_team(header: Header, event: Event, tag: str, text: str) -> Caption:
    side = side_of(header, event.team)
    return Caption(tag.upper(), colour_of(side.shirt) if side else GOLD, text)


def naming_player(tag: str) -> Callable[[Recording, Event], Caption]:
    """The writer for an event that needs only its name and its player's."""
    return lambda match, event: for_team(match.header, event, tag, who(match.header, event.player))


def side_of(header: Header, team: int) -> Side | None:
    return {HOME: header.home, AWAY: header.away}.get(team)


def who(header: Header, body: int) -> str:
    if not 0 <= body < len(header.cast):
        return ""
    person = header.cast[body]
    return person.name if is_nameless(person) else f"#{person.number} {person.name}"


def who_on_whom(header: Header, foul: Event) -> str:
    return " on ".join(filter(None, (who(header, foul.player), who(header, foul.to_player))))
