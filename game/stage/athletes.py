"""Players and referees, each drawn at the level of detail that his size on screen calls for."""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GeomNode, NodePath, SwitchNode

from animation.skeleton import NAMES, REST_HEIGHT
from game.stage.assets import float_buffer, never_cull, texture_of, write_floats
from game.stage.dressing import dressed, paint_inputs, shadow_inputs
from game.stage.scene import Layer, Scene
from game.stage.view import View
from models.athlete.figure import DISTANT, LEVELS
from models.athlete.looks import Looks, looks_of
from models.athlete.shirt_print import PRINT_SIZE, PRINT_TOP, shirt_print
from models.mesh import Array
from sim_core.recording.header import Header

ROWS = 3 * len(NAMES)  # of the skinning buffer, for each figure
_RADIUS = 1.6  # m from the pelvis: nothing of a figure is further


class Figures:
    """People whose joints share one buffer."""

    def __init__(
        self,
        scene: Scene,
        people: list[tuple[Looks, Array | None]],
        layer: Layer,
    ) -> None:
        """Each has his looks and the print on his shirt."""
        self._scene = scene
        self.skinning = float_buffer(ROWS * len(people))
        self.root = NodePath("figures")
        scene.adopt(self.root, None, layer, mirrored=True, skinning=self.skinning)
        self.root.set_shader_inputs(**shadow_inputs())
        never_cull(self.root)
        self._switches = [self._add(index, *person) for index, person in enumerate(people)]
        self.pelvises: Array = np.zeros((len(people), 3))
        self._present = np.zeros(len(people), bool)

    def pose(self, skinning: NDArray[np.float32], present: Array) -> None:
        # Someone who is absent shrinks to nothing, and his shadow with him.
        write_floats(self.skinning, np.where(present[:, None, None, None], skinning, 0))
        self.pelvises, self._present = skinning[:, 0] @ (0.0, 0.0, 1.0, 1.0), present

    def choose_detail(
        self, view: View, importance: float | Array = 1.0, rough: bool = False
    ) -> None:
        """`rough` allows the coarsest mesh indoors too."""
        tall = REST_HEIGHT * importance * view.pixels_per_metre(self.pelvises)
        levels = np.searchsorted(self._scene.preset.detail_pixels, tall)
        if not (self._scene.daylight or rough):  # a court is never so far away
            levels = np.maximum(levels, DISTANT + 1)
        seen = self._present & view.sees(self.pelvises, _RADIUS)
        if self._scene.preset.reflections:
            seen |= self._present & view.sees(self.pelvises * (1, 1, -1), _RADIUS)
        seen &= view.is_outside(self.pelvises)
        for switch, level in zip(
            self._switches, np.where(seen, levels, LEVELS).tolist(), strict=True
        ):
            switch.set_visible_child(level)

    def _add(self, index: int, looks: Looks, lettering: Array | None) -> SwitchNode:
        switch, shading = SwitchNode("figure"), (self._scene.preset.finish, self._scene.lighting)
        for level in range(LEVELS):
            switch.add_child(dressed(looks, level, shading))
        switch.add_child(GeomNode("out of sight"))
        switch.set_visible_child(LEVELS)
        node = self.root.attach_new_node(switch)
        if lettering is None:
            lettering = np.zeros((1, 1, 4), np.uint8)
        node.set_shader_inputs(
            figure=(index * ROWS, looks.features.build, looks.features.face, looks.features.head),
            lettering=texture_of(lettering, self._scene.preset),
            print_area=(PRINT_TOP, PRINT_SIZE, PRINT_SIZE / len(lettering)),
            **paint_inputs(looks),
        )
        return switch


def cast_of(scene: Scene, header: Header) -> Figures:
    looks = [looks_of(person, header) for person in header.cast]
    people: list[tuple[Looks, Array | None]] = [
        (own, shirt_print(person, header, own.kit))
        for person, own in zip(header.cast, looks, strict=True)
    ]
    return Figures(scene, people, Layer.PLAYERS)
