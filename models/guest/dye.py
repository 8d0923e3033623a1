"""Where a guest wears his team's colours. His own shading shows through them."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from animation.guests.build import BONE
from animation.guests.naming import SIDES, SPINE
from models.guest.bones import along
from models.mesh import Array, Mesh

SLEEVE, SHORTS, SOCKS = 0.55, 0.7, (0.3, 0.95)  # hems, as shares of the bone's length
_WORN = re.compile(r"helmet|cape|cloak|hood|(?<![a-z])(hat|cap)(?![a-z])", re.IGNORECASE)
_SLOPE = 2.0  # how quickly the dye's level passes a hem
_LIGHTNESS = np.array([0.3, 0.6, 0.1])


def is_worn(names: Sequence[str]) -> bool:
    """Headgear and capes can be most of what is seen of him from the stands."""
    return any(_WORN.search(name) for name in names)


def dye_levels(mesh: Mesh, at: Mapping[str, Array], whole: bool | None) -> Array:
    """(vertices, 3): shirt or shorts where the first is over a half, shirt where the second is
    over 0, and socks where the third is over a half. `whole` dyes all of it as a shirt, or none."""
    points, joints, weights = mesh.points, mesh["joints"], mesh["weights"]
    if whole is not None:
        return np.tile((float(whole), 1.0, 0.0), (len(points), 1))

    def share(*names: str) -> Array:
        return (weights * np.isin(joints, [BONE[name] for name in names])).sum(axis=1)

    def within(margin: Array) -> Array:
        return np.clip(0.5 + _SLOPE * margin, 0.0, 1.0)

    kit, socks = share("pelvis", *SPINE, "clavicle.R", "clavicle.L"), np.zeros(len(points))
    for side in SIDES:
        for bone, hem in (("upper_arm" + side, SLEEVE), ("thigh" + side, SHORTS)):
            kit += share(bone) * within(hem - along(points, at, bone))
        down = along(points, at, "shin" + side)
        socks += share("shin" + side) * within(np.minimum(down - SOCKS[0], SOCKS[1] - down))
    waist = 0.8 * at["thigh.R"][2] + 0.2 * at["upper_arm.R"][2]
    arms = share("upper_arm.R", "upper_arm.L")
    return np.column_stack([kit, points[:, 2] - waist + arms, socks])


def usual_lightness(mesh: Mesh, albedo: Array) -> float:
    """Of the dyed cloth, which is what becomes the kit's own colour."""
    areas = np.linalg.norm(mesh.crossed(), axis=1)
    areas *= mesh["dye"][mesh.triangles, 0].mean(axis=1) + 1e-6
    lightness = (albedo[mesh.triangles] @ _LIGHTNESS).mean(axis=1)
    return max(float(lightness @ areas / (areas.sum() + 1e-12)), 0.01)
