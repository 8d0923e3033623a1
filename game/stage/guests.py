"""The cast, when a user's figure plays them all."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from panda3d.core import CullFaceAttrib, GeomNode, NodePath, RenderState, ShaderAttrib

from animation.animator import GRAPHS
from animation.guests.build import BONE, ours
from animation.guests.bulk import bulk_of
from animation.skeleton import NAMES
from game.stage.assets import float_buffer, geom_of, never_cull, program, texture_of, write_floats
from game.stage.athletes import print_of
from game.stage.detail import Detail
from game.stage.scene import Layer, Scene
from game.stage.view import View
from models.athlete.looks import looks_of
from models.athlete.shirt_print import PRINT_SIZE, PRINT_TOP
from models.guest.figure import Batch, Guest
from models.mesh import Array
from sim_core.recording.header import Header, Person
from sim_core.recording.moment import Moment

_RADIUS = 2.2  # m from the pelvis: nothing of him is further


class GuestFigures:
    """In place of Figures, for the matrices of a GuestAnimator."""

    def __init__(self, scene: Scene, header: Header, guest: Guest) -> None:
        self._scene, self._guest, people = scene, guest, len(header.cast)
        self.skinning = float_buffer(3 * len(NAMES) * people)  # for shadows, and the card
        self._bones = float_buffer(3 * len(guest.build.at) * people)
        self._ball_radius = GRAPHS[header.sport].ball_radius
        self.root = NodePath("guests")
        inputs = {"bones": self._bones, "print_area": _print_area(guest)}
        scene.adopt(self.root, None, Layer.PLAYERS, mirrored=True, **inputs)
        never_cull(self.root)
        levels = [self._node(batches, level) for level, batches in enumerate(guest.levels)]
        self._detail = Detail(scene.preset, people, len(levels), _RADIUS)
        for index, person in enumerate(header.cast):
            self._add(levels, index, person, header)
        self._pelvises: Array = np.zeros((people, 3))
        self._present = np.zeros(people, bool)

    def pose(self, skinning: NDArray[np.float32], present: Array) -> None:
        write_floats(self.skinning, skinning[:, : len(NAMES)])
        write_floats(self._bones, skinning[:, len(NAMES) :])
        self._pelvises, self._present = skinning[:, 0] @ (*ours("pelvis"), 1.0), present

    def with_the_ball_in_sight(self, moment: Moment, skinning: NDArray[np.float32]) -> Moment:
        bulk = bulk_of(self._guest.build, skinning[self._present, len(NAMES) :])
        return moment._replace(ball=bulk.shown_ball(moment.ball, self._ball_radius))

    def choose_detail(self, view: View) -> None:
        self._detail.choose(view, self._pelvises, self._present)

    def _node(self, batches: Sequence[Batch], level: int) -> GeomNode:
        node, preset = GeomNode("guest"), self._scene.preset
        for mesh, picture, cut_out in batches:
            flags = {"PICTURED": picture is not None, "CUT_OUT": cut_out, "NEAR": level > 0}
            defined = [f"{name} {int(value)}" for name, value in flags.items()]
            shader = ShaderAttrib.make(
                program("guest", preset.finish, self._scene.lighting, *defined)
            )
            if picture is not None:
                shader = shader.set_shader_input("picture", texture_of(picture, preset, True))
            both_sides = CullFaceAttrib.make(CullFaceAttrib.M_cull_none)
            node.add_geom(geom_of(mesh), RenderState.make(shader, both_sides))
        return node

    def _add(self, levels: Sequence[GeomNode], index: int, person: Person, header: Header) -> None:
        switch = self._detail.add(level.make_copy() for level in levels)
        kit = looks_of(person, header).kit
        colours = {"top": kit.top, "bottom": kit.bottom, "socks": kit.base_layer}
        self.root.attach_new_node(switch).set_shader_inputs(
            first_row=3 * index * len(self._guest.build.at),
            lettering=print_of(person, header, kit, self._scene.preset),
            cloth=(self._guest.lightness, float(kit.striped)),
            **{name: tuple(np.square(colour).tolist()) for name, colour in colours.items()},
        )


def _print_area(guest: Guest) -> tuple[float, float]:
    """Name and number keep their place between his shoulders and his hips."""
    shoulder, hip = (guest.build.at[BONE[name], 2] for name in ("upper_arm.R", "thigh.R"))
    scale = (shoulder - hip) / (ours("upper_arm.R") - ours("thigh.R"))[2]
    top = shoulder + scale * (PRINT_TOP - ours("upper_arm.R")[2])
    return float(top), float(scale * PRINT_SIZE)
