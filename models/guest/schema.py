"""The parts of glTF 2.0 that a rigged figure needs. Everything else in a file is passed over."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt
from pydantic.alias_generators import to_camel

Index = NonNegativeInt
Three = tuple[float, float, float]
Four = tuple[float, float, float, float]
TRIANGLES, STRIP, FAN = 4, 5, 6


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, allow_inf_nan=False, defer_build=True)
    name: str = ""
    extensions: dict[str, Any] = Field(default_factory=dict)


class Asset(_Part):
    version: Annotated[str, Field(pattern=r"^2\.")]


class Buffer(_Part):
    uri: str | None = None


class BufferView(_Part):
    buffer: Index
    byte_offset: Index = 0
    byte_length: Index
    byte_stride: Annotated[int, Field(ge=0, le=252)] = 0


class SparseValues(_Part):
    buffer_view: Index
    byte_offset: Index = 0


class SparseIndices(SparseValues):
    component_type: Literal[5121, 5123, 5125]


class Sparse(_Part):
    count: Index
    indices: SparseIndices
    values: SparseValues


class Accessor(_Part):
    buffer_view: Index | None = None
    byte_offset: Index = 0
    component_type: Literal[5120, 5121, 5122, 5123, 5125, 5126]
    normalized: bool = False
    count: Index
    type: str
    sparse: Sparse | None = None


class Image(_Part):
    uri: str | None = None
    buffer_view: Index | None = None


class Texture(_Part):
    source: Index | None = None


class TextureUse(_Part):
    index: Index
    tex_coord: Index = 0


class TextureTransform(_Part):
    offset: tuple[float, float] = (0.0, 0.0)
    rotation: float = 0.0
    scale: tuple[float, float] = (1.0, 1.0)


class Surface(_Part):
    base_color_factor: Four = (1.0, 1.0, 1.0, 1.0)
    base_color_texture: TextureUse | None = None
    roughness_factor: float = 1.0


class Material(_Part):
    pbr_metallic_roughness: Surface = Field(default_factory=Surface)
    alpha_mode: str = "OPAQUE"


class Primitive(_Part):
    attributes: dict[str, Index]
    indices: Index | None = None
    material: Index | None = None
    mode: int = TRIANGLES


class Mesh(_Part):
    primitives: list[Primitive]


class Skin(_Part):
    joints: Annotated[list[Index], Field(min_length=1)]
    inverse_bind_matrices: Index | None = None


class Node(_Part):
    children: list[Index] = Field(default_factory=list)
    mesh: Index | None = None
    skin: Index | None = None
    matrix: Annotated[list[float], Field(min_length=16, max_length=16)] | None = None
    translation: Three = (0.0, 0.0, 0.0)
    rotation: Four = (0.0, 0.0, 0.0, 1.0)
    scale: Three = (1.0, 1.0, 1.0)


class Scene(_Part):
    nodes: list[Index] = Field(default_factory=list)


class Gltf(_Part):
    asset: Asset
    extensions_required: list[str] = Field(default_factory=list)
    scene: Index = 0
    scenes: list[Scene] = Field(default_factory=list)
    nodes: list[Node] = Field(default_factory=list)
    meshes: list[Mesh] = Field(default_factory=list)
    skins: list[Skin] = Field(default_factory=list)
    materials: list[Material] = Field(default_factory=list)
    textures: list[Texture] = Field(default_factory=list)
    images: list[Image] = Field(default_factory=list)
    accessors: list[Accessor] = Field(default_factory=list)
    buffer_views: list[BufferView] = Field(default_factory=list)
    buffers: list[Buffer] = Field(default_factory=list)
