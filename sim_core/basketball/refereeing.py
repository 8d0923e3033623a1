"""The tunables of the officials and the bench, which are part of Tuning."""

from sim_core.records import Record


class Refereeing(Record):
    shooting_foul: float = 0.52  # the chance, for a defender in contact at the release
    bump_foul: float = 0.085  # the chance, for each m/s at which he meets the dribbler
    loose_ball_foul: float = 0.2  # the same, for bodies that meet under a loose ball
