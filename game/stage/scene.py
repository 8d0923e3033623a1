"""The root of the 3D scene, and the order in which its layers are drawn."""

from enum import IntEnum
from typing import Any

from panda3d.core import (
    BitMask32,
    ColorBlendAttrib,
    CullBinAttrib,
    NodePath,
    PTA_float,
    PTA_LVecBase4f,
    RenderAttrib,
    Texture,
)

from game.stage.assets import node_of, program
from game.stage.quality import Preset
from models.mesh import Mesh

MIRROR_CAMERA = BitMask32.bit(1)  # what is hidden from it has no reflection

_TURNS_IN_A_LAYER = 100
_PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


class Layer(IntEnum):
    """The floor and its coats go on in order with no depth, so that none fights another. Solids
    follow from near to far, which spares a software renderer the pixels that they hide."""

    SUN_SHADOWS = -1  # on the white of an empty picture; the grass is then multiplied in
    FLOOR = 0
    LOGOS = 1
    LINES = 2
    REFLECTION = 3
    SHADOWS = 4
    PRESENCE = 5  # the prediction overlay
    CHALK = 6  # the strategy view: the play, and then what follows the players
    TIES = 7
    BADGES = 8
    PLAYERS = 9
    FURNITURE = 10
    STANDS = 11
    SKY = 12
    CROWD = 13
    CLEAR = 14  # nets and glass, blended from far to near

    def turn(self, within: int = 0) -> RenderAttrib:
        """When a node is drawn. Those of one turn go in the order that they were added."""
        queue = "transparent" if self == Layer.CLEAR else "background"
        return CullBinAttrib.make(queue, self * _TURNS_IN_A_LAYER + within)


# Keeping the darkest, the shadows of two limbs are no darker where they cross.
_IN_DAYLIGHT = {
    Layer.SUN_SHADOWS: ColorBlendAttrib.make(
        ColorBlendAttrib.M_min, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one
    ),
    Layer.FLOOR: ColorBlendAttrib.make(
        ColorBlendAttrib.M_add, ColorBlendAttrib.O_fbuffer_color, ColorBlendAttrib.O_zero
    ),
}


class Scene:
    def __init__(
        self,
        parent: NodePath,
        preset: Preset,
        in_software: bool,
        daylight: bool,
        floodlit: bool = False,
    ) -> None:
        self.floodlit = daylight and floodlit
        self.daylight = daylight  # out of doors, under floodlights too
        self.preset = preset._replace(reflections=False) if daylight else preset
        outdoors = "FLOODLIGHTS" if self.floodlit else "DAYLIGHT"
        self.lighting = outdoors if daylight else "HOUSE_LIGHTS"  # as the shaders know it
        # In software, anisotropic filtering would double the time of a frame.
        self.anisotropy = 1 if in_software else preset.anisotropy
        self.root = parent.attach_new_node("stage")
        self.polished_floor: Mesh | None = None  # where reflections show
        self.hurried = False  # the match goes by too fast for small things to be seen
        self.shirt_prints: dict[int, Texture] = {}  # by body: he wears his on the bench too
        # Inputs that change each frame are arrays, so that Panda3D's states stay as they are.
        self.eye = PTA_LVecBase4f.empty_array(1)
        self.ball = PTA_LVecBase4f.empty_array(1)
        self.clocks = PTA_LVecBase4f.empty_array(1)
        self.dimming = PTA_float([0.0])  # of the floor
        self.root.set_shader_inputs(
            eye=self.eye, ball=self.ball, clocks=self.clocks, dimming=self.dimming, mirror_fade=0.0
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
            node.set_shader(program(shader, self.preset.finish, self.lighting))
        node.set_shader_inputs(**inputs)
        if not mirrored:
            node.hide(MIRROR_CAMERA)
        is_flat = layer < Layer.PLAYERS
        is_coat = is_flat and layer != Layer.FLOOR
        node.set_attrib(layer.turn())
        node.set_depth_test(not is_flat)
        node.set_depth_write(not is_flat and layer != Layer.CLEAR)
        if is_coat or layer >= Layer.CROWD:
            node.set_attrib(_PREMULTIPLIED)
            node.set_two_sided(True)
        if self.daylight and layer in _IN_DAYLIGHT:
            node.set_attrib(_IN_DAYLIGHT[layer])
