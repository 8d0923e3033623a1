"""The Coaching page's model: calls and swaps, made a little ahead of what is on the screen."""

from pathlib import Path
from typing import Any

from game.menus.setup import Coach
from game.overlays.notice import Notice
from game.overlays.theme import GOLD, GREEN, RED
from game.spectator import Spectator
from sim_core.recording.header import Side


class Bench:
    """Each change returns a line that says what will happen, or raises an InputError."""

    def __init__(self, coach: Coach, spectator: Spectator) -> None:
        self.team = 0  # who is being coached
        self.coach, self._spectator = coach, spectator
        self._errors: dict[int, str] = {}  # in each team's file, until it is mended

    @property
    def time(self) -> float:
        playback = self._spectator.playback
        return playback.showing.playhead + playback.lead

    @property
    def is_over(self) -> bool:
        recording = self._spectator.playback.recording
        return recording.finished and self.time >= recording.duration

    @property
    def side(self) -> Side:
        header = self._spectator.playback.recording.header
        return header.away if self.team else header.home

    @property
    def status(self) -> Any:
        return self.coach.status(self.team, self.time)

    @property
    def error(self) -> str | None:
        return "\n".join(dict.fromkeys(self._errors.values())) or None

    @property
    def standing_notice(self) -> Notice | None:
        return Notice("NOT RELOADED", RED, self.error) if self.error else None

    def call_play(self, name: str) -> str:
        self.coach.call_play(self.team, name, self.time)
        return self._told("CALLED", f"{self.side.name} will run {name} at the next chance.")

    def withdraw(self) -> str:
        self.coach.withdraw(self.team, self.time)
        return self._told("CALLED OFF", f"{self.side.name} choose their own plays again.")

    def call_defence(self, name: str) -> str:
        self.coach.call_defence(self.team, name, self.time)
        return self._told("DEFENCE", f"{self.side.name} change their defence: {name}.")

    def swap(self, strategy: str) -> str:
        self.coach.swap(self.team, strategy, self.time)
        self._errors.pop(self.team, None)
        return self._told("STRATEGY", f"{self.side.name} now play {self.status.strategy}.")

    def reload(self) -> None:
        """A file that is saved after the end waits until the user goes back into the match."""
        if self.is_over:
            return
        for reloaded in self.coach.reload(self.time):
            if reloaded.error:
                self._errors[reloaded.team] = _without_folder(reloaded.error, Path(reloaded.path))
            else:
                self._errors.pop(reloaded.team, None)
                self._spectator.tell(Notice("RELOADED", GREEN, Path(reloaded.path).name))

    def _told(self, tag: str, text: str) -> str:
        self._spectator.tell(Notice(tag, GOLD, text))
        return text


def _without_folder(error: str, path: Path) -> str:
    """A long path would push the mend off the screen."""
    return error.replace(str(path), path.name)
