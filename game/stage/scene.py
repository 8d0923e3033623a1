"""The root of the 3D scene, and the order in which its layers are drawn."""

from enum import IntEnum
from typing import Any

from panda3d.core import BitMask32, ColorBlendAttrib, NodePath, PTA_LVecBase4f

from game.stage.assets import node_of, program
from game.stage.quality import Preset
from models.mesh import Mesh

MIRROR_CAMERA = BitMask32.bit(1)  # what is hidden from it has no reflection

_PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


class Layer(IntEnum):
    """Coats on the floor go on in order with no depth test, so that none fights another. Solids
    follow from near to far, which spares a software renderer the pixels that they hide."""

    FLOOR = 0
    LOGOS = 1
    LINES = 2
    REFLECTION = 3
    SHADOWS = 4
    PLAYERS = 5
    FURNITURE = 6
    STANDS = 7
    CROWD = 8
    CLEAR = 9  # nets and glass, blended from far to near


class Scene:
    def __init__(self, parent: NodePath, preset: Preset, in_software: bool) -> None:
        self.preset = preset
        # In software, anisotropic filtering would double the time of a frame.
        self.anisotropy = 1 if in_software else preset.anisotropy
        self.root = parent.attach_new_node("stage")
        # Inputs that change each frame are arrays, so that Panda3D's states stay as they are.
        self.eye = PTA_LVecBase4f.empty_array(1)
        self.ball = PTA_LVecBase4f.empty_array(1)
        self.clocks = PTA_LVecBase4f.empty_array(1)
        self.root.set_shader_inputs(
            eye=self.eye, ball=self.ball, clocks=self.clocks, mirror_fade=0.0
        )

    def add(
        self, mesh: Mesh, shader: str, layer: Layer, mirrored: bool = False, **inputs: Any
    ) -> NodePath:
        node = node_of(mesh, shader)
        self.adopt(node, shader, layer, mirrored, **inputs)
        return node

    def adopt(
        self,
        node: NodePath,
        shader: str | None,
        layer: Layer,
        mirrored: bool = False,
        **inputs: Any,
    ) -> None:
        node.reparent_to(self.root)
        if shader:
            node.set_shader(program(shader, self.preset.finish))
        node.set_shader_inputs(**inputs)
        if not mirrored:
            node.hide(MIRROR_CAMERA)
        is_coat = Layer.FLOOR < layer <= Layer.SHADOWS
        node.set_bin("transparent" if layer == Layer.CLEAR else "background", layer)
        node.set_depth_test(not is_coat)
        if is_coat or layer >= Layer.CROWD:
            node.set_attrib(_PREMULTIPLIED)
            node.set_depth_write(layer == Layer.CROWD)
            node.set_two_sided(True)
