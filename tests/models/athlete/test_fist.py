import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from animation.skeleton import ARM_DIRECTION, INDEX, NAMES, PALM, PALM_NORMAL, REST
from models.athlete.figure import LEVELS, figure, skinned
from models.athlete.fist import closed, share_of_thumb, with_fist
from models.athlete.limbs import in_arm, on_right
from models.athlete.looks import Hair, Outfit
from models.athlete.material import Material
from models.mesh import Mesh


def hands_of(outfit):
    mesh = figure(outfit, Hair.SHAVED, LEVELS - 1)
    materials = mesh["traits"][mesh.triangles[:, 0], 0].round()
    return mesh.keeping(np.isin(materials, (Material.HAND, Material.GLOVE)))


def clenched(hands):
    matrices = np.tile(np.eye(3, 4), (len(NAMES), 1, 1))
    turn, knuckles = Rotation.from_euler("y", 80, degrees=True), REST[INDEX["fingers.R"]]
    matrices[INDEX["fingers.R"]] = np.c_[turn.as_matrix(), knuckles - turn.apply(knuckles)]
    points = hands.points + with_fist(hands)["fist"]
    return skinned(Mesh(points, hands.triangles, hands.columns), matrices).points


@pytest.mark.parametrize("outfit", [Outfit.BASKETBALL, Outfit.GOALKEEPER])
def test_a_fist_has_its_fingertips_on_the_palm_and_its_thumb_across_them(outfit):
    hands = hands_of(outfit)
    fist, right = clenched(hands), hands.points[:, 0] > 0
    fingertip = (hands.points @ ARM_DIRECTION).argmax()
    assert np.linalg.norm(fist[fingertip] - PALM) < 0.04
    on_thumb = right & (share_of_thumb(in_arm(on_right(hands.points.T))) > 0.9)
    thumb_tip = np.where(on_thumb, hands.points[:, 1], -1).argmax()
    assert abs(fist[thumb_tip, 1] - PALM[1]) < 0.035
    assert (fist[thumb_tip] - PALM) @ PALM_NORMAL > (fist[fingertip] - PALM) @ PALM_NORMAL


def test_hands_close_alike_and_leave_the_wrists_alone():
    points = hands_of(Outfit.BASKETBALL).points
    mirror = np.array([-1, 1, 1])
    np.testing.assert_allclose(closed(points * mirror, 1), closed(points, 1) * mirror, atol=1e-6)
    np.testing.assert_allclose(closed(points, 0), points, atol=1e-6)
    wrists = points[in_arm(on_right(points.T))[2] < 0.66]
    np.testing.assert_allclose(closed(wrists, 1), wrists, atol=1e-6)
