"""What the chalkboard needs to know of a sport and its field."""

from typing import NamedTuple

from game.chalkboard.notation import Conventions
from sim_core.basketball.attacking import surveying
from sim_core.basketball.court import court_for
from sim_core.basketball.skills import lanes
from sim_core.soccer import plays
from sim_core.soccer.pitch import pitch_for

_PITCH_SCALE, _FIVE_A_SIDE_SCALE = 3.0, 1.45  # signs grow with the field, though a little less


class Ground(NamedTuple):
    target_x: float  # m: of the hoop or the goal at +x
    set_up_speed: float  # m/s, as the planner reckons
    pass_speed: float
    conventions: Conventions


def ground_of(sport: str, rules: str) -> Ground:
    if sport == "soccer":
        scale = _FIVE_A_SIDE_SCALE if rules == "five" else _PITCH_SCALE
        goal_x = float(pitch_for(rules).half_length)
        return Ground(goal_x, plays.SET_UP_SPEED, plays.PASS_SPEED, Conventions(scale, False, 0.0))
    conventions = Conventions(1.0, True, lanes.HAND_OFF_WITHIN)
    hoop_x = float(court_for(rules).hoop_x)
    return Ground(hoop_x, surveying.SET_UP_SPEED, lanes.PASS_SPEED, conventions)
