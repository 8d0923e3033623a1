"""The online corrector. It hears how a forecast did only once the look-ahead has passed.

Each function takes a match's forecasts in order of time, and `settled`: for each, how many of
those before it have come true or false by then.
"""

import numpy as np

from sim_core.prediction.presence import Floats
from sim_core.prediction.situations import Indices

_HEAD_START = 3.0  # of the first candidate, in perfect forecasts: a lucky few do not unseat it
_TINY = 1e-6


def settled_by(times: Indices, ahead: int) -> Indices:
    return np.searchsorted(times + ahead, times, side="right")


def trust_in(entries: Indices, rewards: Floats, settled: Indices, rate: float) -> Floats:
    """The paper's λ for the (forecasts, used) `entries`, as it stood at each forecast. A reward is
    the likeness of an entry's successor to what really came. It counts against the mean of its
    forecast, so that an entry not yet tried, at 1, is on a par."""
    merits = (rewards + _TINY) / (rewards.mean(axis=1, keepdims=True) + _TINY)
    trust, heard = np.ones(entries.max() + 1, np.float32), 0
    stood = np.empty(entries.shape, np.float32)
    for forecast, known in enumerate(settled):
        for used, merit in zip(entries[heard:known], merits[heard:known], strict=True):
            trust[used] += rate * (merit - trust[used])
        stood[forecast], heard = trust[entries[forecast]], known
    return stood


def best_so_far(fits: Floats, settled: Indices) -> Indices:
    """From how each candidate did, (forecasts, candidates, channels), the one to use in each
    forecast and channel."""
    totals = np.cumsum(np.concatenate([np.zeros_like(fits[:1]), fits]), axis=0)
    totals[:, 0] += _HEAD_START
    best: Indices = totals[settled].argmax(axis=1)
    return best
