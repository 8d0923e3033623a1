"""Compiling a sport for a command that has no window to show it in."""

import math
import time

from sideline.progress import tell
from sim_core.files import cache_folder
from sim_core.recording.recording import Recording
from sim_core.recording.source import Saved, Source
from tools.sports import SPORTS

_POLL_S = 0.2


def compile_game(sport: str) -> None:
    """In a child process, since a compiler at work does not answer Ctrl-C."""
    if SPORTS[sport].is_compiled() or warn_of_lost_work(sport):
        return
    from rich.console import Console

    from game.preparation import Preparation, simulation_job

    tell("The first start compiles the game, which takes about a minute.")
    with (
        Preparation([simulation_job(sport)]) as preparation,
        Console(stderr=True).status("Compiling"),
    ):
        while not preparation.advance():
            time.sleep(_POLL_S)


def played_out(source: Source) -> Recording:
    if not isinstance(source, Saved):
        compile_game(source.recording.header.sport)
    source.extend_to(math.inf)
    return source.recording


def warn_of_lost_work(sport: str) -> bool:
    """If the sport has yet to be compiled, and the cache cannot keep it."""
    from game.preparation import why_cache_is_closed

    if not (reason := why_cache_is_closed()) or SPORTS[sport].is_compiled():
        return False
    tell(
        f"{cache_folder()}: cannot be written ({reason}), so every start compiles the game, which "
        "takes minutes and shows no progress. Set SIDELINE_CACHE to another folder."
    )
    return True
