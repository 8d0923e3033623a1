"""Letting go of a scene's memory, so that two are never held at once."""

import ctypes
import gc
import sys

from direct.showbase.ShowBase import ShowBase
from panda3d.core import RenderState

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # as in malloc.h
_LARGE_BLOCK, _SPARE = 2**20, 2**24  # bytes


def let_go_of_scenes(base: ShowBase) -> None:
    """Of those that were closed. A scene is full of cycles, Panda3D's states keep its textures,
    and the driver hears that they have gone only as the next frame begins."""
    gc.collect()
    RenderState.clear_cache()
    while RenderState.garbage_collect():
        pass
    if base.win is not None:
        base.graphics_engine.render_frame()
    hand_back_spare_memory()


def hand_back_spare_memory() -> None:
    """glibc keeps what is freed in the middle of its heap, unless it is asked. Blocks as large as
    a picture or a match's model are best kept out of the heap altogether."""
    libc = ctypes.CDLL(None) if sys.platform == "linux" else None
    if libc and hasattr(libc, "malloc_trim"):
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        libc.mallopt(_M_TRIM_THRESHOLD, _SPARE)
        libc.malloc_trim(0)
