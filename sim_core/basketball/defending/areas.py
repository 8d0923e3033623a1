"""The 14 areas of the court by which the defence sees the attack (Otranto 3.3.1).

Positions are in the attackers' frame: they attack the hoop at +x, and +y is their left.
"""

import math
from enum import IntEnum

from sim_core.basketball.court import Court, beyond_arc
from sim_core.kernel import kernel


class Zone(IntEnum):
    """An area without its side. From WING on, each has a left and a right."""

    HOME = 0  # the attackers' own half
    TOP_KEY = 1
    SHORT_TOP_KEY = 2
    PAINT_CENTRE = 3
    WING = 4
    SHORT_WING = 5
    CORNER = 6
    SHORT_CORNER = 7
    PAINT_SIDE = 8


ZONES = len(Zone)


@kernel
def zone_of(court: Court, x: float, y: float) -> int:
    if x < 0.0:
        return Zone.HOME.value
    # The central triangle opens from under the hoop through the lane's two outer corners.
    lane_depth = court.hoop_x - court.free_throw_x
    central = abs(y) * lane_depth <= court.lane_half_width * (court.hoop_x - x)
    if x >= court.free_throw_x and abs(y) <= court.lane_half_width:
        return Zone.PAINT_CENTRE.value if central else Zone.PAINT_SIDE.value
    outside = beyond_arc(court, x, y) > 0.0
    if central:
        return Zone.TOP_KEY.value if outside else Zone.SHORT_TOP_KEY.value
    bend = court.hoop_x - math.sqrt(court.three_radius**2 - court.three_corner_y**2)
    if x >= bend:
        return Zone.CORNER.value if outside else Zone.SHORT_CORNER.value
    return Zone.WING.value if outside else Zone.SHORT_WING.value
