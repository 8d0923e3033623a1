"""The spectators in the stands, as pictures."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from panda3d.core import BoundingBox, ColorBlendAttrib, NodePath, SamplerState

from game.stage.assets import float_buffer, node_of, texture_of, write_floats
from game.stage.moods import NEUTRAL, TEMPERAMENTS
from game.stage.scene import Layer, Scene
from models.mesh import Array, Mesh
from models.venue.bearing import Mood
from models.venue.fans import CARD, CARD_CENTRE, HEADINGS, KINDS, PITCHES, Picture, fan_pictures
from models.venue.spectators import Fan, cards

_BATCH = 120  # people who are culled together
_HEAD_RISES = 0.5  # m from sitting to standing, for a person of the skeleton's height
_ON_HIS_FEET = 0.35  # of the way up: from here he is pictured standing


class Crowd:
    def __init__(self, scene: Scene, groups: Iterable[list[Fan]]) -> None:
        """Each group sits together. A stadium's are best given one by one, being 40,000 in all."""
        pictures = fan_pictures()
        self._manners = float_buffer((NEUTRAL + 1) * TEMPERAMENTS)
        extents = float_buffer(pictures["extents"].size // 4)
        write_floats(extents, pictures["extents"])
        root, atlas = NodePath("crowd"), texture_of(pictures["atlas"], scene.preset)
        scene.adopt(
            root,
            "crowd",
            Layer.CROWD,
            atlas=atlas,
            atlas_shape=(HEADINGS, len(KINDS), len(Picture), sum(PITCHES) / 2),
            extents=extents,
            card=CARD,
            card_centre=CARD_CENTRE,
            manners=self._manners,
            temperaments=float(TEMPERAMENTS),
        )
        # Unblended, they can go from front to back, which spares the pixels that they hide.
        order = -1 if scene.preset.finish == 0 else 1
        if scene.preset.finish == 0:
            root.clear_attrib(ColorBlendAttrib)
            atlas.minfilter = SamplerState.FT_nearest_mipmap_nearest
            atlas.magfilter = SamplerState.FT_nearest
        for batches in [_batches(fans[::order]) for fans in groups][::order]:
            for batch in batches:
                batch.reparent_to(root)

    def show(self, moods: Array) -> None:
        write_floats(self._manners, manners(Mood(*moods)))


def manners(mood: Mood) -> Array:
    """In its last axis: the Picture, metres to lift it by, and how much it bounces and stirs. The
    lift carries the head smoothly from one picture's height to the other's."""
    rise, tension, applause, joy, despair = mood
    standing = rise > _ON_HIS_FEET
    out = np.empty((*rise.shape, 4), np.float32)
    out[..., 0] = np.maximum(np.maximum(tension, applause), np.maximum(despair, 8 * rise)) > 0.5
    if standing.any():
        picture = np.where(joy > 0.5, Picture.CHEERING, Picture.CLAPPING)
        out[standing, 0] = np.where(despair > 0.5, Picture.DESPAIRING, picture)[standing]
    out[..., 1], out[..., 2], out[..., 3] = _HEAD_RISES * (rise - standing), joy, applause
    return out


def by_side(fans: list[Fan]) -> list[list[Fan]]:
    sides = defaultdict(list)
    for fan in fans:
        sides[round(fan.heading, 1)].append(fan)
    return list(sides.values())


def _batches(fans: list[Fan]) -> list[NodePath]:
    return [_batch(cards(fans[start : start + _BATCH])) for start in range(0, len(fans), _BATCH)]


def _batch(mesh: Mesh) -> NodePath:
    """Bounded by the people, and not just by their feet, so that it is culled at the right time."""
    node = node_of(mesh, "fans")
    low, high = mesh.points.min(axis=0) - 0.8, mesh.points.max(axis=0) + (0.8, 0.8, 2.6)
    node.node().set_bounds(BoundingBox(tuple(low), tuple(high)))
    node.node().set_final(True)
    return node
