"""Draws Dear ImGui's draw lists with Panda3D, over everything else in the window."""

import ctypes
from collections.abc import Iterator
from typing import Any

from imgui_bundle import imgui
from panda3d.core import (
    Camera,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    ScissorAttrib,
    Shader,
    Texture,
    TransparencyAttrib,
)

_OVER_THE_GRAPHICS = 60  # the sort of the display region
_INDEX_TYPES = {2: Geom.NT_uint16, 4: Geom.NT_uint32}
_VERTEX = """#version 150
uniform vec2 picture;  // its size in pixels
in vec2 p3d_Vertex;
in vec2 p3d_MultiTexCoord0;
in vec4 tint;
out vec2 uv;
out vec4 ink;
void main() {
    uv = p3d_MultiTexCoord0;
    ink = tint / 255.0;
    vec2 at = p3d_Vertex / picture;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}
"""
_FRAGMENT = """#version 150
uniform sampler2D atlas;
in vec2 uv;
in vec4 ink;
out vec4 colour;
void main() { colour = ink * texture(atlas, uv); }
"""


def _vertex_format() -> GeomVertexFormat:
    """That of ImDrawVert, so that a buffer is copied whole."""
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 2, Geom.NT_float32, Geom.C_other)
    columns.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
    columns.add_column("tint", 4, Geom.NT_uint8, Geom.C_other)
    return GeomVertexFormat.register_format(columns)


class Renderer:
    def __init__(self, window: GraphicsOutput) -> None:
        self._window, self._format = window, _vertex_format()
        self._textures: dict[int, Texture] = {}
        self._root = root = NodePath("widgets")
        root.set_shader(Shader.make(Shader.SL_GLSL, _VERTEX, _FRAGMENT))
        root.set_transparency(TransparencyAttrib.M_alpha)
        root.set_depth_test(False)
        root.set_depth_write(False)
        root.set_two_sided(True)
        root.set_bin("unsorted", 0)
        self._node = GeomNode("draw lists")
        root.attach_new_node(self._node)
        # The shader places the triangles, so Panda3D cannot know what is in view.
        for node in (root.node(), self._node):
            node.set_bounds(OmniBoundingVolume())
            node.set_final(True)
        self._region = window.make_display_region()
        self._region.set_sort(_OVER_THE_GRAPHICS)
        self._region.set_camera(root.attach_new_node(Camera("widgets")))
        self.hide()

    def show(self, drawing: imgui.ImDrawData) -> None:
        self._follow_textures()
        size = drawing.display_size
        self._root.set_shader_input("picture", (size.x, size.y))
        self._node.remove_all_geoms()
        for draw_list in drawing.cmd_lists:
            for geom, command in self._geoms(draw_list):
                self._node.add_geom(geom, self._state(command, size.x, size.y))
        self._region.set_active(True)

    def hide(self) -> None:
        self._region.set_active(False)
        self._node.remove_all_geoms()

    def close(self) -> None:
        self._window.remove_display_region(self._region)
        self._textures.clear()

    def _geoms(self, draw_list: imgui.ImDrawList) -> Iterator[tuple[Geom, imgui.ImDrawCmd]]:
        points, indices = draw_list.vtx_buffer, draw_list.idx_buffer
        vertices = GeomVertexData("widgets", self._format, Geom.UH_stream)
        _fill(vertices.modify_array(0), points.data_address(), points.size() * imgui.VERTEX_SIZE)
        for command in draw_list.cmd_buffer:
            if not command.elem_count:
                continue
            triangles = GeomTriangles(Geom.UH_stream)
            triangles.set_index_type(_INDEX_TYPES[imgui.INDEX_SIZE])
            start = indices.data_address() + command.idx_offset * imgui.INDEX_SIZE
            _fill(triangles.modify_vertices(), start, command.elem_count * imgui.INDEX_SIZE)
            geom = Geom(vertices)
            geom.add_primitive(triangles)
            geom.set_bounds(OmniBoundingVolume())
            yield geom, command

    def _state(self, command: imgui.ImDrawCmd, width: float, height: float) -> Any:
        clip, state = command.clip_rect, NodePath("state")
        shares = clip.x / width, clip.z / width, 1 - clip.w / height, 1 - clip.y / height
        state.set_attrib(ScissorAttrib.make(*shares))
        state.set_shader_input("atlas", self._textures[command.get_tex_id()])
        return state.get_state()

    def _follow_textures(self) -> None:
        """ImGui draws each letter into its atlas when it is first used at a size."""
        status = imgui.ImTextureStatus
        for atlas in imgui.get_platform_io().textures:
            if atlas.status in (status.want_create, status.want_updates):
                name = atlas.unique_id + 1  # 0 means none
                if name not in self._textures:
                    self._textures[name] = _blank_texture(atlas.width, atlas.height)
                self._textures[name].set_ram_image_as(atlas.get_pixels_array().tobytes(), "RGBA")
                atlas.set_tex_id(name)
                atlas.set_status(status.ok)
            elif atlas.status == status.want_destroy:
                self._textures.pop(atlas.tex_id, None)
                atlas.set_tex_id(0)
                atlas.set_status(status.destroyed)


def _fill(array: Any, address: int, length: int) -> None:
    array.modify_handle().set_data(ctypes.string_at(address, length))


def _blank_texture(width: int, height: int) -> Texture:
    texture = Texture("atlas")
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture
