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
        patch.setattr("animation.finishing.dodge_ball", None)
        for _ in range(10):
            animator.work_ahead(17.0, hurried=True)
        animator.pose(moment, hurried=True)
    assert np.array_equal(animator.pose(moment), plain)


def test_a_hurried_pose_is_exact_once_the_animator_has_caught_up():
    match = arrange("soccer", "possession", "possession").match(1)
    match.extend_to(35.0)
    moments = [moment_at(match.recording, time) for time in np.arange(20.0, 29.9, 0.1)]
    exact, animator = Animator(match.recording), Animator(match.recording)

    def is_exact():
        return all(np.array_equal(animator.pose(m, hurried=True), exact.pose(m)) for m in moments)

    assert not is_exact()
    assert 2 < sum(iter(animator.catch_up, False)) < 100
    assert is_exact()
