"""The 3D scene of one match."""

import math

import numpy as np
from direct.showbase.ShowBase import ShowBase
from numpy.typing import ArrayLike, NDArray

from animation.skeleton import PARENTS, REST
from game.stage.assets import texture_of
from game.stage.ball import Ball
from game.stage.quality import PRESETS, Quality
from game.stage.scene import Layer, Scene
from models.arena.floor import floor_mesh, maple
from models.arena.markings import court_lines, line_mesh
from models.colours import livery_of, rgb
from models.solids import arc, box, painted, sphere, tube
from sim_core.basketball.court import LINE_WIDTH, RIM_HEIGHT, RIM_RADIUS, court_for
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording


class Stage:
    def __init__(self, base: ShowBase, recording: Recording, quality: Quality) -> None:
        self._base = base
        header = recording.header
        scene = self._scene = Scene(base.render, PRESETS[quality])
        court, livery = court_for(header.rules), livery_of(header.home)
        wood = texture_of(maple(), scene.preset, repeat=True)
        scene.add(floor_mesh(court, livery), "floor", Layer.FLOOR, maple=wood)
        lines = line_mesh(court_lines(court))
        scene.add(lines, "lines", Layer.LINES, half_width=LINE_WIDTH / 2, ink_on_wood=livery.main)
        for angle in (0, math.pi):
            ring = tube(arc(RIM_RADIUS, 0, math.tau, 24), 0.012).moved(
                (court.hoop_x, 0, RIM_HEIGHT)
            )
            for part in (ring, box((court.hoop_x + 0.4, 0, 3.43), (0.05, 1.83, 1.07))):
                scene.add(painted(part.turned(angle), (0.9, 0.4, 0.1)), "prop", Layer.FURNITURE)
        self._ball = Ball(scene, recording)
        shirts = (rgb(header.home.shirt), rgb(header.away.shirt), (0.5, 0.5, 0.5))
        self._joints = [
            [
                scene.add(painted(sphere(0.1, 3), shirts[person.team]), "ball", Layer.PLAYERS)
                for _ in PARENTS
            ]
            for person in header.cast
        ]

    def aim(self, eye: ArrayLike, target: ArrayLike, vertical_fov_degrees: float) -> None:
        base = self._base
        place = tuple(np.asarray(eye, float))
        base.camera.set_pos(place)
        base.camera.look_at(*np.asarray(target, float))
        half = math.tan(math.radians(vertical_fov_degrees) / 2)
        width, height = base.win.size
        base.camLens.set_fov(
            2 * math.degrees(math.atan(half * width / height)), vertical_fov_degrees
        )
        base.camLens.set_near_far(0.2, 200)
        self._scene.eye[0] = (*place, 2 * half / height)

    def show(self, moment: Moment, skinning: NDArray[np.float32]) -> None:
        self._ball.show(moment)
        places = np.einsum("cjab,jb->cja", skinning[..., :3], REST) + skinning[..., 3]
        for nodes, joints in zip(self._joints, places.tolist(), strict=True):
            for node, joint in zip(nodes, joints, strict=True):
                node.set_pos(*joint)

    def close(self) -> None:
        self._scene.root.remove_node()
