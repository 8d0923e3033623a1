"""The measures must find what is wrong, so most of these spoil a sound pose first."""

import numpy as np
import pytest

from animation.animator import Animator
from animation.drills.footballer import GROUND, footballer, play
from animation.drills.scene import steady
from animation.skeleton import INDEX
from sim_core.recording.frames import Move
from tools.bench.motion import survey
from tools.bench.motion.report import rows_of

IN_A_LEG = "touches with the ball in a leg"


def missed(monkeypatch, spoil, recording=None):
    class Spoilt(Animator):
        def pose(self, moment):
            matrices = super().pose(moment)
            spoil(matrices[0], moment.time, self)
            return matrices

    monkeypatch.setattr(survey, "Animator", Spoilt)
    found = survey.Survey(recording or steady(0.0, 0.0, seconds=1.5).recording(), 300)
    rows = dict(rows_of(found, worst=1))
    return [n for n, value in rows.items() if "MISSED" in value and "posing" not in n], rows


def test_a_sound_pose_misses_nothing(monkeypatch):
    assert missed(monkeypatch, lambda *_: None)[0] == []


def shifted(by):
    def spoil(matrices, time, animator):
        matrices[..., 3] += by(time, animator)

    return spoil


@pytest.mark.parametrize(
    ("by", "measure"),
    [
        (lambda time, _: (0.03 * time, 0, 0), "slide in a step, 95% of 2"),
        (lambda *_: (0, 0, -0.012), "deepest sink"),
        (lambda time, _: (0, 0, 0.015 * (time > 0.7234)), "pops elsewhere"),
        (lambda time, _: (0, 0, np.clip(9 * (time - 0.7), 0, 0.2)), "pops elsewhere"),
    ],
    ids=["skating", "sunk", "a break", "a snap"],
)
def test_each_fault_is_named(monkeypatch, by, measure):
    assert missed(monkeypatch, shifted(by))[0] == [measure]


def test_a_break_is_placed_to_the_millisecond_and_a_quick_move_is_none(monkeypatch):
    _, rows = missed(monkeypatch, shifted(lambda time, _: (0, 0, 0.03 * (time > 0.7234))))
    assert "break" in rows["  at 0.72 s, body 0"]
    assert missed(monkeypatch, shifted(lambda time, _: (0, 0, max(4 * (time - 0.7), 0))))[0] == []


def test_a_pose_that_remembers_is_caught_by_seeking_and_in_reverse(monkeypatch):
    def by(_, animator):
        return (0, 0, 0.05 * (vars(animator).setdefault("first", _) > 0.0))

    assert missed(monkeypatch, shifted(by))[0] == ["pops after a seek", "pops in reverse"]


def test_a_knee_that_is_pulled_back_is_both_stretched_and_bent_backwards(monkeypatch):
    def spoil(matrices, *_):
        matrices[INDEX["shin.R"], 1, 3] -= 0.2

    names, _ = missed(monkeypatch, spoil)
    assert names == ["longest stretch of a bone", "straightest knee or elbow"]


def test_a_ball_inside_a_boot_is_counted(monkeypatch):
    kick = play(footballer(seconds=2.6), Move.SIDE_FOOT, (0.2, 0.45, GROUND), (0, 9, 0)).recording()
    counts = [
        missed(monkeypatch, shifted(lambda *_, by=by: (0, by, 0)), kick)[1][IN_A_LEG]
        for by in (0.0, 0.12)
    ]
    assert counts == ["0 of 1", "1 of 1"]


def test_a_stance_is_one_step_across_takes(monkeypatch):
    monkeypatch.setattr(survey, "TAKE_S", 0.5)
    _, rows = missed(monkeypatch, shifted(lambda time, _: (0.02 * time, 0, 0)))
    assert rows["slide in a step, 95% of 2"] == "2.94 cm  MISSED"  # in 1.47 s
