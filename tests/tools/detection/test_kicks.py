"""Silveira's estimator, kicks, dribbles and possession score."""

import numpy as np
import pytest

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from tests.tools.detection.stage import path, staged
from tools.detection.estimator import GRASS_DECAY, Estimator, fitted
from tools.detection.findings import Happening
from tools.detection.kicks import kicks_of
from tools.detection.possession import possession_of, score
from tools.detection.soccer.dribbles import with_dribbles
from tools.importing.tracking import Player

FAR_OFF = {Player(HOME, 1): (0, 30)}


def rolled(decay, *velocities, seconds=2):
    """Kicked with each velocity in turn."""
    estimator, places = Estimator(decay), [np.zeros(2)]
    for velocity in velocities:
        start = places[-1]
        places += [estimator.position(start, velocity, f / 25) for f in range(1, seconds * 25 + 1)]
    return np.column_stack([places, np.full(len(places), 0.11)]).astype(np.float32)


@pytest.mark.parametrize("decay", [-0.3, -1.05719])
def test_the_decay_is_fitted_to_the_match(decay):
    ball = rolled(decay, *[(18, 0), (-18, 0)] * 6)
    assert fitted(staged("soccer", ball, FAR_OFF)).decay == pytest.approx(decay, abs=0.01)


def test_a_ball_that_is_never_free_gets_the_decay_of_grass():
    assert fitted(staged("soccer", path(4, (0, 0, 0)), FAR_OFF)).decay == GRASS_DECAY


def test_the_estimator_agrees_with_itself():
    estimator = Estimator(-0.5)
    step = estimator.position(0.0, 10.0, 1.5)
    assert estimator.final_position(0.0, 10.0) == pytest.approx(20)
    assert estimator.seconds_to(step, 10.0) == pytest.approx(1.5)
    assert estimator.seconds_to(21, 10.0) == np.inf
    assert estimator.arriving(step, 1.5) == pytest.approx(estimator.velocity(10.0, 1.5))


@pytest.mark.parametrize("noise", [0.0, 0.03])
def test_a_kick_speeds_the_ball_up_or_turns_it_but_a_trap_is_none(noise):
    ball = rolled(-0.4, (6, 0), (15, 0), (0, 7), (0, 0.0001))
    ball += np.random.default_rng(1).normal(0, noise, ball.shape).astype(np.float32)
    times = kicks_of(staged("soccer", ball, FAR_OFF), Estimator(-0.4)).time
    assert times[times < 5.5] == pytest.approx([2, 4], abs=0.05)
    assert noise or len(times) == 2


def test_a_kick_between_two_touches_of_his_own_is_a_dribble():
    ball = rolled(-0.8, (4, 0), (4, 1), (4, -1), seconds=1)
    tracking = staged("soccer", ball, {Player(HOME, 1): ball - (0.5, 0, 0.11)})
    touches = [Happening(0.0, Kind.CATCH, HOME, 0), Happening(2.0, Kind.PASS, HOME, 0)]
    story = with_dribbles(tracking, touches, np.zeros(len(ball), int), Estimator(-0.8))
    assert [(h.kind, h.time) for h in story] == [(Kind.CATCH, 0), (Kind.DRIBBLE, 1), (Kind.PASS, 2)]


def test_the_possession_score_is_that_of_his_table():
    assert (score(1, 2), score(5, 25)) == pytest.approx((1.8, 15))


def test_a_nearer_opponent_wins_possession_only_once_the_ball_is_knocked_loose():
    players = {Player(HOME, 1): (2, 0), Player(AWAY, 1): (1, 0)}
    tracking = staged("soccer", path(4, (0, 0, 0)), players)
    story = [Happening(0.0, Kind.DRIBBLE, HOME, 0), Happening(2.0, Kind.DEFLECTION, AWAY, 1)]
    assert possession_of(tracking, story, tracking.live).tolist() == [HOME] * 50 + [AWAY] * 50
