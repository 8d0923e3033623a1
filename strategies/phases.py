"""The keys of a phase: when it holds, and what it changes."""

from collections.abc import Iterator, Mapping

from pydantic import Field

from sim_core.planning.phases import Gauge
from strategies.basketball.parts import Defence
from strategies.parts import SPACED_KEYS, Part
from strategies.soccer.parts import Tactics
from strategies.spans import Span, SpanWord
from strategies.values import Names, ShirtNumber, Shirts

DEFAULT = "default"  # the name of the phase that a team is in when it is in no other
Test = tuple[Gauge, int, float, float]  # with a shirt number, and the least and most that pass


class When(Part):
    """All that is given must hold. Each field is named after its Gauge, if it has one."""

    model_config = SPACED_KEYS

    period: SpanWord | None = None
    clock: SpanWord | None = None
    margin: SpanWord | None = None
    score: SpanWord | None = None
    their_score: SpanWord | None = None
    team_fouls: SpanWord | None = None
    their_team_fouls: SpanWord | None = None

    def tests(self) -> Iterator[Test]:
        for key, value in self:
            if isinstance(value, Span):
                yield Gauge[key.upper()], 0, value.low, value.high
            elif isinstance(value, bool):
                yield Gauge[key.upper()], 0, value, value


class BasketballWhen(When):
    shot_clock: SpanWord | None = None
    bonus: bool | None = None
    their_bonus: bool | None = None
    on_court: Shirts = ()
    off_court: Shirts = ()
    fouls: Mapping[ShirtNumber, SpanWord] = {}

    def tests(self) -> Iterator[Test]:
        yield from super().tests()
        yield from _playing(self.on_court, self.off_court)
        for number, span in self.fouls.items():
            yield Gauge.FOULS, number, span.low, span.high


class SoccerWhen(When):
    minute: SpanWord | None = None
    men_short: SpanWord | None = None
    their_men_short: SpanWord | None = None
    yellow_cards: SpanWord | None = None
    their_yellow_cards: SpanWord | None = None
    on_pitch: Shirts = ()
    off_pitch: Shirts = ()
    booked: Shirts = ()

    def tests(self) -> Iterator[Test]:
        yield from super().tests()
        yield from _playing(self.on_pitch, self.off_pitch)
        yield from ((Gauge.FOULS, number, 1, 1) for number in self.booked)


def _playing(on: tuple[int, ...], off: tuple[int, ...]) -> Iterator[Test]:
    yield from ((Gauge.PLAYING, number, 1, 1) for number in on)
    yield from ((Gauge.PLAYING, number, 0, 0) for number in off)


class Phase(Part):
    when: When
    follows: Names = Field(default=(), alias="from")  # none: it can be entered from any phase
    until: When | None = None
    plays: Names | None = None  # of maps and transitions
    without: Names = ()


class BasketballPhase(Phase):
    when: BasketballWhen
    until: BasketballWhen | None = None
    defence: Defence = Defence()  # only the keys that it gives


class SoccerPhase(Phase):
    when: SoccerWhen
    until: SoccerWhen | None = None
    tactics: Tactics = Tactics()  # only the keys that it gives
