"""The court and its hoops, in metres. Marks at one end are given for the end at +x."""

import math

from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.records import Record, filled

BALL_RADIUS = 0.119
LINE_WIDTH = 0.0508
RIM_HEIGHT = 3.05  # to the middle of the steel ring
RIM_TUBE = 0.008  # the radius of the steel
RIM_RADIUS = 0.2286 + RIM_TUBE  # to the middle of the steel
NET_DEPTH = 0.43
NET_MOUTH = 0.105  # the radius of the net's lower end, which the ball has to open
BOARD_BEHIND_HOOP = 0.381  # from the hoop's centre to the face of the board
BOARD_HALF_WIDTH = 0.914
BOARD_BOTTOM = 2.90
BOARD_TOP = 3.967
BOARD_THICKNESS = 0.05
APRON = 2.4  # the clear floor round the court; the first seats stop a ball there
STANCHION_BEHIND_BASELINE = 1.3  # to the front of its padding


class Court(Record):
    half_length: float
    half_width: float
    hoop_x: float
    three_radius: float  # the arc, from the hoop's centre
    three_corner_y: float  # the straight part beside each sideline
    free_throw_x: float
    lane_half_width: float
    circle_radius: float  # the centre and free-throw circles
    restricted_radius: float


def nba_court() -> Court:
    return filled(
        Court,
        half_length=14.325,
        half_width=7.62,
        hoop_x=12.725,
        three_radius=7.24,
        three_corner_y=6.706,
        free_throw_x=8.534,
        lane_half_width=2.438,
        circle_radius=1.829,
        restricted_radius=1.219,
    )


def fiba_court() -> Court:
    return filled(
        Court,
        half_length=14.0,
        half_width=7.5,
        hoop_x=12.425,
        three_radius=6.75,
        three_corner_y=6.6,
        free_throw_x=8.2,
        lane_half_width=2.45,
        circle_radius=1.8,
        restricted_radius=1.3,
    )


def court_for(rules: str) -> Court:
    return {"nba": nba_court, "fiba": fiba_court}[rules]()


@kernel
def beyond_arc(court: Court, x: float, y: float) -> float:
    """How far (x, y) is outside the three-point line of the hoop at +x; negative inside."""
    from_corner = abs(y) - court.three_corner_y
    if x > court.hoop_x:
        return from_corner
    return max(from_corner, length(x - court.hoop_x, y) - court.three_radius)


@kernel
def clear_of_stanchion(court: Court, x: float, y: float, radius: float) -> tuple[float, float]:
    """The nearest place to (x, y) for something of that radius. The stanchion's base counts as a
    half circle that stands out from the seats."""
    centre_x = math.copysign(court.half_length + APRON, x)
    clearance = APRON - STANCHION_BEHIND_BASELINE + radius
    if length(x - centre_x, y) >= clearance:
        return x, y
    out_x, out_y = unit(x - centre_x, y)
    return centre_x + clearance * out_x, clearance * out_y


@kernel
def inside_by(court: Court, x: float, y: float) -> float:
    """How far (x, y) is inside the nearest boundary line; negative when out of bounds."""
    return min(court.half_length - abs(x), court.half_width - abs(y))
