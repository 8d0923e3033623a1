"""What can be chosen about a new match, and what the menu gets back for it."""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from pydantic import BaseModel, ConfigDict, Field

from sim_core.recording.recording import Recording
from sim_core.recording.source import Source

_DRAWN_SEEDS = 100_000  # few enough digits to read off the screen and type again


class RuleSet(NamedTuple):
    title: str
    minutes: float  # of a period


class Offer(NamedTuple):
    rules: Mapping[str, RuleSet]  # the default first
    period: str
    start: str  # what begins a match
    outdoors: bool  # and so may be drawn, and played at night


OFFERS = {
    "basketball": Offer(
        {"nba": RuleSet("NBA", 12), "fiba": RuleSet("FIBA", 10)}, "quarter", "Tip off", False
    ),
    "soccer": Offer(
        {"ifab": RuleSet("Eleven-a-side", 45), "five": RuleSet("Five-a-side", 20)},
        "half",
        "Kick off",
        True,
    ),
}


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class TeamSetup(_Part):
    """A file is named by its whole path, so that it can be found from another folder."""

    strategy: str  # a bundled name, or a file
    roster: str | None = None  # likewise; by default the strategy's own
    planner: dict[str, str | float] = Field(default_factory=dict)  # over the strategy's own


class MatchSetup(_Part):
    sport: Literal["basketball", "soccer"]
    rules: str | None = None
    home: TeamSetup
    away: TeamSetup
    minutes: float | None = None  # of a period; by default as the rules say
    seed: int | None = None  # by default a new one each time
    knockout: bool = False
    floodlights: bool = False


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(_DRAWN_SEEDS) if seed is None else seed


class Coach(Protocol):
    """`tools.coaching.Coach`, which this folder may not import."""

    def play_list(self, team: int, time: float) -> Sequence[Any]: ...
    def defences(self, team: int) -> Sequence[str]: ...
    def status(self, team: int, time: float) -> Any: ...
    def call_play(self, team: int, name: str, time: float) -> None: ...
    def withdraw(self, team: int, time: float) -> None: ...
    def call_defence(self, team: int, name: str, time: float) -> None: ...
    def swap(self, team: int, strategy: str | Path, time: float) -> None: ...
    def reload(self, time: float) -> Sequence[Any]: ...
    def play_out(self) -> Iterator[float]: ...


Teaching = Future[tuple[Path, Path]]  # a behaviour file and its strategy, or an InputError
Teach = Callable[[Recording, float], Teaching]  # from what the user played until then


class Booking(NamedTuple):
    """A match to watch. One that was saved has neither a set-up nor a coach."""

    source: Source
    setup: MatchSetup | None = None
    coach: Coach | None = None
    warnings: Sequence[str] = ()  # of a real match, from its import
    teach: Teach | None = None
    original: "Booking | None" = None  # of a what-if: the match to go back to
    at: float | None = None  # where it carries on from the match in the window, as that is shown

    @property
    def recording(self) -> Recording:
        return self.source.recording


class Opener:
    """The first match, on its way to the viewer. Those who pass it on are still running when later
    ones are shown, and would each keep its 70 MB alive if they had the Booking itself."""

    def __init__(self, booking: Booking) -> None:
        self.booking = booking

    def take(self) -> Booking:
        """Only once."""
        booking = self.booking
        del self.booking
        return booking


class Crossroads(Protocol):
    """`sideline.what_ifs.Crossroads`: a moment to play on from. Either may raise an InputError."""

    def play_on(self, seed: int) -> Booking: ...
    def chances(self, runs: int, progress: Callable[[float], None]) -> Any: ...


WhatIf = Callable[[Booking, float, Sequence[str | None]], Crossroads]  # with each side's strategy
Book = Callable[[MatchSetup], Booking]  # raises InputError
Open = Callable[[Sequence[Path], Callable[[str, float], None]], Booking]  # tells its progress
