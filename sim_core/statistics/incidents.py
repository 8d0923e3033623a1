"""A soccer match's goals and cards, with the minutes that a reporter would give them."""

import math
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Card, Delivery, Event, Kind
from sim_core.recording.frames import NOBODY
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of
from sim_core.statistics.clock import played_after
from sim_core.statistics.seen import THE_END, track_at


class Goal(NamedTuple):
    minute: str
    team: int  # for whom it counts
    scorer: int  # a body, of the other team for an own goal; NOBODY if none is known
    assist: int
    note: str  # "pen", "og" or nothing


class Booking(NamedTuple):
    minute: str
    team: int
    player: int
    card: Card


def clock_span(header: Header, period: int) -> tuple[float, float]:
    """The clock's seconds at the start of a period, and where its added time begins."""
    return float(played_after(header, period - 1)), float(played_after(header, period))


def minute_of(recording: Recording, event: Event) -> str:
    """As 1' for the first, or 45+2' for the second of added time. Needs no frames."""
    start, end = clock_span(recording.header, event.period)
    clock = start + event.time - _clock_started(recording, event.time)
    if recording.header.origin:  # its file may begin at any time
        clock = float(track_at(recording, np.array([event.time]))["game_clock"][0])
    if clock < end:
        return f"{int(clock // 60) + 1}'"
    return f"{math.ceil(round(end) / 60)}+{int((clock - end) // 60) + 1}'"


def _clock_started(recording: Recording, by: float) -> float:
    """At the period's kick-off, which comes a few seconds after its start."""
    stream = stream_of(recording)
    start = stream.subscribe(Kind.PERIOD_START).latest(by)
    began = 0.0 if start is None else float(start.time)
    first = stream.subscribe(Kind.PASS).next_after(began)
    if first is None or first.value != Delivery.KICK_OFF:
        return began
    return min(float(first.time), by)


def goal_of(recording: Recording, score: Event) -> Goal:
    scorer, note = score.player, ""
    if scorer == NOBODY:
        before = recording.events_between(-1.0, score.time)
        culprits = before["player"][before["kind"] == Kind.OWN_GOAL]
        scorer, note = (culprits[-1] if len(culprits) else NOBODY), "og"
    elif score.cause != NOBODY and recording.events[score.cause]["value"] == Delivery.PENALTY:
        note = "pen"
    return Goal(minute_of(recording, score), score.team, scorer, score.to_player, note)


def goals(recording: Recording, until: float = THE_END) -> list[Goal]:
    return [goal_of(recording, score) for score in _all(recording, Kind.SCORE, until)]


def bookings(recording: Recording, until: float = THE_END) -> list[Booking]:
    return [
        Booking(minute_of(recording, card), card.team, card.player, Card(card.detail))
        for card in _all(recording, Kind.CARD, until)
    ]


def _all(recording: Recording, kind: Kind, until: float) -> list[Event]:
    return list(stream_of(recording).subscribe(kind).until(until))
