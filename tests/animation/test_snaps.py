"""Hurried and awkward moments, in which no part may move too quickly for flesh."""

import numpy as np
import pytest

from animation.drills.scene import Scene, receive, steady
from animation.drills.soccer import SOCCER_SCENES
from sim_core.recording.frames import Hand, Move
from tests.animation.measures import Take
from tools.bench.motion.body import norm
from tools.bench.motion.pops import MARKS, marks_of
from tools.bench.motion.strides import REFERENCES, figures_at, strides_in


def hardest(scene, part="", copies=1):
    """The greatest second difference, in metres, of the marks with `part` in their names."""
    marks = marks_of(Take(scene.recording(copies), 1.4, 2.6).matrices)
    return norm(np.diff(marks, 2, axis=0))[..., [part in name for name in MARKS]].max()


def test_a_hand_goes_round_a_ball_that_is_deflected_at_the_shoulder():
    assert (
        hardest(receive(Scene(), Move.NONE, Hand.BOTH, (0.2, -0.1, 1.6), keeps=False, warning=0))
        < 0.06
    )


def test_a_sprinter_gathers_for_a_jump_whichever_foot_he_is_on():
    assert hardest(steady(0, 6).jump(2.3, 0.8), copies=13) < 0.065


@pytest.mark.parametrize("name", ["punt", "high volley", "low dive"])
def test_a_foot_that_is_swung_up_from_the_floor_does_not_flip(name):
    assert hardest(SOCCER_SCENES[name](), "toe") < 0.06


@pytest.mark.parametrize("name", ["fall", "sideways fall", "backward fall", "slide"])
def test_a_hand_gives_as_it_meets_the_floor(name):
    assert hardest(SOCCER_SCENES[name](), "thumb") < 0.05


def test_a_jog_keeps_its_cadence_after_a_seam():
    speeds = {10.0: 0.0, 10.6: 5.0, 11.4: 0.0, 12.2: 5.0, 13.0: 2.9}
    scene = Scene(17.0, sport="soccer").travel({time: (0, v) for time, v in speeds.items()})
    jog, strides = REFERENCES["jog"], list(strides_in(Take(scene.recording(13), 13.4, 16.0)))
    cadences = np.array(figures_at(jog, strides))[:, 0]
    assert len(cadences) > 12
    assert np.abs(cadences - jog.means[0]).max() < 2 * jog.deviations[0]


def test_a_jogger_keeps_his_cadence_as_his_pace_rises_and_falls():
    speeds = {0.25 * index: (0, 2.9 + 0.25 * (-1) ** index) for index in range(37)}
    jogger = Scene(9.0).travel(speeds)
    jog = REFERENCES["jog"]
    figures = figures_at(jog, list(strides_in(Take(jogger.recording(4), 6.5, 8.5))))
    assert np.mean(figures, axis=0)[0] == pytest.approx(jog.means[0], abs=2 * jog.deviations[0])
