"""How far a long job has got."""

from collections.abc import Callable

Progress = Callable[[str, float], None]  # what is being done, and the share of it that is done


def unwatched(stage: str, share: float) -> None:
    """The Progress of a job that nobody is watching."""
