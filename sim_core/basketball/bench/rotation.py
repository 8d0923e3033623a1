"""The coach's choice of whom to play. Each man has a claim to be on the court, measured in shares
of a game: mostly the time that he is owed."""

from sim_core.basketball.bench.eligibility import is_available, is_disqualified, is_in_foul_trouble
from sim_core.basketball.bench.late_game import lead_of
from sim_core.basketball.lookups import members, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import PLAYERS, TEAM_SIZE, Model, State
from sim_core.geometry import ramp
from sim_core.kernel import kernel
from sim_core.recording.frames import HOME, NOBODY

LOOKS_AHEAD = 0.1  # of a game: it lets the starters have the longer first spell
SHORTEST_SPELL_S = 75.0  # on the court or on the bench
WORTH_COMING_ON = 0.025  # of a game still due to him
WHILE_AT_IT = 0.6  # of his patience is left once he is making a change anyway
TIRED, SPENT = 0.65, 0.35  # energy
TIREDNESS, FOUL_TROUBLE, STARTING = 0.15, 0.22, 0.3  # claims
CLOSING, LAST_MINUTES = 1.0, 0.25  # a claim; a share of the period
OUT_OF_POSITION = 0.035  # the claim that he loses for each unit of unlikeness
A_POSITION_TALLER = 0.16  # m: one unit, as is the whole range of handling
CLOSING_SHARE, CLOSE_GAME = 0.45, 12  # of the last period; points
ROUT, ROUT_PER_S = 15.0, 1.0 / 40.0  # points, and more for each second left
NO_CLAIM = -99.0


@kernel
def choose_changes(model: Model, state: State, team: int, at_leisure: bool) -> None:
    """Fill in `bench.coming_on`, best change first. A break or a time-out is `at_leisure`."""
    patience = model.tuning.patience * (WHILE_AT_IT if at_leisure else 1.0)
    for _ in range(TEAM_SIZE):
        leaver, substitute, most = NOBODY, NOBODY, patience
        for who in members(team):
            person, gain = _best_substitute(model, state, who)
            if gain > most:
                leaver, substitute, most = who, person, gain
        if leaver == NOBODY:
            return
        state.table.bench.coming_on[leaver] = substitute
        patience = model.tuning.patience * WHILE_AT_IT


@kernel
def _best_substitute(model: Model, state: State, who: int) -> tuple[int, float]:
    """And by how much his claim is the greater."""
    player, bench = state.players[who], state.table.bench
    best, most = NOBODY, -1e9
    must_go = is_disqualified(model, state, player.person)
    shoots = state.phase == Phase.FREE_THROW and who == state.restart.taker
    if bench.coming_on[who] != NOBODY or shoots:
        return best, most
    if not must_go and _has_just_changed(state, player.person):
        return best, most
    for person in range(model.people_count):
        if not is_available(model, state, person, team_of(who)):
            continue
        if must_go or _is_wanted(model, state, person):
            claim = _claim(model, state, person, bench.energy[person])
            claim -= _misfit(model, person, who)
            if claim > most:
                best, most = person, claim
    own = NO_CLAIM if must_go else _claim(model, state, player.person, player.energy)
    return best, most - own + _misfit(model, player.person, who)


@kernel
def _has_just_changed(state: State, person: int) -> bool:
    bench = state.table.bench
    return bench.elapsed < bench.came_on[person] + SHORTEST_SPELL_S


@kernel
def _is_wanted(model: Model, state: State, person: int) -> bool:
    if _has_just_changed(state, person):
        return False
    if _is_rout(model, state) or (person < PLAYERS and _is_starters_time(model, state)):
        return True
    return model.people[person].minutes - _share_played(model, state, person) > WORTH_COMING_ON


@kernel
def _share_played(model: Model, state: State, person: int) -> float:
    return state.table.bench.played[person] / (model.rules.periods * model.rules.period_length)


@kernel
def _is_last_minutes(model: Model, state: State) -> bool:
    """Of a close game, when minutes and tired legs no longer count."""
    late = state.clocks.game < LAST_MINUTES * model.rules.period_length
    return late and state.clocks.period >= model.rules.periods and _is_starters_time(model, state)


@kernel
def _claim(model: Model, state: State, person: int, energy: float) -> float:
    minutes, played = model.people[person].minutes, _share_played(model, state, person)
    if _is_rout(model, state):
        return -minutes - played
    if person < PLAYERS and _is_last_minutes(model, state):
        return CLOSING
    gone = state.table.bench.elapsed / (model.rules.periods * model.rules.period_length)
    claim = minutes * min(gone + LOOKS_AHEAD, 1.0) - played
    if played >= minutes:
        claim -= model.tuning.patience
    elif minutes - played >= 1.0 - gone - WORTH_COMING_ON:  # he needs all that is left
        claim += model.tuning.patience
    claim -= TIREDNESS * ramp(energy, TIRED, SPENT)
    if person < PLAYERS and _is_starters_time(model, state):
        claim += STARTING
    return claim - (FOUL_TROUBLE if _sits_with_fouls(model, state, person) else 0.0)


@kernel
def _misfit(model: Model, person: int, who: int) -> float:
    """Each body keeps the position of the man who started in it."""
    one, starter = model.people[person], model.people[who]
    taller = abs(one.height - starter.height) / A_POSITION_TALLER
    return OUT_OF_POSITION * (taller + abs(one.handling - starter.handling))


@kernel
def _sits_with_fouls(model: Model, state: State, person: int) -> bool:
    return is_in_foul_trouble(model, state, person) and not _is_closing(model, state)


@kernel
def _is_closing(model: Model, state: State) -> bool:
    rules, clocks = model.rules, state.clocks
    late = clocks.period == rules.periods and clocks.game < CLOSING_SHARE * rules.period_length
    return late or clocks.period > rules.periods


@kernel
def _is_starters_time(model: Model, state: State) -> bool:
    """The start of the second half, and the end of a close game."""
    rules, clocks = model.rules, state.clocks
    if clocks.period == rules.periods // 2 + 1 and clocks.game == rules.period_length:
        return True
    return _is_closing(model, state) and _gap(state) <= CLOSE_GAME


@kernel
def _is_rout(model: Model, state: State) -> bool:
    out_of_reach = _gap(state) > ROUT + ROUT_PER_S * state.clocks.game
    return state.clocks.period >= model.rules.periods and out_of_reach


@kernel
def _gap(state: State) -> int:
    return abs(lead_of(state, HOME))
