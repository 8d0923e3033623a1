"""Whom and what a user wants to learn from, in words, and the same in a recording's numbers."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from sim_core.behaviour.file import Selection
from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header, Person
from sim_core.recording.recording import Recording
from strategies.problems import quoted


@dataclass(frozen=True)
class Choice:
    team: str | int | None = None  # home, away or its name; or HOME or AWAY
    player: str | int | None = None  # his shirt number or his name
    steered: bool = False  # only what a person did
    off_ball: bool = True
    start: float = 0.0  # s of each recording
    stop: float | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.start < math.inf:
            raise InputError(f"--from {self.start:g} is out of range. Give seconds, from 0.")
        if self.stop is not None and not self.stop > self.start:
            raise InputError(
                f"--until {self.stop:g} is not after the start, at {self.start:g} s. "
                "Give a later time."
            )


def selection_in(recording: Recording, choice: Choice) -> Selection:
    """Its errors name no file."""
    header, end = recording.header, recording.duration
    if header.sport != "soccer":
        raise InputError(f"is {header.sport}, and only soccer can be learned. Give a soccer match.")
    if choice.start > end:
        raise InputError(f"ends at {end:.0f} s, before --from {choice.start:g}. Start earlier.")
    team = None if choice.team is None else team_called(header, choice.team)
    player = None if choice.player is None else _player_called(header, team, str(choice.player))
    return Selection(
        team=team, player=player, steered=choice.steered, off_ball=choice.off_ball,
        start=choice.start, stop=end if choice.stop is None else min(choice.stop, end),
    )  # fmt: skip


def in_words(header: Header, selection: Selection) -> str:
    who = f"{header.home.name} and {header.away.name}"
    if selection.player is not None:
        who = _described(header, header.cast[selection.player])
    elif selection.team is not None:
        who = (header.home, header.away)[selection.team].name
    return f"{who}, where a person played" if selection.steered else who


def team_called(header: Header, word: str | int) -> int:
    if word in (HOME, AWAY):
        return int(word)
    sides = {HOME: header.home, AWAY: header.away}
    names = {team: (side.name, side.short_name) for team, side in sides.items()}
    found = _called(str(word), {HOME: ("home",), AWAY: ("away",)}, partly=False)
    found = found or _called(str(word), names)
    if len(found) != 1:
        raise InputError(
            f"has {'two teams' if found else 'no team'} called {quoted(word)}. "
            f"Write --team home for {header.home.name}, or --team away for {header.away.name}."
        )
    return found[0]


def _player_called(header: Header, team: int | None, word: str) -> int:
    teams = (HOME, AWAY) if team is None else (team,)
    players = {column: it for column, it in enumerate(header.cast) if it.team in teams}
    if word.strip().isdecimal():
        numbers = {column: (str(it.number),) for column, it in players.items()}
        found = _called(word.strip().lstrip("0") or "0", numbers, partly=False)
    else:
        found = _called(word, {column: (it.name,) for column, it in players.items()})
    if len(found) > 1:
        who = "; ".join(_described(header, players[column]) for column in found)
        raise InputError(f"has more than one {quoted(word)}: {who}. Give --team and his number.")
    if not found:
        who = ", ".join(f"{it.number} {it.name}".strip() for it in players.values())
        raise InputError(f"has no player {quoted(word)}. Give a number or a name from: {who}.")
    return found[0]


def _called(word: str, names: Mapping[int, tuple[str, ...]], partly: bool = True) -> list[int]:
    """Those with just that name, whatever its case; or else those with it in their name."""
    word = word.strip().casefold()
    folded = {key: [name.casefold() for name in own] for key, own in names.items() if word}
    exactly = [key for key, own in folded.items() if word in own]
    return exactly or [key for key, own in folded.items() if partly and word in own[0]]


def _described(header: Header, player: Person) -> str:
    return f"{player.number} {player.name} of {(header.home, header.away)[player.team].name}"
