"""Khaustov's six parameters (table 4.2)."""

import math
from dataclasses import dataclass, fields

from sim_core.errors import InputError


@dataclass(frozen=True)
class Settings:
    vicinity: float = 1.0  # m: VicinityThreshold, within which a player has the ball at his feet
    grace_period: float = 1.0  # s: GracePeriod, after which a ball that stays by him is his
    goalpost_distance: float = 5.0  # m: GoalpostDistance, how far wide a shot may be
    min_failed_pass: float = 2.5  # m: MinFailedPassLength; a ball lost sooner is lost to a tackle
    min_turn: float = 12.5  # degrees: MinTrChangeAngle, the least turn that shows a touch
    min_speed_change: float = 1.5  # MinSpeedChangeFactor, likewise

    def __post_init__(self) -> None:
        for field in fields(self):
            value, least = getattr(self, field.name), int(field.name == "min_speed_change")
            if not isinstance(value, int | float) or not least < value < math.inf:
                raise InputError(f"{field.name}: is {value!r}. Give a number above {least}.")
