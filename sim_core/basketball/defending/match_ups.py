"""Who guards whom, man to man."""

from sim_core.basketball.defending.defence_plan import Coverage
from sim_core.basketball.lookups import defence_of, gap_between, member, members
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import TEAM_SIZE, THINK_TICKS, Model, State
from sim_core.kernel import kernel
from sim_core.planning.assignment import assign
from sim_core.planning.playbook import Metric
from sim_core.recording.frames import NOBODY

REMATCH_TICKS = 20
# Metres by which another pairing must be better, for each who changes his man.
IN_TRANSITION, IN_HALF_COURT, WHEN_SWITCHING = 1.0, 3.4, 1.8
SIZE_MATTERS = 12.0  # m that he will run, for each metre of height by which a man suits him better
COACHS_CHOICE = 12.0  # m that he will run to find the man he was given
SETTLED_BEYOND = 3.0  # m past halfway, for the ball


@kernel
def match_up(model: Model, state: State, team: int) -> None:
    unmatched = state.players[member(team, 0)].marking == NOBODY
    due = state.tick % REMATCH_TICKS < THINK_TICKS and state.time >= state.teams[team].rematch_at
    if not unmatched and not due:
        return
    plan, scratch, first_man = defence_of(model, state, team), state.scratch, member(1 - team, 0)
    settled = state.ball.x * state.teams[1 - team].attacks > SETTLED_BEYOND
    loyalty = WHEN_SWITCHING if plan.coverage == Coverage.SWITCH else IN_HALF_COURT
    loyalty = loyalty if settled and state.phase == Phase.LIVE else IN_TRANSITION
    for row, who in enumerate(members(team)):
        for column, man in enumerate(members(1 - team)):
            change = 0.0 if state.players[who].marking == man else loyalty
            scratch.cost[row].to[column] = _cost(state, who, man, settled) + change
    assign(scratch, TEAM_SIZE, TEAM_SIZE, plan.allocation, Metric.SPATIAL)
    for row, who in enumerate(members(team)):
        state.players[who].marking = first_man + scratch.chosen[row]


@kernel
def _cost(state: State, who: int, man: int, settled: bool) -> float:
    """In metres. Once the ball is in range it is too late to be choosy about size."""
    mine, his = state.ratings[who], state.ratings[man]
    cost = gap_between(state, who, man) + (0.0 if mine.guards == his.number else COACHS_CHOICE)
    if settled and state.phase == Phase.LIVE:
        return cost
    return cost + SIZE_MATTERS * abs(mine.height - his.height)
