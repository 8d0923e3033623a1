"""The spectators. They rise when their side scores."""

from collections import defaultdict

import numpy as np
from panda3d.core import BoundingBox, NodePath, PTA_LVecBase4f

from game.stage.assets import float_buffer, node_of, texture_of, write_floats
from game.stage.athletes import Figures
from game.stage.scene import Layer, Scene
from models.athlete.looks import Features, Hair, Kit, Looks, Outfit
from models.colours import BLACK, WHITE
from models.mesh import Array, Mesh, joined
from models.solids import painted
from models.venue.fans import CARD, CARD_CENTRE, HEADINGS, KINDS, PITCHES, chair, fan_pictures
from models.venue.spectators import Fan, cards
from sim_core.recording.events import Kind
from sim_core.records import Table

_TROUSERS = (BLACK, (0.16, 0.2, 0.3), (0.24, 0.32, 0.44), (0.2, 0.2, 0.22), (0.5, 0.44, 0.35))
_BATCH = 120  # people who are culled together


class Crowd:
    def __init__(self, scene: Scene, groups: list[list[Fan]], delight: dict[int, float]) -> None:
        """Each group sits together. `delight` is the share of a side's fans who rise, by the
        value of a score."""
        pictures, self._delight = fan_pictures(), delight
        self._cheer = PTA_LVecBase4f.empty_array(1)
        extents = float_buffer(pictures["extents"].size // 4)
        write_floats(extents, pictures["extents"])
        root = NodePath("crowd")
        scene.adopt(
            root,
            "crowd",
            Layer.CROWD,
            atlas=texture_of(pictures["atlas"], scene.preset),
            atlas_shape=(HEADINGS, len(KINDS), sum(PITCHES) / 2),
            extents=extents,
            card=CARD,
            card_centre=CARD_CENTRE,
            cheer=self._cheer,
        )
        for fans in groups:
            for start in range(0, len(fans), _BATCH):
                _batch(cards(fans[start : start + _BATCH])).reparent_to(root)

    def show(self, time: float, recent: Table) -> None:
        """`recent` holds the events of the last few seconds."""
        self._cheer[0] = (0, 0, 0, 0)
        for at, team, points in recent[recent["kind"] == Kind.SCORE][
            ["time", "team", "value"]
        ].tolist():
            self._cheer[0] = (time - at, team, self._delight.get(points, 0), 0)


def by_side(fans: list[Fan]) -> list[list[Fan]]:
    sides = defaultdict(list)
    for fan in fans:
        sides[round(fan.heading, 1)].append(fan)
    return list(sides.values())


def _batch(mesh: Mesh) -> NodePath:
    """Bounded by the people, and not just by their feet, so that it is culled at the right time."""
    node = node_of(mesh, "fans")
    low, high = mesh.points.min(axis=0) - 0.8, mesh.points.max(axis=0) + (0.8, 0.8, 2.4)
    node.node().set_bounds(BoundingBox(tuple(low), tuple(high)))
    node.node().set_final(True)
    return node


def solid_fans(scene: Scene, fans: list[Fan]) -> Figures:
    """As meshes, on their chairs."""
    seated = fan_pictures()["seated"]
    placings = np.array([_placing(fan) for fan in fans])
    skinning = np.einsum("pab,pjbc->pjac", placings, seated[[fan.kind for fan in fans]])
    skinning[..., 3] += np.array([fan.place for fan in fans])[:, None]
    figures = Figures(scene, [(_looks(fan), None) for fan in fans], Layer.FURNITURE, fidget=1.0)
    figures.pose(skinning.astype(np.float32), np.ones(len(fans), bool))
    seat = chair()
    chairs = joined(
        Mesh(seat.points * fan.scale, seat.triangles, seat.columns)
        .turned(fan.heading - np.pi / 2)
        .moved(fan.place)
        for fan in fans
    )
    scene.add(painted(chairs, (0.13, 0.13, 0.15), 0.3), "prop", Layer.FURNITURE)
    return figures


def _placing(fan: Fan) -> Array:
    cos, sin = np.cos(fan.heading), np.sin(fan.heading)
    return fan.scale * np.array([[sin, cos, 0], [-cos, sin, 0], [0, 0, 1]])


def _looks(fan: Fan) -> Looks:
    whim = int(fan.reserve * 1000)
    hair = KINDS[fan.kind]
    beard = 0.0 if hair == Hair.LONG else (0.0, 0.4, 0.9)[whim % 3]
    build, face = (-1.5, -1.0) if hair == Hair.LONG else (2 * fan.reserve, 0.0)
    shoes = (WHITE, BLACK)[whim % 2]
    trousers = fan.shirt if fan.in_tracksuit else _TROUSERS[whim % len(_TROUSERS)]
    return Looks(
        Features(fan.skin, hair, fan.hair, beard, False, build, face),
        Kit(Outfit.SHIRT_AND_TROUSERS, fan.shirt, fan.shirt, trousers, shoes, shoes),
    )
