"""Figures with their 95% intervals, by the jackknife: one rule serves rates and distances alike."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from scipy.special import stdtrit

from sim_core.statistics.seen import Numbers

T = TypeVar("T")
_UPPER_TAIL = 0.975


class Estimate(NamedTuple):
    value: float
    margin: float  # half the interval's width; NaN with fewer than two parts to judge it by


def estimated(figure: Callable[[Sequence[T]], float], parts: Sequence[T]) -> Estimate:
    """The figure of all the parts, which are taken to be independent."""
    parts = list(parts)
    if len(parts) < 2:
        return Estimate(figure(parts) if parts else np.nan, np.nan)
    without = [figure(parts[:at] + parts[at + 1 :]) for at in range(len(parts))]
    return Estimate(figure(parts), _margin(np.array(without)))


def ratio(tops: Numbers, bottoms: Numbers) -> Estimate:
    """The sum of the tops over that of the bottoms. Each pair is one part."""
    tops, bottoms = tops[bottoms > 0], bottoms[bottoms > 0]
    top, bottom = tops.sum(), bottoms.sum()
    if len(tops) < 2:
        return Estimate(float(top / bottom) if bottom else np.nan, np.nan)
    return Estimate(float(top / bottom), _margin((top - tops) / (bottom - bottoms)))


def _margin(without_each: Numbers) -> float:
    freedom = len(without_each) - 1
    return float(stdtrit(freedom, _UPPER_TAIL) * np.sqrt(freedom * without_each.var()))
