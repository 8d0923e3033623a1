"""What a sport declares (states, blend spaces, one-shots), and its baked form for kernels."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from animation.clips import Clip, baked, still
from animation.gaits import Gait, cycle_of
from animation.vectors import Vector
from sim_core.recording.events import Kind
from sim_core.recording.frames import Move
from sim_core.recording.recording import Frames
from sim_core.records import Record, Table, table

if TYPE_CHECKING:
    from animation.circumstances import Flourish

MAX_POINTS = 12
MAX_STATES = 32
TRANSITION_S = 0.45  # where a graph declares none
NOTHING = still({})
ANY = range(MAX_STATES)  # as an end of a Transition

BlendSpace1D = Mapping[float, Clip]  # loops by speed in m/s, from 0


@dataclass(frozen=True)
class BlendSpace2D:
    """Gaits over forward and sideways speed, slowest first. Left is the mirror of right."""

    idle: Gait
    forward: Sequence[Gait]
    right: Sequence[Gait]
    back: Sequence[Gait]


@dataclass(frozen=True)
class State:
    """How a body carries itself: a base layer, and a masked layer for the arms over it."""

    base: BlendSpace2D
    arms: BlendSpace1D = field(default_factory=lambda: {0.0: NOTHING})


@dataclass(frozen=True)
class Transition:
    """An arrow of the state machine, from any of some states to any of some others. States go by
    their places in the graph's `states`."""

    sources: Container[int]
    targets: Container[int]
    seconds: float


class Bearings(NamedTuple):
    """At a contact, in radians to the left of his facing; mirrored for a move of the left side."""

    ball: float
    leaving: float  # the way that the ball goes
    travel: float  # the way that he goes


@dataclass(frozen=True)
class Part:
    """What meets the ball, when the hands alone do not: a capsule on the skeleton's right."""

    joint: str
    ends: tuple[Vector, Vector]
    radius: float
    rise: tuple[float, float]  # the lowest and highest sine of the ball's elevation from it
    # How the pose is nudged to move it by a metre.
    hips: Vector
    lean: float = 0.0  # rad
    own_ankle: float = 0.0
    other_ankle: float = 0.0


@dataclass(frozen=True)
class Meeting:
    """How a body comes to the ball. Metres on the rest skeleton."""

    part: Part
    ball: tuple[float, float]  # where the clip expects it: to the right and ahead
    step: float  # the furthest that he leaves the recorded path to have it there
    stride: float | None = None  # how far through its swing the foot is, if the gait must fit
    hug: tuple[float, float] | None = None  # where he has a ball that he holds on the floor


@dataclass(frozen=True)
class OneShot:
    """A clip for the torso layer, warped so that its time 0 falls on the contact. Seconds."""

    clip: Clip
    two_handed: Clip | None = None  # used when the move is announced for both hands
    wind_up: float = 0.25  # at least; a move that gives more warning takes longer
    follow_through: float = 0.45
    fade_in: float = 0.2
    fade_out: float = 0.3
    aims: bool = False  # the chest turns to the contact point
    reaches: bool = False  # the hand goes to the contact point, even if the ball never does
    off_one_foot: bool = False  # in a jump, the knee on the ball's side is driven up
    meeting: Meeting | None = None
    turn: Callable[[Bearings], float] | None = None  # of the whole body, to the left
    grounded: bool = False  # he leaves his feet, and the clip has its own take-off and landing
    leads: Literal["hand", "ball", "right"] = "hand"  # what picks the clip or its mirror image
    above: Mapping[float, "OneShot"] = field(default_factory=dict)  # others, by the ball's height

    def for_height(self, height: float) -> "OneShot":
        passed = [least for least in self.above if least <= height]
        return self.above[max(passed)] if passed else self


@dataclass(frozen=True, eq=False)
class Graph:
    states: Sequence[State]
    state_of: Callable[[Frames], NDArray[np.int64]]  # (frames, cast) of indices into `states`
    moves: Mapping[Move, OneShot]
    take_off: OneShot  # its follow-through lasts as long as the flight
    running_take_off: OneShot
    landing: OneShot
    fidget: Clip  # a slow loop for whoever stands still
    # How long a hand takes to come to the ball and to let it go, in seconds, by the event.
    approach: Mapping[Kind | None, float]
    release: Mapping[Kind | None, float]
    ball_radius: float
    reflex: OneShot | None = None  # for a touch that no move announced; by default a hand's
    # Each flourish may swap a body's actions for better suited ones, or add some that no move
    # announces. The one-shots that they bring in are the `extras`, by name.
    flourishes: Sequence["Flourish"] = ()
    extras: Mapping[str, OneShot] = field(default_factory=dict)
    transitions: Sequence[Transition] = ()  # the first that joins two states holds

    def seconds_between(self, source: int, target: int) -> float:
        arrows = (t for t in self.transitions if source in t.sources and target in t.targets)
        return next((arrow.seconds for arrow in arrows), TRANSITION_S)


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
    shots = [*graph.moves.values(), graph.take_off, graph.running_take_off, graph.landing]
    shots += graph.extras.values()
    shots += [graph.reflex] if graph.reflex else []
    shots += [other for shot in shots for other in shot.above.values()]
    starts = {clip: -1.0 for shot in shots for clip in (shot.clip, shot.two_handed) if clip}
    gaits = {id(g): g for s in graph.states for line in _lines_of(s.base) for g in line}
    cycles = {name: cycle_of(gait) for name, gait in gaits.items()}
    arms = [clip for state in graph.states for clip in state.arms.values()]
    starts |= dict.fromkeys([graph.fidget, *cycles.values(), *arms], 0.0)
    rows = {clip: 2 * index for index, clip in enumerate(starts)}
    states = table(BakedState, len(graph.states))
    for target, (state, record) in enumerate(zip(graph.states, states, strict=True)):
        for line, into in zip(_lines_of(state.base), record.lines, strict=True):
            _fill(into, [(g.speed, rows[cycles[id(g)]], g.cadence / 120, g.duty) for g in line])
        record.lines[3].mirrored = 1
        seconds = [graph.seconds_between(source, target) for source in range(len(states))]
        record.seconds_from[: len(seconds)] = seconds
        _fill(record.arms, [(v, rows[clip], 0.0, 0.0) for v, clip in sorted(state.arms.items())])
    pairs = [baked(clip, start) for clip, start in starts.items()]
    return BakedGraph(np.concatenate(pairs, dtype=pairs[0].dtype), states, rows)


def _lines_of(space: BlendSpace2D) -> list[list[Gait]]:
    return [[space.idle, *line] for line in (space.forward, space.right, space.back, space.right)]


def _fill(line: Any, points: list[tuple[float, int, float, float]]) -> None:
    line["count"] = len(points)
    line["points"][: len(points)] = points
