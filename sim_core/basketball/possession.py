"""The ball changing hands, and what the scorer's table makes of it."""

from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.modes import end_play, set_mode
from sim_core.basketball.journal import note, note_for_team
from sim_core.basketball.lookups import team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.skills.carrying import grasp, hold_at_chest
from sim_core.basketball.state import BODIES, PLAYERS, Flight, Model, State
from sim_core.kernel import kernel
from sim_core.luck import chance, normal
from sim_core.physics.ball import launch
from sim_core.recording.announcing import last_row, withdraw
from sim_core.recording.events import Kind, Miss, PlayEnd, Rebound, Turnover
from sim_core.recording.frames import NOBODY, Hand
from sim_core.running import pull_up
from sim_core.skill import clumsiness


@kernel
def let_go(state: State, flight: int) -> None:
    """The ball has just been sent on its way."""
    if state.holder != NOBODY:
        state.players[state.holder].last_touch = state.time
    state.holder, state.flight = NOBODY, flight
    state.carry.grip, state.carry.dribbling = Hand.NONE, False
    state.forecast.stale = True


@kernel
def take_ball(model: Model, state: State, who: int) -> None:
    """He catches it, where it is."""
    possession = state.possession
    completes = possession.pass_row != NOBODY and team_of(who) == possession.team
    note(state, Kind.CATCH, who).cause = possession.pass_row if completes else NOBODY
    state.carry.fed_by = possession.handler if completes else NOBODY
    if state.phase == Phase.LIVE:
        _gain_control(model, state, who)
    _touch(state, who)
    give_ball(model, state, who)


@kernel
def give_ball(model: Model, state: State, who: int) -> None:
    player = state.players[who]
    state.holder, state.flight, state.carry.since = who, Flight.CARRIED, state.time
    state.possession.receiver = NOBODY
    player.appetite = normal(player.luck, model.tuning.appetite)
    slips = model.tuning.travelling * clumsiness(state.ratings[who].handling)
    watched = state.possession.in_frontcourt and not model.unopposed
    state.table.lapses.feet_first = watched and chance(player.luck, slips)
    state.table.lapses.carried = 0.0
    grasp(state, Hand.BOTH)
    hold_at_chest(model, state)


@kernel
def knock_loose(state: State, who: int, kind: int, velocity: tuple[float, float, float]) -> None:
    """He gets a hand to it, and no more."""
    possession = state.possession
    if state.holder != NOBODY:
        drop_hands(state, state.holder)
    launch(state.ball, velocity[0], velocity[1], velocity[2], 0.0)
    note(state, kind, who).cause = state.shot.row if kind == Kind.BLOCK else NOBODY
    _touch(state, who)
    if team_of(who) != possession.team:
        # Having been knocked away, the ball may be fetched from the backcourt.
        possession.disturber, possession.in_frontcourt = who, False
    let_go(state, Flight.LOOSE)
    state.attack.setback = True


@kernel
def _touch(state: State, who: int) -> None:
    state.players[who].last_touch = state.time
    state.possession.pass_row = NOBODY
    if state.phase == Phase.LIVE:
        settle_miss(state)
        state.possession.last_touch = who
        state.clocks.game_runs = True
        state.clocks.shot_runs = state.possession.in_control or state.clocks.shot_runs


@kernel
def _gain_control(model: Model, state: State, who: int) -> None:
    possession, team = state.possession, team_of(who)
    settle_miss(state)
    if possession.team == NOBODY:
        settle_tip(state, team)
    elif not possession.in_control:
        own = team == possession.team
        note(state, Kind.REBOUND, who).detail = Rebound.OFFENSIVE if own else Rebound.DEFENSIVE
    elif team != possession.team:
        how = Turnover.BAD_PASS.value if possession.passed else Turnover.LOST_BALL.value
        charge_turnover(state, how, possession.handler)
        thief = who if possession.disturber == NOBODY else possession.disturber
        note(state, Kind.STEAL, thief).to_player = possession.handler
    award_possession(model, state, team)
    possession.handler = who


@kernel
def settle_tip(state: State, winners: int) -> None:
    """The opening tip decides who starts the other periods."""
    if state.clocks.period == 1:
        state.table.tip_winner, state.table.arrow = winners, 1 - winners


@kernel
def award_possession(model: Model, state: State, team: int) -> None:
    """Give `team` control of the ball, with the shot clock that it is due."""
    possession, clocks = state.possession, state.clocks
    if team != possession.team:
        end_play(state, PlayEnd.FAILED)
        possession.team, possession.in_frontcourt = team, False
        clocks.shot, clocks.backcourt = model.rules.shot_clock, 0.0
        set_mode(state, Mode.UNPLANNED)
        for who in range(PLAYERS):
            state.players[who].marking = NOBODY
    elif clocks.rim_touched:
        clocks.shot = model.rules.short_shot_clock
    clocks.rim_touched = False
    possession.in_control, possession.passed, possession.disturber = True, False, NOBODY


@kernel
def charge_turnover(state: State, how: int, culprit: int) -> None:
    """The culprit is NOBODY when it is the team's."""
    event = note(state, Kind.TURNOVER, culprit)
    event.team, event.detail = state.possession.team, how


@kernel
def credit_team_rebound(state: State, team: int) -> None:
    """`team` is about to be given the ball: after a miss, that counts as its rebound."""
    possession = state.possession
    if possession.team != NOBODY and not possession.in_control:
        event = note_for_team(state, Kind.REBOUND, team)
        event.detail = Rebound.OFFENSIVE if team == possession.team else Rebound.DEFENSIVE


@kernel
def settle_miss(state: State) -> None:
    """If a shot was still undecided, it has now missed."""
    shot = state.shot
    if not shot.pending:
        return
    shot.pending = False
    event = note(state, Kind.MISS, shot.shooter)
    event.cause, event.value = shot.row, shot.points
    event.detail = Miss.FOULED if shot.fouled else Miss.BLOCKED if shot.blocked else Miss.MISSED
    if state.flight == Flight.SHOT:
        state.flight = Flight.LOOSE


@kernel
def note_pass(state: State, passer: int, receiver: int, move: int) -> None:
    event = note(state, Kind.PASS, passer)
    event.detail, event.to_player = move, receiver
    possession = state.possession
    possession.pass_row, possession.passed = last_row(state), True
    possession.handler = possession.last_touch = passer


@kernel
def drop_hands(state: State, who: int) -> None:
    state.players[who].hands.count = 0
    withdraw(state, who)


@kernel
def drop_everything(state: State) -> None:
    """At a whistle, whatever anyone was doing no longer matters."""
    for who in range(BODIES):
        drop_hands(state, who)
        pull_up(state.players[who].legs, state.bodies[who])
