import numpy as np
import pytest

from sim_core.basketball.court import nba_court
from sim_core.basketball.defending.areas import Zone, zone_of

COURT = nba_court()


@pytest.mark.parametrize(
    ("x", "y", "zone"),
    [
        (-0.1, 3, Zone.HOME),
        (4.9, 0, Zone.TOP_KEY),
        (0.5, 6.9, Zone.TOP_KEY),
        (7, 1, Zone.SHORT_TOP_KEY),
        (9, -2, Zone.PAINT_CENTRE),
        (11.5, 1, Zone.PAINT_SIDE),
        (13.5, -0.2, Zone.PAINT_SIDE),
        (7.3, 5.6, Zone.WING),
        (9.9, -7.2, Zone.WING),
        (10.1, -7.2, Zone.CORNER),
        (13, 7, Zone.CORNER),
        (9, 4, Zone.SHORT_WING),
        (9, -2.6, Zone.SHORT_WING),
        (12, 6.6, Zone.SHORT_CORNER),
        (14, -2.6, Zone.SHORT_CORNER),
    ],
)
def test_landmarks(x, y, zone):
    assert zone_of(COURT, x, y) == zone


def test_there_are_fourteen_areas_and_the_sides_mirror():
    points = np.random.default_rng(0).uniform((-2, -7.6), (14.3, 7.6), (1000, 2))
    zones = [zone_of(COURT, x, y) for x, y in points]
    sides = [zone >= Zone.WING and y < 0 for zone, (_, y) in zip(zones, points, strict=True)]
    assert len(set(zip(zones, sides, strict=True))) == 14
    assert all(zone_of(COURT, x, y) == zone_of(COURT, x, -y) for x, y in points)
