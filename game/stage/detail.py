"""Which of his meshes each figure is drawn with, by his size on screen."""

from collections.abc import Iterable

import numpy as np
from panda3d.core import GeomNode, SwitchNode

from animation.skeleton import REST_HEIGHT
from game.stage.quality import Preset
from game.stage.view import View
from models.mesh import Array

_IN_THE_FLOOR = (1, 1, -1)


class Detail:
    def __init__(
        self, preset: Preset, people: int, levels: int, radius: float, spares: int = 0
    ) -> None:
        """Nothing of a figure is further than `radius` metres from his pelvis. The first `spares`
        of the levels have a spare twin."""
        self._preset, self._levels, self._radius = preset, levels, radius
        self._out_of_sight = levels + spares
        self._spare_under = np.pad(preset.spare_pixels[:spares], (0, levels))  # pixels, by level
        self._switches: list[SwitchNode] = []
        self._chosen = np.full(people, self._out_of_sight)

    def add(self, meshes: Iterable[GeomNode]) -> SwitchNode:
        """The next figure's, from the coarsest to the finest, and then the spare ones."""
        switch = SwitchNode("figure")
        for mesh in (*meshes, GeomNode("out of sight")):
            switch.add_child(mesh)
        switch.set_visible_child(self._out_of_sight)
        self._switches.append(switch)
        return switch

    def choose(
        self,
        view: View,
        pelvises: Array,
        present: Array,
        importance: float | Array = 1.0,
        coarsest: int = 0,
    ) -> None:
        tall = REST_HEIGHT * importance * view.pixels_per_metre(pelvises)
        levels = np.searchsorted(self._preset.detail_pixels, tall)
        levels = np.minimum(np.maximum(levels, coarsest), self._levels - 1)
        levels += self._levels * (tall < self._spare_under[levels])
        seen = view.sees(pelvises, self._radius)
        if self._preset.reflections:
            seen |= view.sees(pelvises * _IN_THE_FLOOR, self._radius)
        seen &= present & view.is_outside(pelvises)
        before, self._chosen = self._chosen, np.where(seen, levels, self._out_of_sight)
        for who in np.flatnonzero(self._chosen != before).tolist():
            self._switches[who].set_visible_child(int(self._chosen[who]))
