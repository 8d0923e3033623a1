"""A graph as tables of records, which is how the kernels read it."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np

from animation.clips import Clip, Curves, baked
from animation.gaits import Gait, cycle_of
from animation.graph import MAX_STATES, BlendSpace2D, Graph, OneShot
from sim_core.kernel_cache import read_code, write_code
from sim_core.records import Record, Table, dtype_of, table

MAX_POINTS = 12
_WIND_UP, _LOOP = -1.0, 0.0  # where a one-shot's clip starts, and any other


class Point(Record):
    speed: float
    curves: int  # a row of the baked clips; the next row is its mirror image
    rate: float  # cycles a second
    duty: float


class Line(Record):
    """A BlendSpace1D, or one direction of a BlendSpace2D."""

    count: int
    mirrored: int  # 1 to play the mirror images, half a cycle on
    points: Annotated[list[Point], MAX_POINTS]


class BakedState(Record):
    lines: Annotated[list[Line], 4]  # the base layer: forward, right, back, left
    arms: Line
    seconds_from: Annotated[list[float], MAX_STATES]  # of the transition from each state


class BakedGraph(NamedTuple):
    clips: Table  # of Curves
    states: Table  # of BakedState
    rows: dict[Clip, int]


def bake(graph: Graph) -> BakedGraph:
    gaits = {id(g): g for state in graph.states for line in _lines_of(state.base) for g in line}
    cycles = {name: cycle_of(gait) for name, gait in gaits.items()}
    starts = _starts_of(graph) | dict.fromkeys(cycles.values(), _LOOP)
    rows = _rows_of(starts)
    pairs = [baked(clip, start) for clip, start in starts.items()]
    clips = np.concatenate(pairs, dtype=pairs[0].dtype)
    return BakedGraph(clips, _states_of(graph, cycles, rows), rows)


def baked_before(graph: Graph, path: Path) -> BakedGraph:
    """As `bake`, kept in a file between runs. The path must change whenever the graph does."""
    stored = read_code(path)
    if stored is None:
        fresh = bake(graph)
        write_code(path, fresh.states.tobytes() + fresh.clips.tobytes())
        return fresh
    room = bytearray(stored)  # numba would compile again for arrays that are read-only
    states = np.frombuffer(room, dtype_of(BakedState), len(graph.states))
    clips = np.frombuffer(room, dtype_of(Curves), offset=states.nbytes)
    return BakedGraph(clips, states, _rows_of(_starts_of(graph)))


def _starts_of(graph: Graph) -> dict[Clip, float]:
    """Of the clips that the graph names. Those of its gaits are made in baking, and come last."""
    arms = [clip for state in graph.states for clip in state.arms.values()]
    starts = {clip: _WIND_UP for s in _shots_of(graph) for clip in (s.clip, s.two_handed) if clip}
    return starts | dict.fromkeys([graph.fidget, *arms], _LOOP)


def _rows_of(starts: dict[Clip, float]) -> dict[Clip, int]:
    return {clip: 2 * index for index, clip in enumerate(starts)}


def _shots_of(graph: Graph) -> list[OneShot]:
    shots = [*graph.moves.values(), graph.take_off, graph.running_take_off, graph.landing]
    shots += graph.extras.values()
    shots += [graph.reflex] if graph.reflex else []
    return shots + [other for shot in shots for other in shot.above.values()]


def _states_of(graph: Graph, cycles: dict[int, Clip], rows: dict[Clip, int]) -> Table:
    """`cycles` are by the `id` of their gaits."""
    states = table(BakedState, len(graph.states))
    for target, (state, record) in enumerate(zip(graph.states, states, strict=True)):
        for line, into in zip(_lines_of(state.base), record.lines, strict=True):
            _fill(into, [(g.speed, rows[cycles[id(g)]], g.rate, g.duty) for g in line])
        record.lines[-1].mirrored = 1
        seconds = [graph.seconds_between(source, target) for source in range(len(states))]
        record.seconds_from[: len(seconds)] = seconds
        _fill(record.arms, [(v, rows[clip], 0.0, 0.0) for v, clip in sorted(state.arms.items())])
    return states


def _lines_of(space: BlendSpace2D) -> list[list[Gait]]:
    return [[space.idle, *line] for line in (space.forward, space.right, space.back, space.right)]


def _fill(line: Any, points: list[tuple[float, int, float, float]]) -> None:
    line["count"] = len(points)
    line["points"][: len(points)] = points
