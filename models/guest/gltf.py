"""A .glb or .gltf file, with its buffers and pictures: embedded or beside it, never fetched."""

import base64
import io
import json
import struct
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar
from urllib.parse import unquote

import numpy as np
from PIL import Image
from pydantic import ValidationError

from models.guest.schema import Gltf, Sparse
from models.mesh import Array
from sim_core.errors import InputError

T = TypeVar("T")

MOST_BYTES = 256 * 2**20  # of the file and those beside it, together
MOST_VALUES = 1_500_000  # in one accessor
MOST_PIXELS = 8192**2  # of one picture
KEPT_SIDE = 1024  # pixels: larger pictures are scaled down to this
_UNDERSTOOD = ("KHR_mesh_quantization", "KHR_texture_transform", "KHR_materials_", "KHR_lights_")
_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_AGAIN = "Export it again as glTF 2.0."


class GltfFile:
    def __init__(self, path: Path) -> None:
        self.path, self._budget = path, MOST_BYTES
        self._buffers: dict[int, bytes] = {}
        text, self._binary = self._chunks(self._read(path))
        self.content = self._parsed(text)
        if needed := [e for e in self.content.extensions_required if not e.startswith(_UNDERSTOOD)]:
            mend = "Export it with no compression, and with PNG or JPEG pictures."
            raise self.error(f"needs {', '.join(needed)}, which Sideline does not read", mend)

    def error(self, problem: str, mend: str = _AGAIN) -> InputError:
        return InputError(f"{self.path}: {problem}. {mend}")

    def item(self, items: Sequence[T], index: int, kind: str) -> T:
        if index >= len(items):
            raise self.error(f"refers to {kind} {index}, but has only {len(items)}")
        return items[index]

    def values(self, index: int, *types: str) -> Array:
        """An accessor of one of those types, as (count, width)."""
        accessor = self.item(self.content.accessors, index, "accessor")
        if accessor.type not in types:
            raise self.error(f"accessor {index} is a {accessor.type}, where a {types[0]} is needed")
        if accessor.count > MOST_VALUES:
            raise self.error(f"accessor {index} has over {MOST_VALUES:,} values", "Decimate it.")
        kind = np.dtype(_COMPONENTS[accessor.component_type])
        values = np.zeros((accessor.count, _WIDTHS[accessor.type]), kind)
        if accessor.buffer_view is not None:
            self._fill(values, accessor.buffer_view, accessor.byte_offset)
        if accessor.sparse:
            self._patch(values, accessor.sparse, index)
        if not np.isfinite(values).all():
            raise self.error(f"accessor {index} holds something that is not a number")
        if accessor.normalized and kind.kind != "f":
            return np.maximum(values / np.iinfo(kind).max, -1.0)
        return values

    def picture(self, index: int) -> Array:
        """(rows, columns, 4) uint8."""
        image = self.item(self.content.images, index, "image")
        view = image.buffer_view
        data = self._linked(image.uri or "") if view is None else self._view(view)
        try:
            with warnings.catch_warnings(action="ignore"):  # of its size, which is checked here
                opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            picture = opened.convert("RGBA")
        except Image.DecompressionBombError:
            raise self.error(f"image {index} is too large", "Scale it to 8192 a side.") from None
        except (OSError, ValueError, SyntaxError) as error:
            raise self.error(f"image {index} is not a whole PNG or JPEG") from error
        # Channel by channel, since the colour under a clear pixel matters on an opaque material.
        size = (min(picture.width, KEPT_SIDE), min(picture.height, KEPT_SIDE))
        return np.stack([np.asarray(band.resize(size)) for band in picture.split()], axis=-1)

    def _read(self, path: Path) -> bytes:
        beside = "" if path == self.path else f"needs {path.name}, which "
        try:
            if not path.is_file():
                raise self.error(f"{beside}is not there", "Check the name and the folder.")
            self._budget -= path.stat().st_size
            if self._budget < 0:
                mend = "Export it without its animations, and with smaller pictures."
                raise self.error(f"takes over {MOST_BYTES >> 20} MB", mend)
            return path.read_bytes()
        except OSError as error:
            raise self.error(f"{beside}cannot be read", f"{error.strerror}.") from error

    def _chunks(self, data: bytes) -> tuple[bytes, bytes]:
        if not data.startswith(b"glTF"):
            return data, b""
        chunks: dict[bytes, bytes] = {}
        start = 12
        while start + 8 <= len(data):
            length, kind = struct.unpack_from("<I4s", data, start)
            if start + 8 + length > len(data):
                raise self.error("is cut short", "Copy or export it again.")
            chunks.setdefault(kind, data[start + 8 : start + 8 + length])
            start += 8 + length
        return chunks.get(b"JSON", b"").rstrip(b"\0"), chunks.get(b"BIN\0", b"")

    def _parsed(self, text: bytes) -> Gltf:
        try:
            return Gltf.model_validate(json.loads(text))
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"])) or "the top"
            raise self.error(f"is not glTF 2.0: at {place}, {first['msg'].lower()}") from error
        except (ValueError, RecursionError) as error:
            line = f" (line {error.lineno})" if isinstance(error, json.JSONDecodeError) else ""
            raise self.error(f"is not glTF{line}", "Export the figure as .glb or .gltf.") from error

    def _linked(self, uri: str) -> bytes:
        if uri.startswith("data:"):
            try:
                return base64.b64decode(uri.partition(",")[2])
            except ValueError as error:
                raise self.error("has embedded data that is not base64") from error
        name, folder = unquote(uri).replace("\\", "/"), self.path.parent
        plain = not name.startswith("/") and not {":", "\0"} & set(name)
        if not (plain and (folder / name).resolve().is_relative_to(folder.resolve())):
            mend = "Nothing is fetched: export it as one .glb, or put that file beside it."
            raise self.error(f"refers to {uri[:80]!r}, which is outside its folder", mend)
        return self._read(folder / name)

    def _view(self, index: int) -> memoryview:
        view = self.item(self.content.buffer_views, index, "buffer view")
        if view.buffer not in self._buffers:
            uri = self.item(self.content.buffers, view.buffer, "buffer").uri
            self._buffers[view.buffer] = self._binary if uri is None else self._linked(uri)
        data = memoryview(self._buffers[view.buffer])[view.byte_offset :][: view.byte_length]
        if len(data) < view.byte_length:
            raise self.error(f"buffer view {index} runs past the end of its buffer")
        return data

    def _fill(self, values: Array, view: int, offset: int) -> None:
        data, row = self._view(view), values.shape[1] * values.itemsize
        stride = self.content.buffer_views[view].byte_stride or row
        if not len(values):
            return
        if offset + stride * (len(values) - 1) + row > len(data):
            raise self.error(f"an accessor runs past the end of buffer view {view}")
        values[:] = np.ndarray(values.shape, values.dtype, data, offset, (stride, values.itemsize))

    def _patch(self, values: Array, sparse: Sparse, index: int) -> None:
        count = min(sparse.count, len(values))
        rows = np.zeros((count, 1), _COMPONENTS[sparse.indices.component_type])
        changed = values[:count].copy()
        self._fill(rows, sparse.indices.buffer_view, sparse.indices.byte_offset)
        self._fill(changed, sparse.values.buffer_view, sparse.values.byte_offset)
        if (rows >= len(values)).any():
            raise self.error(f"sparse accessor {index} changes a value that it does not have")
        values[rows[:, 0]] = changed
