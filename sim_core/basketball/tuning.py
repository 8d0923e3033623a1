"""The tunables that set how well the game is played. They shape single actions and decisions;
none looks at a running total. They reach the kernels as data, so changing one compiles nothing.
"""

from sim_core.basketball.refereeing import Refereeing


class Tuning(Refereeing):
    # Shooting: the standard deviation, in metres at the rim, of an open average player's shot.
    spread_at_rim: float = 0.094
    spread_short: float = 0.1  # at 2.5 m
    spread_mid: float = 0.1  # at 5 m
    spread_three: float = 0.112  # at 7.3 m
    spread_free_throw: float = 0.079
    spread_dunk: float = 0.066
    spread_skill: float = 0.45  # the share by which it shrinks from the worst skill to the best
    contest_at_rim: float = 0.72  # the share by which a full contest widens it
    contest_outside: float = 0.3
    spread_per_speed: float = 0.04  # the same, for each m/s of drift in a jump shot
    spread_fouled: float = 1.7  # a factor
    # Passing and handling.
    pass_spread: float = 0.022  # radians
    fumble: float = 0.04  # the chance of dropping a pass with a defender on his back
    interception: float = 0.24  # the chance of a touch, for a pass right by a ready defender
    clean_interception: float = 0.4  # the share of those touches that are catches
    contested_rebound: float = 0.3  # the chance that a ball two men reach is only tipped
    # Defence.
    reaction: float = 0.24  # s
    reading: float = 0.3  # s for a defender to pick up his man's new velocity
    swipe_rate: float = 0.3  # a second, while the ball is within reach
    swipe_success: float = 0.13
    swipe_foul: float = 0.2
    block: float = 0.38  # the chance, for a shot that passes within his reach
    tempo: float = 1.0  # a factor on the pace at which a team comes up the court
    # Decisions, in expected points.
    worth_of_possession: float = 1.16  # with plenty of time on the shot clock
    worth_of_contact: float = 0.26  # the free throws that a contested finish tends to bring
    loyalty: float = 0.22  # what a read must gain to leave a play, at discipline 0.5
    appetite: float = 0.09  # the standard deviation of a player's judgement
