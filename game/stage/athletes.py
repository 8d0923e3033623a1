"""Players and referees, each drawn at the level of detail that his size on screen calls for."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath, Texture

from animation.skeleton import NAMES
from game.stage.assets import float_buffer, floats_of, never_cull, texture_of
from game.stage.detail import Detail
from game.stage.dressing import dressed, paint_inputs, shadow_inputs
from game.stage.quality import Preset
from game.stage.scene import Layer, Scene
from game.stage.view import View
from models.athlete.figure import DISTANT, LEVELS
from models.athlete.looks import Kit, Looks, looks_of
from models.athlete.shirt_print import PRINT_PIXELS, PRINT_SIZE, PRINT_TOP, shirt_print
from models.mesh import Array
from sim_core.recording.header import Header, Person

ROWS = 3 * len(NAMES)  # of the skinning buffer, for each figure
_RADIUS = 1.6  # m from the pelvis: nothing of a figure is further


class Outfitted(NamedTuple):
    looks: Looks
    shirt_print: Texture | None = None


class Figures:
    """People whose joints share one buffer."""

    def __init__(self, scene: Scene, people: list[Outfitted], layer: Layer) -> None:
        self._scene = scene
        self.skinning = float_buffer(ROWS * len(people))
        self.root = NodePath("figures")
        scene.adopt(self.root, None, layer, mirrored=True, skinning=self.skinning)
        self.root.set_shader_inputs(**shadow_inputs())
        never_cull(self.root)
        self._spares = len(scene.preset.spare_pixels)
        self._detail = Detail(scene.preset, len(people), LEVELS, _RADIUS, self._spares)
        for index, person in enumerate(people):
            self._add(index, *person)
        self.pelvises: Array = np.zeros((len(people), 3))
        self._present = np.zeros(len(people), bool)

    def pose(self, skinning: NDArray[np.float32], present: Array) -> None:
        # Someone who is absent shrinks to nothing, and his shadow with him.
        rows = floats_of(self.skinning).reshape(skinning.shape)
        rows[:] = skinning
        rows[~present] = 0
        self.pelvises, self._present = skinning[:, 0] @ (0.0, 0.0, 1.0, 1.0), present

    def choose_detail(
        self, view: View, importance: float | Array = 1.0, rough: bool = False
    ) -> None:
        """`rough` allows the coarsest mesh indoors too."""
        # A court is never so far away.
        coarsest = DISTANT if self._scene.daylight or rough else DISTANT + 1
        self._detail.choose(view, self.pelvises, self._present, importance, coarsest)

    def _add(self, index: int, looks: Looks, lettering: Texture | None) -> None:
        shading = self._scene.preset.finish, self._scene.lighting
        levels = range(LEVELS + self._spares)
        switch = self._detail.add(dressed(looks, level, shading) for level in levels)
        node = self.root.attach_new_node(switch)
        if lettering is None:
            lettering = texture_of(np.zeros((1, 1, 4), np.uint8), self._scene.preset)
        node.set_shader_inputs(
            figure=(index * ROWS, looks.features.build, looks.features.face, looks.features.head),
            lettering=lettering,
            print_area=(PRINT_TOP, PRINT_SIZE, PRINT_SIZE / lettering.get_y_size()),
            **paint_inputs(looks),
        )


def cast_of(scene: Scene, header: Header) -> Figures:
    return Figures(scene, outfitted(scene, header), Layer.PLAYERS)


def print_of(person: Person, header: Header, kit: Kit, preset: Preset) -> Texture:
    """At full size, a squad's prints take 200 MB where the processor does the drawing."""
    pixels = PRINT_PIXELS if preset.finish > 0 else PRINT_PIXELS // 2
    return texture_of(shirt_print(person, header, kit, pixels), preset)


def outfitted(scene: Scene, header: Header) -> list[Outfitted]:
    people, prints = [], scene.shirt_prints
    for body, person in enumerate(header.cast):
        looks = looks_of(person, header)
        if body not in prints:
            prints[body] = print_of(person, header, looks.kit, scene.preset)
        people.append(Outfitted(looks, prints[body]))
    return people
