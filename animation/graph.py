"""What a sport declares: states, blend spaces and one-shots."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from animation.clips import Clip, still
from animation.gaits import Gait
from animation.vectors import Vector
from sim_core.recording.events import Kind
from sim_core.recording.frames import Move
from sim_core.recording.recording import Frames

if TYPE_CHECKING:
    from animation.circumstances import Flourish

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
