"""Each rule set's league: how fast it plays, and how its referees call a game."""

from sim_core.basketball.tuning import Tuning
from sim_core.records import filled

_PROFILES: dict[str, dict[str, float]] = {
    "nba": {},
    "fiba": {},
}  # what differs from Tuning's defaults


def tuning_for(rules: str, **changes: float) -> Tuning:
    return filled(Tuning, **(_PROFILES[rules] | changes))
