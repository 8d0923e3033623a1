"""The tunables that set how well the game is played. They shape single actions and decisions;
none looks at a running total. They reach the kernels as data, so changing one compiles nothing.
The defaults are the NBA's, and `python -m tools.calibrate basketball` refits most of them.
"""

from sim_core.basketball.officials.refereeing import Refereeing


class Tuning(Refereeing):
    # Shooting: the standard deviation, in metres at the rim, of an open average player's shot.
    spread_at_rim: float = 0.067
    spread_close: float = 0.108  # at 1.7 m
    spread_short: float = 0.113  # at 2.4 m
    spread_mid: float = 0.116  # at 4 m
    spread_long: float = 0.113  # at 7.1 m, in the corner
    spread_three: float = 0.1228  # at 7.6 m
    spread_free_throw: float = 0.083
    spread_dunk: float = 0.042
    spread_skill: float = 0.38  # the share by which it shrinks from the worst skill to the best
    contest_at_rim: float = 1.58  # the share by which a full contest widens it
    contest_short: float = 0.12
    contest_outside: float = 0.43
    spread_per_speed: float = 0.015  # the same, for each m/s of drift in a jump shot
    spread_pull_up: float = 0.06  # and for one off the dribble
    spread_fouled: float = 1.7  # a factor
    dunk_appetite: float = 0.85  # the chance that he dunks when he could
    # Passing and handling.
    pass_spread: float = 0.022  # radians
    fumble: float = 0.025  # the chance of dropping a pass with a defender on his back
    wild_pass: float = 0.03  # the chance that one gets away from him
    interception: float = 0.265  # the chance of a touch, for a pass right by a ready defender
    clean_interception: float = 0.4  # the share of those touches that are catches
    assist_within: float = 4.8  # s from the catch to the shot, for the scorer to give an assist
    # Rebounding.
    contested_rebound: float = 0.6  # the chance that a ball two men reach is only tipped
    crashes_within: float = 6.6  # m from the hoop, for an average attacker
    # Defence.
    reaction: float = 0.26  # s
    reading: float = 0.3  # s for a defender to pick up his man's new velocity
    cushion: float = 0.1  # m that he gives a dribbler outside the arc, beyond the table's
    stays_in_front: float = 0.75  # the share of drives that he stops, if he is there to meet them
    hung_up: float = 0.8  # s that a screen holds him
    tracks_cut: float = 0.9  # his urgency with a cutter, as a share of that with the ball
    help_urgency: float = 2.2  # m/s for each metre from where his help is needed
    zone_sags: float = 0.1  # m inside the arc at which a zone stops
    swipe_rate: float = 0.17  # a second, while the ball is within reach
    swipe_success: float = 0.13
    swipe_foul: float = 0.2
    block: float = 0.5  # the chance, for a shot that passes within his reach
    # Decisions. Worths are in expected points, and likings are factors on them.
    tempo: float = 1.04  # a factor on the pace at which a team comes up the court
    runs_break: float = 1.0  # the chance that it runs a drawn break when it could
    calls_at: float = 24.0  # s on the shot clock, until when it sizes the defence up
    worth_of_possession: float = 1.165  # with plenty of time on the shot clock
    worth_of_contact: float = 0.26  # the free throws that a contested finish tends to bring
    worth_of_post: float = 1.05  # against a man of his own size
    short_liking: float = 1.7  # for a floater or a hook
    mid_liking: float = 1.07
    three_liking: float = 0.866
    corner_liking: float = 0.845  # on top of that
    drive_liking: float = 0.84
    pass_liking: float = 1.05  # for a team-mate's chance
    pass_ahead: float = 0.8  # the share of a runner's drive that the passer counts on
    fear_of_steal: float = 0.85  # the share of a pass's worth that a shut lane takes
    cut_rate: float = 0.5  # a second, while he is overplayed and no play is on
    loyalty: float = 0.22  # what a read must gain to leave a play, at discipline 0.5
    appetite: float = 0.13  # the standard deviation of a player's judgement
    fancy: float = 0.2  # and of his liking for a shot between the rim and the arc
