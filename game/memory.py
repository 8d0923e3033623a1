"""Letting go of a scene's memory, so that two are never held at once."""

import ctypes
import gc
import sys

from direct.showbase.ShowBase import ShowBase
from panda3d.core import RenderState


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
    """glibc keeps what is freed in the middle of its heap, unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
