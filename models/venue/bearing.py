"""How a mood shows in the body of one who watches, by his habits."""

import math
from typing import NamedTuple

import numpy as np

from animation.rig.joints import Matrices, to_field
from animation.vectors import UP, ease, turned_by
from models.athlete import poses
from models.athlete.poses import IN_ARMS, TURNS_TO_LOOK, arms, body, strike
from models.mesh import Array
from models.venue.quaternions import Turn, about, after, towards, turn_in
from sim_core.kernel import entry, kernel


class Mood(NamedTuple):
    """Each is from 0 to 1, for each person."""

    rise: Array  # from his seat
    tension: Array
    applause: Array
    joy: Array
    despair: Array


class Habit(NamedTuple):
    """One person's postures. In a stack, everyone's."""

    seated: Array
    at_ease: Array  # this and the rest are arms
    on_his_feet: Array
    tense: Array
    cheering: Array


_FOLDED = arms(poses.FOLDED, poses.FOLDED_UNDER)
_PENSIVE = arms(poses.AT_CHIN, poses.CLASPED)
_PRAYING, _CLASPED, _ON_LAP = arms(poses.AT_CHIN), arms(poses.CLASPED), arms(poses.ON_LAP)
_HANGING, _BEHIND_BACK = arms(poses.HANGING), arms(poses.BEHIND_BACK)
_TOGETHER, _APART = arms(poses.HANDS_TOGETHER), arms(poses.HANDS_APART)
_RAISED, _FISTS = arms(poses.RAISED), arms(poses.FIST)
_PUNCH, _SALUTE = arms(poses.FIST, poses.HANGING), arms(poses.FIST, poses.RAISED)
_POINTING = arms(poses.POINTING, poses.HANGING)
_ON_HEAD, _OVER_FACE = arms(poses.ON_HEAD), arms(poses.OVER_FACE)
_PERCHED = body(24, poses.KNEES_APART)
_CROUCHED, _UPRIGHT = body(36, poses.CROUCHED), body(0, poses.STANDING)

FANS = (
    Habit(body(18, poses.KNEES_APART), _CLASPED, _HANGING, _PRAYING, _RAISED),
    Habit(body(0, poses.KNEES_TOGETHER), _ON_LAP, _HANGING, _PRAYING, _FISTS),
    Habit(body(-4, poses.KNEES_APART), _ON_LAP, _HANGING, _CLASPED, _PUNCH),
    Habit(body(12, poses.KNEES_APART), _PENSIVE, _HANGING, _CLASPED, _FISTS),
    Habit(body(-3, poses.KNEES_APART), _FOLDED, _FOLDED, _PENSIVE, _RAISED),
    Habit(body(6, poses.KNEES_TOGETHER), _CLASPED, _HANGING, _PENSIVE, _SALUTE),
)
# A coach never sits, and what is tension in a fan is an order from him.
COACHES = (
    Habit(_UPRIGHT, _FOLDED, _FOLDED, _POINTING, _PUNCH),
    Habit(_UPRIGHT, _BEHIND_BACK, _BEHIND_BACK, _POINTING, _FISTS),
)
_CLAP_RATE, _PUMP_RATE, _BREATH_RATE = 17.0, 7.0, 1.5  # rad/s
_WIDEST_LOOK = 1.25  # rad
_ARM_ROWS = np.cumsum(IN_ARMS) - 1  # of each joint that is among them

Spirits = tuple[float, float, float, float, float]  # one person's Mood


def stacked(habits: list[Habit]) -> Habit:
    return Habit(*map(np.array, zip(*habits, strict=True)))


@entry
def pose_onlookers(
    habits: Habit,
    who: Array,
    chairs: Array,
    moods: Array,
    ball: Array,
    clocks: Array,
    out: Matrices,
) -> None:
    """Those of the stack who are numbered `who`, with their eyes on the ball. The rest has a row
    for each of them: in `chairs`, x, y, z, heading and scale, and in `clocks`, his own time."""
    turns = np.empty((len(IN_ARMS), 4))
    for row in range(len(who)):
        chair, mood = chairs[row], moods[row]
        look = _look(math.atan2(ball[1] - chair[1], ball[0] - chair[0]) - chair[3])
        spirits = mood[0], mood[1], mood[2], mood[3], mood[4]
        bear(habits, who[row], spirits, look, clocks[row], turns)
        strike(turns, out[row])
        heading = turned_by(chair[3] - math.pi / 2)
        to_field(out[row], heading, (chair[0], chair[1], chair[2]), chair[4])


@kernel
def bear(habits: Habit, who: int, mood: Spirits, look: float, clock: float, turns: Array) -> None:
    """Fill `turns` with his posture. `look` is in radians to the left."""
    rise, tension, _, _, despair = mood
    breath = 0.04 * (1 + math.sin(_BREATH_RATE * clock))
    aside = _WIDEST_LOOK * math.tanh(look / _WIDEST_LOOK) * (1 - despair)
    for joint in range(len(turns)):
        if IN_ARMS[joint]:
            turn = _arm_turn(habits, who, _ARM_ROWS[joint], mood, clock)
        else:  # nose over toes first, and then up
            seated, forward = turn_in(habits.seated[who], joint), max(tension, despair, breath)
            turn = towards(seated, turn_in(_PERCHED, joint), forward)
            turn = towards(turn, turn_in(_CROUCHED, joint), min(2 * rise, 1.0))
            turn = towards(turn, turn_in(_UPRIGHT, joint), rise * rise * (1 - breath))
        turn = after(about(UP, aside * TURNS_TO_LOOK[joint]), turn)
        for part in range(4):
            turns[joint, part] = turn[part]


@kernel
def _arm_turn(habits: Habit, who: int, row: int, mood: Spirits, clock: float) -> Turn:
    rise, tension, applause, joy, despair = mood
    turn = towards(turn_in(habits.at_ease[who], row), turn_in(habits.on_his_feet[who], row), rise)
    turn = towards(turn, turn_in(habits.tense[who], row), tension)
    apart = abs(math.sin(_CLAP_RATE / 2 * clock))
    turn = towards(turn, towards(turn_in(_TOGETHER, row), turn_in(_APART, row), apart), applause)
    pumping = joy * (0.92 + 0.08 * math.sin(_PUMP_RATE * clock))
    turn = towards(turn, turn_in(habits.cheering[who], row), pumping)
    grief = towards(turn_in(_OVER_FACE, row), turn_in(_ON_HEAD, row), ease(rise, 0.2, 0.9))
    return towards(turn, grief, despair)


@kernel
def _look(off: float) -> float:
    """By its sine, a look at something behind him swings across without a jump."""
    return math.asin(math.sin(off)) if math.cos(off) > 0 else math.pi / 2 * math.sin(off)


def warm_up() -> None:
    """Compile the entry point, or load it from the cache."""
    nobody, rows = np.zeros(0, np.intp), np.zeros((0, 5))
    out = np.zeros((0, len(IN_ARMS), 3, 4), np.float32)
    pose_onlookers(stacked(list(FANS)), nobody, rows, rows, np.zeros(3), np.zeros(0), out)
