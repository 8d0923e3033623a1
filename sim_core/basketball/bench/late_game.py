"""Playing to the score and the clock."""

from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel

FOULS_WITHIN_S, FOULS_SOONER_S = 28.0, 7.0  # and so much sooner for each point over three down
HOPELESS_AT, HOPE_A_SECOND = 3.0, 0.15  # points down at the buzzer; and more for each second left
MILKS_WITHIN_S, MILKS_UNTIL_S = 150.0, 10.0  # of the game, and then of the shot clock
TO_ANSWER_S = 4.0  # that a team needs after a stop
LAST_SHOT_AT_S = 7.5  # when they go for it
CHASES_WITHIN_S = 10.0  # for each point down
LAST_CHANCE_S = 12.0  # with less left, there is no time for a quick two and a foul
TWO_WHEN_CHASING, TWO_WHEN_USELESS = 0.8, 0.1  # factors on its worth


@kernel
def lead_of(state: State, team: int) -> int:
    return state.teams[team].score - state.teams[1 - team].score


@kernel
def _is_last_period(model: Model, state: State) -> bool:
    return state.clocks.period >= model.rules.periods


@kernel
def has_hope(state: State, team: int) -> bool:
    return -lead_of(state, team) <= HOPELESS_AT + HOPE_A_SECOND * state.clocks.game


@kernel
def must_foul(model: Model, state: State, team: int) -> bool:
    """Whether the defending `team` cannot afford to let the clock run."""
    behind = -lead_of(state, team)
    if behind <= 0 or not _is_last_period(model, state) or not has_hope(state, team):
        return False
    if behind <= 3:  # one stop will do, if there will be time after it
        return state.clocks.game < min(state.clocks.shot + TO_ANSWER_S, FOULS_WITHIN_S)
    return state.clocks.game < FOULS_WITHIN_S + FOULS_SOONER_S * (behind - 3)


@kernel
def is_chasing(model: Model, state: State, team: int) -> bool:
    """Whether `team` needs points quickly."""
    late = state.clocks.game < CHASES_WITHIN_S * -lead_of(state, team) + LAST_CHANCE_S
    behind = lead_of(state, team) < 0 and has_hope(state, team)
    return behind and late and _is_last_period(model, state)


@kernel
def worth_of_two(model: Model, state: State, team: int) -> float:
    """A factor, for a team that is hunting a three."""
    if lead_of(state, team) > -3 or not is_chasing(model, state, team):
        return 1.0
    return TWO_WHEN_USELESS if state.clocks.game < LAST_CHANCE_S else TWO_WHEN_CHASING


@kernel
def runs_out_clock(model: Model, state: State, team: int) -> bool:
    """Whether `team` has won, and need not shoot again."""
    clocks = state.clocks
    return _is_last_period(model, state) and lead_of(state, team) > 0 and clocks.game < clocks.shot


@kernel
def holds_ball(model: Model, state: State, team: int) -> bool:
    """Whether `team` should wait: for a period's last shot, or to use up the clock with a lead."""
    clocks = state.clocks
    last, lead = _is_last_period(model, state), lead_of(state, team)
    if model.unopposed or (last and lead < 0):
        return False
    if clocks.game < clocks.shot:
        return clocks.game > LAST_SHOT_AT_S or runs_out_clock(model, state, team)
    return last and lead > 0 and clocks.game < MILKS_WITHIN_S and clocks.shot > MILKS_UNTIL_S
