"""One tick of basketball, through Otranto's layers: the collective plan, each player's actions,
the physics and the rules."""

from sim_core.actions import Action, Deed, Status, nth, pop
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.call_filming import film_play
from sim_core.basketball.attacking.conducting import conduct_play
from sim_core.basketball.attacking.offence import attack
from sim_core.basketball.attacking.sight import look_around
from sim_core.basketball.bench.game_plans import follow_phases
from sim_core.basketball.court import clear_of_stanchion
from sim_core.basketball.defending.defence import THINK_TICKS, defend, read_attackers
from sim_core.basketball.filming import film
from sim_core.basketball.flight import move_free_ball
from sim_core.basketball.lookups import is_committed, team_of
from sim_core.basketball.officials.officiating import officiate
from sim_core.basketball.officials.referees import position_referees
from sim_core.basketball.officials.restarts import prepare_restart
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.toss import toss_up
from sim_core.basketball.piloting.obeying import read_pad, settle_press
from sim_core.basketball.scramble import scramble
from sim_core.basketball.skills.blocking import tick_block
from sim_core.basketball.skills.catching import tick_receive
from sim_core.basketball.skills.challenges import stop_pass_with_body, tick_intercept, tick_steal
from sim_core.basketball.skills.dribbling import handle_ball, keep_with_dribble
from sim_core.basketball.skills.passing import tick_pass
from sim_core.basketball.skills.shooting import tick_shoot
from sim_core.basketball.skills.tipping import tick_tip
from sim_core.basketball.state import BODIES, PLAYERS, Flight, Model, State
from sim_core.kernel import entry, kernel
from sim_core.physics.body import RADIUS, steer, stride
from sim_core.physics.constants import DT
from sim_core.physics.holding import move_held_ball
from sim_core.physics.traffic import avoid_each_other, collide
from sim_core.recording.announcing import withdraw
from sim_core.recording.frames import NOBODY, Hand
from sim_core.recording.tape import Tape, copy_journal, has_room, wants_frame
from sim_core.recording.telling import write_strike
from sim_core.running import run_legs


@entry
def advance(model: Model, state: State, tape: Tape, last_tick: int) -> None:
    """Play until `last_tick`, the end of the game or a full tape."""
    while state.tick < last_tick and state.phase != Phase.GAME_OVER and has_room(tape):
        if wants_frame(tape, state.tick):
            film(model, state, tape)
        calls = state.attack.calls
        decide(model, state)
        if state.attack.calls > calls:
            film_play(state, tape)
        act(model, state)
        move(model, state)
        officiate(model, state)
        copy_journal(state.journal, tape)


@kernel
def decide(model: Model, state: State) -> None:
    if state.phase == Phase.TIP_OFF:
        toss_up(model, state)
    elif state.tick % THINK_TICKS == 0:
        follow_phases(model, state)
        look_around(model, state)
        read_attackers(model, state)
        position_referees(model, state)
        if state.phase != Phase.LIVE:
            prepare_restart(model, state)
        elif state.flight == Flight.CARRIED or state.flight == Flight.PASS:
            attack(model, state)
            defend(model, state)
        else:
            scramble(model, state)
    if state.pad.held or state.pilot.on:
        read_pad(model, state)
    if state.attack.mode == Mode.PLAY:
        conduct_play(model, state)


@kernel
def act(model: Model, state: State) -> None:
    # Whoever goes first wins a dead heat for the ball, so the teams take turns.
    first = PLAYERS // 2 * (state.tick % 2)
    for turn in range(BODIES):
        who = (first + turn) % BODIES
        if state.bodies[who].present:
            sound = run_legs(state.players[who].legs, state.bodies[who], state.time)
            if state.time < state.players[who].walls_until:
                state.bodies[who].braced = True
            if not _use_hands(model, state, who) or (not sound and who == state.holder):
                _suffer_setback(state, who)
    if state.phase == Phase.THROW_IN or state.phase == Phase.FREE_THROW:
        state.bodies[state.restart.taker].braced = True  # whoever is on his spot gives way
    if state.holder != NOBODY:
        handle_ball(model, state)
    if state.pilot.on:
        settle_press(state)


@kernel
def _use_hands(model: Model, state: State, who: int) -> bool:
    """Tick his hands' queue; a finished action takes no time from the next. False on a failure."""
    hands = state.players[who].hands
    while hands.count:
        status = _tick(model, state, who, nth(hands, 0))
        if status == Status.EXECUTING:
            break
        if hands.count:  # a whistle may have emptied it
            pop(hands)
        if status == Status.FAIL:
            withdraw(state, who)
            return False
    return True


@kernel
def _tick(model: Model, state: State, who: int, action: Action) -> Status:
    if action.deed == Deed.PASS:
        return tick_pass(model, state, who, action)
    if action.deed == Deed.RECEIVE:
        return tick_receive(model, state, who, action)
    if action.deed == Deed.SHOOT:
        return tick_shoot(model, state, who, action)
    if action.deed == Deed.STEAL:
        return tick_steal(model, state, who, action)
    if action.deed == Deed.INTERCEPT:
        return tick_intercept(model, state, who, action)
    if action.deed == Deed.BLOCK:
        return tick_block(model, state, who, action)
    return tick_tip(model, state, who, action)


@kernel
def _suffer_setback(state: State, who: int) -> None:
    if team_of(who) == state.possession.team and not is_committed(state, who):
        state.attack.setback = True


@kernel
def move(model: Model, state: State) -> None:
    for who in range(BODIES):
        steer(state.bodies[who])
    avoid_each_other(state.bodies, BODIES)
    if state.holder != NOBODY:
        keep_with_dribble(state)
    for who in range(BODIES):
        body = state.bodies[who]
        stride(body)
        body.x, body.y = clear_of_stanchion(model.court, body.x, body.y, RADIUS)
    collide(state.bodies, BODIES, state.tick)
    state.tick += 1
    state.time = state.tick * DT
    _move_ball(model, state)


@kernel
def _move_ball(model: Model, state: State) -> None:
    if state.carry.grip != Hand.NONE:
        body, height = state.bodies[state.holder], state.ratings[state.holder].height
        move_held_ball(state.carry, state.ball, body, height, model.ball_make.radius, state.time)
        return
    move_free_ball(model.court, model.ball_make, state.ball)
    write_strike(state.journal, state.ball, (state.tick - 1) * DT, state.time, state.clocks.period)
    stop_pass_with_body(model, state)
