"""Measuring a match against a strategy."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path

from sideline.api.game import Game
from sideline.arguments import FilePath, named
from sideline.real_matches import open_files
from sim_core.errors import InputError
from sim_core.recording.recording import Recording
from strategies.load import load_strategy
from tools.lab.analysis import analyzing
from tools.lab.analysis.findings import Analysis
from tools.progress import unwatched

Opener = Callable[[Sequence[Path]], Recording]


def analyze(*match: Game | FilePath, strategy: FilePath, team: str | None = None) -> Analysis:
    """Measure a game, or the match in some files, against a strategy. With neither, give only the
    strategy's structure. `team` is "home", "away" or a name."""
    return analyze_with(lambda paths: open_files(paths, unwatched).recording, match, strategy, team)


def analyze_with(
    open_match: Opener, match: Sequence[Game | FilePath], strategy: FilePath, team: str | None
) -> Analysis:
    read = load_strategy(named(strategy))
    if not match:
        if team is not None:
            raise InputError(f"--team {team} needs a match. Give a recording, or leave it out.")
        return analyzing.analyze(None, read)
    files = [Path(each) for each in match if isinstance(each, str | PathLike)]
    if len(files) == len(match):
        recording, name = open_match(files), f"{files[0]}:"
    elif len(match) == 1 and isinstance(match[0], Game):
        recording, name = match[0]._recording, "The game"
    else:
        raise InputError("`analyze` takes one match. Give a Game, or the files of one.")
    try:
        return analyzing.analyze(recording, read, team)
    except InputError as error:
        raise InputError(f"{name} {error}") from None
