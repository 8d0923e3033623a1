"""A user's BVH in place of our clips. The performer is our own athlete, taught new habits."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from animation.animator import GRAPHS, Animator
from animation.drills.catalogue import drill_named
from animation.drills.scene import CONTACT, steady
from animation.guests.catalogue import catalogue_of
from animation.guests.one_shot import find_contact
from animation.guests.performance import Source, performance_of
from animation.guests.replacing import StandIns
from animation.skeleton import HELPERS, NAMES, PARENTS
from game.stage.staging import staging_for
from sim_core.errors import InputError
from tools.bench.motion.body import joint_at
from tools.bench.motion.slides import Slides
from tools.bench.motion.take import Take

CLIPS = catalogue_of(GRAPHS["soccer"])
RUN = CLIPS["run"].gait
HABITS = {"cadence": RUN.cadence + 25, "elbow": 40, "pitch": 25}
Y_UP_IN_CM = 100 * np.array([[-1, 0, 0], [0, 0, 1], [0, 1, 0]])


def write_bvh(path, take, axes=Y_UP_IN_CM, on_the_spot=False):
    joints, order = take.joints[::2, 0].copy(), []
    if on_the_spot:
        joints[..., :2] -= joints[:, :1, :2]

    def block(joint):
        order.append(joint)
        children = [c for c in np.flatnonzero(joint == PARENTS) if NAMES[c] not in HELPERS]
        head = f"{NAMES[joint]}\n{{\nOFFSET 0 0 0\nCHANNELS 3 Xposition Yposition Zposition\n"
        return head + "".join("JOINT " + block(child) for child in children) + "}\n"

    header = f"HIERARCHY\nROOT {block(0)}MOTION\nFrames: {len(joints)}\nFrame Time: 0.02"
    joints[:, 1:] -= joints[:, PARENTS[1:]]
    rows = (joints[:, order] @ axes.T).reshape(len(joints), -1)
    np.savetxt(path, rows, "%.5f", header=header, comments="")
    return path


@cache
def stranger():
    graph = StandIns({id(RUN): replace(RUN, **HABITS)}, {}).put_into(GRAPHS["soccer"])
    recording = steady(0, RUN.speed, sport="soccer").recording()
    return Take(recording, 2.0, 3.5, Animator(recording, graph))


@cache
def drill(sport, name, left=False):
    return Take(drill_named(sport, name)(left_handed=left).recording(), 1.5, 2.5)


def running_with(path):
    staging = staging_for("soccer", clips={"run": path})
    (gait,) = staging.clips.loops.values()
    recording = steady(0, gait.speed, sport="soccer").recording()
    return gait, Take(recording, 2.0, 3.5, staging.animator(recording))


def assert_planted(take):
    slides = Slides()
    slides.add(take)
    assert len(slides.steps) >= 3 and max(step.size for step in slides.steps) < 0.02
    assert min(take.sole(side)[..., 2].min() for side in "RL") > -0.01


def lean(take):
    return (take.joint("neck") - take.joint("pelvis"))[..., 1].mean()


def test_a_run_becomes_that_runners_with_the_feet_still_planted(tmp_path):
    _, take = running_with(write_bvh(tmp_path / "run.bvh", stranger()))
    assert take.elbow("R").mean() == pytest.approx(stranger().elbow("R").mean(), abs=4)
    assert take.knee("L").max() == pytest.approx(stranger().knee("L").max(), abs=10)
    assert lean(take) == pytest.approx(lean(stranger()), abs=0.03)
    assert_planted(take)


@pytest.mark.parametrize("axes, on_the_spot", [(Y_UP_IN_CM, False), (np.eye(3) / 0.0254, True)])
def test_cadence_and_duty_follow_the_clip_in_any_units(tmp_path, axes, on_the_spot):
    path = write_bvh(tmp_path / "run.bvh", stranger(), axes, on_the_spot)
    (gait,) = staging_for("soccer", clips={"Run": path}).clips.loops.values()
    assert gait.cadence * 1.06 == pytest.approx(
        HABITS["cadence"], rel=0.05
    )  # he is taken as 1.78 m
    assert gait.speed * 1.06 == pytest.approx(RUN.speed, rel=0.08)
    assert gait.duty == pytest.approx(RUN.duty, abs=0.08)


@pytest.mark.parametrize(
    "sport, name, clip, left",
    [
        ("soccer", "shot", "drive", True),
        ("basketball", "jump-shot", "jump-shot", False),
    ],
)
def test_the_contact_and_the_side_are_found(tmp_path, sport, name, clip, left):
    performance = performance_of(Source(write_bvh(tmp_path / "a.bvh", drill(sport, name, left))))
    found, contact = find_contact(performance, catalogue_of(GRAPHS[sport])[clip], None)
    assert contact == pytest.approx(CONTACT - 1.5, abs=0.12)
    assert (found is not performance) == left


def test_a_move_takes_the_clips_arms_and_still_meets_the_ball(tmp_path):
    write_bvh(tmp_path / "run.bvh", stranger())
    (tmp_path / "run.yaml").write_text("format: 1\nfile: run.bvh\ncontact: 0.4\nuntil: 1.4")
    ours = drill("basketball", "jump-shot")
    staging = staging_for("basketball", clips={"jump_shot": tmp_path / "run.yaml"})
    his = Take(ours.recording, 1.5, 2.5, staging.animator(ours.recording))
    gaps = joint_at(ours.matrices, "hand.R") - joint_at(his.matrices, "hand.R")
    assert np.linalg.norm(gaps[50]) < 0.15 and gaps[90, 0, 2] > 0.8


def test_a_stance_takes_the_clips_arms(tmp_path):
    staging = staging_for(
        "soccer", clips={"wall-stance": write_bvh(tmp_path / "a.bvh", stranger())}
    )
    recording = drill_named("soccer", "wall")().recording()
    take = Take(recording, 2.0, 2.1, staging.animator(recording))
    assert take.elbow("L").mean() == pytest.approx(np.median(stranger().elbow("L")), abs=8)


@pytest.mark.parametrize(
    "name, mapping, message",
    [
        ("rum", "", "no clip 'rum' in this sport. Did you mean 'run'"),
        ("stroll", "", r"goes at [34]\.\d m/s, and `stroll` at 1\.\d"),
        ("backpedal", "", "has no stride backwards"),
        ("run", "until: 0.4", "has no whole stride"),
        ("run", "from: 9", "0.00 s of its 1.48 s of motion are in use"),
        ("run", "contact: 1", "`run` is a loop"),
        ("run", "joints: {head: Kopf}", "has no joint 'Kopf'"),
        ("drive", "contact: 7", "the contact at 7 s is outside the clip"),
    ],
)
def test_an_unusable_clip_is_told_what_is_wrong(tmp_path, name, mapping, message):
    write_bvh(tmp_path / "run.bvh", stranger())
    (tmp_path / "run.yaml").write_text(f"format: 1\nfile: run.bvh\n{mapping}")
    with pytest.raises(InputError, match=message):
        staging_for("soccer", clips={name: tmp_path / "run.yaml"})


def test_a_mirrored_skeleton_is_refused(tmp_path):
    with pytest.raises(InputError, match="knees bend backwards"):
        performance_of(Source(write_bvh(tmp_path / "a.bvh", stranger(), np.diag([-1, 1, 1]))))


def test_a_cmu_run_replaces_ours():
    if not (data := os.environ.get("SIDELINE_TEST_DATA")):
        pytest.skip("SIDELINE_TEST_DATA is not set")
    gait, take = running_with(Path(data, "mocap", "09_01.bvh.xz"))
    assert (gait.speed, gait.cadence) == pytest.approx((3.8, 154), rel=0.03)
    assert_planted(take)
