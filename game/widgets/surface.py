"""A Dear ImGui context that fills a Panda3D window. While it is hidden it costs nothing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from direct.showbase.ShowBase import ShowBase
from font_source_sans_pro import font_files_ttf
from imgui_bundle import imgui

from game.overlays.theme import Weight
from game.widgets.arrows import WAYS, neighbour
from game.widgets.clipboard import Clipboard
from game.widgets.events import Events, Pointer
from game.widgets.look import dress
from game.widgets.renderer import Renderer
from game.widgets.ui import Ui

_WHOLE_WINDOW = (
    imgui.WindowFlags_.no_decoration
    | imgui.WindowFlags_.no_move
    | imgui.WindowFlags_.no_focus_on_appearing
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
        io.config_debug_highlight_id_conflicts = io.config_nav_escape_clear_focus_item = False
        # Ctrl+Tab would go round ImGui's own windows.
        self._context.config_nav_windowing_key_next = 0
        self._context.config_nav_windowing_key_prev = 0
        self._fonts = {
            face: io.fonts.add_font_from_file_ttf(font_files_ttf[face], 0.0) for face in Weight
        }
        clipboard, platform = Clipboard(), imgui.get_platform_io()
        platform.platform_get_clipboard_text_fn = lambda _: clipboard.paste()
        platform.platform_set_clipboard_text_fn = lambda _, text: clipboard.copy(text)
        self._renderer, self._events = Renderer(base.win), Events(base, io, pointer)
        self._scale, self._screen = 0.0, object()
        self._last_frame: float | None = None  # None while hidden
        self.is_busy = False  # something is being dragged, typed in or picked from
        self._has_list = False
        self._next_focus: str | None = None

    @contextmanager
    def frame(self, scale: float, screen: object = None, first: str | None = None) -> Iterator[Ui]:
        """What is painted shows in Panda3D's next frame. `scale` is pixels to the point. Whenever
        `screen` changes, the keyboard goes to the widget whose key is `first`."""
        imgui.set_current_context(self._context)
        size = max(self._window.get_x_size(), 1), max(self._window.get_y_size(), 1)
        is_new = self._last_frame is None or screen != self._screen
        self._screen = screen
        self._begin(size, scale)
        ui = Ui(size, scale, self._fonts)
        ui.to_focus = first if is_new else self._next_focus
        try:
            yield ui
            self._next_focus = _after_arrows(ui, first)
        finally:
            self._has_list = imgui.is_popup_open("", imgui.PopupFlags_.any_popup)
            self.is_busy = self._has_list or imgui.is_any_item_active()
            imgui.end()
            imgui.render()
        self._renderer.show(imgui.get_draw_data())

    def pressed(self, key: imgui.Key) -> bool:
        """Whether `key` went down in this frame, other than to type or to close a list."""
        is_taken = self._has_list if key == imgui.Key.escape else self.is_busy
        return not is_taken and imgui.is_key_pressed(key, repeat=False)

    def chord(self, *keys: int) -> bool:
        """Whether these went down together, as `Key.mod_ctrl, Key.q`. Typing is no bar."""
        # As plain numbers: early releases of Python 3.11 fail on `|` between two Keys.
        return imgui.is_key_chord_pressed(sum(map(int, keys)))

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
        self._scale = scale
        self._io.display_size = imgui.ImVec2(*size)
        self._io.delta_time = min(max(elapsed, _SHORTEST_FRAME_S), _LONGEST_FRAME_S)
        self._events.follow_pointer()
        imgui.new_frame()
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size(size)
        imgui.begin("surface", None, _WHOLE_WINDOW)


def _after_arrows(ui: Ui, first: str | None) -> str | None:
    """The widget that an arrow key has just led to. In a list that drops down, ImGui does well."""
    if imgui.is_popup_open("", imgui.PopupFlags_.any_popup):
        return None
    for name, way in WAYS.items():
        if imgui.is_key_pressed(imgui.Key.__members__[f"{name}_arrow"]):
            imgui.internal.nav_move_request_cancel()
            imgui.set_nav_cursor_visible(True)
            if ui.focused is None:
                return first
            return None if way[0] and ui.keeps_sideways else neighbour(ui.stops, ui.focused, way)
    return None
