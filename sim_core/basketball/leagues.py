"""Each rule set's league: how fast it plays, and how its referees call a game."""

from sim_core.basketball.tuning import Tuning
from sim_core.records import filled

# What differs from Tuning's defaults.
_FIBA = {
    # A slower game, played in the half court.
    "tempo": 0.81, "runs_break": 0.4, "calls_at": 15.9, "worth_of_possession": 1.21,
    "three_liking": 0.838, "drive_liking": 0.88,
    # A tighter whistle.
    "shooting_foul": 0.47, "bump_foul": 0.16, "holding_foul": 0.04, "travelling": 0.03,
    # Less room, and fewer shot blockers.
    "spread_at_rim": 0.073, "spread_close": 0.12, "spread_short": 0.125, "spread_three": 0.128,
    "interception": 0.53, "wild_pass": 0.064, "fumble": 0.04, "swipe_rate": 0.26, "block": 0.43,
    "assist_within": 6.0, "crashes_within": 6.78,
}  # fmt: skip
_PROFILES: dict[str, dict[str, float]] = {"nba": {}, "fiba": _FIBA}


def tuning_for(rules: str, **changes: float) -> Tuning:
    return filled(Tuning, **(_PROFILES[rules] | changes))
