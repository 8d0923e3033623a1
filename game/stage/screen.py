"""How the scene gets to the window: straight there, or through a multisampled buffer."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    Camera,
    CullFaceAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    LMatrix4,
    NodePath,
    SamplerState,
    Texture,
    WindowProperties,
)

from game.stage.assets import never_cull, node_of, program
from game.stage.scene import MIRROR_CAMERA, Layer, Scene
from models.solids import panel
from sim_core.basketball.court import APRON, Court

_DARK = (0.016, 0.018, 0.026, 1)
_MIRROR_SHRINK = 2  # a reflection is blurred, so fewer pixels do
_MIRROR_FADE = 0.55


class Screen:
    """Made for one window at one size."""

    def __init__(self, base: ShowBase, scene: Scene, court: Court) -> None:
        self._base, self._scene = base, scene
        self._window, self._size = base.win, tuple(base.win.size)
        self._buffers: list[GraphicsOutput] = []
        self._nodes: list[NodePath] = []
        self._region = base.camNode.get_display_region(0)
        base.camNode.set_camera_mask(~MIRROR_CAMERA & base.camNode.get_camera_mask())
        base.set_background_color(*_DARK)
        if scene.preset.samples:
            self._multisample()
        if scene.preset.reflections:
            self._reflect(court)

    def fits(self) -> bool:
        return self._base.win == self._window and tuple(self._window.size) == self._size

    def close(self) -> None:
        if self._base.win == self._window:
            self._region.camera = self._base.cam
        for buffer in self._buffers:
            buffer.remove_all_display_regions()
            self._base.graphics_engine.remove_window(buffer)
        for node in self._nodes:
            node.remove_node()

    def _multisample(self) -> None:
        """The window's own multisampling cannot be switched later, and reads back aliased."""
        picture = self._draw(self._base.cam, self._size, self._scene.preset.samples, sort=-1)
        if picture is None:
            return
        quad = node_of(panel((0, 0, 0), (2, 0, 0), (0, 2, 0)), "picture")
        quad.set_shader(program("picture", self._scene.preset.finish))
        quad.set_shader_input("picture", picture)
        quad.set_depth_test(False)
        quad.set_depth_write(False)
        never_cull(quad)
        self._region.camera = quad.attach_new_node(Camera("picture"))
        self._nodes.append(quad)

    def _reflect(self, court: Court) -> None:
        camera = Camera("mirror", self._base.camLens)
        camera.set_camera_mask(MIRROR_CAMERA)
        state = NodePath("mirrored")
        state.set_attrib(CullFaceAttrib.make_reverse())
        state.set_shader_input("mirror_fade", (_MIRROR_FADE, 0, 0, 0), priority=1)
        camera.set_initial_state(state.get_state())
        self._mirror = self._scene.root.attach_new_node(camera)
        self._nodes.append(self._mirror)
        size = tuple(max(side // _MIRROR_SHRINK, 1) for side in self._size)
        picture = self._draw(self._mirror, size, 0, sort=-2)
        if picture is not None:
            length, width = (2 * (half + APRON) for half in (court.half_length, court.half_width))
            floor = panel((0, 0, 0), (length, 0, 0), (0, width, 0))
            self._nodes.append(self._scene.add(floor, "gloss", Layer.REFLECTION, mirror=picture))

    def follow_camera(self) -> None:
        if self._scene.preset.reflections:
            self._mirror.set_mat(self._base.camera.get_mat() * LMatrix4.scale_mat(1, 1, -1))

    def _draw(
        self, camera: NodePath, size: tuple[int, ...], samples: int, sort: int
    ) -> Texture | None:
        """What the camera sees, every frame; None if the driver has no such buffer to give."""
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24)
        wanted.set_multisamples(samples)
        window = self._window
        buffer = self._base.graphics_engine.make_output(
            window.pipe,
            camera.name,
            window.sort + sort,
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
        buffer.set_clear_color(_DARK if samples else (0, 0, 0, 0))
        buffer.make_display_region().camera = camera
        self._buffers.append(buffer)
        return picture
