"""Which state each body is in: the frames' stance, made finer by the ball and the men near him.

Footsteps already use most of the second that a pose may read ahead, so a state may depend on
only `LEAD` frames to come.
"""

import math
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from animation.arrays import Flags, Floats, window_sums
from sim_core.recording.frames import NOBODY, Hand, Move, Stance
from sim_core.recording.recording import Frames
from sim_core.records import Table

Offsets = NDArray[np.complex128]  # m in a body's frame: real to his right, imaginary ahead

MEMORY, LEAD = 5, 3  # frames before and after, which vote
CLOSE, CHEST_TO_CHEST, LEANING = 1.5, 0.95, 1.15  # m between two men's axes
IN_FRONT, BESIDE = math.radians(50), math.radians(65)  # the widest and the narrowest bearing
POCKET = 0.2  # m to the side: a dribble that is nearer his middle is in the way of his knees
WAIST = 1.12  # m
ON_THE_GLASS = 2.3  # m: a free ball this high is a shot or a rebound
_PASSES = (Move.CHEST_PASS, Move.BOUNCE_PASS, Move.OVERHEAD_PASS)


class Situation(IntEnum):
    """The states that follow those of `Stance`."""

    PRESSURE = Stance.READY + 1  # marking the man with the ball
    CROWD = auto()  # the same, chest to chest
    IN_TRAFFIC = auto()  # marking off the ball, with no room to spread his arms
    DEAD_BALL = auto()  # holding one
    GUARDED = auto()  # holding a live one, with a defender close
    STEP_IN = auto()  # passing
    PROTECT = auto()  # dribbling, with a defender close in front
    SHIELD = auto()  # or on his hip
    CROSSOVER = auto()  # the dribble goes across his knees
    BOX_OUT = auto()  # under a shot, with an attacker on his back
    CRASH = auto()  # that attacker


def seen_by(bodies: Table, x: Floats, y: Floats) -> Offsets:
    return (x - bodies["x"] + 1j * (y - bodies["y"])) * 1j * np.exp(-1j * bodies["facing"])


def settled(flags: Flags) -> Flags:
    """By a vote of the frames round each, so that nobody flickers at the edge of a situation."""
    return _votes(flags) > (MEMORY + LEAD) / 2


def _votes(flags: Flags) -> Floats:
    return window_sums(flags.T, np.ones(MEMORY + 1 + LEAD), MEMORY).T


def state_of(frames: Frames) -> NDArray[np.int64]:
    if not frames.bodies.size:  # nobody is on the court
        return np.zeros(frames.bodies.shape, np.int64)
    match, bodies = frames.match[:, None], frames.bodies
    stance, marking = bodies["stance"], bodies["marking"]
    # On its way down to a first dribble, the ball is too high to have a hand on top.
    lowers = (bodies["move"] != Move.DRIBBLE) & (match["ball_z"] > WAIST) & (match["grip"] != 0)
    stance = np.where((stance == Stance.DRIBBLE) & lowers, Stance.HOLD, stance)
    dribbles, holds = stance == Stance.DRIBBLE, stance == Stance.HOLD
    on_the_ball = (marking == match["holder"]) & (marking != NOBODY)
    presses = on_the_ball & (stance == Stance.MARK)
    crowds, guarded, square_on = _on_the_ball(bodies, dribbles | holds, on_the_ball)
    boxes_out, crashes = _under_the_boards(match, bodies)
    situations = (
        ((stance < 0) | (stance > Stance.READY), Stance.FREE),
        (presses & crowds, Situation.CROWD),
        (presses, Situation.PRESSURE),
        ((stance == Stance.MARK) & _hemmed_in(bodies), Situation.IN_TRAFFIC),
        (np.isin(bodies["move"], _PASSES) & ~dribbles, Situation.STEP_IN),
        (holds & (match["live"] == 0), Situation.DEAD_BALL),
        (holds & guarded, Situation.GUARDED),
        (dribbles & _crosses_over(match, bodies), Situation.CROSSOVER),
        (dribbles & guarded & square_on, Situation.PROTECT),
        (dribbles & guarded, Situation.SHIELD),
        (boxes_out, Situation.BOX_OUT),
        (crashes, Situation.CRASH),
    )
    return np.select([when for when, _ in situations], [state for _, state in situations], stance)


def _on_the_ball(bodies: Table, has_it: Flags, marks_him: Flags) -> tuple[Flags, Flags, Flags]:
    """Who is chest to chest with the holder; whether his man is close; and whether in front."""
    holder = np.take_along_axis(bodies, has_it.argmax(axis=1)[:, None], axis=1)
    others = seen_by(holder, bodies["x"], bodies["y"])
    gaps = np.where(marks_him & has_it.any(axis=1, keepdims=True), abs(others), np.inf)
    nearest = np.take_along_axis(others, gaps.argmin(axis=1)[:, None], axis=1)
    guarded = gaps.min(axis=1, keepdims=True) < CLOSE
    return settled(gaps < CHEST_TO_CHEST), settled(guarded), settled(_bearing(nearest) < IN_FRONT)


def _hemmed_in(bodies: Table) -> Flags:
    x, y = bodies["x"], bodies["y"]
    squares = (x[:, :, None] - x[:, None]) ** 2 + (y[:, :, None] - y[:, None]) ** 2
    near = (squares > 0.0) & (squares < LEANING**2) & (bodies["present"][:, None] != 0)
    return settled(near.any(axis=2))


def _bearing(offsets: Offsets) -> Floats:
    """From straight ahead, to either side."""
    return np.abs(np.arctan2(offsets.real, offsets.imag))


def _crosses_over(match: Table, bodies: Table) -> Flags:
    """The ball is not on the side of the hand that takes it next."""
    right = seen_by(bodies, match["ball_x"], match["ball_y"]).real
    own_side = np.where(bodies["hand"] == Hand.LEFT, -right, right)
    return _votes((bodies["move"] == Move.DRIBBLE) & (own_side < POCKET)) > 0


def _under_the_boards(match: Table, bodies: Table) -> tuple[Flags, Flags]:
    """The defenders who have an attacker on their backs or hips, and those attackers."""
    up: Flags = (match["holder"] == NOBODY) & (match["ball_z"] > ON_THE_GLASS)
    ready: Flags = up & (bodies["stance"] == Stance.READY) & (bodies["present"] != 0)
    rows = np.flatnonzero(ready.any(axis=1))
    men, defends = bodies[rows], bodies["marking"][rows] != NOBODY
    behind = seen_by(men[:, :, None], men["x"][:, None], men["y"][:, None])
    pairs = (ready[rows] & defends)[:, :, None] & (~defends & (men["present"] != 0))[:, None]
    pairs &= (abs(behind) < LEANING) & (_bearing(behind) > BESIDE)
    boxes_out, crashes = np.zeros_like(ready), np.zeros_like(ready)
    boxes_out[rows], crashes[rows] = pairs.any(axis=2), pairs.any(axis=1) & ready[rows]
    return settled(boxes_out), settled(crashes)
