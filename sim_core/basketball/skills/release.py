"""The instant at which a shot leaves the hand: its arc, its error, and any foul."""

import math

from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.modes import end_play, set_mode
from sim_core.basketball.court import BALL_RADIUS, RIM_HEIGHT, RIM_RADIUS
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import (
    from_hoop,
    gap_between,
    nearest,
    opponents_of,
    strong_hand,
    target_of,
)
from sim_core.basketball.officials.fouls import call_shooting_foul, fouler_of_shot
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import set_phase
from sim_core.basketball.possession import let_go
from sim_core.basketball.skills.banking import EXTRA_ARC, bank_target, likes_glass
from sim_core.basketball.skills.marksmanship import contest_at, skill_factor, spread_of
from sim_core.basketball.state import Flight, Model, State
from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.luck import normal
from sim_core.physics.aiming import throw_to
from sim_core.physics.ball import launch
from sim_core.physics.body import speed_of
from sim_core.physics.constants import GRAVITY
from sim_core.recording.announcing import announce_touch, last_row
from sim_core.recording.events import Kind, PlayEnd
from sim_core.recording.frames import NOBODY, Move

DUNK_HEIGHT = RIM_HEIGHT + 2.0 * BALL_RADIUS  # of the ball's centre, before it is thrown down
DUNK_S = 0.07
DUNK_FOLLOW_THROUGH = 0.3  # the share of his speed left once his hand has met the ring
ARC_BASE, ARC_PER_METRE, ARC_MOST = 0.36, 0.185, 4.5  # m of apex above the ring
AIM_PAST_CENTRE = 0.025  # m: the back of the ring is kinder than the front
DEPTH_ERROR, SIDE_ERROR = 1.15, 0.85  # shooters miss long and short more than wide
HARDEST_THROW = 18.5  # m/s
CATCH_AND_SHOOT_S = 1.3  # from the catch to the release, at most
BACKSPIN, FINISH_SPIN = 13.0, 0.3  # rad/s, and the share of it on a lay-up or a dunk


@kernel
def release_shot(model: Model, state: State, who: int, move: int) -> None:
    ball, body = state.ball, state.bodies[who]
    hoop_x = target_of(model, state, who)
    announce_touch(state, who, move, strong_hand(state, who))
    fouler = NOBODY if move == Move.FREE_THROW else fouler_of_shot(model, state, who)
    over_ring = length(ball.x - hoop_x, ball.y) < RIM_RADIUS and ball.z > RIM_HEIGHT + BALL_RADIUS
    if move == Move.DUNK and not over_ring:
        move = Move.LAYUP.value  # knocked off his line, he lays it in
    spread = _spread(model, state, who, move)
    spread *= 1.0 if fouler == NOBODY else model.tuning.spread_fouled
    _send(model, state, who, move, spread)
    if move == Move.DUNK:
        body.vx, body.vy = DUNK_FOLLOW_THROUGH * body.vx, DUNK_FOLLOW_THROUGH * body.vy

    _book_shot(model, state, who, move)
    state.possession.in_control, state.possession.in_frontcourt = False, False
    state.possession.last_touch = who
    let_go(state, Flight.SHOT)
    end_play(state, PlayEnd.COMPLETED)
    set_mode(state, Mode.FREELANCE)
    if move == Move.FREE_THROW:
        state.restart.free_throws -= 1
        set_phase(state, Phase.LAST_FLIGHT.value if state.restart.free_throws else Phase.LIVE.value)
    elif fouler != NOBODY:
        call_shooting_foul(model, state, fouler)


@kernel
def _book_shot(model: Model, state: State, who: int, move: int) -> None:
    shot = state.shot
    shot.points = 1 if move == Move.FREE_THROW else shot.points
    event = note(state, Kind.SHOT, who)
    event.detail, event.value = move, shot.points
    shot.pending, shot.row, shot.shooter, shot.released = True, last_row(state), who, state.time
    if move != Move.FREE_THROW and not model.unopposed:
        _note_contest(state, who)
    shot.fouled = shot.blocked = shot.struck = False
    in_time = state.time - state.carry.since < model.tuning.assist_within
    shot.assist = state.carry.fed_by if in_time and move != Move.FREE_THROW else NOBODY


@kernel
def _note_contest(state: State, who: int) -> None:
    defender = nearest(state, opponents_of(who), state.bodies[who].x, state.bodies[who].y, NOBODY)
    event = note(state, Kind.CONTEST, defender)
    event.cause, event.value = state.shot.row, int(100.0 * gap_between(state, who, defender))


@kernel
def _spread(model: Model, state: State, who: int, move: int) -> float:
    tuning, body = model.tuning, state.bodies[who]
    if move == Move.FREE_THROW:
        return tuning.spread_free_throw * skill_factor(model, state.ratings[who].free_throw)
    contest = contest_at(model, state, who, body.x, body.y, 0.0)
    if move == Move.DUNK:
        return tuning.spread_dunk * (1.0 + tuning.contest_at_rim * contest)
    distance = from_hoop(model, state, who, body.x, body.y)
    drift = tuning.spread_per_speed * speed_of(body) if move == Move.JUMP_SHOT else 0.0
    off_the_dribble = move == Move.JUMP_SHOT and state.time > state.carry.since + CATCH_AND_SHOOT_S
    drift += tuning.spread_pull_up * off_the_dribble
    return spread_of(model, state, who, distance, contest) * (1.0 + drift)


@kernel
def _send(model: Model, state: State, who: int, move: int, spread: float) -> None:
    ball, luck = state.ball, state.players[who].luck
    hoop_x = target_of(model, state, who)
    distance = length(hoop_x - ball.x, ball.y)
    way_x, way_y = unit(hoop_x - ball.x, -ball.y)
    long, wide = normal(luck, DEPTH_ERROR * spread), normal(luck, SIDE_ERROR * spread)
    spin = BACKSPIN if move == Move.JUMP_SHOT or move == Move.FREE_THROW else FINISH_SPIN * BACKSPIN
    x, y, seconds = hoop_x, 0.0, DUNK_S
    if move != Move.DUNK:
        arc, banked = min(ARC_BASE + ARC_PER_METRE * distance, ARC_MOST), False
        if likes_glass(state, who, hoop_x, move):
            seconds = _hang_time(ball.z, arc + EXTRA_ARC)
            banked, x, y = bank_target(model, state, hoop_x, seconds, spin)
        seconds = _hang_time(ball.z, arc + EXTRA_ARC * banked)
        long += 0.0 if banked else AIM_PAST_CENTRE
    target = (x + long * way_x - wide * way_y, y + long * way_y + wide * way_x, RIM_HEIGHT)
    throw_to(ball, state.trial_ball, model.ball_make, target, seconds, (spin, 0.0))
    strength = min(1.0, HARDEST_THROW / length(length(ball.vx, ball.vy), ball.vz))
    launch(ball, strength * ball.vx, strength * ball.vy, strength * ball.vz, spin)


@kernel
def _hang_time(z: float, arc: float) -> float:
    """From a release at height z to the ring, by way of an apex `arc` above the higher of them."""
    apex = max(RIM_HEIGHT, z) + arc
    return math.sqrt(2.0 * (apex - z) / GRAVITY) + math.sqrt(2.0 * (apex - RIM_HEIGHT) / GRAVITY)
