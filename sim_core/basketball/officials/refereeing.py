"""The tunables of the officials and the bench, which are part of Tuning."""

from sim_core.records import Record


class Refereeing(Record):
    # The referees' judgement of contact.
    shooting_foul: float = 0.47  # the chance, for a defender in contact at the release
    bump_foul: float = 0.04  # the chance, for each m/s at which he meets the dribbler
    holding_foul: float = 0.008  # the same, for a cutter
    loose_ball_foul: float = 0.3  # the same, for bodies that meet under a loose ball
    charge: float = 0.25  # the same, for a dribbler who runs into a man who has his position
    illegal_screen: float = 0.09  # the same, for a screener who is still moving
    care_in_foul_trouble: float = 0.45  # a factor on a player's chances of fouling
    held_ball: float = 0.05  # a second, while an opponent has his hands by a ball just won
    slow_count: float = 0.6  # s by which a referee's three seconds are longer than a clock's
    # Players' lapses.
    travelling: float = 0.013  # the chance, at a catch, that his feet will go before the ball
    leans_in: float = 0.07  # a second, for a screener with a defender going by
    forgets_count: float = 0.1  # the chance that he stays in the lane, heedless of three seconds
    loses_count: float = 0.05  # the chance that a thrower waits for an open man, come what may
    goaltending: float = 0.1  # the chance that a man under the hoop goes up for a falling shot
    interference: float = 0.02  # the same, for a ball that has bounced up off the ring
    # The bench.
    tiring: float = 1.1e-4  # of his energy a second, for each (m/s)² of his running
    spent_speed: float = 0.88  # the share of his top speed that is left with no energy
    spent_skill: float = 0.8  # and of his skills
    patience: float = 0.09  # the share of a game by which a substitute must be owed more time
    run_to_stop: float = 7.0  # unanswered points at which a coach wants a time-out
