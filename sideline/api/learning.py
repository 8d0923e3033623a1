"""Learning a style of soccer."""

from collections.abc import Callable
from pathlib import Path

from sideline.api.game import Game
from sideline.arguments import FilePath
from sideline.teachers import matches_in
from tools.learning.choosing import Choice
from tools.learning.teaching import Learned, teach
from tools.progress import unwatched


def learn(
    *matches: Game | FilePath,
    out: FilePath,
    team: str | None = None,
    player: str | int | None = None,
    played: bool = False,
    start: float = 0.0,
    until: float | None = None,
    ball_only: bool = False,
    add: bool = False,
    replace: bool = False,
    credit: str = "",
    progress: Callable[[str, float], None] | None = None,
) -> Learned:
    """Learn a style of soccer from games, or from their files, and write it to a .behaviour file.
    One that exists needs `add` or `replace`. `player` is a shirt number or a name."""
    warnings: list[str] = []
    given = [it._recording if isinstance(it, Game) else Path(it) for it in matches]
    learned = teach(
        matches_in(given, warnings, progress or unwatched), Path(out),
        Choice(team, player, played, not ball_only, start, until),
        add=add, replace=replace, credit=credit, progress=progress or unwatched,
    )  # fmt: skip
    return learned._replace(warnings=[*warnings, *learned.warnings])
