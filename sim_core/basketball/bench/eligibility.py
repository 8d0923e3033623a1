"""Who may play, and who must take care."""

from sim_core.basketball.lookups import members
from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel


@kernel
def is_disqualified(model: Model, state: State, person: int) -> bool:
    return state.table.fouls[person] >= model.rules.foul_limit


@kernel
def is_in_foul_trouble(model: Model, state: State, person: int) -> bool:
    """Two in the first period, three in the second and so on, or one short of the limit."""
    return state.table.fouls[person] >= min(state.clocks.period + 1, model.rules.foul_limit - 1)


@kernel
def is_available(model: Model, state: State, person: int, team: int) -> bool:
    """Whether he is on that team's bench, and may come on."""
    if model.team_of_person[person] != team or is_disqualified(model, state, person):
        return False
    for who in members(team):
        if person == state.players[who].person or person == state.table.bench.coming_on[who]:
            return False
    return True


@kernel
def has_substitute(model: Model, state: State, team: int) -> bool:
    available = 0
    for person in range(model.people_count):
        available += is_available(model, state, person, team)
    return available > 0
