"""The spectators in the stands, as pictures."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
from panda3d.core import BoundingBox, BoundingVolume, NodePath

from game.stage.assets import float_buffer, node_of, texture_of, write_floats
from game.stage.moods import NEUTRAL, TEMPERAMENTS
from game.stage.quality import Preset
from game.stage.scene import Layer, Scene
from models.mesh import Array, Mesh
from models.venue.bearing import Mood
from models.venue.fans import CARD, CARD_CENTRE, HEADINGS, KINDS, PITCHES, Picture, fan_pictures
from models.venue.spectators import Fan, Fans, cards, gathered

_BATCH = 120  # people who are culled together
_REACH, _TOP = 0.8, 2.6  # m from a spectator's feet that his picture may go: outwards, and up
_HEAD_RISES = 0.5  # m from sitting to standing, for a person of the skeleton's height
_ON_HIS_FEET = 0.35  # of the way up: from here he is pictured standing


class Crowd:
    def __init__(self, scene: Scene, groups: Iterable[Fans]) -> None:
        """Each group sits together."""
        self._manners = float_buffer((NEUTRAL + 1) * TEMPERAMENTS)
        # Unblended, they go from front to back and before the stands, sparing what they hide.
        layer, order = (Layer.CROWD, 1) if scene.preset.finish > 0 else (Layer.FURNITURE, -1)
        root = NodePath("crowd")
        scene.adopt(root, "crowd", layer, manners=self._manners, **_picture_inputs(scene.preset))
        root.set_two_sided(True)
        for group in [_group(fans[::order]) for fans in groups][::order]:
            group.reparent_to(root)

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


def by_side(fans: list[Fan]) -> list[Fans]:
    sides = defaultdict(list)
    for fan in fans:
        sides[round(fan.heading, 1)].append(fan)
    return [gathered(side) for side in sides.values()]


def _picture_inputs(preset: Preset) -> dict[str, Any]:
    pictures = fan_pictures()
    outlines = float_buffer(pictures["outlines"].size // 4)
    write_floats(outlines, pictures["outlines"])
    return {
        "atlas": texture_of(pictures["atlas"], preset),
        "atlas_shape": (HEADINGS, len(KINDS), len(Picture), sum(PITCHES) / 2),
        "outlines": outlines,
        "card": CARD,
        "card_centre": CARD_CENTRE,
        "temperaments": float(TEMPERAMENTS),
    }


def _group(fans: Fans) -> NodePath:
    """Out of sight, it is culled whole."""
    group = NodePath("group")
    group.node().set_bounds_type(BoundingVolume.BT_box)
    for start in range(0, len(fans), _BATCH):
        _batch(cards(fans[start : start + _BATCH])).reparent_to(group)
    return group


def _batch(mesh: Mesh) -> NodePath:
    """Bounded by the people, and not just by their feet, so that it is culled at the right time."""
    node = node_of(mesh, "fans")
    low, high = mesh.points.min(axis=0) - _REACH, mesh.points.max(axis=0) + (_REACH, _REACH, _TOP)
    node.node().set_bounds(BoundingBox(tuple(low), tuple(high)))
    node.node().set_final(True)
    return node
