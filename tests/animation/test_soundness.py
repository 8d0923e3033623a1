"""What holds for every gait and move."""

import numpy as np
import pytest

from animation import skeleton
from animation.drills.basketball import MOVES, SCENES
from sim_core.recording.frames import Hand
from tests.animation.measures import SIDES, Take, loosest_grip, palm_misses
from tests.animation.scenes import wander, within_reach

MAX_JOLT = 0.07  # m; the knee of a sprinter whose foot strikes the floor comes near it


def assert_sound(take):
    assert take.slides().max() < 0.015
    assert take.deepest_sole() < 0.002
    assert take.jolts().max() < MAX_JOLT
    for side in SIDES:
        assert 0 < take.knee(side).min() < take.knee(side).max() < 156
        assert 0 < take.elbow(side).min() < take.elbow(side).max() < 158


def assert_unstretched(take):
    scale = take.recording.header.cast[0].height / skeleton.REST_HEIGHT
    parents = skeleton.PARENTS[1:]
    bones = np.linalg.norm(take.joints[..., 1:, :] - take.joints[..., parents, :], axis=-1)
    at_rest = np.linalg.norm(skeleton.REST[1:] - skeleton.REST[parents], axis=-1)
    assert np.abs(bones - scale * at_rest).max() < 1e-4
    assert np.linalg.det(take.matrices[..., :3]) == pytest.approx(scale**3, abs=1e-3)


@pytest.mark.parametrize("name", SCENES)
def test_no_foot_skates_or_sinks_and_no_joint_pops_or_bends_backwards(take, name):
    assert_sound(take(name))


@pytest.mark.parametrize("seed", range(3))
def test_the_same_holds_on_a_random_path(seed):
    wandering = Take(wander(seed, seconds=22.0).recording(), 0.3, 12.0)
    assert_sound(wandering)
    assert_unstretched(wandering)


@pytest.mark.parametrize("name", ["lay-up", "jump shot", "rebound", "cuts"])
def test_the_same_holds_whichever_foot_he_is_on(name):
    assert_sound(Take(SCENES[name]().recording(copies=13), 0.7, 3.0))


@pytest.mark.parametrize("name", MOVES)
@pytest.mark.parametrize("who", [{}, {"height": 1.9, "left_handed": True}], ids=["right", "left"])
def test_the_palm_is_on_the_ball_at_each_contact_and_while_it_grips(name, who):
    played = SCENES[name](**who).recording()
    assert max(palm_misses(played)) < 0.025
    assert loosest_grip(played, 1.3, 3.0) < 0.03


@pytest.mark.parametrize(("hand", "widest"), [(Hand.BOTH, 90), (Hand.RIGHT, 180)])
@pytest.mark.parametrize("seed", range(10))
def test_he_gets_to_the_edge_of_the_simulations_reach_unstretched(seed, hand, widest):
    reaching = Take(within_reach(seed, hand, widest).recording(), 1.9, 2.1)
    (gap,) = palm_misses(reaching.recording)
    assert gap < 0.02
    assert reaching.deepest_sole() < 0.002
    assert_unstretched(reaching)
