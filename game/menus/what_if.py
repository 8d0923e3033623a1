"""The What if page's model: the strategies that are chosen, and the chances being worked out."""

import time
from collections.abc import Callable
from typing import Any

from game.facts import known_score, score_in_words
from game.menus.errand import Errand, in_words
from game.menus.setup import Booking, Crossroads, WhatIf
from game.menus.teams import card_of
from game.overlays.match_clock import clock_at
from game.overlays.notice import Notice
from game.overlays.theme import GOLD, RED
from game.spectator import Spectator
from sim_core.errors import InputError
from sim_core.recording.branch import what_if_of
from sim_core.recording.header import Side

RUNS = 200


class Reckoning(Errand[Any]):
    """Many continuations, on a thread that lets go of the interpreter after every two seconds
    of the match, which take it under a millisecond."""

    def __init__(self, crossroads: Crossroads) -> None:
        super().__init__(lambda: crossroads.chances(RUNS, self.note))

    def note(self, share: float) -> None:
        super().note(share)
        time.sleep(0)

    @property
    def tally(self) -> str:
        return f"{int(self.share * RUNS)} of {RUNS} played"


class Supposing:
    """For one match in the window. What can fail raises an InputError."""

    def __init__(self, what_if: WhatIf | None, booking: Booking, spectator: Spectator) -> None:
        self._what_if, self._booking, self._spectator = what_if, booking, spectator
        self.strategies: list[str | None] = [None, None]  # None keeps the team's own
        self.reckoning: Reckoning | None = None
        self.chances: Any = None  # `tools.lab.what_if.chances.Chances`
        self.time, self._revision = 0.0, booking.recording.revision

    @property
    def moment(self) -> str:
        """Such as "1st 10:32 · HAR 12–9 MES"."""
        recording, header = self._booking.recording, self._booking.recording.header
        clock = clock_at(recording, self.time)
        score = score_in_words(known_score(recording, self.time), "–")
        return f"{clock} · {header.home.short_name} {score} {header.away.short_name}"

    def side(self, team: int) -> Side:
        return self._booking.recording.side_at(team, self.time)

    def look(self) -> None:
        """At the moment in the picture. Chances from any other no longer hold."""
        now = self._spectator.playback.showing.time, self._booking.recording.revision
        if now != (self.time, self._revision):
            self.time, self._revision = now
            self.forget()

    def choose(self, team: int, strategy: str | None) -> None:
        sport = self._booking.recording.header.sport
        if strategy and (other := card_of(strategy).sport) != sport:
            raise InputError(f"{strategy}: this strategy is for {other}. Choose one for {sport}.")
        self.strategies[team] = strategy
        self.forget()

    def play_on(self, seed: int) -> Booking:
        booking = self._crossroads().play_on(seed)
        original = self._booking.original or self._booking._replace(warnings=(), at=self.time)
        return booking._replace(original=original, at=self.time)

    def reckon(self) -> None:
        self.forget()
        self.reckoning = Reckoning(self._crossroads())

    def forget(self, wait: bool = False) -> None:
        if self.reckoning:
            self.reckoning.cancel(wait)
        self.reckoning = self.chances = None

    def follow(self, complain: Callable[[str], None]) -> None:
        """Once in each frame, with the menu open or not."""
        if not (self.reckoning and self.reckoning.outcome.done()):
            return
        outcome, self.reckoning = self.reckoning.outcome, None
        if error := outcome.exception():
            text = in_words(error)
            self._spectator.tell(Notice("NO CHANCES", RED, text))
            complain(text)
            return
        found = self.chances = outcome.result()
        lines = [f"{each.team}: {each}" for each in (found.home, found.away)]
        text = "\n".join([f"{found.question}, from {self.moment}", *lines])
        self._spectator.tell(Notice("CHANCES", GOLD, text))

    @property
    def standing_notice(self) -> Notice | None:
        if not self.reckoning:
            return None
        return Notice("CHANCES", GOLD, self.reckoning.tally)

    def _crossroads(self) -> Crossroads:
        """Before a what-if began, the original has the better knowledge of the match."""
        if self._what_if is None:
            raise InputError("This window cannot play on. Run `sideline watch` for that.")
        booking, mark = self._booking, what_if_of(self._booking.recording.header)
        if booking.original and mark and self.time < mark.at:
            booking = booking.original
        return self._what_if(booking, self.time, tuple(self.strategies))
