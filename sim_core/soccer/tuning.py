"""The tunables that set how well soccer is played. They shape single actions and decisions; none
looks at a running total. `python -m tools.calibrate` refits those that it lists."""

from sim_core.records import Record


class Tuning(Record):
    # Execution: standard deviations for an average player, in radians unless said.
    pass_spread: float = 0.04
    loft_spread: float = 0.06
    weight_spread: float = 0.07  # of a kick's speed
    shot_spread: float = 0.105
    penalty_spread: float = 0.052
    first_touch: float = 0.05  # of the speed at which the ball came
    # Decisions.
    shot_appetite: float = 1.0  # a factor on what a shot is thought to be worth
    long_shot_appetite: float = 0.8  # what is added to that from far out
    cross_appetite: float = 1.0
    caution: float = 1.0  # a factor on the cost of losing the ball
    dwell: float = 0.1  # the share by which keeping the ball is preferred to passing it
    long_pass_cost: float = 0.002  # of a pass's worth, for each metre
    whim: float = 0.07  # the spread of a player's judgement, as a share of an option's worth
    loyalty: float = 0.35  # what a read must gain, as a share, to leave a play at discipline 0.5
    offside_misjudged: float = 0.7  # m
    safety_first: float = 0.3  # the chance that a hurried clearance is put into touch
    concedes_corner: float = 0.3  # and, near his own goal line, behind it
    overhit: float = 0.08  # the chance that a ball into the last third runs away
    # Defence.
    reaction: float = 0.28  # s
    tackle_rate: float = 1.6  # a second, while the ball is within reach
    tackle_success: float = 0.42
    foul: float = 0.3  # the chance that a failed tackle is a foul
    care_in_box: float = 0.25  # the share of those fouls that he risks in his own penalty area
    caution_card: float = 0.13  # the chance of a yellow card, for an ordinary foul
    red_card: float = 0.002
    block: float = 0.5  # the chance of a foot to a ball that flies past within reach
    keeper_reaction: float = 0.24  # s
    keeper_beaten: float = 0.2  # the chance that a hard shot at full stretch gets through
