"""Dividing recordings into the part that is taught and the part that is held out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.recording import Recording
from sim_core.records import Table
from tools.learning.choosing import Choice, selection_in
from tools.learning.likeness.outcomes import Tally, tally_of
from tools.learning.observing import joined, lessons_of

SPLITS = ("time", "match")
_STRETCH_S = 600.0  # about how long each of the stretches is whose spread gives an interval


class Part(NamedTuple):
    name: str  # of its file
    recording: Recording
    team: int | None  # the teacher; None for both
    start: float  # s of the recording
    stop: float

    @property
    def seconds(self) -> float:
        return self.stop - self.start

    @property
    def words(self) -> str:
        return f"{Path(self.name).name}, minutes {self.start / 60:.0f} to {self.stop / 60:.0f}"

    def lessons(self, off_ball: bool = False) -> Table:
        return lessons_of(self.recording, self.team, None, self.start, self.stop, off_ball)

    def tallies(self) -> list[Tally]:
        cuts = np.linspace(self.start, self.stop, max(round(self.seconds / _STRETCH_S), 1) + 1)
        return [tally_of(self.recording, self.team, *span) for span in pairwise(cuts)]


def whole(name: str, recording: Recording, team: str | int | None = None) -> Part:
    try:
        chosen = selection_in(recording, Choice(team))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    return Part(name, recording, chosen.team, chosen.start, chosen.stop)


def split(matches: Sequence[Part], by: str | None) -> tuple[list[Part], list[Part]]:
    """The earlier parts and the later ones. By default, by match if there are several."""
    _check(matches, by)
    if by == "match" or (by is None and len(matches) > 1):
        taught = (len(matches) + 1) // 2
        return list(matches[:taught]), list(matches[taught:])
    halves = [(match, _half_time(match.recording)) for match in matches]
    return [m._replace(stop=at) for m, at in halves], [m._replace(start=at) for m, at in halves]


def opening(parts: Sequence[Part], seconds: float) -> Iterator[Part]:
    """The first so many seconds of them."""
    for part in parts:
        if seconds > 0:
            yield part if seconds >= part.seconds else part._replace(stop=part.start + seconds)
        seconds -= part.seconds


def lessons_in(parts: Sequence[Part]) -> Table:
    """Those on the ball, in one table."""
    tables, chains = [part.lessons() for part in parts], 0
    for lessons in tables:
        lessons["chain"] += chains
        chains = lessons["chain"].max(initial=chains) + 1
    return joined(tables)


def _half_time(recording: Recording) -> float:
    """Or its middle, if it has no second half of some length."""
    events, middle = recording.events, recording.duration / 2
    starts = events["time"][events["kind"] == Kind.PERIOD_START]
    near = starts[np.abs(starts - middle) < middle / 2]
    return float(near[0]) if len(near) else middle


def _check(matches: Sequence[Part], by: str | None) -> None:
    if by not in (None, *SPLITS):
        raise InputError(f"--split {by} is not known. Write {' or '.join(SPLITS)}.")
    first, courses = matches[0], dict[str, str]()
    if by == "match" and len(matches) == 1:
        raise InputError(f"{first.name}: one match cannot be split by match. Write --split time.")
    for name, recording, *_ in matches:
        if recording.header.rules != first.recording.header.rules:
            raise InputError(
                f"{name}: is not played by the same rules as {first.name}. "
                "Judge five-a-side and eleven-a-side in separate reports."
            )
        if len(recording.events) and (course := recording.digest()) in courses:
            raise InputError(
                f"{name}: is the same match as {courses[course]}, so it could not be held out. "
                "Give each match once."
            )
        courses[recording.digest()] = name
