"""The tunables that set how well soccer is played. They shape single actions and decisions; none
looks at a running total. `python -m tools.calibrate soccer` refits most of them."""

from sim_core.records import Record


class Tuning(Record):
    # Execution: standard deviations for an average player, in radians unless said.
    pass_spread: float = 0.035
    loft_spread: float = 0.036
    weight_spread: float = 0.07  # of a kick's speed
    shot_spread: float = 0.121
    penalty_spread: float = 0.034
    first_touch: float = 0.05  # of the speed at which the ball came
    # Decisions.
    throws_to: float = 0.15  # m high: at the chest, a man who comes to meet it has to head it
    near_appetite: float = 1.85  # factors on what a shot is thought to be worth: from 13 m,
    middle_appetite: float = 0.45  # from 21
    far_appetite: float = 0.4  # and from 29
    first_time_cost: float = 0.2  # the share of a pass's chance that he fears to lose by it
    cross_appetite: float = 3.2
    switch_liking: float = 0.01  # goals that finding a free man on the far side seems worth
    box_liking: float = 2.1  # a factor on the worth of getting the ball into the middle of the box
    seeks_pocket: float = 6.0  # what a goal of threat adds to a place for showing for the ball
    recycles: float = 0.1  # the share of an attack's worth that survives a ball played backward
    caution: float = 0.97  # a factor on the cost of losing the ball
    urge: float = 0.00052  # goals that a metre of ground is felt to be worth, besides its threat
    worth_of_room: float = 0.2  # the share by which having room raises a place's worth
    loft_liking: float = 0.79  # a factor on what he takes a long ball's chance to be
    dwell: float = 0.83  # the share by which a man with time would rather keep the ball
    touch_time: float = 0.8  # s between a dribbler's touches, when he has no room
    range_liking: float = 0.0083  # goals that a pass seems to gain by opening the play out
    whim: float = 0.07  # the spread of a player's judgement, as a share of an option's worth
    loyalty: float = 0.45  # what a read must gain, as a share, to leave a play at discipline 0.5
    run_rate: float = 0.058  # runs in behind that a forward starts, a second
    offside_misjudged: float = 0.3  # m
    safety_first: float = 0.08  # the chance that he puts it into touch when hurried
    concedes_corner: float = 0.92  # and, near his own goal line, behind it
    overhit: float = 0.3  # the chance that a ball into the last third runs away
    # Defence.
    reaction: float = 0.28  # s
    engages_at: float = 28.0  # m from its goal line at which an ordinary team starts to close down
    stands_off: float = 6.0  # m that it leaves the ball before that
    marks_from: float = 1.4  # m, on the goal side of his man
    tight_near_goal: float = 0.4  # the share of the way to his man that danger adds
    tackle_rate: float = 1.6  # a second, while the ball is within reach
    last_ditch: float = 1.0  # what is added to that, as a share, near his own goal
    tackle_success: float = 0.55
    foul: float = 0.29  # the chance that a failed tackle is a foul
    care_in_box: float = 0.27  # the share of those fouls that he risks in his own penalty area
    caution_card: float = 0.135  # the chance of a yellow card, for an ordinary foul
    red_card: float = 0.003
    block_pass: float = 0.25  # the chance of a foot to a ball that flies past within reach
    block_shot: float = 1.1
    keeper_reaction: float = 0.35  # s
    keeper_beaten: float = 0.25  # the chance that a hard shot at full stretch gets through

    # A learned team.
    taught_pass_odds: float = 0.1  # the least chance at which he will try a pass that he learned
    taught_carry_odds: float = 0.3  # and a carry
    taught_shot_odds: float = 0.03  # and a shot
    weighs: int = 24  # pieces of advice that he compares, with rewards
    blunder: float = 0.018  # goals by which a lesson may seem worse than his own idea,
    a_chance: float = 0.04  # if that is worth so much, or the lesson is worth less than nothing
    taught_touch_time: float = 0.6  # s: the nearest to a lesson's step that leaves him time to turn
    taught_swerve: float = 0.6  # the share of a lesson's change of velocity that he makes
    leash_with_ball: float = 9.0  # m from his place that a learned run may take him
    leash_without_ball: float = 5.0
