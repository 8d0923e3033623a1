"""Lessons become a Behaviour: equal situations merge into nodes, and equal actions into arcs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim_core.behaviour import graph, situations
from sim_core.behaviour.graph import COUNT, DOES, END, NOWHERE, START, UNIT_M, Behaviour, X, Y
from sim_core.behaviour.lessons import DIRECTIONS, HALF_LENGTH, STEP_S, STILL, Does
from sim_core.behaviour.rewards import rewards_of
from sim_core.behaviour.situations import MASKS, Level, code_of
from sim_core.kernel import entry
from sim_core.records import Table

_FARTHEST = round(4 * HALF_LENGTH / UNIT_M)  # no action on a pitch reaches so far
_MOST_LESSONS = 2**31  # so that the running totals still tell one lesson from none
_read = situations.read  # as plain Python, it reads whole arrays of codes


def nothing_learned() -> Behaviour:
    return indexed(np.zeros(0, np.int64), np.zeros((0, graph.COLUMNS), np.int32))


def learned(lessons: Table, onto: Behaviour | None = None) -> Behaviour:
    """A new Behaviour. Whole chains give the same one in any order and any number of sittings."""
    arcs = _arcs_of(lessons)
    if onto is not None:
        known = onto.arcs.astype(np.int64)
        known[:, START] = onto.nodes[known[:, START]]
        known[:, END] = np.where(known[:, END] == NOWHERE, NOWHERE, onto.nodes[known[:, END]])
        arcs = np.concatenate([known, arcs])
    arcs = _merged(arcs)
    nodes = np.unique(arcs[:, START])
    arcs[:, START] = np.searchsorted(nodes, arcs[:, START])
    arcs[:, END] = np.where(arcs[:, END] == NOWHERE, NOWHERE, np.searchsorted(nodes, arcs[:, END]))
    return indexed(nodes, arcs.astype(np.int32))


def lessons_in(behaviour: Behaviour) -> tuple[int, int]:
    """How many it was taught with the ball, and without."""
    counts = behaviour.arcs[:, COUNT]
    on_ball = _on_ball(behaviour.nodes[behaviour.arcs[:, START]])
    return int(counts[on_ball].sum()), int(counts[~on_ball].sum())


def check(nodes: NDArray[Any], arcs: NDArray[Any]) -> None:
    """Raise ValueError, saying what is wrong, unless `indexed` can safely be given these."""
    if nodes.dtype != np.int64 or nodes.ndim != 1:
        raise ValueError("its situations are not a list of 64-bit codes")
    if arcs.dtype != np.int32 or arcs.ndim != 2 or arcs.shape[1] != graph.COLUMNS:
        raise ValueError(f"its actions are not rows of {graph.COLUMNS} 32-bit numbers")
    if (nodes >> situations.CODE_BITS).any() or (np.diff(nodes) <= 0).any():
        raise ValueError("its situations are out of range or out of order")
    counts = arcs[:, COUNT]
    limits: dict[str, tuple[int, int, Any]] = {
        "starting situation": (START, 0, len(nodes) - 1),
        "resulting situation": (END, NOWHERE, len(nodes) - 1),
        "type": (DOES, Does.MOVE, Does.SHOT),
        "x": (X, -_FARTHEST, _FARTHEST),
        "y": (Y, -_FARTHEST, _FARTHEST),
        "loft": (graph.LOFTED, 0, 1),
        "count": (COUNT, 1, counts),
        "count of goals scored": (graph.SCORED, 0, counts),
        "count of goals conceded": (graph.CONCEDED, 0, counts),
    }
    for name, (column, least, most) in limits.items():
        if len(wrong := np.flatnonzero((arcs[:, column] < least) | (arcs[:, column] > most))):
            raise ValueError(f"action {wrong[0]} has an impossible {name}")
    if counts.sum(dtype=np.int64) > _MOST_LESSONS:
        raise ValueError("it counts more lessons than can be weighed")


def indexed(nodes: NDArray[np.int64], arcs: NDArray[np.int32]) -> Behaviour:
    """Raise the generalization forest over a graph. Only `nodes` and `arcs` need be stored."""
    check(nodes, arcs)
    codes, kinds = nodes[arcs[:, START]], _kinds(arcs)
    on_ball = _on_ball(codes)
    listed = [np.flatnonzero(on_ball == (level < Level.OFF0)) for level in Level]
    keys = np.concatenate(
        [
            ((level << situations.CODE_BITS | codes[own] & mask) << graph.KIND_BITS) + kinds[own]
            for level, (mask, own) in enumerate(zip(MASKS, listed, strict=True))
        ]
    )
    order = np.argsort(keys, kind="stable")
    entries = np.concatenate(listed)[order].astype(np.int32)
    counts = arcs[:, COUNT].astype(np.float64)
    tilted = counts.copy()
    rewards = rewards_of(nodes, arcs[on_ball], kinds[on_ball])
    tilted[on_ball] *= rewards.tilts
    totals = np.zeros((2, len(entries) + 1))
    totals[:, 1:] = np.cumsum([counts[entries], tilted[entries]], axis=1)
    posts = _posts(codes[~on_ball], counts[~on_ball])
    # Copies are writable and contiguous, whatever was given: kernels compile for one type only.
    return Behaviour(nodes.copy(), arcs.copy(), keys[order], entries, totals, posts, rewards.worth)


def _on_ball(codes: Any) -> Any:
    return _read(codes, situations.ON_BALL) == 1


@entry
def _encode(lessons: Table, codes: NDArray[np.int64]) -> None:
    for row in range(len(lessons)):
        codes[row] = code_of(lessons[row].saw, lessons[row].on_ball)


def _arcs_of(lessons: Table) -> NDArray[np.int64]:
    """One for each lesson, with codes for its START and END."""
    arcs = np.zeros((len(lessons), graph.COLUMNS), np.int64)
    codes = np.zeros(len(lessons), np.int64)
    _encode(np.ascontiguousarray(lessons), codes)
    arcs[:, START], arcs[:, END] = codes, NOWHERE
    order = np.argsort(lessons["chain"], kind="stable")
    chain, time, on_ball = (lessons[name][order] for name in ("chain", "time", "on_ball"))
    linked = (chain[1:] == chain[:-1]) & (time[1:] >= time[:-1]) & (on_ball[1:] == on_ball[:-1])
    arcs[order[:-1][linked], END] = codes[order[1:][linked]]

    action = lessons["action"]
    waits, shoots = action["does"] == Does.WAIT, action["does"] == Does.SHOT
    arcs[:, DOES] = np.where(waits, Does.MOVE, action["does"])
    for column, axis in ((X, "x"), (Y, "y")):
        own = lessons["saw"]["mates"][axis][np.arange(len(lessons)), lessons["saw"]["me"]]
        metres = np.where(waits, 0.0, action[axis] + np.where(shoots, own, 0.0))
        arcs[:, column] = np.rint(metres / UNIT_M).clip(-_FARTHEST, _FARTHEST)
    arcs[:, graph.LOFTED], arcs[:, COUNT] = action["lofted"], 1
    arcs[:, graph.SCORED], arcs[:, graph.CONCEDED] = lessons["reward"] > 0, lessons["reward"] < 0
    return arcs


def _merged(arcs: NDArray[np.int64]) -> NDArray[np.int64]:
    if not len(arcs):
        return arcs
    arcs = arcs[np.lexsort(arcs[:, :COUNT].T[::-1])]
    firsts = np.flatnonzero(np.r_[True, np.diff(arcs[:, :COUNT], axis=0).any(axis=1)])
    return np.hstack([arcs[firsts, :COUNT], np.add.reduceat(arcs[:, COUNT:], firsts)])


def _kinds(arcs: NDArray[np.int32]) -> NDArray[np.int64]:
    x, y = arcs[:, X] * UNIT_M, arcs[:, Y] * UNIT_M
    length = np.hypot(x, y)
    bearing = np.floor(np.arctan2(y, x) / (2 * np.pi) * DIRECTIONS + 0.5) % DIRECTIONS
    move = np.where(length >= situations.STILL_SPEED * STEP_S, bearing, STILL)
    passing = graph.FIRST_PASS + np.minimum(length // graph.PASS_LENGTH_M, graph.PASS_LENGTHS - 1)
    return np.choose(arcs[:, DOES], [move, passing, graph.SHOT]).astype(np.int64)


def _posts(codes: Any, counts: NDArray[np.float64]) -> NDArray[np.float64]:
    post = (codes & situations.POST) >> situations.POST_SHIFT
    posts = np.zeros((situations.POSTS, 3))
    posts[:, 0] = np.bincount(post, counts, situations.POSTS)
    for column, field in enumerate((situations.AHEAD, situations.ASIDE), start=1):
        metres = (_read(codes, field) - (situations.OFFSETS - 1) / 2) * situations.OFFSET_M
        summed = np.bincount(post, counts * metres, situations.POSTS)
        posts[:, column] = summed / np.maximum(posts[:, 0], 1.0)
    return posts
