"""The goal at +x with its net, and the corner flags."""

import math
from typing import NamedTuple

import numpy as np

from models.colours import WHITE
from models.fields import Point
from models.mesh import Array, Mesh, joined, sheet, smoothstep, unit
from models.solids import painted, sphere, tube
from sim_core.soccer.pitch import POST_RADIUS, Pitch

_FLAG_HEIGHT, _FLAG_SIZE = 1.6, (0.45, 0.36)  # m
_STAY = (0.7, 0.35)  # m behind the net and above it: the top of the pole that holds it up
_NET_GRID = 0.2  # m between the vertices that move the net
_SAG = 0.09  # m
_GIVE = 0.13  # m for each square metre of the goal's depth: a deep net hangs much looser


class Pole(NamedTuple):
    start: Point
    stop: Point
    radius: float  # m


def frame(pitch: Pitch) -> list[Pole]:
    """The bar and the posts, which stand on the goal line."""
    x, y, z = _top_of_post(pitch)
    posts = (Pole((x, side, 0), (x, side, z), POST_RADIUS) for side in (-y, y))
    return [Pole((x, -y, z), (x, y, z), POST_RADIUS), *posts]


def goal_mesh(pitch: Pitch) -> Mesh:
    x, y, z = _top_of_post(pitch)
    back = back_of_net(pitch)
    white = [_pole(pole, 14) for pole in frame(pitch)]
    white += [sphere(POST_RADIUS, 7).moved((x, side, z)) for side in (-y, y)]
    stays: list[Pole] = []
    for side in (-y, y):
        top = (back + _STAY[0], side, z + _STAY[1])
        stays.append(Pole((top[0], side, 0), top, 0.03))
        stays.append(Pole(top, (back, side, z), 0.008))
        stays.append(Pole((x, side, 0.02), (back, side, 0.02), 0.02))
    grey = joined(_pole(pole, 6) for pole in stays)
    return joined([painted(joined(white), WHITE, 0.6, 0.3), painted(grey, (0.6, 0.62, 0.62))])


def back_of_net(pitch: Pitch) -> float:
    """Its x at rest. That is short of where the ball is stopped, so the ball drives a pocket."""
    return pitch.half_length + pitch.goal_depth - _GIVE * pitch.goal_depth**2


def net(pitch: Pitch) -> Mesh:
    """A box open at the front. `weave` is in metres along its cords; `slack` is 0 where it is
    tied. Its foot lies loose on the grass."""
    x, y, z = _top_of_post(pitch)
    back = back_of_net(pitch)
    depth, width, height = np.diag([back - x, 2 * y, z])
    panels = [
        _netting((back, -y, 0), width, height),
        _netting((x, -y, z), depth, width),
        _netting((x, -y, 0), depth, height),
        _netting((back, y, 0), -depth, height),
    ]
    box = joined(panels)
    along = box.points[:, 0]
    from_stay = np.linalg.norm(np.abs(box.points) - (back, y, z), axis=1)
    slack = smoothstep(0, 0.7, along - x) * smoothstep(0, 0.8, from_stay)
    return box.having(slack=slack[:, None])


def flag_poles(pitch: Pitch) -> list[Pole]:
    x, y = pitch.half_length, pitch.half_width
    corners = ((x, y), (x, -y), (-x, y), (-x, -y))
    return [Pole((*corner, 0), (*corner, _FLAG_HEIGHT), 0.022) for corner in corners]


def flag_pole_mesh(pitch: Pitch) -> Mesh:
    return painted(joined(_pole(pole, 6) for pole in flag_poles(pitch)), (1, 0.92, 0.3), 0.4, 0.3)


def corner_flags(pitch: Pitch) -> Mesh:
    """Flat against their poles; the shader flies them. `cloth` is in metres from the top of the
    pole, out and down, and then in quarters."""
    shares = np.dstack(np.meshgrid(np.linspace(0, 1, 9), np.linspace(0, 1, 3)))
    cloth = np.dstack([shares * _FLAG_SIZE, 2 * shares - 1])
    return joined(
        sheet(pole.stop - cloth[..., 1:2] * (0, 0, 1), cloth=cloth) for pole in flag_poles(pitch)
    )


def _top_of_post(pitch: Pitch) -> Point:
    x, y, z = pitch.half_length, pitch.goal_half_width, pitch.goal_height
    return x - POST_RADIUS, y + POST_RADIUS, z + POST_RADIUS


def _pole(pole: Pole, sides: int) -> Mesh:
    return tube([pole.start, pole.stop], pole.radius, sides)


def _netting(corner: Point, right: Array, up: Array) -> Mesh:
    sizes = np.linalg.norm([right, up], axis=1)
    steps = (np.linspace(0, 1, math.ceil(size / _NET_GRID) + 1) for size in sizes)
    shares = np.dstack(np.meshgrid(*steps))
    normal = unit(np.cross(right, up))
    belly = np.prod(4 * shares * (1 - shares), axis=-1, keepdims=True)
    # The roof hangs down, and the walls hang outwards.
    points = corner + shares @ [right, up] + _SAG * belly * normal * (1, 1, -1.6)
    return sheet(points, normal=normal, weave=shares * sizes)
