"""What the predictor learns from and what it is judged on, which never overlap."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from sim_core.errors import InputError
from sim_core.prediction.presence import Floats, Grid, grid_for
from sim_core.prediction.situations import STEP_S, Indices, Situations, situations_of
from sim_core.recording.recording import Recording

MOST_ENTRIES, MOST_MOMENTS = 3000, 1500  # a longer match is thinned evenly
FEWEST = 25  # of either
_LOPSIDED = 0.25  # of the match: a half-time this far from its middle is no place to cut it

Named = tuple[str, Recording]  # the name is for errors


class Sample(NamedTuple):
    """Some of a match's situations, each with a successor at every look-ahead."""

    situations: Situations
    chosen: Indices

    @property
    def now(self) -> Situations:
        return self.situations.at(self.chosen)

    def after(self, steps: int) -> Floats:
        return self.situations.places[self.chosen + steps]


class Database(NamedTuple):
    samples: Sequence[Sample]

    def after(self, steps: int) -> Floats:
        """The entries' places, so many steps on. Squads may differ in size."""
        parts = [sample.after(steps) for sample in self.samples]
        members = max(part.shape[2] for part in parts)
        room = [((0, 0), (0, 0), (0, members - part.shape[2]), (0, 0)) for part in parts]
        padded = [np.pad(*each, constant_values=np.nan) for each in zip(parts, room, strict=True)]
        return np.concatenate(padded)


def split(
    match: Named, share: float | None, steps: Sequence[int], in_play: bool
) -> tuple[Database, Sample]:
    """The first `share` of a match and the rest of it: by default, its halves."""
    name, recording = match
    whole = situations_of(recording)
    cut = int(np.count_nonzero(whole.period <= recording.header.periods // 2))
    is_lopsided = abs(cut / max(len(whole.period), 1) - 0.5) >= _LOPSIDED
    if share is not None or is_lopsided:
        cut = round((share or 0.5) * len(whole.period))
    mend = "Give a longer match, another --share or a shorter --ahead."
    past = _sample(whole.at(slice(cut)), steps, MOST_ENTRIES, False)
    rest = _sample(whole.at(slice(cut, None)), steps, MOST_MOMENTS, in_play)
    _require_enough(name, len(past.chosen), "learn from", steps, mend)
    _require_enough(name, len(rest.chosen), "judge", steps, mend)
    return Database([past]), rest


def apart(
    match: Named, others: Sequence[Named], steps: Sequence[int], in_play: bool
) -> tuple[Database, Sample]:
    """Other matches, stretched to this one's field, and the whole of this one."""
    name, recording = match
    for other in others:
        _require_like(match, other)
    grid, most = grid_for(recording.header), max(MOST_ENTRIES // len(others), 1)
    past = [_sample(_stretched(other, grid), steps, most, False) for _, other in others]
    whole = _sample(situations_of(recording), steps, MOST_MOMENTS, in_play)
    mend = "Give a longer match or a shorter --ahead."
    names = ", ".join(name for name, _ in others)
    _require_enough(names, sum(len(each.chosen) for each in past), "learn from", steps, mend)
    _require_enough(name, len(whole.chosen), "judge", steps, mend)
    return Database(past), whole


def _sample(situations: Situations, steps: Sequence[int], most: int, in_play: bool) -> Sample:
    chosen = reduce(np.intersect1d, map(situations.with_sequel, steps))
    if in_play:
        chosen = chosen[situations.live[chosen]]
    if len(chosen) > most:
        chosen = chosen[np.arange(most) * len(chosen) // most]
    return Sample(situations, chosen)


def _stretched(recording: Recording, grid: Grid) -> Situations:
    situations = situations_of(recording)
    stretch = grid.corner / grid_for(recording.header).corner
    return situations._replace(places=situations.places * stretch)


def _require_enough(name: str, count: int, use: str, steps: Sequence[int], mend: str) -> None:
    if count < FEWEST:
        raise InputError(
            f"{name}: too short. It has {count} moments to {use} with {max(steps) * STEP_S:g} s "
            f"of the same period after them, and {FEWEST} are needed. {mend}"
        )


def _require_like(match: Named, other: Named) -> None:
    (name, recording), (other_name, database) = match, other
    game, other_game = _game_of(recording), _game_of(database)
    if game != other_game:
        raise InputError(
            f"{other_name}: is {other_game}, and {name} is {game}. Give --database a {game} match."
        )
    if database.all_chunks() == recording.all_chunks():
        raise InputError(
            f"{other_name}: is the match being judged, so it holds the answers. "
            "Give --database another, or leave it out to split this one."
        )


def _game_of(recording: Recording) -> str:
    return "five-a-side" if recording.header.rules == "five" else recording.header.sport
