"""Personal fouls: seeing them in the contact between bodies, and their penalties."""

from sim_core.basketball.journal import note
from sim_core.basketball.lookups import gap_between, is_committed, nearest, opponents_of, team_of
from sim_core.basketball.scorers_table import Phase
from sim_core.basketball.state import PLAYERS, Flight, Model, State
from sim_core.basketball.whistle import award_free_throws, award_side_throw_in, stop_play
from sim_core.geometry import ramp
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import speed_of
from sim_core.recording.events import Foul, Kind
from sim_core.recording.frames import NOBODY
from sim_core.running import SET_BELOW

ARM_CONTACT, BODY_CONTACT = 1.0, 0.62  # m between centres
MARGINAL = 0.6  # m/s of closing: gentler contact is let go
SAME_BUMP_S = 0.8
BONUS_THROWS = 2


@kernel
def fouler_of_shot(model: Model, state: State, shooter: int) -> int:
    """The defender who fouls him as he lets go, or NOBODY."""
    body = state.bodies[shooter]
    defender = nearest(state, opponents_of(shooter), body.x, body.y, NOBODY)
    contact = ramp(gap_between(state, shooter, defender), ARM_CONTACT, BODY_CONTACT)
    hurry, clumsiness = 0.5 + 0.25 * speed_of(body), 1.5 - state.ratings[defender].defence
    odds = model.tuning.shooting_foul * contact * hurry * clumsiness
    return defender if chance(state.players[defender].luck, odds) else NOBODY


@kernel
def judge_contact(model: Model, state: State) -> None:
    """A bump on the dribbler, or a collision under a loose ball."""
    for who in range(PLAYERS):
        body, player = state.bodies[who], state.players[who]
        other = body.bumped
        if body.bump_speed < MARGINAL or other >= PLAYERS or team_of(other) == team_of(who):
            continue
        if state.time < player.last_bump + SAME_BUMP_S:
            continue
        player.last_bump = state.time
        if state.bodies[other].braced:
            note(state, Kind.SCREEN, other).to_player = who
        elif other == state.holder and not is_committed(state, other):
            moving = speed_of(body) > SET_BELOW  # a man who has his position may be run into
            if moving and chance(player.luck, model.tuning.bump_foul * body.bump_speed):
                call_foul(model, state, who, other, Foul.PERSONAL)
                return
        elif _barges(model, state, who, other):
            call_foul(model, state, who, other, Foul.LOOSE_BALL)
            return


@kernel
def _barges(model: Model, state: State, who: int, other: int) -> bool:
    """Under a loose ball, it is the faster of the two who is at fault."""
    body = state.bodies[who]
    if state.flight != Flight.LOOSE or speed_of(body) <= speed_of(state.bodies[other]):
        return False
    return chance(state.players[who].luck, model.tuning.loose_ball_foul * body.bump_speed)


@kernel
def call_shooting_foul(model: Model, state: State, fouler: int) -> None:
    """The shot flies on; how many free throws follow depends on whether it drops."""
    state.shot.fouled = True
    _book(model, state, fouler, state.shot.shooter, Foul.SHOOTING, state.shot.points)
    stop_play(state, Phase.LAST_FLIGHT)


@kernel
def call_foul(model: Model, state: State, fouler: int, victim: int, kind: int) -> None:
    """A foul away from a shot: a throw-in, or two free throws in the bonus."""
    throws = BONUS_THROWS if is_in_penalty(model, state, team_of(fouler)) else 0
    _book(model, state, fouler, victim, kind, throws)
    if throws:
        award_free_throws(model, state, victim, throws)
        return
    body, team = state.bodies[victim], team_of(victim)
    award_side_throw_in(model, state, team, body.x, body.y)
    in_frontcourt = body.x * state.teams[team].attacks > 0.0
    least = model.rules.short_shot_clock if in_frontcourt else model.rules.shot_clock
    state.clocks.shot = max(state.clocks.shot, least)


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
    event = note(state, Kind.FOUL, fouler)
    event.detail, event.to_player, event.value = kind, victim, throws
    state.table.fouls[state.players[fouler].person] += 1
    team = state.teams[team_of(fouler)]
    team.fouls += 1
    team.late_fouls += state.clocks.game <= model.rules.closing_time
