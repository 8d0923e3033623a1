"""Where a point of the scene is in the picture."""

import math
from collections.abc import Sequence

from game.cameras.camera import View
from game.overlays.canvas import Point
from game.screen import Size

_NEAREST = 1.5  # m ahead of the camera


def pixel_of(point: Sequence[float], view: View, size: Size) -> Point | None:
    """From the top left; None if the camera is at it or past it. In plain floats, since numpy
    takes ten times as long over a single point."""
    eye = view.eye.tolist()
    (ax, ay, az), (x, y, z) = (
        [to - start for to, start in zip(end, eye, strict=True)]
        for end in (view.target.tolist(), point)
    )
    level, length = max(math.hypot(ax, ay), 1e-9), math.hypot(ax, ay, az)
    forward = (x * ax + y * ay) / level
    depth = (forward * level + z * az) / length
    if depth < _NEAREST:
        return None
    right, up = (x * ay - y * ax) / level, (z * level - forward * az) / length
    pixels = size[1] / (2 * depth * math.tan(math.radians(view.fov) / 2))
    return size[0] / 2 + right * pixels, size[1] / 2 - up * pixels
