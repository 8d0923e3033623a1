"""Legs keep out of the ball's way."""

import numpy as np
import pytest

from animation.animator import Animator
from animation.drills.footballer import GROUND, footballer, play, turn_with
from animation.drills.scene import CONTACT
from sim_core.recording.events import Kind
from sim_core.recording.frames import Move
from tests.animation.measures import Take, touches
from tools.bench.motion.overlaps import depths_in_legs
from tools.bench.motion.pops import across_seam, pops_in


def deepest(take):
    balls = np.array([moment.ball for moment in take.moments])[:, None]
    return depths_in_legs(take.matrices, balls, take.radius).max()


def running_over_a_ball(aside, time):
    scene = footballer(3.0, seconds=time + 2.0)
    return scene.fly(0.0, np.inf, 0.0, scene.at(time, (aside, 0.0, GROUND)), (0, 0, 0))


@pytest.mark.parametrize("aside", [0.0, 0.1])
def test_a_runner_steps_round_a_ball_whichever_foot_he_is_on(aside):
    running = Take(running_over_a_ball(aside, 2.0).recording(copies=6), 1.5, 2.5)
    assert deepest(running) < 0.04
    assert running.slides().max() < 0.015
    assert running.deepest_sole() < 0.002
    assert not list(pops_in(running))


def test_the_foot_goes_round_the_ball_to_cut_it_and_still_meets_it():
    cut = Take(turn_with(Move.TOUCH, 1.5, 80).recording(), 1.5, 2.5)
    assert deepest(cut) < 0.025
    ((part, gap),) = touches(cut.recording)
    assert (part, gap) == ("boot.R", pytest.approx(0.0, abs=0.015))


def test_a_ball_that_runs_on_glances_off_the_side_of_the_boot():
    point = (0.0, 0.3, GROUND)
    scene = play(footballer(), Move.NONE, point, (0, -7, 0), kind=Kind.DEFLECTION)
    scene.fly(0.0, CONTACT, CONTACT, point, (0, -9, 0))
    assert deepest(Take(scene.recording(), 1.8, 2.3)) < 0.025


def test_neighbouring_stretches_choose_the_same_dodge():
    recording = running_over_a_ball(0.05, 10.0).recording(copies=6)
    assert across_seam(recording, Animator(recording), 10.0).size < 0.001
