"""Which player is under the pointer."""

import numpy as np

from game.cameras.camera import View
from game.cameras.framing import in_picture
from game.facts import are_players
from game.screen import Size
from sim_core.recording.header import Header
from sim_core.records import Table

_HALF_GIRTH = 0.25  # of his height
_LEAST_REACH = 0.025  # of the picture's height, since a far man is hard to hit as he runs
_NEAREST = 1.0  # m ahead of the camera


def player_at(
    pixel: tuple[float, float], size: Size, view: View, header: Header, bodies: Table
) -> int | None:
    """`pixel` is from the top left of a picture of `size`, and `bodies` are its moment's."""
    aspect = size[0] / size[1]
    feet = np.stack([bodies[axis] for axis in "xyz"], 1)
    heads = feet + np.outer([person.height for person in header.cast], (0, 0, 1))
    low, high = (in_picture(view, ends, aspect) * (aspect, 1) / 2 for ends in (feet, heads))
    at = (np.array(pixel) - np.array(size) / 2) * (1, -1) / size[1]
    tall = np.maximum(np.linalg.norm(high - low, axis=1), 1e-6)
    along = np.clip(((at - low) * (high - low)).sum(axis=1) / tall**2, 0, 1)
    miss = np.linalg.norm(low + along[:, None] * (high - low) - at, axis=1)

    ahead = (view.target - view.eye) / np.linalg.norm(view.target - view.eye)
    playing = bodies["present"] * are_players(header) != 0
    hit = playing & ((heads - view.eye) @ ahead > _NEAREST)
    hit &= miss < np.maximum(_HALF_GIRTH * tall, _LEAST_REACH)
    return int(np.argmin(np.where(hit, miss, np.inf))) if hit.any() else None
