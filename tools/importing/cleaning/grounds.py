"""What cleaning needs to know of the field and the game under each rule set."""

from typing import NamedTuple

from sim_core.basketball import court
from sim_core.soccer import pitch
from tools.importing.tracking import Sport, Tracking


class Ground(NamedTuple):
    rules: str
    sport: Sport
    half_length: float
    half_width: float
    goal_x: float  # of the goal line or the hoop
    surround: float  # how far beyond the lines the players go
    side: int  # players in a team
    ball_radius: float
    top_ball_speed: float  # m/s


def ground_for(rules: str, tracking: Tracking) -> Ground:
    if rules in ("nba", "fiba"):
        floor = court.court_for(rules)
        size = float(floor.half_length), float(floor.half_width), float(floor.hoop_x)
        return Ground(rules, "basketball", *size, court.APRON, 5, court.BALL_RADIUS, 25.0)
    grass = pitch.pitch_for(rules, tracking.lines)
    size = float(grass.half_length), float(grass.half_width), float(grass.half_length)
    surround, side = (6.0, 11) if rules == "ifab" else (3.0, 5)
    return Ground(rules, "soccer", *size, surround, side, pitch.BALL_RADIUS, 45.0)


def ground_of(tracking: Tracking) -> Ground:
    """Of a Tracking whose rules have been told."""
    assert tracking.rules is not None
    return ground_for(tracking.rules, tracking)
