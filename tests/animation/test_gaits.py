import json
import math
import os
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from animation.drills.scene import Scene, steady
from animation.rig.leg_bones import SHIN_LENGTH, THIGH_LENGTH
from sim_core.recording.frames import Stance
from tests.animation.measures import RATE, Take, instant
from tools.bench.motion.strides import REFERENCES, figures_at, strides_in


def cruising(right, ahead, stance=Stance.FREE, copies=1, **who):
    return Take(steady(right, ahead, stance, seconds=7.0, **who).recording(copies), 2.0, 6.0)


def landings(take, body=0):
    return np.flatnonzero(np.diff(take.planted("R")[:, body].astype(int)) == 1) / RATE


def cadence(take):
    return 120 / np.diff(landings(take)).mean()


@pytest.mark.parametrize("real", REFERENCES.values(), ids=REFERENCES)
def test_gait_is_like_the_motion_capture_at_the_same_froude_number(real):
    """A team's mean, since each man's cadence wanders a little."""
    height = 1.85
    speed = real.speed * math.sqrt((THIGH_LENGTH + SHIN_LENGTH) * height / 2 / real.leg)
    strides = list(strides_in(cruising(0.0, speed, copies=8, height=height)))
    ours = np.mean(figures_at(real, strides), axis=0)
    assert np.abs((ours - real.means) / real.deviations).max() < 2


def test_the_reference_figures_are_those_of_the_capture():
    if "SIDELINE_TEST_DATA" not in os.environ:
        pytest.skip("needs SIDELINE_TEST_DATA")
    path = Path(os.environ["SIDELINE_TEST_DATA"]) / "reference" / "gait.json"
    groups = json.loads(path.read_text())["groups"]
    names = ("walk_below_1.25", "walk_1.25_up", "jog_below_3.2", "run_3.2_up")
    figures = ("cadence_steps_min", "stride_m", "knee_flexion_peak_deg", "pelvis_bob_cm")
    for ours, real in zip(REFERENCES.values(), map(groups.get, names), strict=True):
        assert ours[:2] == (real["speed_ms"]["mean"], real["leg_length_m"]["mean"])
        assert ours.means == pytest.approx([real[f]["mean"] for f in figures], abs=0.006)
        assert ours.deviations == pytest.approx([real[f]["sd"] for f in figures], abs=0.006)


def test_cadence_rises_with_speed_and_falls_with_height():
    cadences = [cadence(cruising(0.0, speed)) for speed in (1.2, 2.0, 4.0, 7.0)]
    assert cadences == sorted(cadences)
    assert cadence(cruising(0.0, 3.0, height=1.75)) > 1.05 * cadence(cruising(0.0, 3.0, height=2.2))


def test_a_walk_always_has_a_foot_down_and_a_run_flies(take):
    assert (take("walk").planted("R") | take("walk").planted("L"))[150:].all()
    assert (take("run").planted("R") | take("run").planted("L"))[150:].mean() < 0.75


def test_an_arm_swings_with_the_other_leg(take):
    run = take("run")
    hand, foot = ((run.joint(n) - run.joint("pelvis"))[150:, 0, 1] for n in ("hand.R", "shin.L"))
    assert np.corrcoef(hand, foot)[0, 1] > 0.7


def test_twins_on_one_path_are_not_in_step():
    twins = cruising(0.0, 3.0, copies=5)
    for first, second in combinations(range(5), 2):
        apart = np.abs(twins.joint("foot.R")[:, first] - twins.joint("foot.R")[:, second])
        assert apart.max() > 0.2


def test_a_standing_man_keeps_his_feet_still_and_shifts_his_weight():
    standing = Take(Scene(seconds=9.0).recording())
    assert np.ptp(standing.sole("R"), axis=0).max() < 1e-4
    assert np.ptp(standing.joint("pelvis")[..., 0]) > 0.03


def test_a_defender_is_low_and_wide(take):
    guard, idle = take("guard"), take("idle")
    assert guard.joint("pelvis")[..., 2].max() < idle.joint("pelvis")[..., 2].min() - 0.15
    assert (guard.joint("foot.R") - guard.joint("foot.L"))[..., 0].min() > 0.6
    assert (guard.joint("hand.R") - guard.joint("hand.L"))[..., 0].min() > 1.2


@pytest.mark.parametrize("speed", [-2.8, -1.0, 0.5, 2.0])
def test_a_shuffle_never_crosses_the_feet(speed):
    shuffle = cruising(speed, 0.0, Stance.MARK)
    assert (shuffle.joint("foot.R") - shuffle.joint("foot.L"))[..., 0].min() > 0.15


def test_he_leans_into_a_start_and_into_a_turn(take):
    cuts = take("cuts")
    spine = (cuts.joint("neck") - cuts.joint("pelvis"))[:, 0]
    starting, cruising, turning = (spine[np.searchsorted(cuts.times, t)] for t in (0.9, 1.45, 1.9))
    assert starting[1] > cruising[1] + 0.05
    assert turning[0] > 0.1


def test_every_stance_has_its_own_look():
    stances = [stance for stance in Stance if stance != Stance.WALL]
    poses = {stance: instant(steady(0, 0, stance).recording(), 2.0).joints for stance in stances}
    for one, other in combinations(stances, 2):
        assert np.abs(poses[one] - poses[other]).max() > 0.1, (one, other)
