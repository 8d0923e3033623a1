"""Every touch of the ball, and what follows from it for possession, passes, shots and offside."""

from sim_core.kernel import kernel
from sim_core.recording.announcing import withdraw
from sim_core.recording.events import Delivery, Kind, Miss, PlayEnd
from sim_core.recording.frames import NOBODY
from sim_core.soccer.journal import note, note_for_team
from sim_core.soccer.lookups import is_playing, members, team_of
from sim_core.soccer.state import PLAYERS, SHOOT_OUT, Choice, Model, State, Task

LEVEL = 0.15  # m: level is onside
PLAY_REST_S = 25.0  # before another play is looked for


@kernel
def update_offside_line(state: State, team: int) -> None:
    """The second-last opponent, the ball or halfway, whichever is nearest to his goal line."""
    attacks, last, second = state.teams[team].attacks, -1e9, -1e9
    for who in members(1 - team):
        if state.bodies[who].present:
            depth = state.bodies[who].x * attacks
            last, second = max(last, depth), max(second, min(last, depth))
    state.teams[team].offside_line = max(second, state.ball.x * attacks, 0.0)


@kernel
def register_touch(model: Model, state: State, who: int, deliberate: bool) -> None:
    """Call at every touch in play, after the ball has its new velocity."""
    possession, team = state.possession, team_of(who)
    state.players[who].last_touch = possession.touched_at = state.time
    possession.indirect = possession.indirect and who == possession.restarter
    possession.last_touch, possession.touches = who, possession.touches + 1
    possession.receiver = possession.pass_row = possession.restarter = NOBODY
    possession.back_pass, possession.delivery = False, Delivery.OPEN_PLAY
    state.forecast.stale = True
    update_offside_line(state, team)
    line, attacks = state.teams[team].offside_line + LEVEL, state.teams[team].attacks
    for other in range(PLAYERS):
        player = state.players[other]
        if team_of(other) == team:
            beyond = other != who and state.bodies[other].x * attacks > line
            player.offside = beyond and model.laws.offside and is_playing(state, other)
        elif deliberate:  # a deflection or a save plays nobody onside
            player.offside = False
        if player.task == Task.CHASE:
            player.intent.choice = Choice.UNDECIDED
            player.meets_at = 0.0
            if other != who:
                withdraw(state, other)


@kernel
def receive(state: State, who: int) -> None:
    """He meets a ball that was not his. Call before it has its new velocity."""
    possession = state.possession
    completes = possession.pass_row != NOBODY and team_of(possession.last_touch) == team_of(who)
    note(state, Kind.CATCH, who).cause = possession.pass_row if completes else NOBODY
    state.shot.assist = possession.last_touch if completes else NOBODY
    settle_miss(state)
    claim(state, who)


@kernel
def claim(state: State, who: int) -> None:
    possession, team = state.possession, team_of(who)
    if state.holder != NOBODY and state.holder != who:
        stand_down(state, state.holder)
    if team != possession.team:
        end_play(state, PlayEnd.FAILED)
        possession.team, possession.since, possession.spell_began = team, state.time, state.time
    state.holder, possession.holder_since = who, state.time


@kernel
def let_go(state: State) -> None:
    if state.holder != NOBODY:
        stand_down(state, state.holder)
    state.holder, state.in_hands = NOBODY, False


@kernel
def stand_down(state: State, who: int) -> None:
    """He stops going for the ball."""
    player = state.players[who]
    if player.task == Task.CHASE or player.task == Task.TACKLE:
        player.task, player.intent.choice = Task.NONE, Choice.UNDECIDED
        withdraw(state, who)


@kernel
def settle_miss(state: State) -> None:
    """If a shot was still undecided, it has now failed."""
    shot = state.shot
    if shot.pending and state.clock.period != SHOOT_OUT:
        event = note(state, Kind.MISS, shot.shooter)
        event.cause = shot.row
        event.detail = Miss.SAVED if shot.saved else Miss.BLOCKED if shot.blocked else Miss.MISSED
    shot.pending = False


@kernel
def leave_play(state: State) -> None:
    """He has done something that was not drawn: with nothing left to do, that finishes it."""
    attack = state.attack
    finished = attack.next_pass == attack.script.pass_count and attack.script.shooter < 0
    end_play(state, PlayEnd.COMPLETED.value if finished else PlayEnd.READ.value)


@kernel
def end_play(state: State, why: int) -> None:
    attack = state.attack
    if not attack.running:
        return
    event = note_for_team(state, Kind.PLAY_END, attack.team)
    event.cause, event.detail = attack.calls - 1, why
    for step in range(attack.play.step_count):
        done = attack.script.step_ends[step] <= state.time - attack.origin
        event.value += done or why == PlayEnd.COMPLETED
    attack.running, attack.rests_until = False, state.time + PLAY_REST_S
