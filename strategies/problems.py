"""What is wrong with a user's file, where, and how to mend it."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from sim_core.errors import InputError

Place = tuple[str | int, ...]  # the keys and list positions that lead to a value

PROBLEMS_SHOWN = 100
_QUOTE_LENGTH = 60
_CHOICES_SHOWN = 12


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None  # from 1; None where the file as a whole is at fault
    message: str
    mend: str
    warning: bool = False  # the file still plays

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{where}: {'warning: ' if self.warning else ''}{self.message}. {self.mend}"


@dataclass(frozen=True)
class Finding:
    """A problem in a strategy's content, before it is traced to a line."""

    place: Place
    message: str
    mend: str
    warning: bool = False


def warning(place: Place, message: str, mend: str) -> Finding:
    return Finding(place, message, mend, warning=True)


class BrokenFileError(InputError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return listing(self.problems)


def refusal(path: Path, message: str, mend: str, line: int | None = None) -> BrokenFileError:
    """For a fault that stops the reading."""
    return BrokenFileError(Problem(str(path), line, message, mend))


def first_of(findings: Iterable[Finding]) -> list[Finding]:
    """One more than are shown. Each costs a search for its mend, and a file may hold thousands."""
    return list(islice(findings, PROBLEMS_SHOWN + 1))


def listing(problems: Sequence[Problem]) -> str:
    lines = [str(problem) for problem in problems[:PROBLEMS_SHOWN]]
    if len(problems) > PROBLEMS_SHOWN:
        lines.append("... and more.")
    return "\n".join(lines)


def quoted(value: object) -> str:
    """A user's value, made short and safe to print."""
    text = str(value)
    return repr(text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "...")


def nearest(word: str, choices: Iterable[str]) -> str | None:
    by_lower = {choice.lower(): choice for choice in choices}
    matches = difflib.get_close_matches(word.lower()[:_QUOTE_LENGTH], by_lower, n=1)
    return by_lower[matches[0]] if matches else None


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The mend for a word that is not among the choices."""
    choices = list(choices)
    if (guess := nearest(word, choices)) is not None:
        return f"Did you mean {quoted(guess)}?"
    more = ", ..." if len(choices) > _CHOICES_SHOWN else "."
    return f"Use one of: {', '.join(choices[:_CHOICES_SHOWN])}{more}"
