"""Standing a guest up in our axes, at an athlete's size."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from animation.guests.build import BONE, ours
from animation.guests.naming import Tree
from animation.guests.turns import X, Y, Z, size
from animation.skeleton import REST_HEIGHT
from models.guest.bones import upright
from models.guest.measures import ball_round
from models.guest.parts import Part
from models.mesh import Array, joined
from sim_core.errors import InputError

TALLEST = 1.06  # of the player's own height
LARGEST_HEAD = 0.38  # m of radius: larger ones would run into each other, and hide the play
_MISFIT = 8.0  # the most that mesh and skeleton may differ in size, as a factor


def stood_up(
    tree: Tree,
    parts: Sequence[Part],
    places: Array,
    roles: Mapping[str, int],
    bone_of: Array,
    head: float | None,
) -> tuple[list[Part], Array]:
    """The parts and the nodes' places in our axes and metres, with the soles at z = 0."""
    axes = upright(tree, {role: places[node] for role, node in roles.items()})
    whole, places = joined(part.mesh for part in parts), places @ axes.T
    at, points = {role: places[node] for role, node in roles.items()}, whole.points @ axes.T
    if not 1 / _MISFIT < np.ptp(points, axis=0).max() / size(at["head"] - at["foot.R"]) < _MISFIT:
        raise InputError(
            f"{tree.path}: the mesh is nowhere near the size of its skeleton. "
            "Apply the scale of both before you export them."
        )
    on_the_head = (whole["weights"] * (bone_of[whole["joints"].astype(int)] == BONE["head"])).sum(1)
    head = head or _head_share(at, points, on_the_head)
    points = _with_head(points, at["head"], on_the_head, head)
    scale, origin = _scale_for(at, points), at["pelvis"] * (X + Y) + points[:, 2].min() * Z
    ends = np.cumsum([len(part.mesh.points) for part in parts])
    meshes = (
        part.mesh.placed(own).having(normal=part.mesh["normal"] @ axes.T)
        for part, own in zip(parts, np.split(scale * (points - origin), ends[:-1]), strict=True)
    )
    stood = [replace(part, mesh=mesh) for part, mesh in zip(parts, meshes, strict=True)]
    return stood, scale * (places - origin)


def _scale_for(at: Mapping[str, Array], points: Array) -> float:
    """He gets our athlete's standing reach, unless that would make a giant of him."""
    floor, top = points[:, 2].min(), max(points[:, 2].max(), at["head"][2])
    own = _wrist_overhead(at) - min(floor, at["foot.R"][2])
    names = ("upper_arm.R", "forearm.R", "hand.R")
    by_reach = _wrist_overhead({name: ours(name) for name in names}) / max(own, 1e-12)
    return float(min(by_reach, TALLEST * REST_HEIGHT / max(top - floor, 1e-12)))


def _head_share(at: Mapping[str, Array], points: Array, on_the_head: Array) -> float:
    """The size at which his head is drawn, from 1 down. `on_the_head` is each point's weight."""
    skull = points[on_the_head > 0.5]
    for share in np.arange(1.0, 0.3, -0.02).tolist() if len(skull) else ():
        scale = _scale_for(at, _with_head(points, at["head"], on_the_head, share))
        if share * scale * ball_round(skull)[1] <= LARGEST_HEAD:
            return share
    return 1.0


def _with_head(points: Array, joint: Array, on_the_head: Array, share: float) -> Array:
    return points + (share - 1.0) * on_the_head[:, None] * (points - joint)


def _wrist_overhead(at: Mapping[str, Array]) -> float:
    shoulder, elbow, wrist = at["upper_arm.R"], at["forearm.R"], at["hand.R"]
    return float(shoulder[2] + size(elbow - shoulder) + size(wrist - elbow))
