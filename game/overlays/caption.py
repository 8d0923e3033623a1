"""A line at the foot of the picture that says who scored, or why play has stopped."""

from collections.abc import Callable, Iterator, Mapping
from typing import ClassVar

from game.overlays.graphic import Place
from game.overlays.strap import Strap
from game.overlays.theme import GOLD, MARGIN, colour_of
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.recording.header import Header, Side
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from sim_core.records import Table

SHOWN_S = 3.5
SHOWN_WHILE_DEAD_S = 8.0
READING_S = 2.5
_CAN_WAIT = (Kind.SUBSTITUTION, Kind.TIME_OUT)  # until the call that stopped play has been read
_FOOT_ROW = 56.0  # points left below it, for basketball's score bug


class Caption(Strap):
    PLACE: ClassVar[Place] = Place(0.5, 1.0, 0.0, -MARGIN - _FOOT_ROW)


Writers = Mapping[int, Callable[[Recording, Event], Caption | None]]  # by the event's Kind


def latest_caption(recording: Recording, moment: Moment, writers: Writers) -> Caption | None:
    """For the latest event worth one. Nothing after the moment is looked at."""
    shown = SHOWN_S if moment.match.live else SHOWN_WHILE_DEAD_S
    told = _told(recording, recording.events_between(moment.time - shown, moment.time), writers)
    if (latest := next(told, None)) is None:
        return None
    event, caption = latest
    while event.kind in _CAN_WAIT and (earlier := next(told, None)):
        if earlier[0].kind != event.kind and moment.time < earlier[0].time + READING_S:
            event, caption = earlier
    return None if _has_gone(recording, event.time + SHOWN_S, moment.time) else caption


def _told(recording: Recording, events: Table, writers: Writers) -> Iterator[tuple[Event, Caption]]:
    """The events that have captions, the latest first."""
    for event in events[::-1]:
        writer = writers.get(event["kind"])
        if writer and (caption := writer(recording, event)):
            yield event, caption


def _has_gone(recording: Recording, due: float, now: float) -> bool:
    """One that went while the ball was live does not come back at the next whistle."""
    since = recording.frames(int(due * FRAME_RATE) + 1, int(now * FRAME_RATE))
    return bool(since.match["live"].any())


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
    return f"#{header.cast[body].number} {header.cast[body].name}"


def who_on_whom(header: Header, foul: Event) -> str:
    return " on ".join(filter(None, (who(header, foul.player), who(header, foul.to_player))))
