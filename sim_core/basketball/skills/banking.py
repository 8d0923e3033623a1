"""Shots off the glass: where to aim, found by trying it on a spare ball."""

import math

from sim_core.basketball.court import BALL_RADIUS, BOARD_BEHIND_HOOP, RIM_HEIGHT
from sim_core.basketball.flight import BOARD_BOUNCE, move_free_ball
from sim_core.basketball.state import Model, State
from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.aiming import throw_to
from sim_core.physics.ball import copy_flight
from sim_core.physics.constants import DT, GRAVITY
from sim_core.recording.events import Kind
from sim_core.recording.frames import Move

BANKS_WITHIN = 4.6  # m
GOOD_ANGLE = (0.42, 0.94)  # the sine of his angle from straight on
LAY_UPS_BANKED, JUMPERS_BANKED = 0.8, 0.25  # of those from a good angle
EXTRA_ARC = 0.2  # m
TRIES, LONGEST_TRY_TICKS = 4, 100
OVER_RING = RIM_HEIGHT + BALL_RADIUS + 0.03  # m: so far down, it has yet to touch the steel
NEAR_ENOUGH = 0.03  # m


@kernel
def likes_glass(state: State, who: int, hoop_x: float, move: int) -> bool:
    ball = state.ball
    distance = length(hoop_x - ball.x, ball.y)
    angled = GOOD_ANGLE[0] * distance < abs(ball.y) < GOOD_ANGLE[1] * distance
    if not angled or distance > BANKS_WITHIN or abs(ball.x) > abs(hoop_x):
        return False
    return chance(state.players[who].luck, LAY_UPS_BANKED if move == Move.LAYUP else JUMPERS_BANKED)


@kernel
def bank_target(
    model: Model, state: State, hoop_x: float, seconds: float, spin: float
) -> tuple[bool, float, float]:
    """Whether there is a point behind the board to aim at so that the ball drops in, and which."""
    to_glass = BOARD_BEHIND_HOOP - BALL_RADIUS
    x, y = hoop_x + math.copysign(to_glass + to_glass / BOARD_BOUNCE, hoop_x), 0.0
    for _ in range(TRIES):
        banked, off_x, off_y = _try(model, state, (x, y, RIM_HEIGHT), seconds, spin)
        if not banked:
            break
        if length(off_x - hoop_x, off_y) < NEAR_ENOUGH:
            return True, x, y
        x, y = x + (off_x - hoop_x) / BOARD_BOUNCE, y - off_y
    return False, hoop_x, 0.0


@kernel
def _try(
    model: Model, state: State, target: tuple[float, float, float], seconds: float, spin: float
) -> tuple[bool, float, float]:
    """Whether it comes off the board cleanly, and where it then crosses the ring's height."""
    trial = state.trial_ball
    throw_to(state.ball, trial, model.ball_make, target, seconds, (spin, 0.0))
    copy_flight(state.ball, trial)
    banked = False
    for _ in range(LONGEST_TRY_TICKS):
        move_free_ball(model.court, model.ball_make, trial)
        banked = banked or trial.strike.kind == Kind.BOARD
        if trial.strike.kind == Kind.RIM:
            return False, 0.0, 0.0
        if trial.vz < 0.0 and trial.z + trial.vz * DT < OVER_RING:
            break
    drop = max(0.0, trial.z - RIM_HEIGHT)
    left = (trial.vz + math.sqrt(trial.vz * trial.vz + 2.0 * GRAVITY * drop)) / GRAVITY
    return banked, trial.x + trial.vx * left, trial.y + trial.vy * left
