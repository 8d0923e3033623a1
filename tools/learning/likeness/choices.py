"""What the learner, and chance, would have done in the teacher's held-out situations."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from sim_core.behaviour.advice import Source
from sim_core.behaviour.advising import advise_all
from sim_core.behaviour.graph import Behaviour
from sim_core.behaviour.lessons import DIRECTIONS, STILL, Does
from sim_core.behaviour.situations import STILL_SPEED, Level
from sim_core.records import Table
from sim_core.statistics.seen import Numbers
from tools.estimates import Estimate, jackknifed_ratio
from tools.learning.likeness.findings import Found
from tools.learning.likeness.profiles import (
    ZONES,
    Profile,
    directions_of,
    is_moving,
    pooled,
    profile_of,
    selves_of,
)

DRAWS = 10  # choices made in each situation, so that luck adds little to a histogram's distance
_ON_BALL_LEVELS = [level for level in Level if level < Level.OFF0]


def verdicts_on(behaviour: Behaviour, lessons: Table, seed: int, draws: int = DRAWS) -> Table:
    """(draws, lessons) of Verdict."""
    seeds = np.random.default_rng(seed).integers(2**62, size=draws)
    rounds = [advise_all(behaviour, lessons, int(each)) for each in seeds]
    return np.stack(rounds, dtype=rounds[0].dtype)


def chosen_profile(lessons: Table, verdicts: Table) -> Profile:
    return pooled(
        profile_of(lessons["saw"][v["advised"]], v["action"][v["advised"]]) for v in verdicts
    )


def random_profile(lessons: Table, seed: int) -> Profile:
    """He passes when the teacher did, as far as to any team-mate in sight. All directions are
    equally likely, for passes and for moves."""
    luck, views = np.random.default_rng(seed), lessons["saw"]
    mates, me, rows = views["mates"], selves_of(views)[:, None], np.arange(len(views))
    gaps = np.hypot(mates["x"] - me["x"], mates["y"] - me["y"])
    others = mates["present"] & (np.arange(gaps.shape[1]) != views["me"][:, None])
    actions, profiles = lessons["action"].copy(), []
    passing, steps = actions["does"] == Does.PASS, np.hypot(actions["x"], actions["y"])
    for _ in range(DRAWS):
        receivers = np.argmax(others * luck.random(others.shape), axis=1)
        reach = np.where(passing & others.any(axis=1), gaps[rows, receivers], steps)
        angles = luck.uniform(0, 2 * np.pi, len(views))
        actions["x"], actions["y"] = reach * np.cos(angles), reach * np.sin(angles)
        profiles.append(profile_of(views, actions))
    return pooled(profiles)


def found_in(verdicts: Table) -> Found:
    advised = verdicts[verdicts["advised"]]
    taken = Counter(zip(advised["source"].tolist(), advised["level"].tolist(), strict=True))
    return found_of(verdicts.size, taken)._replace(decisions=verdicts.shape[-1])


def found_of(decisions: int, taken: Mapping[Any, int]) -> Found:
    """`taken` counts the graph's decisions by (Source, Level)."""

    def share(source: Source | None = None, level: Level | None = None) -> float:
        counts = (
            n for key, n in taken.items() if source in (None, key[0]) and level in (None, key[1])
        )
        return sum(counts) / decisions if decisions else np.nan

    def named(level: Level) -> str:
        return level.name if level.name[-1].isdigit() else level.name.lower()

    by_source = {source.name.lower(): share(source=source) for source in Source}
    by_level = {named(level): share(level=level) for level in _ON_BALL_LEVELS}
    return Found(decisions, share(), by_source, by_level)


def bits_gained(lessons: Table, odds: Numbers) -> Estimate:
    """Over a uniform guess, by the odds (lessons, DIRECTIONS or more) given to each direction.

    Standing still is left out on both sides: it would be an easy ninth answer.
    """
    moving = is_moving(lessons["action"])
    odds, taken = odds[moving, :DIRECTIONS], directions_of(lessons["action"][moving])
    bits = np.log2(DIRECTIONS * odds[np.arange(len(odds)), taken] / odds.sum(axis=1))
    chains = lessons["chain"][moving]  # moves within one are far from independent
    return jackknifed_ratio(np.bincount(chains, bits), np.bincount(chains))


def bits_by_table(clue: Callable[[Table], Numbers], taught: Table, held_out: Table) -> Estimate:
    """Those gained by counting the directions that went with each value of a View's clue."""
    moves = taught[is_moving(taught["action"])]
    counts = np.ones((max(ZONES, STILL + 1), DIRECTIONS))  # Laplace's rule
    np.add.at(counts, (clue(moves["saw"]), directions_of(moves["action"])), 1)
    return bits_gained(held_out, counts[clue(held_out["saw"])])


def last_directions(views: Table) -> Numbers:
    me = selves_of(views)
    moving = np.hypot(me["vx"], me["vy"]) >= STILL_SPEED
    return np.where(moving, directions_of(me, "vx", "vy"), STILL)
