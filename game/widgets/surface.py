"""A Dear ImGui context that fills a Panda3D window. While it is hidden it costs nothing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from direct.showbase.ShowBase import ShowBase
from font_source_sans_pro import font_files_ttf
from imgui_bundle import imgui

from game.overlays.theme import Weight
from game.widgets.clipboard import Clipboard
from game.widgets.events import Events, Pointer
from game.widgets.look import dress
from game.widgets.renderer import Renderer
from game.widgets.ui import Ui

_WHOLE_WINDOW = (
    imgui.WindowFlags_.no_decoration
    | imgui.WindowFlags_.no_move
    | imgui.WindowFlags_.no_scroll_with_mouse
    | imgui.WindowFlags_.no_saved_settings
)
# On a slow machine one press spans a long frame or two, and must not count as a key held down.
_LONGEST_FRAME_S = 0.1
_SHORTEST_FRAME_S = 1e-4


class Surface:
    def __init__(self, base: ShowBase, pointer: Pointer) -> None:
        self._window = base.win
        self._context = imgui.create_context()
        imgui.set_current_context(self._context)
        self._io = io = imgui.get_io()
        io.set_ini_filename(None)
        io.backend_flags |= imgui.BackendFlags_.renderer_has_textures
        io.config_flags |= imgui.ConfigFlags_.nav_enable_keyboard
        io.config_debug_highlight_id_conflicts = False
        self._fonts = {
            face: io.fonts.add_font_from_file_ttf(font_files_ttf[face], 0.0) for face in Weight
        }
        clipboard, platform = Clipboard(), imgui.get_platform_io()
        platform.platform_get_clipboard_text_fn = lambda _: clipboard.paste()
        platform.platform_set_clipboard_text_fn = lambda _, text: clipboard.copy(text)
        self._renderer, self._events = Renderer(base.win), Events(base, io, pointer)
        self._scale = 0.0
        self._last_frame: float | None = None  # None while hidden
        self.is_busy = False  # something is being dragged, typed in or picked from
        self._keys_are_free = True

    @contextmanager
    def frame(self, scale: float) -> Iterator[Ui]:
        """What is painted shows in Panda3D's next frame. `scale` is pixels to the point."""
        imgui.set_current_context(self._context)
        size = max(self._window.get_x_size(), 1), max(self._window.get_y_size(), 1)
        self._begin(size, scale)
        try:
            yield Ui(size, scale, self._fonts)
        finally:
            anywhere = imgui.PopupFlags_.any_popup
            self.is_busy = imgui.is_any_item_active() or imgui.is_popup_open("", anywhere)
            imgui.end()
            imgui.render()
        self._renderer.show(imgui.get_draw_data())

    def pressed(self, key: imgui.Key) -> bool:
        """Whether `key` went down in this frame, other than to type or to close a list."""
        return self._keys_are_free and imgui.is_key_pressed(key, repeat=False)

    def hide(self) -> None:
        if self._last_frame is not None:
            imgui.set_current_context(self._context)
            self._last_frame, self.is_busy = None, False
            self._renderer.hide()
            self._events.ignore()

    def close(self) -> None:
        self.hide()
        self._renderer.close()
        imgui.destroy_context(self._context)

    def _begin(self, size: tuple[int, int], scale: float) -> None:
        now = time.perf_counter()
        if self._last_frame is None:
            self._events.listen()
        elapsed, self._last_frame = now - (self._last_frame or now), now
        if scale != self._scale:
            dress(imgui.get_style(), scale)
        self._scale, self._keys_are_free = scale, not self.is_busy
        self._io.display_size = imgui.ImVec2(*size)
        self._io.delta_time = min(max(elapsed, _SHORTEST_FRAME_S), _LONGEST_FRAME_S)
        self._events.follow_pointer()
        imgui.new_frame()
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size(size)
        imgui.begin("surface", None, _WHOLE_WINDOW)
