"""Meshes the pieces, and fits them together into outfits at each level of detail."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from models.athlete.figure import DISTANT, LEVELS, skinned
from models.athlete.garments import BASKETBALL_KIT, SHIRT_AND_TROUSERS
from models.athlete.limbs import bulk, flesh, on_right
from models.athlete.looks import Hair, Outfit
from models.athlete.material import FLESH, Material
from models.athlete.pieces import HAIRSTYLES, SKIN, Piece
from models.athlete.poses import AT_CHIN, IN_ARMS, KNEES_APART, arms, body, matrices_of
from models.athlete.soccer_garments import KEEPERS_KIT, SOCCER_KIT
from models.athlete.weights import skin_weights
from models.fields import Field
from models.mesh import Array, Mesh, border, clipped, joined, smoothstep
from models.meshing import normals, openness, sampled, simplified, surface
from models.thinning import thinned

OUTFITS = {
    Outfit.BASKETBALL: BASKETBALL_KIT,
    Outfit.SHIRT_AND_TROUSERS: SHIRT_AND_TROUSERS,
    Outfit.SOCCER: SOCCER_KIT,
    Outfit.GOALKEEPER: KEEPERS_KIT,
}
_NORMAL_SPREAD = (0.016, 0.008, 0.003, 0.0012)  # m at each level of detail
_DISTANT_SHARE, _FEWEST = 0.4, 28  # of the triangles of the next level, and at least
_SPARE_BODY, _SPARE_HAIR = (330, 780), (20, 50)  # triangles of each spare mesh
_SMALL_PARTS_MATTER = 2.0  # head and hands are thinned as if so much larger
_CLOTH_STANDS_OFF = 0.005  # m further on a spare mesh, or skin would show between its few vertices
_STOOP = 25  # degrees
_SKIN_KEPT_UNDER = 0.045  # m beyond a hem
_SKIN_SINKS = 0.007  # m, under the cloth
_HEM_SHADE = 0.6  # the share of the light that is lost there
_BOX_MARGIN = 0.04  # m round a piece's box, beyond which it shades nothing
_FOLD_SHADE = 45.0  # the share of the light lost in a hollow, for each metre of its depth
_SHADE_REACH = (0.006, 0.018, 0.05)  # m


def dressed(outfit: Outfit) -> Iterator[Mesh]:
    """The body in the outfit, at each level of detail, and then its spare meshes."""
    worn = list(OUTFITS[outfit])
    yield from (_in_clothes(worn, level, lined=level != DISTANT) for level in range(LEVELS))
    yield from _spares(_in_clothes(worn, DISTANT + 1, lined=False), _SPARE_BODY)


def styled(hair: Hair) -> Iterator[Mesh]:
    """Likewise the hair; nothing for a style that is only paint."""
    if piece := HAIRSTYLES.get(hair):
        levels = [_rigged(_finished(piece, mesh, piece.shape)) for mesh in _levels(piece)]
        yield from (*levels, *_spares(levels[DISTANT + 1], _SPARE_HAIR))


def _in_clothes(worn: list[Piece], level: int, lined: bool) -> Mesh:
    whole = _union([*SKIN.values(), *worn])
    parts = [(piece, _uncovered(_levels(piece)[level], worn)) for piece in SKIN.values()]
    parts += [(piece, _levels(piece)[level]) for piece in worn]
    shown = [_finished(piece, mesh, whole, lined) for piece, mesh in parts if len(mesh.triangles)]
    return _rigged(joined(shown))


def _spares(mesh: Mesh, counts: tuple[int, ...]) -> list[Mesh]:
    """Thinned in a crouch too, so that elbows and knees keep the vertices that they bend by."""
    crouch = body(_STOOP, KNEES_APART)
    crouch[IN_ARMS] = arms(AT_CHIN)
    bent = skinned(mesh, matrices_of(crouch)).points
    materials = mesh["traits"][:, 0]
    bent[np.isin(materials, (Material.HEAD, Material.HAND))] *= _SMALL_PARTS_MATTER
    is_cloth = ~np.isin(materials, (*FLESH, Material.HAIR))
    loose = mesh.placed(mesh.points + _CLOTH_STANDS_OFF * is_cloth[:, None] * mesh["normal"])
    return [thinned(loose, triangles, [bent]) for triangles in counts]


@cache
def _levels(piece: Piece) -> list[Mesh]:
    """From coarse to fine."""
    mesh, levels = surface(piece.shape, *piece.box, piece.step), []
    counts = (max(round(_DISTANT_SHARE * piece.triangles[0]), _FEWEST), *piece.triangles)
    for triangles, spread in zip(counts[::-1], _NORMAL_SPREAD[::-1], strict=True):
        mesh = simplified(mesh, triangles)
        cut = mesh.having(guides=np.stack([sampled(g, mesh.points) for g in piece.guides()], 1))
        # One hem at a time, or a strap narrower than a triangle would be lost.
        for index, hem in enumerate(piece.hems):
            is_guide = piece.lining and index < 2
            cut = clipped(cut, cut["guides"][:, index] if is_guide else sampled(hem, cut.points))
        levels.append(cut.having(normal=normals(piece.shape, cut.points, spread)))
    return levels[::-1]


def _uncovered(skin: Mesh, worn: list[Piece]) -> Mesh:
    """Without what the clothes hide. Near a hem the skin sinks, so that it never pokes through."""
    depth = -np.min([sampled(garment.beyond_hems, skin.points) for garment in worn], axis=0)
    sunk = skin.points - _SKIN_SINKS * smoothstep(0.0, 0.03, depth)[:, None] * skin["normal"]
    shade = 1 - _HEM_SHADE * smoothstep(-0.02, 0.01, depth)[:, None]
    return clipped(skin.placed(sunk).having(shade=shade), depth - _SKIN_KEPT_UNDER)


def _union(pieces: list[Piece]) -> Field:
    def distance(points: Array) -> Array:
        nearest = np.ones(points.shape[1], np.float32)
        for piece in pieces:
            low, high = np.array(piece.box)[:, :, None]
            inside = np.all((points > low - _BOX_MARGIN) & (points < high + _BOX_MARGIN), axis=0)
            near = points[:, inside]
            cut = np.maximum(piece.shape(near), piece.beyond_hems(near) if piece.lining else -1)
            nearest[inside] = np.minimum(nearest[inside], cut)
        return nearest

    return distance


def _finished(piece: Piece, mesh: Mesh, surroundings: Field, lined: bool = True) -> Mesh:
    """With `traits`: its material, how open it is to the light, and its guides for paint."""
    light = openness(surroundings, _on_surface(piece, mesh), _SHADE_REACH)[:, None]
    light = light * mesh.columns.get("shade", 1.0)
    if piece.folds:
        light *= 1 - _FOLD_SHADE * sampled(piece.folds, mesh.points).clip(min=0)[:, None]
    traits = np.hstack([np.full_like(light, piece.material), light, mesh["guides"]])
    mesh = mesh.only("normal").having(traits=traits)
    if piece.lining and lined:
        mesh = joined([mesh, _lining(mesh, piece.lining)])
    return joined([mesh, mesh.mirrored()]) if piece.mirrored else mesh


def _on_surface(piece: Piece, mesh: Mesh) -> Mesh:
    """The vertices of a coarse mesh stray from the shape, and those inside it would be black."""
    astray = sampled(piece.shape, mesh.points)[:, None]
    return mesh.placed(mesh.points - astray * mesh["normal"])


def _lining(mesh: Mesh, depth: float) -> Mesh:
    vertices, renumbered = np.unique(border(mesh), return_inverse=True)
    start, stop = renumbered.reshape(-1, 2).T
    inner_start, inner_stop = start + len(vertices), stop + len(vertices)
    triangles = np.array([[stop, start, inner_start], [stop, inner_start, inner_stop]])
    outer = mesh.points[vertices]
    columns = {name: np.tile(values[vertices], (2, 1)) for name, values in mesh.columns.items()}
    columns["traits"][:, 1] = np.repeat([0.4, 0.0], len(vertices))
    points = np.vstack([outer, outer - depth * mesh["normal"][vertices]])
    return Mesh(points, triangles.transpose(0, 2, 1).reshape(-1, 3), columns)


def _rigged(mesh: Mesh) -> Mesh:
    joints, weights = skin_weights(mesh.points)
    right, sides = on_right(mesh.points.T), np.where(mesh.points[:, :1] < 0, (-1, 1, 1), 1)
    morph, round_bone = sides * bulk(right).T, sides * flesh(right).T
    return mesh.having(joints=joints, weights=weights, morph=morph, flesh=round_bone)
