"""What a figure is put together from: pieces of skin, hair and clothing, each meshed alone."""

from typing import NamedTuple

import numpy as np

from models.athlete.body import FOREARM_AND_HAND, LEG, UPPER_BODY
from models.athlete.hair import HAIR
from models.athlete.head import HEAD, SKULL, above_hairline
from models.athlete.limbs import in_arm, on_right
from models.athlete.looks import Hair
from models.athlete.material import Material
from models.fields import Field, Point
from models.mesh import Array


class Piece(NamedTuple):
    material: Material
    shape: Field
    box: tuple[Point, Point]  # the corners between which it is meshed
    step: float  # m, of the grid
    triangles: tuple[int, int, int]  # at each level of detail but the distant, uncut
    hems: tuple[Field, ...]  # where it is cut, each negative on the side that is kept
    lining: float = 0.0  # m that the hem turns inwards, to close the gap to the skin
    mirrored: bool = False  # made for the right side, and worn on both
    folds: Field | None = None  # m by which its cloth is pressed in, for shading the hollows

    def beyond_hems(self, points: Array) -> Array:
        """Negative on what is kept, which for a garment is what it covers."""
        return np.maximum.reduce([hem(points) for hem in self.hems])

    def guides(self) -> tuple[Field, Field]:
        """The distances that the shader paints from: the first two hems, or hairline and skull."""
        if self.material in (Material.HEAD, Material.HAIR):
            return above_hairline, SKULL
        return self.hems[0], self.hems[:2][-1]


# Head and hands need a finer grid than the trunk. The pieces of skin overlap at these seams.
_NECK_SEAM = 1.742
_WRIST_SEAM = 0.62  # m down the arm
_OVERLAP = 0.012


def _trunk_hem(points: Array) -> Array:
    down_arm = in_arm(on_right(points))[2]
    return np.maximum(points[2] - _NECK_SEAM, down_arm - _WRIST_SEAM) - _OVERLAP


SKIN = {
    "trunk": Piece(
        Material.SKIN, UPPER_BODY, ((-0.72, -0.15, 1.12), (0.72, 0.15, 1.78)), 0.0055,
        (440, 1900, 7500), (_trunk_hem,),
    ),
    "head": Piece(
        Material.HEAD, HEAD, ((-0.1, -0.12, 1.715), (0.1, 0.13, 2.01)), 0.002,
        (130, 900, 6000), (lambda points: _NECK_SEAM - _OVERLAP - points[2],),
    ),
    "hand": Piece(
        Material.HAND, FOREARM_AND_HAND, ((0.61, -0.09, 0.95), (0.87, 0.11, 1.24)), 0.0028,
        (64, 440, 2000), (lambda points: _WRIST_SEAM - _OVERLAP - in_arm(points)[2],),
        mirrored=True,
    ),
    "leg": Piece(
        Material.SKIN, LEG, ((0.03, -0.11, 0.2), (0.22, 0.11, 0.82)), 0.005,
        (84, 340, 1300), (lambda points: points[2] - 0.8,), mirrored=True,
    ),
}  # fmt: skip


def _outside_head(points: Array) -> Array:
    return -0.002 - SKULL(points)


_LOWEST = {Hair.LONG: 1.67, Hair.BRAIDS: 1.75}  # m
HAIRSTYLES = {
    style: Piece(
        Material.HAIR, shape, ((-0.135, -0.16, _LOWEST.get(style, 1.8)), (0.135, 0.15, 2.06)),
        0.003, (70, 700, 4200), (_outside_head,),
    )
    for style, shape in HAIR.items()
}  # fmt: skip
