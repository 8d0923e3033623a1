import numpy as np
import pytest

from sim_core.basketball.court import nba_court
from sim_core.basketball.defending.areas import Area, area_of, zone_of

COURT = nba_court()


@pytest.mark.parametrize(
    ("x", "y", "area"),
    [
        (-0.1, 3, Area.HOME),
        (4.9, 0, Area.TOP_KEY),
        (0.5, 6.9, Area.TOP_KEY),
        (7, 1, Area.SHORT_TOP_KEY),
        (9, -2, Area.PAINT_CENTRE),
        (11.5, 1, Area.PAINT_LEFT),
        (13.5, -0.2, Area.PAINT_RIGHT),
        (7.3, 5.6, Area.WING_LEFT),
        (9.9, -7.2, Area.WING_RIGHT),
        (10.1, -7.2, Area.CORNER_RIGHT),
        (13, 7, Area.CORNER_LEFT),
        (9, 4, Area.SHORT_WING_LEFT),
        (9, -2.6, Area.SHORT_WING_RIGHT),
        (12, 6.6, Area.SHORT_CORNER_LEFT),
        (14, -2.6, Area.SHORT_CORNER_RIGHT),
    ],
)
def test_landmarks(x, y, area):
    assert area_of(COURT, x, y) == area


def test_there_are_fourteen_areas_and_the_sides_mirror():
    points = np.random.default_rng(0).uniform((-2, -7.6), (14.3, 7.6), (1000, 2))
    assert {area_of(COURT, x, y) for x, y in points} == set(range(14))
    assert all(zone_of(COURT, x, y) == zone_of(COURT, x, -y) for x, y in points)
