"""The ball against floor, rim, board and net."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim_core.basketball.court import APRON, BALL_RADIUS, nba_court
from sim_core.basketball.flight import basketball, move_free_ball
from sim_core.physics.aiming import bounce_to, throw_to
from sim_core.physics.ball import INERTIA, Ball
from sim_core.physics.constants import DT, GRAVITY
from sim_core.recording.events import Kind
from sim_core.records import blank, filled

COURT, MAKE = nba_court(), basketball()


def follow(ball, seconds):
    """The path, what it struck, and whether it scored."""
    path, struck, scored = [], [], False
    for _ in range(round(seconds / DT)):
        move_free_ball(COURT, MAKE, ball)
        path.append((ball.x, ball.y, ball.z))
        struck += [ball.strike.kind] if ball.strike.kind else []
        scored |= bool(ball.scored)
    return np.array(path), struck, scored


def three_aimed_at(x, y=0.0, z=3.05):
    ball = filled(Ball, x=5.4, z=2.6)
    throw_to(ball, blank(Ball), MAKE, (x, y, z), 1.25, (13.0, 0.0))
    return ball


def energy(ball):
    speed, spin = [ball.vx, ball.vy, ball.vz], [ball.spin_x, ball.spin_y, ball.spin_z]
    turning = INERTIA * BALL_RADIUS**2 * np.dot(spin, spin)
    return GRAVITY * ball.z + 0.5 * (np.dot(speed, speed) + turning)


def test_a_dropped_ball_bounces_as_the_rules_require():
    path, struck, _ = follow(filled(Ball, z=1.8 + BALL_RADIUS), 1.4)
    assert struck == [Kind.BOUNCE]
    assert 1.035 < path[40:, 2].max() - BALL_RADIUS < 1.10


def test_a_true_shot_touches_only_the_net_which_slows_it():
    path, struck, scored = follow(three_aimed_at(12.75), 1.7)
    assert scored and not struck
    assert 4.5 < path[:, 2].max() < 5.0
    assert np.hypot(path[-1, 0] - 12.725, path[-1, 1]) < 0.5


@pytest.mark.parametrize(("x", "y"), [(12.45, 0), (12.725, 0.24)])
def test_a_shot_that_is_off_hits_the_rim_and_misses(x, y):
    _, struck, scored = follow(three_aimed_at(x, y), 3)
    assert struck[0] == Kind.RIM and not scored


def test_the_board_sends_a_high_ball_back():
    path, struck, _ = follow(three_aimed_at(13.1, 0.6, 3.6), 1.8)
    assert struck[0] == Kind.BOARD
    assert path[:, 0].max() < 13.106 - BALL_RADIUS + 1e-9
    assert path[-1, 0] < 12.7


def test_a_ball_from_below_does_not_score():
    assert not follow(filled(Ball, x=12.725, z=2.0, vz=7.0), 2)[2]


def test_a_bounce_pass_arrives():
    ball = filled(Ball, z=1.0)
    bounce_to(ball, blank(Ball), MAKE, 5.0, 1.0, -1.5, 0.7)
    path, struck, _ = follow(ball, 0.7)
    assert struck == [Kind.BOUNCE]
    assert path[-1, :2] == pytest.approx([5.0, 1.0], abs=0.02)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.floats(-9, 9), st.floats(-3, 3), st.floats(-3, 6))
def test_a_ball_never_gains_energy_nor_leaves_the_arena(vx, vy, vz):
    ball = filled(Ball, x=12.4, y=0.05, z=3.4, vx=vx, vy=vy, vz=vz, spin_y=-10)
    for _ in range(200):
        before = energy(ball)
        move_free_ball(COURT, MAKE, ball)
        assert energy(ball) < before + 0.1  # the margin is for being lifted out of the steel
        assert abs(ball.x) < 14.325 + APRON + 0.2 and ball.z >= BALL_RADIUS - 1e-9


@pytest.mark.parametrize("end", [1, -1])
def test_a_ball_let_go_inside_the_board_comes_out_of_its_face(end):
    path, _, _ = follow(filled(Ball, x=13.134 * end, y=0.5, z=3.05, vx=-1.0 * end, vz=2.9), DT)
    assert 12.9 < path[0, 0] * end < 13.0 and path[0, 2] < 3.15
