"""What those who watch make of the match: a function of the events of the last few seconds."""

from typing import NamedTuple

import numpy as np

from models.mesh import Array, smoothstep
from models.venue.bearing import Mood
from sim_core.recording.events import Kind, Miss
from sim_core.recording.frames import AWAY, HOME, Move
from sim_core.recording.recording import Recording

TEMPERAMENTS = 64  # from the most excitable to the most reserved
NEUTRAL = 2  # after HOME and AWAY: stewards and scorers

_RESERVE = (np.arange(TEMPERAMENTS) + 0.5) / TEMPERAMENTS
_WHIM = np.arange(TEMPERAMENTS) * 0.618 % 1  # unrelated to the reserve
_FIDGET_RATE, _FIDGET_PHASE = 0.16 + 0.14 * _WHIM, 90 * _RESERVE  # rad/s and rad
_RISE, _TENSION, _APPLAUSE, _JOY, _DESPAIR = range(len(Mood._fields))
_ONSET_S = (0.7, 0.45, 0.35, 0.5, 0.55)  # of each
_EBB_S = 1.0
_SLOWEST_S = 0.55  # to react
_NEAR_MISS = 7.0  # m from the middle of the goal
_TOLD = ["time", "kind", "team", "value", "detail", "cause", "y"]  # of an event
_GOOD_DEFENCE = (Kind.BLOCK, Kind.STEAL, Kind.SAVE)


class Custom(NamedTuple):
    """How a sport's crowd behaves. Shares are of a side's fans, by the points at stake."""

    delight: dict[int, float]  # who rise for a score
    hope: dict[int, float]  # who rise at the shot
    cheer_s: float  # for the most excitable


_CUSTOMS = {
    "basketball": Custom({1: 0.04, 2: 0.35, 3: 0.8}, {1: 0.0, 2: 0.05, 3: 0.2}, 4.5),
    "soccer": Custom({1: 1.0}, {1: 0.5}, 12.0),
}


class Feeling(NamedTuple):
    team: int
    what: int  # a field of Mood
    share: float  # of that side's fans
    lasts_s: float  # in the most excitable; half as long in the last whom it reaches


def moods_at(recording: Recording, time: float) -> Array:
    """(fields of Mood, HOME AWAY and NEUTRAL, temperaments)."""
    custom = _CUSTOMS[recording.header.sport]
    moods = np.zeros((len(Mood._fields), NEUTRAL + 1, TEMPERAMENTS))
    # Now and then each one leans forward for a while.
    moods[_TENSION] = smoothstep(0.72, 0.86, np.sin(time * _FIDGET_RATE + _FIDGET_PHASE))
    events = recording.events_between(time - custom.cheer_s - _SLOWEST_S - _EBB_S, time)
    feelings = [
        (*feeling, time - at)
        for at, *event in events[_TOLD].tolist()
        for feeling in _feelings(recording, custom, *event)
        if time - at < feeling.lasts_s + _SLOWEST_S + _EBB_S and feeling.share > 0
    ]
    if feelings:
        teams, whats, *rest = zip(*feelings, strict=True)
        columns = np.array([[_ONSET_S[what] for what in whats], *rest])[..., None]
        np.maximum.at(moods, (whats, teams), _felt(*columns))
    return moods


def _felt(onset_s: Array, share: Array, lasts_s: Array, since: Array) -> Array:
    """(feelings, temperaments), from a column of each."""
    age, ends = since - _SLOWEST_S * _WHIM, lasts_s * (1 - 0.5 * _RESERVE / share)
    return smoothstep(0, onset_s, age) * smoothstep(_EBB_S, 0, age - ends) * (share > _RESERVE)


def temperament_of(reserve: Array) -> Array:
    return np.minimum(reserve * TEMPERAMENTS, TEMPERAMENTS - 1).astype(int)


def _feelings(
    recording: Recording,
    custom: Custom,
    kind: int,
    team: int,
    value: int,
    detail: int,
    cause: int,
    y: float,
) -> list[Feeling]:
    if team not in (HOME, AWAY):
        return []
    hope = custom.hope.get(value, custom.hope[1])
    if kind == Kind.SHOT:
        tense = [Feeling(side, _TENSION, 0.4 + hope, 1.8) for side in (HOME, AWAY)]
        return [*tense, Feeling(team, _RISE, hope, 2.6)]
    if kind == Kind.MISS and (abs(y) < _NEAR_MISS or detail == Miss.SAVED):
        groan = [Feeling(team, _RISE, hope, 2.4), Feeling(team, _DESPAIR, 1.3 * hope, 2.2)]
        return [] if detail == Miss.FOULED else groan
    if kind == Kind.SCORE or (kind == Kind.SHOOT_OUT_KICK and value):
        dunked = 0 <= cause < len(recording.events) and (
            recording.events[cause]["detail"] == Move.DUNK
        )
        delight = custom.delight.get(3 if dunked else value, 0.0)
        return [
            Feeling(team, _RISE, delight, custom.cheer_s),
            Feeling(team, _JOY, 0.8 * delight, 0.6 * custom.cheer_s),
            Feeling(team, _APPLAUSE, delight + 0.4, 0.9 * custom.cheer_s),
            Feeling(1 - team, _DESPAIR, 0.4 * delight**2, 0.6 * custom.cheer_s),
        ]
    return [Feeling(team, _APPLAUSE, 0.5, 2.5)] if kind in _GOOD_DEFENCE else []
