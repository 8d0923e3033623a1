"""Starts, stops, curves and turns, and what a sprint and a player's own style look like."""

import numpy as np
import pytest

from animation.drills import moving
from animation.drills.scene import Scene, steady
from animation.rig.ik import two_bone
from sim_core.recording.frames import Stance
from tests.animation.measures import SIDES, Take
from tools.bench.motion.pops import pops_in


def spine_at(take, time):
    return (take.joint("neck") - take.joint("pelvis"))[np.searchsorted(take.times, time), 0]


@pytest.mark.parametrize("drill", moving.moving("soccer").values(), ids=moving.moving("soccer"))
def test_no_foot_skates_and_nothing_pops(drill):
    take = Take(drill().recording(copies=3), 1.2, 2.8)
    assert take.slides().max() < 0.015
    assert not list(pops_in(take))


def test_he_runs_from_the_start_and_sits_back_to_stop():
    starting = Take(moving.start().recording(), 1.6, 1.9)
    assert spine_at(starting, 1.65)[1] > 0.15
    assert min(starting.elbow(side)[-1, 0] for side in SIDES) > 60
    assert spine_at(Take(moving.stop().recording(), 1.9, 2.0), 1.9)[1] < 0.04


def test_he_leans_into_a_curve():
    assert spine_at(Take(moving.curve().recording(), 2.0, 2.01), 2.0)[0] < -0.1


def test_a_turn_on_the_spot_is_stepped_round():
    take = Take(moving.turn().recording(), 1.2, 3.4)
    for side in SIDES:
        assert not take.planted(side).all()
        heel, _, tip = take.sole(side)[-1, 0]
        assert tip[1] < heel[1] - 0.25


def test_turning_back_through_a_standstill_does_not_pop():
    scene = Scene().travel({0.0: (0, 3), 1.5: (0, 3), 2.4: (0, -3)})
    assert not list(pops_in(Take(scene.recording(copies=3), 1.5, 2.6)))


def test_a_jockey_stays_side_on_the_same_way_as_he_sways_from_left_to_right():
    scene = Scene(sport="soccer").stance(Stance.MARK).travel({1.8: (-0.1, 0), 2.0: (0.1, 0)})
    take = Take(scene.recording(), 1.5, 2.3)
    assert (take.joint("thigh.L") - take.joint("thigh.R"))[..., 1].min() > 0.05


def test_a_sprinter_folds_his_heel_up_and_drives_his_knee():
    take = Take(steady(0.0, 7.5).recording(), 2.5, 3.2)
    thigh = (take.joint("shin.R") - take.joint("thigh.R"))[:, 0]
    assert take.knee("R").max() > 125
    assert np.degrees(np.arctan2(thigh[:, 1], -thigh[:, 2])).max() > 60


def test_twins_carry_their_arms_in_their_own_ways():
    elbows = Take(steady(0.0, 3.0).recording(copies=6), 2.0, 3.7).elbow("R").max(axis=0)
    assert 6 < np.ptp(elbows) < 20


@pytest.mark.parametrize("target", [(0.0, 0.0, -0.8), (0.0, 0.0, 0.0)])
def test_a_limb_is_whole_with_its_pole_along_it_or_its_target_at_its_root(target):
    for bone in two_bone(target, (0.0, 0.0, -1.0), 0.5, 0.45):
        assert np.array(bone) @ np.transpose(bone) == pytest.approx(np.eye(3), abs=1e-6)
