"""A guest's own flesh, in our drills."""

import os
from pathlib import Path

import numpy as np
import pytest

from animation.drills.catalogue import drill_named
from animation.drills.scene import CONTACT, steady
from animation.guests.animator import GuestAnimator
from animation.guests.build import BONE, TIP_OF
from animation.guests.bulk import bulk_of
from animation.skeleton import NAMES
from models.guest.figure import read_guest
from models.mesh import joined
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.moment import moment_at
from tests.guests.puppet import Puppet

SHAPES = {"plain": {}, "dwarf": {"legs": 0.35, "head": 0.35}, "stilts": {"legs": 1.5}}


@pytest.fixture(scope="module")
def guests(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guests")
    return {n: read_guest(Puppet(**shape).write(folder / "rig.glb")) for n, shape in SHAPES.items()}


def bones_at(guest, recording, times):
    animator = GuestAnimator(recording, None, guest.build)
    return np.array([animator.pose(moment_at(recording, t))[0, len(NAMES) :] for t in times])


def flesh(guest, bones, *names):
    """(times, points, 3), of the points that those bones carry."""
    mesh = joined(batch.mesh for batch in guest.levels[-1])
    own = np.isin(mesh["joints"][:, 0], [BONE[name] for name in names])
    blend = np.einsum(
        "vk,tvkij->tvij", mesh["weights"][own], bones[:, mesh["joints"][own].astype(int)]
    )
    return np.einsum("tvij,vj->tvi", blend[..., :3], mesh.points[own]) + blend[..., 3]


def assert_planted(guest, speed):
    bones = bones_at(guest, steady(0, speed).recording(), np.arange(2.0, 3.0, 0.025))
    foot = flesh(guest, bones, "foot.R", "toes.R")
    down = np.maximum(foot[1:, :, 2], foot[:-1, :, 2]) < 0.005
    slides = np.where(down, np.linalg.norm(np.diff(foot, axis=0), axis=2), np.inf).min(axis=1)
    assert foot[..., 2].min() > -0.015
    assert down.any(axis=1).mean() > 0.1
    assert np.percentile(slides[down.any(axis=1)], 80) < 0.005  # of the 3 cm or more that he moves
    for bone, tip in TIP_OF.items():
        ends = [bones[:, BONE[name]] @ (*guest.build.at[BONE[name]], 1) for name in (bone, tip)]
        assert np.ptp(np.linalg.norm(ends[0] - ends[1], axis=1)) < 1e-4


@pytest.mark.parametrize("shape, speed", [("plain", 4.0), ("dwarf", 3.0), ("stilts", 1.5)])
def test_his_feet_stay_planted_and_no_limb_stretches(guests, shape, speed):
    assert_planted(guests[shape], speed)


@pytest.mark.parametrize("drill", ["jump-shot", "catch"])
def test_his_palm_meets_the_ball(guests, drill):
    guest, recording = guests["plain"], drill_named("basketball", drill)().recording()
    hand = flesh(guest, bones_at(guest, recording, [CONTACT]), "hand.R")[0]
    gap = np.linalg.norm(hand.mean(axis=0) - moment_at(recording, CONTACT).ball) - BALL_RADIUS
    assert 0.0 < gap < 0.05


def test_the_ball_is_drawn_outside_a_large_head_and_is_otherwise_left_alone(guests):
    recording = steady(0, 0).recording()
    plain, dwarf = (
        bulk_of(guests[name].build, bones_at(guests[name], recording, [1.0]))
        for name in ("plain", "dwarf")
    )
    skull = dwarf.skulls[0, 0]
    inside, far = skull + np.array([0, 0.2, 0.1]), np.array([3.0, 0.0, 1.0])
    shown = dwarf.shown_ball(inside, BALL_RADIUS)
    assert np.linalg.norm(shown - skull) == pytest.approx(dwarf.build.skull_radius + BALL_RADIUS)
    assert (dwarf.shown_ball(far, BALL_RADIUS) == far).all()
    assert (plain.shown_ball(inside, BALL_RADIUS) == inside).all()


@pytest.mark.parametrize("folder", ["Quaternius_UAL", "KayKit_Knight", "RobotExpressive"])
def test_published_rigs_walk(folder):
    if not (data := os.environ.get("SIDELINE_TEST_DATA")):
        pytest.skip("SIDELINE_TEST_DATA is not set")
    assert_planted(read_guest(next(Path(data, "rigs", folder).glob("*.gl*"))), 1.5)
