import numpy as np

from models.mesh import sheet
from models.thinning import thinned


def square():
    x, y = np.meshgrid(np.linspace(0, 1, 9), np.linspace(0, 1, 9))
    return sheet(np.dstack([x, y, 0 * x]), normal=np.array([0, 0, 1.0]), along=x[..., None])


def test_a_flat_sheet_keeps_its_edges_its_side_and_its_columns():
    mesh = thinned(square(), 12)
    areas = mesh.crossed()[:, 2] / 2
    assert len(areas) <= 12
    assert areas.min() > 0
    np.testing.assert_allclose(areas.sum(), 1)
    np.testing.assert_allclose(mesh["along"][:, 0], mesh.points[:, 0], atol=1e-6)


def test_it_keeps_the_vertices_that_another_pose_bends_at():
    mesh = square()
    folded = mesh.points + np.abs(mesh["along"] - 0.375) * (0, 0, 1)
    spans = thinned(mesh, 12, [folded])
    x = spans.points[spans.triangles, 0] - 0.375
    assert np.all((x.min(axis=1) > -1e-6) | (x.max(axis=1) < 1e-6))
