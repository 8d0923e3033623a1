"""How a mood shows in the body of one who watches, by his habits."""

from typing import NamedTuple

import numpy as np

from models.athlete import poses
from models.athlete.poses import IN_ARMS, TURNS_TO_LOOK, arms, body
from models.mesh import Array, smoothstep
from models.venue.quaternions import about, after, towards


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


def stacked(habits: list[Habit]) -> Habit:
    return Habit(*map(np.array, zip(*habits, strict=True)))


def bearing(habits: Habit, mood: Mood, look: Array, clock: Array) -> Array:
    """(people, joints, 4). `look` is in radians to the left, and `clock` is each one's own time."""
    rise, tension, applause, joy, despair = (each[:, None, None] for each in mood)
    clock = clock[:, None, None]
    breath = 0.04 * (1 + np.sin(_BREATH_RATE * clock))
    forward = np.maximum(np.maximum(tension, despair), breath)
    # Nose over toes first, and then up.
    turns = towards(habits.seated, _PERCHED, forward)
    turns = _eased(turns, _CROUCHED, np.minimum(2 * rise, 1))
    turns = _eased(turns, _UPRIGHT, rise * rise * (1 - breath))
    hands = _eased(habits.at_ease, habits.on_his_feet, rise)
    hands = _eased(hands, habits.tense, tension)
    if applause.any():
        clap = towards(_TOGETHER, _APART, np.abs(np.sin(_CLAP_RATE / 2 * clock)))
        hands = towards(hands, clap, applause)
    hands = _eased(hands, habits.cheering, joy * (0.92 + 0.08 * np.sin(_PUMP_RATE * clock)))
    if despair.any():
        hands = towards(hands, towards(_OVER_FACE, _ON_HEAD, smoothstep(0.2, 0.9, rise)), despair)
    turns[:, IN_ARMS] = hands
    aside = _WIDEST_LOOK * np.tanh(look / _WIDEST_LOOK) * (1 - mood.despair)
    return after(about((0, 0, 1), aside[:, None] * TURNS_TO_LOOK), turns)


def _eased(start: Array, stop: Array, share: Array) -> Array:
    return towards(start, stop, share) if share.any() else start
