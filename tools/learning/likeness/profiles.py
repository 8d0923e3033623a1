"""A way of playing as three histograms, and how far apart two of them are (Khaustov, chapter 5)."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from sim_core.behaviour.lessons import DIRECTIONS, HALF_LENGTH, HALF_WIDTH, STEP_S, Does
from sim_core.behaviour.situations import STILL_SPEED
from sim_core.records import Table
from sim_core.statistics.seen import Numbers

LENGTH_EDGES = (10.0, 20.0, 30.0, 40.0)  # m of a full pitch
ZONES_ALONG, ZONES_ACROSS = 4, 3
ZONES = ZONES_ALONG * ZONES_ACROSS


class Profile(NamedTuple):
    """Counts of what players did with the ball."""

    pass_length: Numbers  # by LENGTH_EDGES
    pass_direction: Numbers  # (DIRECTIONS,)
    fingerprint: Numbers  # (ZONES, DIRECTIONS) of moves. As shares, p(zone) p(direction | zone)


class Likeness(NamedTuple):
    """Of two histograms. Both are NaN if either is empty."""

    cosine: float  # 1 if they are alike
    variation: float  # the total variation distance: the share that would have to change bins


def profile_of(views: Table, actions: Table) -> Profile:
    """Of the Action that the player with the ball took in each View."""
    passes, moving = actions[actions["does"] == Does.PASS], is_moving(actions)
    lengths = np.digitize(np.hypot(passes["x"], passes["y"]), LENGTH_EDGES)
    cells = zones_of(views[moving]) * DIRECTIONS + directions_of(actions[moving])
    return Profile(
        np.bincount(lengths, minlength=len(LENGTH_EDGES) + 1),
        np.bincount(directions_of(passes), minlength=DIRECTIONS),
        np.bincount(cells, minlength=ZONES * DIRECTIONS).reshape(ZONES, DIRECTIONS),
    )


def pooled(profiles: Iterable[Profile]) -> Profile:
    return Profile._make(np.sum(counts, axis=0) for counts in zip(*profiles, strict=True))


def is_moving(actions: Table) -> Numbers:
    far_enough = np.hypot(actions["x"], actions["y"]) >= STILL_SPEED * STEP_S
    return (actions["does"] == Does.MOVE) & far_enough


def directions_of(steps: Table, x: str = "x", y: str = "y") -> Numbers:
    turns = np.arctan2(steps[y], steps[x]) / (2 * np.pi)
    return np.round(turns * DIRECTIONS).astype(np.intp) % DIRECTIONS


def selves_of(views: Table) -> Table:
    """Of Seen: the player whose View each is."""
    return views["mates"][np.arange(len(views)), views["me"]]


def zones_of(views: Table) -> Numbers:
    """Numbered as a page is read, with his team attacking to the right."""
    me = selves_of(views)
    column = (HALF_LENGTH + me["x"]) / (2 * HALF_LENGTH) * ZONES_ALONG
    row = (HALF_WIDTH - me["y"]) / (2 * HALF_WIDTH) * ZONES_ACROSS
    row, column = np.clip(row, 0, ZONES_ACROSS - 1), np.clip(column, 0, ZONES_ALONG - 1)
    return row.astype(np.intp) * ZONES_ALONG + column.astype(np.intp)


def shares_of(counts: Numbers) -> Numbers:
    return counts / max(counts.sum(), 1)


def likeness_of(one: Numbers, other: Numbers) -> Likeness:
    if not (one.any() and other.any()):
        return Likeness(np.nan, np.nan)
    p, q = shares_of(one).ravel(), shares_of(other).ravel()
    cosine = p @ q / (np.linalg.norm(p) * np.linalg.norm(q))
    return Likeness(float(cosine), float(np.abs(p - q).sum() / 2))


def compared(one: Profile, other: Profile) -> dict[str, Likeness]:
    return dict(zip(Profile._fields, map(likeness_of, one, other), strict=True))


def distance_between(one: Profile, other: Profile) -> float:
    """The mean of the three total variation distances."""
    return float(np.mean([each.variation for each in compared(one, other).values()]))
