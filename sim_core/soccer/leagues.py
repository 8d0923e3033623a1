"""Each rule set's way of playing, where it differs from Tuning's defaults."""

from sim_core.records import filled
from sim_core.soccer.tuning import Tuning

# From halfway the goal is in range, and with the full pitch's appetites most shots come from there.
_FIVE = {"near_appetite": 1.5, "middle_appetite": 0.9, "far_appetite": 0.15}
_PROFILES: dict[str, dict[str, float]] = {"ifab": {}, "five": _FIVE}


def tuning_for(rules: str, **changes: float) -> Tuning:
    return filled(Tuning, **(_PROFILES[rules] | changes))
