"""Personal fouls: the book, and their penalties."""

from sim_core.basketball.bench.eligibility import (
    has_substitute,
    is_disqualified,
    is_in_foul_trouble,
)
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import gap_between, nearest, opponents_of, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import (
    award_free_throws,
    award_side_throw_in,
    stop_play,
    top_up_shot_clock,
)
from sim_core.basketball.possession import (
    charge_turnover,
    credit_team_rebound,
    settle_miss,
    settle_tip,
)
from sim_core.basketball.state import Model, State
from sim_core.geometry import ramp
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import speed_of
from sim_core.recording.events import Foul, Kind, Turnover
from sim_core.recording.frames import NOBODY
from sim_core.skill import clumsiness

ARM_CONTACT, BODY_CONTACT = 1.0, 0.62  # m between centres
BONUS_THROWS = 2
USUAL_HEIGHT = 2.02  # m, of those who contest shots
REACHING_UP = 3.5  # more fouls, as a share, for each metre that he is short of that
TALLEST_FOULS = 0.3  # the least that this leaves
STANDING_SHOT, SPEED_ADDS = 0.5, 0.25  # a factor on the chance, and more for each m/s


@kernel
def fouler_of_shot(model: Model, state: State, shooter: int) -> int:
    """The defender who fouls him as he lets go, or NOBODY. A taller man can stay upright."""
    body = state.bodies[shooter]
    defender = nearest(state, opponents_of(shooter), body.x, body.y, NOBODY)
    contact = ramp(gap_between(state, shooter, defender), ARM_CONTACT, BODY_CONTACT)
    hurry = STANDING_SHOT + SPEED_ADDS * speed_of(body)
    clumsy = clumsiness(state.ratings[defender].defence)
    reach = 1.0 + REACHING_UP * (USUAL_HEIGHT - state.ratings[defender].height)
    odds = model.tuning.shooting_foul * contact * hurry * clumsy * max(reach, TALLEST_FOULS)
    fouls = chance(state.players[defender].luck, odds * rashness(model, state, defender))
    return defender if fouls else NOBODY


@kernel
def rashness(model: Model, state: State, who: int) -> float:
    """A factor on his chance of fouling: a man in foul trouble takes care."""
    in_trouble = is_in_foul_trouble(model, state, state.players[who].person)
    return model.tuning.care_in_foul_trouble if in_trouble else 1.0


@kernel
def call_shooting_foul(model: Model, state: State, fouler: int) -> None:
    """The shot flies on; how many free throws follow depends on whether it drops."""
    state.shot.fouled = True
    _book(model, state, fouler, state.shot.shooter, Foul.SHOOTING, state.shot.points)
    stop_play(state, Phase.LAST_FLIGHT)


@kernel
def call_foul(model: Model, state: State, fouler: int, victim: int, kind: int) -> None:
    """A foul away from a shot: a throw-in, or two free throws in the bonus. One by the team with
    the ball is a turnover, and gives none."""
    body, team, possession = state.bodies[victim], team_of(victim), state.possession
    offensive = possession.in_control and team_of(fouler) == possession.team
    throws = BONUS_THROWS if is_in_penalty(model, state, 1 - team) and not offensive else 0
    keeps_ball = team == possession.team
    settle_miss(state)
    credit_team_rebound(state, team)
    if possession.team == NOBODY:
        settle_tip(state, team)
    _book(model, state, fouler, victim, kind, throws)
    if offensive:
        charge_turnover(state, Turnover.OFFENSIVE_FOUL, fouler)
    if throws:
        award_free_throws(model, state, victim, throws)
        return
    award_side_throw_in(model, state, team, body.x, body.y)
    if keeps_ball:
        top_up_shot_clock(model, state)


@kernel
def is_in_penalty(model: Model, state: State, team: int) -> bool:
    """Whether its next foul gives free throws."""
    rules, fouls = model.rules, state.teams[team]
    overtime = state.clocks.period > rules.periods
    to_give = rules.overtime_fouls_to_give if overtime else rules.fouls_to_give
    return fouls.fouls >= to_give or fouls.late_fouls >= rules.late_fouls_to_give


@kernel
def fouls_of(state: State, who: int) -> int:
    """The personal fouls of the man in that body."""
    return state.table.fouls[state.players[who].person]


@kernel
def _book(model: Model, state: State, fouler: int, victim: int, kind: int, throws: int) -> None:
    event, person = note(state, Kind.FOUL, fouler), state.players[fouler].person
    event.detail, event.to_player, event.value = kind, victim, throws
    state.table.fouls[person] += 1
    if model.rules.offensive_fouls_count or (kind != Foul.CHARGE and kind != Foul.ILLEGAL_SCREEN):
        team = state.teams[team_of(fouler)]
        team.fouls += 1
        team.late_fouls += state.clocks.game <= model.rules.closing_time
    if not is_disqualified(model, state, person):
        return
    if has_substitute(model, state, team_of(fouler)):
        note(state, Kind.FOULED_OUT, fouler)
    else:  # he stays on, at the price of a free throw
        state.table.technical.owed = True
