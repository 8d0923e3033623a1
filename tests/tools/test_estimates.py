import math

import numpy as np
import pytest

from tools.estimates import jackknifed, jackknifed_ratio, mean, wilson


@pytest.mark.parametrize(
    ("hits", "tries", "low", "high"),  # from Newcombe (1998), table I
    [(81, 263, 0.2553, 0.3662), (0, 20, 0.0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_wilsons_interval_is_the_published_one(hits, tries, low, high):
    assert wilson(hits / tries, tries) == pytest.approx((low, high), abs=1e-4)
    assert wilson(1 - hits / tries, tries) == pytest.approx((1 - high, 1 - low), abs=1e-4)


def test_the_jackknife_of_a_mean_is_its_usual_interval():
    values = np.array([3.0, 9.0, 4.0, 12.0])
    assert jackknifed(np.mean, values) == pytest.approx(mean(values))
    assert jackknifed_ratio(values, np.ones(4)) == pytest.approx(mean(values))
    assert math.isnan(jackknifed(np.mean, values[:1]).margin)
