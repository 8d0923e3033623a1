"""From recordings to a behaviour file, new or added to."""

import hashlib
import math
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sim_core.behaviour.building import learned, lessons_in, nothing_learned
from sim_core.behaviour.file import (
    LONGEST_TEXT,
    Selection,
    Source,
    Style,
    check_behaviour_path,
    load_style,
    save_behaviour,
)
from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording
from sim_core.records import Table
from tools.learning.choosing import Choice, in_words, selection_in
from tools.learning.observing import joined, lesson_batches
from tools.progress import Progress, unwatched

FEW_WITH_BALL = 500  # lessons: about ten minutes of a match
_SITTING = 40_000  # lessons learned at once: each sitting indexes the whole graph again
_EVERYONE = Choice()


class Named(NamedTuple):
    name: str  # in messages, and as a source in the file
    recording: Recording


class Learned(NamedTuple):
    """What came of teaching."""

    path: Path
    with_ball: int  # lessons added
    without_ball: int
    situations: int  # in the whole file
    actions: int
    sources: tuple[Source, ...]  # all of the file's, the new ones last
    warnings: list[str]


def teach(
    recordings: Iterable[Recording | Named],
    out: Path,
    choice: Choice = _EVERYONE,
    *,
    add: bool = False,
    replace: bool = False,
    credit: str = "",
    progress: Progress = unwatched,
) -> Learned:
    """A file that is there already needs `add` or `replace`, and is untouched if anything fails.
    The recordings are taken one at a time, so a generator may open them."""
    if len(credit) > LONGEST_TEXT:
        raise InputError(f"--credit is too long. Keep it to {LONGEST_TEXT} characters.")
    stamp = _stamp(out)
    before = style = _to_begin_with(out, add, replace)
    warnings: list[str] = []
    for match in map(_named, recordings):
        try:
            style, repeated = _learned_from(match, choice, style, credit, progress)
        except InputError as error:
            raise InputError(f"{match.name}: {error}") from None
        warnings += repeated
    if style is before:
        refusal = f"{out}: is not written, as there is nothing new to learn. Give a new match."
        raise InputError("\n".join([*warnings, refusal]))
    if _stamp(out) != stamp:
        raise InputError(f"{out}: was changed by something else meanwhile. Learn again, to add.")
    save_behaviour(style.behaviour, out, style.sources)
    return _outcome(out, before, style, warnings)


def _to_begin_with(out: Path, add: bool, replace: bool) -> Style:
    check_behaviour_path(out)
    if add and replace:
        raise InputError("--add and --replace contradict each other. Give one.")
    if replace or not out.exists():
        return Style(nothing_learned(), ())
    if not add:
        raise InputError(
            f"{out}: exists already. Give --add to teach it more, --replace to start it afresh, "
            "or another name."
        )
    return load_style(out)


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size


def _named(match: Recording | Named) -> Named:
    if isinstance(match, Named):
        return match
    return Named(f"{match.header.home.name} v {match.header.away.name}", match)


def _learned_from(
    match: Named, choice: Choice, style: Style, credit: str, progress: Progress
) -> tuple[Style, list[str]]:
    """With a warning if it has met the match before. Its errors name no file."""
    recording, stage = match.recording, f"Learning from {match.name}"
    wanted = selection_in(recording, choice)
    met = [it for it in style.sources if it.digest == _digest(recording, it.selection.stop)]
    progress(stage, 0.0)
    behaviour, known = style.behaviour, [source.selection for source in met]
    for lessons in _sittings(lesson_batches(recording, wanted, known, partial(progress, stage))):
        behaviour = learned(lessons, behaviour)
    with_ball, without_ball = np.subtract(lessons_in(behaviour), lessons_in(style.behaviour))
    if not with_ball + without_ball:
        if not met or next(lesson_batches(recording, wanted), None) is None:
            raise InputError(_why_nothing(recording, wanted))
        return style, [f"{match.name} was learned before, as {met[0].name}, and is left out."]
    source = Source(
        name=Path(match.name).name, who=in_words(recording.header, wanted),
        selection=wanted, digest=_digest(recording, wanted.stop), credit=credit,
        with_ball=int(with_ball), without_ball=int(without_ball),
    )  # fmt: skip
    again = f"{match.name} was learned from before. Only what is new is added."
    return Style(behaviour, (*style.sources, source)), [again] if met else []


def _sittings(batches: Iterator[Table]) -> Iterator[Table]:
    """Several batches at a time."""
    waiting: list[Table] = []
    for batch in batches:
        waiting.append(batch)
        if sum(map(len, waiting)) >= _SITTING:
            lessons, waiting = joined(waiting), []
            yield lessons
    if waiting:
        yield joined(waiting)


def _digest(recording: Recording, until: float) -> str:
    """The same for a match that was saved then, and for that match played on."""
    if until > recording.duration:
        return ""
    frame = math.floor(until * FRAME_RATE)
    bodies = recording.frames(frame, frame + 1).bodies
    parts = recording.events_between(-math.inf, until), bodies["x"], bodies["y"]
    return hashlib.sha256(b"".join(part.tobytes() for part in parts)).hexdigest()[:16]


def _why_nothing(recording: Recording, wanted: Selection) -> str:
    if wanted.steered and Kind.TAKE_OVER not in recording.events["kind"]:
        return "has nothing to learn from: nobody took over a player in it. Leave out --played."
    what = "open play with the ball in sight" if wanted.off_ball else "time on the ball"
    return (
        f"has nothing to learn from: there is no {what} for {in_words(recording.header, wanted)}, "
        f"from {wanted.start:.0f} to {wanted.stop:.0f} s. Choose more of it, or another match."
    )


def _outcome(out: Path, before: Style, after: Style, warnings: list[str]) -> Learned:
    behaviour = after.behaviour
    if (on_ball := lessons_in(behaviour)[0]) < FEW_WITH_BALL:
        warnings.append(
            f"{out} has only {on_ball} lessons with the ball, so the built-in player will often "
            "decide. Teach it more with --add."
        )
    new = after.sources[len(before.sources) :]
    added = sum(it.with_ball for it in new), sum(it.without_ball for it in new)
    return Learned(out, *added, len(behaviour.nodes), len(behaviour.arcs), after.sources, warnings)
