"""A stretch that was made ahead, or in a hurry, changes no later pose."""

import numpy as np
import pytest

from animation.animator import Animator
from sim_core.recording.moment import moment_at
from tools.fixtures import arrange


@pytest.fixture(scope="module")
def recording():
    match = arrange("basketball", "motion", "motion").match(1)
    match.extend_to(35.0)
    return match.recording


@pytest.fixture(scope="module")
def plain(recording):
    return Animator(recording).pose(moment_at(recording, 21.0))


@pytest.mark.parametrize("steps", [4, 40])
def test_a_stretch_made_ahead_is_used_and_is_the_same(recording, plain, steps, monkeypatch):
    animator = Animator(recording)
    for _ in range(steps):
        animator.work_ahead(15.0)
    monkeypatch.setattr("animation.animator.stretch_of", None)
    assert np.array_equal(animator.pose(moment_at(recording, 21.0)), plain)


def test_only_a_hurried_pose_does_without_dodges(recording, plain, monkeypatch):
    animator, moment = Animator(recording), moment_at(recording, 21.0)
    with monkeypatch.context() as patch:
        patch.setattr("animation.stretch.dodge_ball", None)
        animator.pose(moment, hurried=True)
    assert np.array_equal(animator.pose(moment), plain)
