import numpy as np
import pytest

from animation import skeleton
from animation.rig.ik import angles_of, pointing, two_bone
from sim_core import anatomy

UPPER, LOWER, POLE = 0.4, 0.3, (0.0, 0.0, -1.0)


def ends(target):
    upper, lower = two_bone(target, POLE, UPPER, LOWER)
    middle = UPPER * np.array(upper[0])
    return middle, middle + LOWER * np.array(lower[0])


@pytest.mark.parametrize("target", [(0.0, 0.5, 0.0), (0.3, 0.2, 0.3), (-0.1, 0.2, -0.1)])
def test_a_limb_ends_on_a_target_in_reach_and_bends_to_the_pole(target):
    middle, end = ends(target)
    assert end == pytest.approx(target, abs=1e-6)
    assert np.dot(np.cross(middle, target), np.cross(POLE, target)) > 0


def test_a_limb_points_at_a_target_out_of_reach_without_stretching():
    _, end = ends((0.0, 3.0, 0.0))
    assert end == pytest.approx((0.0, UPPER + LOWER, 0.0), abs=0.002)
    assert end[1] < UPPER + LOWER


@pytest.mark.parametrize("target", [(0.0, 0.0, 0.0), (0.0, 0.0, -0.5)])
def test_a_target_on_the_root_or_the_pole_gives_finite_bones(target):
    assert np.isfinite(ends(target)).all()


@pytest.mark.parametrize("angles", [(0.0, 0.0), (-2.0, 0.3), (1.4, -0.2), (0.1, 1.6)])
def test_a_direction_gives_back_its_angles(angles):
    assert angles_of(pointing(*angles)) == pytest.approx(angles, abs=1e-6)


def test_the_skeleton_has_the_proportions_that_the_simulation_assumes():
    shoulder, hip = (skeleton.REST[skeleton.INDEX[name]] for name in ("upper_arm.R", "thigh.R"))
    shares = np.array([shoulder[2], np.linalg.norm(skeleton.PALM - shoulder), hip[2]])
    expected = (anatomy.SHOULDER_HEIGHT, anatomy.ARM, anatomy.HIP_HEIGHT)
    assert shares / skeleton.REST_HEIGHT == pytest.approx(expected)
