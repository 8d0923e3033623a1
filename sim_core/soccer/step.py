"""One tick of soccer: the collective plan, each player's actions, the physics and the laws."""

from sim_core.behaviour.graph import Behaviour
from sim_core.geometry import clamp
from sim_core.kernel import entry, kernel
from sim_core.physics.body import head_for, steer, stride, turn_toward
from sim_core.physics.constants import DT, TICK_RATE
from sim_core.physics.holding import move_held_ball
from sim_core.physics.traffic import avoid_each_other, collide
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.tape import Tape, copy_journal, has_room, wants_frame
from sim_core.recording.telling import write_strike
from sim_core.running import run_legs
from sim_core.soccer.bench import tire
from sim_core.soccer.challenges import tackle
from sim_core.soccer.chasing import RACE_TICKS, run_race
from sim_core.soccer.conducting import conduct_play
from sim_core.soccer.deflections import block_ball
from sim_core.soccer.filming import film, film_play
from sim_core.soccer.flight import move_free_ball
from sim_core.soccer.footwork import NEVER_TURNS
from sim_core.soccer.game_plans import follow_phases
from sim_core.soccer.learned.following import follow_lessons
from sim_core.soccer.learned.records import UNTAUGHT
from sim_core.soccer.lookups import keeper_of, rating_of
from sim_core.soccer.officials import position_officials
from sim_core.soccer.officiating import officiate
from sim_core.soccer.piloting.dead_balls import waits_for_pad
from sim_core.soccer.piloting.obeying import follow_stick, read_pad
from sim_core.soccer.race import refresh_forecast
from sim_core.soccer.restarts import prepare_restart, take_restart
from sim_core.soccer.saving import save, watch_for_shot
from sim_core.soccer.state import BODIES, SHOOT_OUT, TEAM_SIZE, Model, Phase, State, Task
from sim_core.soccer.team_play import SHAPE_TICKS, consider_tackles, take_positions
from sim_core.soccer.throwing import distribute
from sim_core.soccer.touches import chase
from sim_core.soccer.wall import hold_wall


@entry
def advance(
    model: Model, state: State, tape: Tape, last_tick: int, home: Behaviour, away: Behaviour
) -> None:
    """Play until `last_tick`, the end of the match or a full tape. The behaviours vary in size,
    so they cannot be a part of the Model."""
    while state.tick < last_tick and state.phase != Phase.MATCH_OVER and has_room(tape):
        if wants_frame(tape, state.tick):
            film(model, state, tape)
        calls = state.attack.calls
        decide(model, state)
        for team in range(2):
            if model.coaching[team].schooling.behaviour != UNTAUGHT:
                follow_lessons(model, state, team, home if team == HOME else away)
        act(model, state)
        if state.attack.calls > calls:
            film_play(state, tape)
        move(model, state)
        officiate(model, state)
        copy_journal(state.journal, tape)


@kernel
def decide(model: Model, state: State) -> None:
    if state.tick % TICK_RATE == 0:
        tire(model, state, 1.0)
        follow_phases(model, state)
    if state.tick % SHAPE_TICKS == 0:
        position_officials(model, state)
    if state.phase == Phase.STOPPED and state.tick % RACE_TICKS == 0:
        prepare_restart(model, state)
    elif state.phase == Phase.LIVE:
        hold_wall(model, state)
        just_touched = state.forecast.stale
        if not state.in_hands:
            refresh_forecast(model, state)
        if state.clock.period != SHOOT_OUT:
            _think(model, state, just_touched)
    if state.attack.running:
        conduct_play(state)
    if state.pad.held or state.pilot.on:
        read_pad(model, state)


@kernel
def _think(model: Model, state: State, just_touched: bool) -> None:
    if state.tick % RACE_TICKS == 0 or (just_touched and not state.in_hands):
        run_race(model, state)
    if state.tick % RACE_TICKS == 0:
        consider_tackles(model, state)
    if state.tick % SHAPE_TICKS == 0:
        take_positions(model, state, HOME)
        take_positions(model, state, AWAY)


@kernel
def act(model: Model, state: State) -> None:
    # Whoever goes first wins a dead heat for the ball, so the teams take turns.
    first = TEAM_SIZE * (state.tick % 2)
    for turn in range(BODIES):
        who = (first + turn) % BODIES
        if state.bodies[who].present:
            _carry_on(model, state, who)
    if state.pilot.on:
        follow_stick(model, state)
        if waits_for_pad(state):
            return
    if state.phase == Phase.STOPPED and state.stoppage.lined_up_at >= 0.0:
        take_restart(model, state)
    elif state.phase == Phase.LIVE and state.in_hands:
        distribute(model, state)
    elif state.phase == Phase.LIVE and not state.forecast.stale:
        watch_for_shot(model, state, keeper_of(HOME))
        watch_for_shot(model, state, keeper_of(AWAY))


@kernel
def _carry_on(model: Model, state: State, who: int) -> None:
    player, body = state.players[who], state.bodies[who]
    if player.task == Task.DOWN and state.time >= player.task_ends:
        player.task = Task.NONE
    if player.task == Task.NONE:
        run_legs(player.legs, body, state.time)
    elif player.task == Task.DOWN or state.phase != Phase.LIVE:
        player.task = Task.DOWN
        head_for(body, body.x, body.y, 0.0, 0.0)
        turn_toward(body, body.x, body.y, NEVER_TURNS)
    elif player.task == Task.DIVE:
        save(model, state, who)
    elif state.forecast.stale and not state.in_hands:
        return  # the ball has just been touched, so what he expected of it no longer holds
    elif player.task == Task.CHASE and not state.in_hands:
        chase(model, state, who)
    elif player.task != Task.CHASE:
        tackle(model, state, who)


@kernel
def move(model: Model, state: State) -> None:
    for who in range(BODIES):
        steer(state.bodies[who])
    avoid_each_other(state.bodies, BODIES)
    for who in range(BODIES):
        stride(state.bodies[who])
    collide(state.bodies, BODIES, state.tick)
    state.tick += 1
    state.time = state.tick * DT
    _move_ball(model, state)


@kernel
def _move_ball(model: Model, state: State) -> None:
    if state.in_hands:
        body, height = state.bodies[state.holder], rating_of(model, state, state.holder).height
        move_held_ball(state.hold, state.ball, body, height, model.ball_make.radius, state.time)
        if state.phase == Phase.LIVE:  # a keeper who falls backward holds it out of his goal
            state.ball.x = clamp(state.ball.x, -model.pitch.half_length, model.pitch.half_length)
        return
    move_free_ball(model.pitch, model.ball_make, state.ball)
    write_strike(state.journal, state.ball, (state.tick - 1) * DT, state.time, state.clock.period)
    if state.phase == Phase.LIVE:
        block_ball(model, state)
