"""The window, or the offscreen buffer that stands in for one."""

import builtins
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from direct.showbase.ShowBase import ShowBase
from numpy.typing import NDArray
from panda3d.core import (
    GraphicsOutput,
    GraphicsPipeSelection,
    GraphicsWindow,
    Texture,
    WindowProperties,
    load_prc_file_data,
)

from game.stage.quality import Quality
from sim_core.errors import SidelineError

_SETTINGS = """
gl-version 3 2
depth-bits 24
color-bits 8 8 8
framebuffer-hardware false
textures-power-2 none
audio-library-name p3openal_audio
model-cache-dir
window-title Sideline
print-pipe-types false
notify-level fatal
notify-level-glgsg error
default-directnotify-level error
"""
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")
_STDERR = 2
_MENDS = {
    "linux": "Install Mesa (on Debian or Ubuntu: apt install libegl1 libgl1 libgl1-mesa-dri).",
    "win32": "Install the driver from the maker of your graphics card.",
}


def open_display(size: tuple[int, int], offscreen: bool) -> ShowBase:
    """Panda3D allows one ShowBase in a process, so a later call gives the same one a new size."""
    base = getattr(builtins, "base", None) or start_panda()
    if base.win is not None and isinstance(base.win, GraphicsWindow) == offscreen:
        base.close_window(base.win)
    if base.win is None:
        _open(base, size, offscreen)
    elif tuple(base.win.size) != tuple(size):
        _resize(base, size, offscreen)
    base.adjustWindowAspectRatio(size[0] / size[1])
    return base


def read_pixels(base: ShowBase) -> NDArray[np.uint8]:
    """Draw a frame, overlays included, and return it as (height, width, 3) RGB from the top."""
    picture = Texture()
    base.win.add_render_texture(picture, GraphicsOutput.RTM_copy_ram)
    base.graphics_engine.render_frame()
    base.win.clear_render_textures()
    shape = (picture.get_y_size(), picture.get_x_size(), picture.get_num_components())
    stored = np.frombuffer(picture.get_ram_image(), np.uint8).reshape(shape)
    # Channel by channel is several times faster than one copy with a reversed last axis.
    return np.stack([stored[::-1, :, channel] for channel in (2, 1, 0)], axis=-1)


def is_software(base: ShowBase) -> bool:
    renderer = base.win.get_gsg().get_driver_renderer().lower()
    return any(name in renderer for name in _SOFTWARE_RENDERERS)


def default_quality(base: ShowBase) -> Quality:
    return Quality.LOW if is_software(base) else Quality.HIGH


class _Base(ShowBase):
    def createBaseAudioManagers(self) -> None:
        """The sound card is opened by whoever has something to play, and only then."""


def start_panda() -> ShowBase:
    load_prc_file_data("sideline", _SETTINGS)
    base = _Base(windowType="none")
    base.disable_mouse()
    return base


def _open(base: ShowBase, size: tuple[int, int], offscreen: bool) -> None:
    base.windowType = "offscreen" if offscreen else "onscreen"
    # EGL needs no X server. macOS and Windows draw offscreen through their ordinary pipe.
    headless = ["p3headlessgl"] if offscreen and sys.platform == "linux" else []
    for module in [*headless, "pandagl"]:
        with drivers_hushed():
            base.pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
            if base.pipe is not None and base.pipe.is_valid():
                base.open_main_window(pipe=base.pipe, size=size, requireWindow=False)
        if base.win is not None and _has_opengl_3_2(base.win):
            base.set_background_color(0, 0, 0, 1)
            return
        if base.win is not None:
            base.close_window(base.win)
    mend = _MENDS.get(sys.platform, "Update the system's graphics drivers.")
    if offscreen:
        raise SidelineError(f"Cannot draw: OpenGL 3.2 is not available. {mend}")
    raise SidelineError(
        f"Cannot open a window: there is no display, or it has no OpenGL 3.2. {mend} "
        "With no display, `sideline render` makes pictures and clips."
    )


@contextmanager
def drivers_hushed() -> Iterator[None]:
    """Drivers write to the standard error themselves, of what we do not need or can do without."""
    if sys.stderr is None:
        yield
        return
    with Path(os.devnull).open("wb") as nowhere, os.fdopen(os.dup(_STDERR), "wb") as original:
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(original.fileno(), _STDERR)


def _has_opengl_3_2(output: GraphicsOutput) -> bool:
    driver = output.get_gsg()
    return (driver.get_driver_version_major(), driver.get_driver_version_minor()) >= (3, 2)


def _resize(base: ShowBase, size: tuple[int, int], offscreen: bool) -> None:
    if not offscreen:
        base.win.request_properties(WindowProperties(size=size))
        base.graphics_engine.open_windows()
        return
    # A buffer cannot change its size. Its successor keeps the context, and so the shaders.
    base.open_main_window(pipe=base.pipe, gsg=base.win.get_gsg(), size=size, requireWindow=False)
    if base.win is None:
        raise SidelineError(f"Cannot draw at {size[0]}x{size[1]}. Choose a smaller size.")
    base.set_background_color(0, 0, 0, 1)
