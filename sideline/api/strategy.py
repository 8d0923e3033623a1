"""Checking a strategy, and listing its plays."""

from sideline.arguments import FilePath, named
from sim_core.errors import InputError
from strategies.check import check_file
from strategies.explain import PlayOdds, explain_plays
from strategies.problems import listing


def check(file: FilePath) -> list[str]:
    """The warnings about a strategy, roster, defence table or behaviour. Raises if broken."""
    verdict = check_file(named(file))
    if not verdict.playable:
        raise InputError(listing(verdict.problems))
    return [str(problem) for problem in verdict.problems]


def plan(
    strategy: FilePath,
    start: str | None = None,
    *,
    experience: float | None = None,
    phase: str | None = None,
) -> list[PlayOdds]:
    """The plays from the map `start`, or from each opening, with their probabilities."""
    choices = explain_plays(named(strategy), start, experience, phase)
    return [play for choice in choices for play in choice.plays]
