"""How the scene gets to the window: straight there, or through a multisampled buffer."""

import math

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    Camera,
    CullFaceAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    LMatrix4,
    NodePath,
    PerspectiveLens,
    SamplerState,
    Texture,
    WindowProperties,
)

from game.stage.assets import never_cull, node_of, program
from game.stage.scene import MIRROR_CAMERA, Layer, Scene
from game.stage.view import View
from models.mesh import Mesh
from models.solids import panel

_NEAR, _FAR = 0.2, 1000.0  # m
_WHITE = (1, 1, 1, 1)
_DARK = (0.016, 0.018, 0.026, 1)
_MIRROR_SHRINK = 2  # a reflection is blurred, so fewer pixels do
_MIRROR_FADE = 0.55  # per square metre of height


class Screen:
    """The cameras and buffers for one window at one size. It stands in for `base.cam`."""

    def __init__(self, base: ShowBase, scene: Scene) -> None:
        self._base, self._scene, self._window = base, scene, base.win
        self.size = _size_of(base.win)
        self._buffers: list[GraphicsOutput] = []
        self._root = scene.root.attach_new_node("screen")
        self._lens = PerspectiveLens()
        self._lens.set_near_far(_NEAR, _FAR)
        self._camera = self._root.attach_new_node(Camera("scene", self._lens))
        self._camera.node().set_camera_mask(~MIRROR_CAMERA & self._camera.node().camera_mask)
        self._mirror = self._root.attach_new_node(Camera("mirror", self._lens))
        base.camNode.set_active(False)
        self._backdrop = _WHITE if scene.daylight else _DARK
        base.set_background_color(*self._backdrop)
        self._region = base.win.make_display_region()
        self._region.camera = self._multisampled() if scene.preset.samples else self._camera
        if scene.preset.reflections and scene.polished_floor:
            self._reflect(scene.polished_floor)

    def fits(self) -> bool:
        return self._base.win == self._window and _size_of(self._window) == self.size

    def aim(self, view: View) -> None:
        slopes = (view.sideways_slope, view.slope)
        self._lens.set_fov(*(2 * math.degrees(math.atan(slope)) for slope in slopes))
        placing = self._base.camera.get_mat()
        self._camera.set_mat(placing)
        self._mirror.set_mat(placing * LMatrix4.scale_mat(1, 1, -1))

    def close(self) -> None:
        if self._base.win == self._window:
            self._window.remove_display_region(self._region)
            self._base.camNode.set_active(True)
            self._base.set_background_color(*_DARK)
        for buffer in self._buffers:
            buffer.remove_all_display_regions()
            self._base.graphics_engine.remove_window(buffer)
        self._root.remove_node()

    def _multisampled(self) -> NodePath:
        """The window's own multisampling cannot be switched later, and reads back aliased."""
        picture = self._draw(self._camera, self.size, self._scene.preset.samples, self._backdrop)
        if picture is None:
            return self._camera
        self._quad = quad = node_of(panel((0, 0, 0), (2, 0, 0), (0, 2, 0)), "picture")
        quad.set_shader(program("picture", self._scene.preset.finish))
        quad.set_shader_input("picture", picture)
        quad.set_depth_test(False)
        quad.set_depth_write(False)
        never_cull(quad)
        return quad.attach_new_node(Camera("picture"))

    def _reflect(self, floor: Mesh) -> None:
        state = NodePath("mirrored")
        state.set_attrib(CullFaceAttrib.make_reverse())
        state.set_shader_input("mirror_fade", (_MIRROR_FADE, 0, 0, 0), priority=1)
        self._mirror.node().set_initial_state(state.get_state())
        self._mirror.node().set_camera_mask(MIRROR_CAMERA)
        width, height = (max(side // _MIRROR_SHRINK, 1) for side in self.size)
        picture = self._draw(self._mirror, (width, height), 0, (0, 0, 0, 0))
        if picture is not None:
            self._scene.add(floor, "gloss", Layer.REFLECTION, mirror=picture).reparent_to(
                self._root
            )

    def _draw(
        self, camera: NodePath, size: tuple[int, int], samples: int, ground: tuple[float, ...]
    ) -> Texture | None:
        """What the camera sees, drawn each frame before the buffers made so far. None if the
        driver has no such buffer to give."""
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24)
        wanted.set_multisamples(samples)
        window = self._window
        buffer = self._base.graphics_engine.make_output(
            window.pipe,
            camera.name,
            window.sort - 1 - len(self._buffers),
            wanted,
            WindowProperties(size=size),
            GraphicsPipe.BF_refuse_window,
            window.get_gsg(),
            window,
        )
        if buffer is None:
            return None
        picture = Texture()
        picture.wrap_u = picture.wrap_v = SamplerState.WM_clamp
        buffer.add_render_texture(picture, GraphicsOutput.RTM_bind_or_copy)
        buffer.set_clear_color_active(True)
        buffer.set_clear_depth_active(True)
        buffer.set_clear_color(ground)
        buffer.make_display_region().camera = camera
        self._buffers.append(buffer)
        return picture


def _size_of(window: GraphicsOutput) -> tuple[int, int]:
    return max(window.get_x_size(), 1), max(window.get_y_size(), 1)
