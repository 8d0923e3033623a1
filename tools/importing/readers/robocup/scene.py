"""SimSpark's scene graph, followed only as far as the ball and the robots' torsos.

A full scene (RSG) and a partial one (RDS) list the same nodes in the same order, and the partial
one has a transform only where it has changed. So a node is known by its place in that order, and
no tree is ever built.
"""

import re

import numpy as np

from tools.importing.readers.robocup.humanoids import heading
from tools.importing.readers.robocup.log import LEFT, NOWHERE, RIGHT, Robot, slot
from tools.importing.tracking import Floats

_NODE = b"(nd"
_TRANSFORM = re.compile(rb"\(SLT ([^()]*)\)")
_SHIRT = re.compile(rb"matNum(\d+)\b")
_DEEPEST = 64  # a robot's meshes lie four nodes deep
_UNMOVED = np.eye(4)


class Scene:
    def __init__(self, text: bytes = b"") -> None:
        """From a full scene."""
        nodes = text.split(_NODE)[1:]
        self.size = len(nodes)
        self._ball: list[int] = []  # a path: the nodes from the root down to it
        self._torsos: dict[int, list[int]] = {}  # by slot
        path: list[int] = []
        for index, node in enumerate(nodes):
            if b"(load " in node:
                self._note_mesh(node, path)
            path.append(index)
            closed = node.count(b")") - node.count(b"(")
            del path[max(len(path) - closed, 0) :]
            if len(path) > _DEEPEST:
                raise ValueError("not a scene")
        followed = {*self._ball, *(index for path in self._torsos.values() for index in path)}
        self._transforms = dict.fromkeys(followed, _UNMOVED)
        self._move(nodes)

    def _note_mesh(self, mesh: bytes, above: list[int]) -> None:
        if b"soccerball" in mesh or (b"StdUnitSphere" in mesh and len(above) == 1):
            self._ball = above.copy()
        elif b"naobody" in mesh and (shirt := _SHIRT.search(mesh)):  # else he has no team yet
            side = LEFT if b"matLeft" in mesh else RIGHT if b"matRight" in mesh else None
            if side is not None:
                # The nearest transform only turns the mesh to fit the body above it.
                self._torsos[slot(side, int(shirt[1]))] = above[:-1]

    def update(self, text: bytes) -> None:
        """From a partial scene."""
        nodes = text.split(_NODE)[1:]
        if len(nodes) != self.size:
            raise ValueError("not the nodes of the last full scene")
        self._move(nodes)

    def _move(self, nodes: list[bytes]) -> None:
        for index in self._transforms:
            if found := _TRANSFORM.search(nodes[index]):
                # Written column by column: each row here is an axis, and the last is the place.
                self._transforms[index] = np.array(found[1].split(), float).reshape(4, 4)

    def _in_world(self, path: list[int]) -> list[list[float]]:
        world: Floats = _UNMOVED
        for index in path:
            world = self._transforms[index] @ world
        return world.tolist()

    @property
    def ball(self) -> tuple[float, float, float]:
        if not self._ball:
            return NOWHERE
        x, y, z, _ = self._in_world(self._ball)[3]
        return x, y, z

    @property
    def robots(self) -> dict[int, Robot]:
        robots = {}
        for robot, path in self._torsos.items():
            right, forward, _, place = self._in_world(path)
            facing = heading((forward[0], forward[1]), (-right[0], -right[1]))
            robots[robot] = Robot(place[0], place[1], facing)
        return robots
