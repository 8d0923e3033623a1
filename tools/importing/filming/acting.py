"""What the players are shown doing. Each sport works it out, and the frames are written from it."""

import cmath
import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d

from sim_core.recording.events import TOUCHES, Kind
from sim_core.recording.frames import FRAME_RATE, NOBODY, Hand, Move
from tools.detection.findings import Happening, time_of
from tools.importing.filming.footage import Footage
from tools.importing.tracking import Flags, Wholes

ONE_TOUCH_S = 0.11  # a first-time pass is a catch and a pass, but one move
_MORE_THAN_A_CATCH = (Kind.SAVE, Kind.TACKLE)
_STEADY_FRAMES = 15  # a stance must be wanted in most of so many


class Act(NamedTuple):
    """A move, as the frames announce it."""

    player: int
    time: float  # of the contact
    move: Move
    hand: Hand
    wind_up: float  # s


class Turn(NamedTuple):
    """At that frame he faces within `leeway` of `heading`. Radians."""

    player: int
    frame: int
    heading: float
    leeway: float


@dataclass
class Acting:
    happenings: list[Happening]  # the Findings', and those that filming adds
    holder: Wholes  # (frames,)
    grip: Wholes  # (frames,) Hand
    stance: NDArray[np.int8]  # (cast, frames)
    marking: NDArray[np.int8]  # (cast, frames)
    acts: list[Act] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    moves: dict[Happening, Move] = field(default_factory=dict)  # how each touch was made

    @classmethod
    def idle(cls, footage: Footage) -> "Acting":
        holder, shape = footage.findings.holder.copy(), footage.present.shape
        holder[~footage.present[holder, np.arange(footage.count)]] = NOBODY
        return cls(
            sorted(footage.findings.happenings, key=time_of),
            holder,
            np.zeros(footage.count, np.int64),
            np.zeros(shape, np.int8),
            np.full(shape, NOBODY, np.int8),
        )

    def turn(self, player: int, frame: int, towards: complex, leeway: float) -> None:
        if towards:
            self.turns.append(Turn(player, frame, cmath.phase(towards), math.radians(leeway)))


def touches_of(footage: Footage, happenings: list[Happening]) -> list[Happening]:
    """Those that can be shown. Of what a man does to the ball at one time, only the last,
    though a save or a tackle says more than the catch that it is too."""
    touches: list[Happening] = []
    for happening in happenings:
        if happening.kind not in TOUCHES or happening.player == NOBODY:
            continue
        if not footage.present[happening.player, footage.frame_at(happening.time)]:
            continue
        last = touches[-1] if touches else None
        if last and last.player == happening.player and happening.time - last.time < ONE_TOUCH_S:
            if last.kind in _MORE_THAN_A_CATCH and happening.kind == Kind.CATCH:
                continue
            touches.pop()
        touches.append(happening)
    return touches


def steadied(wanted: Flags) -> Flags:
    """Without the flicker of a threshold on noisy positions."""
    return uniform_filter1d(wanted.astype(np.float32), _STEADY_FRAMES, mode="nearest") > 0.5


def first_frame_from(time: float) -> int:
    return max(math.ceil(time * FRAME_RATE - 1e-6), 0)


def side_of(way: complex, ahead: complex) -> Hand:
    return Hand.LEFT if (way * ahead.conjugate()).imag > 0.0 else Hand.RIGHT
