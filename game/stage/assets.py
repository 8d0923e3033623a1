"""Meshes, pictures and shader files as Panda3D objects."""

import re
from functools import cache
from pathlib import Path

import numpy as np
from panda3d.core import (
    BoundingVolume,
    Geom,
    GeomEnums,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    Shader,
    Texture,
)

from game.stage.quality import Preset
from models.mesh import Array, Mesh

_SHADERS = Path(__file__).with_name("shaders")
_INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)


def node_of(mesh: Mesh, name: str) -> NodePath:
    node = GeomNode(name)
    node.add_geom(geom_of(mesh))
    # A stand or a catwalk is long and thin, so a sphere round it would seldom be culled.
    node.set_bounds_type(BoundingVolume.BT_box)
    return NodePath(node)


def geom_of(mesh: Mesh) -> Geom:
    """Each column of the mesh is the shader attribute of the same name."""
    layout = GeomVertexArrayFormat()
    layout.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    for column, values in mesh.columns.items():
        layout.add_column(column, values.shape[1], Geom.NT_float32, Geom.C_other)
    vertices = GeomVertexData("mesh", GeomVertexFormat.register_format(layout), Geom.UH_static)
    rows = np.concatenate([mesh.points, *mesh.columns.values()], axis=1, dtype=np.float32)
    vertices.modify_array_handle(0).set_data(rows.tobytes())
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().set_data(mesh.triangles.astype(np.uint32).tobytes())
    geom = Geom(vertices)
    geom.add_primitive(triangles)
    return geom


def never_cull(node: NodePath) -> None:
    """For a mesh that its shader moves far from where its vertices are."""
    node.node().set_bounds(OmniBoundingVolume())
    node.node().set_final(True)


def texture_of(
    picture: Array, preset: Preset, repeat: bool = False, anisotropy: int = 1
) -> Texture:
    """From (rows, columns, 3 or 4) uint8, with the top row first."""
    rows, columns, channels = picture.shape
    stored = np.full((rows, columns, 4), 255, np.uint8)
    for place, channel in enumerate((2, 1, 0, 3)[:channels]):
        stored[..., place] = picture[::-1, :, channel]
    texture = Texture()
    texture.setup_2d_texture(columns, rows, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(stored)
    texture.set_keep_ram_image(False)  # once the driver has it
    texture.minfilter = minifying(preset)
    texture.anisotropic_degree = anisotropy
    texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_repeat if repeat else SamplerState.WM_clamp
    return texture


def minifying(preset: Preset) -> int:
    """The filter for a picture seen small. Blending two of its levels costs twice as much."""
    blended = preset.finish > 0
    return (
        SamplerState.FT_linear_mipmap_linear if blended else SamplerState.FT_linear_mipmap_nearest
    )


def float_buffer(vectors: int) -> Texture:
    """A `samplerBuffer` of vec4, to be filled through `write_floats`."""
    texture = Texture()
    texture.setup_buffer_texture(vectors, Texture.T_float, Texture.F_rgba32, GeomEnums.UH_dynamic)
    return texture


def write_floats(texture: Texture, values: Array) -> None:
    floats_of(texture)[:] = values.reshape(-1)


def floats_of(texture: Texture) -> Array:
    """To be written to at once, and not kept."""
    return np.frombuffer(texture.modify_ram_image(), np.float32)


@cache
def program(name: str, finish: int, *definitions: str) -> Shader:
    """Both stages are in shaders/NAME.glsl, under VERTEX and FRAGMENT."""
    stages = [
        "#version 150\n"
        + "".join(f"#define {each}\n" for each in (*stage, f"FINISH {finish}", *definitions))
        + _source("common.glsl")
        + _source(f"{name}.glsl")
        for stage in (("VERTEX", "VARYING out"), ("FRAGMENT", "VARYING in"))
    ]
    return Shader.make(Shader.SL_GLSL, *stages)


def _source(file: str) -> str:
    text = (_SHADERS / file).read_text(encoding="utf-8")
    return _INCLUDE.sub(lambda line: _source(line[1]), text)
