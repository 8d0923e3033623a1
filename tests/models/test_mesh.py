import math

import numpy as np
import pytest

from models.fields import blob, loft, rod
from models.mesh import clipped
from models.meshing import normals, simplified, surface
from models.solids import arc, beam, box, sphere, tube


def volume(mesh):
    a, b, c = mesh.points[mesh.triangles.T]
    return np.sum(a * np.cross(b, c)) / 6


def area(mesh):
    return np.linalg.norm(mesh.crossed(), axis=1).sum() / 2


@pytest.mark.parametrize(
    ("solid", "expected"),
    [
        (box((1, 2, 3), (1, 2, 3)), 6),
        (box((1, 2, 3), (1, 2, 3), 0.05).mirrored(), 6),
        (beam((0, 0, 0), (3, 0, 4), 1, 2, 0).turned(1), 10),
        (sphere(1, 30), 4 / 3 * math.pi),
        (tube(arc(2, 0, math.tau, 90), 0.5, 40), math.pi**2),
    ],
)
def test_solids_face_outwards(solid, expected):
    assert volume(solid) == pytest.approx(expected, rel=0.02)
    assert np.sum(solid.crossed() * solid["normal"][solid.triangles[:, 0]], 1).min() > -1e-9


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        (blob((0, 0, 0), (0.1, 0.2, 0.15)), 4 / 3 * math.pi * 0.003),
        (rod((0, 0, -0.1), (0, 0, 0.1), 0.1, 0.1), math.pi * (0.002 + 0.004 / 3)),
        (loft([(-0.2, -0.1, 0.1, 0, 0.1), (0.2, -0.1, 0.1, 0, 0.1)]), math.pi * 0.002),
    ],
)
def test_a_field_is_meshed_at_its_size(shape, expected):
    mesh = simplified(surface(shape, (-0.25,) * 3, (0.25,) * 3, 0.01), 600)
    assert len(mesh.triangles) <= 600
    assert volume(mesh) == pytest.approx(expected, rel=0.04)


def test_normals_point_out_of_a_field():
    ball = sphere(0.1, 6)
    found = normals(blob((0, 0, 0), (0.1, 0.1, 0.1)), ball.points, 0.001)
    np.testing.assert_allclose(found, ball["normal"], atol=0.01)


def test_a_cut_is_exact_and_carries_the_columns():
    cube = box((0, 0, 0), (2, 2, 2))
    cube = cube.having(height=cube.points[:, 2:])
    lower = clipped(cube, cube.points[:, 2] - 0.3)
    assert area(lower) == pytest.approx(4 + 8 * 1.3)
    np.testing.assert_allclose(lower["height"][:, 0], lower.points[:, 2])
