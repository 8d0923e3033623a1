"""Players and referees, each drawn at the level of detail that his size on screen calls for."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    GeomNode,
    LVecBase4f,
    NodePath,
    RenderState,
    Shader,
    ShaderAttrib,
    SwitchNode,
)

from animation.skeleton import NAMES, REST_HEIGHT
from game.stage.assets import float_buffer, geom_of, never_cull, program, texture_of, write_floats
from game.stage.scene import Layer, Scene
from game.stage.view import View
from models.athlete.figure import DISTANT, LEVELS, figure
from models.athlete.looks import Hair, Looks, Outfit, looks_of
from models.athlete.material import Material
from models.athlete.shirt_print import PRINT_SIZE, PRINT_TOP, shirt_print
from models.athlete.signals import assistants_flag
from models.colours import WHITE, Rgb
from models.mesh import Array, joined
from sim_core.recording.header import Header

ROWS = 3 * len(NAMES)  # of the skinning buffer, for each figure
_SCALP_COVER = {Hair.SHAVED: 0.16, Hair.CROPPED: 0.88}
_FLAG_FROM_AFAR = (1.0, 0.7, 0.1)
_RADIUS = 1.6  # m from the pelvis: nothing of a figure is further


class Figures:
    """People whose joints share one buffer."""

    def __init__(
        self,
        scene: Scene,
        people: list[tuple[Looks, Array | None]],
        layer: Layer,
        fidget: float = 0.0,
    ) -> None:
        """Each has his looks and the print on his shirt. `fidget` stirs those with a fixed pose."""
        self._scene = scene
        self.skinning = float_buffer(ROWS * len(people))
        self.root = NodePath("figures")
        scene.adopt(self.root, None, layer, mirrored=True, skinning=self.skinning, fidget=fidget)
        never_cull(self.root)
        self._switches = [self._add(index, *person) for index, person in enumerate(people)]
        self._pelvises: Array = np.zeros((len(people), 3))
        self._present = np.zeros(len(people), bool)

    def pose(self, skinning: NDArray[np.float32], present: Array) -> None:
        # Someone who is absent shrinks to nothing, and his shadow with him.
        write_floats(self.skinning, np.where(present[:, None, None, None], skinning, 0))
        self._pelvises, self._present = skinning[:, 0] @ (0.0, 0.0, 1.0, 1.0), present

    def choose_detail(self, view: View, importance: float = 1.0) -> None:
        tall = REST_HEIGHT * importance * view.pixels_per_metre(self._pelvises)
        levels = np.searchsorted(self._scene.preset.detail_pixels, tall)
        if not self._scene.daylight:  # a court is never so far away
            levels = np.maximum(levels, DISTANT + 1)
        seen = self._present & view.sees(self._pelvises, _RADIUS)
        if self._scene.preset.reflections:
            seen |= self._present & view.sees(self._pelvises * (1, 1, -1), _RADIUS)
        for switch, level in zip(
            self._switches, np.where(seen, levels, LEVELS).tolist(), strict=True
        ):
            switch.set_visible_child(level)

    def _add(self, index: int, looks: Looks, lettering: Array | None) -> SwitchNode:
        switch, shading = SwitchNode("figure"), (self._scene.preset.finish, self._scene.lighting)
        for level in range(LEVELS):
            made = _mesh(looks.kit.outfit, looks.features.hair, looks.kit.flag, level, shading)
            switch.add_child(made.make_copy())
        switch.add_child(GeomNode("out of sight"))
        switch.set_visible_child(LEVELS)
        node = self.root.attach_new_node(switch)
        if lettering is None:
            lettering = np.zeros((1, 1, 4), np.uint8)
        node.set_shader_inputs(
            figure=(index * ROWS, looks.features.build, looks.features.face, 0),
            lettering=texture_of(lettering, self._scene.preset),
            print_area=(PRINT_TOP, PRINT_SIZE, PRINT_SIZE / len(lettering)),
            **_paint_inputs(looks),
        )
        return switch


def cast_of(scene: Scene, header: Header) -> Figures:
    looks = [looks_of(person, header) for person in header.cast]
    people: list[tuple[Looks, Array | None]] = [
        (own, shirt_print(person, header, own.kit))
        for person, own in zip(header.cast, looks, strict=True)
    ]
    return Figures(scene, people, Layer.PLAYERS)


@cache
def _mesh(outfit: Outfit, hair: Hair, flag: bool, level: int, shading: tuple[int, str]) -> GeomNode:
    """`shading` is the preset's finish and the scene's lighting."""
    whole, node = figure(outfit, hair, level), GeomNode("figure")
    if flag:
        whole = joined([whole, assistants_flag()])
    if level == DISTANT:
        names = (f"MATERIALS {len(Material)}", f"HEAD {Material.HEAD.value}")
        node.add_geom(geom_of(whole), _state(program("distant_athlete", *shading, *names)))
        return node
    materials = whole["traits"][whole.triangles[:, 0], 0].round()
    for material in map(Material, np.unique(materials).astype(int)):
        shader = program(
            "athlete",
            *shading,
            f"PAINT paint_{material.name.lower()}",
            f"MORPH {2 if material == Material.HEAD else 1}",
            f"FLESH {float(material in (Material.SKIN, Material.HEAD))}",
        )
        part = geom_of(whole.keeping(materials == material))
        node.add_geom(part, _state(shader))
    return node


def _state(shader: Shader) -> RenderState:
    return RenderState.make(ShaderAttrib.make(shader))


def _palette(looks: Looks) -> list[LVecBase4f]:
    """By material, for a distant figure."""
    features, kit = looks
    tops = (Material.JERSEY, Material.SHIRT, Material.SOCCER_SHIRT)
    colours = {
        **dict.fromkeys((Material.SKIN, Material.HEAD), features.skin),
        **dict.fromkeys(tops, kit.top),
        **dict.fromkeys((Material.SHORTS, Material.TROUSERS, Material.SOCCER_SHORTS), kit.bottom),
        **dict.fromkeys((Material.SOCK, Material.LONG_SOCK), kit.base_layer),
        **dict.fromkeys((Material.SHOE, Material.BOOT), kit.shoes),
        Material.HAIR: features.hair_colour,
        Material.GLOVE: WHITE,
        Material.FLAG: _FLAG_FROM_AFAR,
    }
    return [LVecBase4f(*_albedo(colours[material]), material in tops) for material in Material]


def _paint_inputs(looks: Looks) -> dict[str, Any]:
    features, kit = looks
    cloth = ("top", "trim", "bottom", "shoes", "shoe_trim", "base_layer")
    return {
        **{name: _albedo(getattr(kit, name)) for name in cloth},
        "skin": _albedo(features.skin),
        "hair": _albedo(features.hair_colour),
        "grooming": (_SCALP_COVER.get(features.hair, 1.0), features.beard, features.goatee),
        "extras": (kit.sleeve, kit.wristband, kit.tights, kit.headband),
        "palette": _palette(looks),
        "striped": float(kit.striped),
    }


def _albedo(colour: Rgb) -> tuple[float, ...]:
    return tuple(part * part for part in colour)
