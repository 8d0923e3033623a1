"""The parts of a forecast: what followed situations like this one, blended with the present.

The weights were chosen on the first half of a RoboCup game, and on simulated matches that
docs/prediction.md does not report.
"""

from typing import NamedTuple

import numpy as np

from sim_core.prediction.presence import BALL, Floats, Grid, agreements, presence, standardised
from sim_core.prediction.situations import Indices, Situations
from sim_core.recording.frames import AWAY, HOME

TURNS = 4  # the ways in which `turned` sees a situation
NEIGHBOURS = 64

# The metric is so flat that, as a weight, it gives little but the match's average.
_SHARPNESS = 3.0  # a neighbour weighs exp(this * its agreement)
_MOMENTUM_S = 2.0  # the time constant in which a run or a pass is taken to die away
# Home, away and the ball: the look-ahead, in seconds, at which the present is half the forecast.
_PRESENT_HALF_S = {"soccer": (2.0, 2.0, 20.0), "basketball": (0.3, 0.3, 0.3)}
LASTS_WITH_MOMENTUM = 2.0  # times as long


class Neighbours(NamedTuple):
    """Each is (situations, neighbours)."""

    turn: Indices  # which of `turned` makes the entry resemble the situation
    entry: Indices
    weight: Floats  # a situation's sum to 1


def turned(places: Floats) -> Floats:
    """(TURNS, ...): as it is, with the wings exchanged, and both with the teams' parts exchanged.
    Each is its own inverse. They make a database four times as rich."""
    wings = np.stack([places, places * np.array([1, -1], np.float32)])
    return np.concatenate([wings, -wings[..., [AWAY, HOME, BALL], :, :]])


def nearest(grid: Grid, places: Floats, entries: Floats, usable: Indices) -> Neighbours:
    """The `usable` ones of the `standardised` maps `entries` that most resemble each situation."""
    maps = standardised(presence(grid, turned(places)))
    agreement = agreements(maps.reshape(-1, *maps.shape[2:]), entries)[:, usable]
    agreement = np.hstack(np.split(agreement, TURNS))
    count = min(NEIGHBOURS, agreement.shape[1])
    best = np.argpartition(-agreement, count - 1, axis=1)[:, :count]
    weight = np.exp(_SHARPNESS * np.take_along_axis(agreement, best, axis=1))
    turn, place = np.divmod(best, len(usable))
    return Neighbours(turn, usable[place], weight / weight.sum(axis=1, keepdims=True))


def present_shares(sport: str, ahead: float, lasting: float = 1.0) -> Floats:
    """Of each channel of a forecast `ahead` seconds on. `lasting` makes the present count for
    that many times as long."""
    half_s = np.array(_PRESENT_HALF_S[sport], np.float32) * np.float32(lasting)
    return half_s / (half_s + np.float32(ahead))


def blended(present: Floats, successors: Floats, shares: Floats) -> Floats:
    return successors + shares[..., None, None] * (present - successors)


def extrapolated(now: Situations, ahead: float) -> Floats:
    """The places if everyone kept his velocity: the paper's kinematic extrapolator."""
    return now.places + now.velocities * np.float32(ahead)


def carried_on(now: Situations, ahead: float) -> Floats:
    """The places if everyone slowed to a stop."""
    return extrapolated(now, _MOMENTUM_S * (1 - np.exp(-ahead / _MOMENTUM_S)))
