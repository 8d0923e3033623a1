"""The questions that take the place of a page until they are answered."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from game.menus.teams import TeamCard
from game.widgets.folders import Browser


class TeamChoice(NamedTuple):
    title: str
    cards: Mapping[str, TeamCard]  # by bundled name, or by file
    current: str | None
    take: Callable[[str], str | None]  # may return a line for the user, or raise InputError


class FileChoice(NamedTuple):
    title: str
    browser: Browser
    take: Callable[[Path], str | None]


class PlannerChoice(NamedTuple):
    title: str
    team: int


Dialog = TeamChoice | FileChoice | PlannerChoice
