"""Which events have a mark on the timeline."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.overlays.digest import Writer
from game.overlays.match_clock import share_at
from game.overlays.theme import RED, YELLOW, Colour, accents
from sim_core.recording.events import Card, Event, Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording

_BEFORE_A_BASKET_S, _BEFORE_A_GOAL_S = 5.0, 8.0  # where a click on the mark goes
_BEFORE_A_CARD_S = 9.0  # so that the foul is seen
_SHORT, _USUAL, _TALL, _TALLEST = 4.0, 5.5, 9.0, 11.0  # points


class Shape(Enum):
    TICK = auto()
    BALL = auto()
    CARD = auto()


class Mark(NamedTuple):
    share: float  # of the timeline
    team: int  # home's stand above the line, and away's hang below it
    shape: Shape
    colour: Colour
    height: float  # points
    seek: float  # seconds of the recording

    @property
    def command(self) -> str:
        return f"seek {self.seek:.2f}"


def _mark(
    recording: Recording, event: Event, shape: Shape, height: float, before: float
) -> Mark | None:
    if event.team not in (HOME, AWAY):
        return None
    colour, share = accents(recording.header)[event.team], share_at(recording, event.time)
    return Mark(share, int(event.team), shape, colour, height, max(event.time - before, 0.0))


def _basket(recording: Recording, event: Event) -> Mark | None:
    """A three is taller. Free throws have none, as the clock stands still for them."""
    if event.value <= 1:
        return None
    height = _TALL if event.value == 3 else _USUAL
    return _mark(recording, event, Shape.TICK, height, _BEFORE_A_BASKET_S)


def _goal(recording: Recording, event: Event) -> Mark | None:
    return _mark(recording, event, Shape.BALL, _TALLEST, _BEFORE_A_GOAL_S)


def _chance(recording: Recording, event: Event) -> Mark | None:
    return _mark(recording, event, Shape.TICK, _USUAL, _BEFORE_A_GOAL_S)


def _shoot_out_kick(recording: Recording, event: Event) -> Mark | None:
    return _mark(recording, event, Shape.TICK, _TALL if event.value else _SHORT, _BEFORE_A_BASKET_S)


def _card(recording: Recording, event: Event) -> Mark | None:
    mark = _mark(recording, event, Shape.CARD, _TALL, _BEFORE_A_CARD_S)
    return mark and mark._replace(colour=YELLOW if event.detail == Card.YELLOW else RED)


Markers = Mapping[Kind, Writer[Mark]]

BASKETBALL: Markers = {Kind.SCORE: _basket}
SOCCER: Markers = {
    Kind.SCORE: _goal,
    Kind.MISS: _chance,
    Kind.CARD: _card,
    Kind.SHOOT_OUT_KICK: _shoot_out_kick,
}
