"""One frame of widgets: painting, and finding what the user has pressed.

Lengths are in points, as in the graphics, and are rounded to whole pixels here so that edges and
type are sharp. All text goes straight to the draw list, where `##` and `%` mean nothing.
"""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from imgui_bundle import imgui

from game.overlays.canvas import LEFT, Point, Rect, Style, one_line
from game.overlays.theme import RADIUS, Colour, Weight
from game.widgets.arrows import Stop
from game.widgets.layout import Stack
from game.widgets.look import SCROLLBAR, packed

LINE_HEIGHT = 1.257  # of the type's size; ImGui sizes a font by it
_CAPITALS_MIDDLE = 0.522  # of a line, from its top
_LONGEST_LINE = 300  # characters
_FOCUS_ROOM = 5.0  # the keyboard's ring is drawn outside a widget


class Touch(NamedTuple):
    pressed: bool
    hovered: bool


class Ui:
    def __init__(self, size: Point, scale: float, fonts: Mapping[Weight, imgui.ImFont]) -> None:
        """`size` is in pixels, and `scale` is pixels to the point."""
        self.scale, self._fonts = scale, fonts
        self.bounds = Rect(0, 0, size[0] / scale, size[1] / scale)
        self.places: dict[str, Rect] = {}  # the pixels of each widget that is in sight, by its key
        self.lettering: list[tuple[str, Rect]] = []  # each line of text in sight, and its place
        self.focused: str | None = None  # the key of the widget that has the keyboard
        self.stops: dict[str, Stop] = {}  # where it can go
        self.to_focus: str | None = None  # set it before that widget, to give it the keyboard
        self.keeps_sideways = False  # the widget that has it uses the left and right arrows
        self._area = ""

    @property
    def words(self) -> list[str]:
        return [text for text, _ in self.lettering]

    def pixel(self, x: float, y: float) -> Point:
        return round(x * self.scale), round(y * self.scale)

    def corners(self, rect: Rect) -> tuple[Point, Point]:
        return self.pixel(rect.x, rect.y), self.pixel(rect.x + rect.width, rect.y + rect.height)

    def font(self, style: Style) -> tuple[imgui.ImFont, float]:
        return self._fonts[style.weight], max(round(style.size * LINE_HEIGHT * self.scale), 1)

    def box(self, rect: Rect, colour: Colour, radius: float = RADIUS) -> None:
        paint = imgui.get_window_draw_list()
        paint.add_rect_filled(*self.corners(rect), packed(colour), radius * self.scale)

    def outline(self, rect: Rect, colour: Colour, thickness: float = 2.0) -> None:
        paint, width = imgui.get_window_draw_list(), max(round(thickness * self.scale), 1)
        paint.add_rect(*self.corners(rect), packed(colour), RADIUS * self.scale, width)

    def shape(self, points: Sequence[Point], colour: Colour) -> None:
        """Its points go clockwise."""
        scaled = [imgui.ImVec2(x * self.scale, y * self.scale) for x, y in points]
        imgui.get_window_draw_list().add_concave_poly_filled([*scaled], packed(colour))

    def line(
        self, points: Sequence[Point], colour: Colour, width: float, closed: bool = False
    ) -> None:
        scaled = [imgui.ImVec2(x * self.scale, y * self.scale) for x, y in points]
        flags = imgui.ImDrawFlags_.closed if closed else 0
        paint = imgui.get_window_draw_list()
        paint.add_polyline([*scaled], packed(colour), width * self.scale, flags)

    def width_of(self, text: str, style: Style) -> float:
        imgui.push_font(*self.font(style))
        width = imgui.calc_text_size(text).x
        imgui.pop_font()
        return width / self.scale

    def text(self, rect: Rect, text: str, style: Style, align: float = LEFT) -> None:
        """One line, half-way down `rect`, cut short if it is too wide."""
        text = one_line(text)
        if (width := self.width_of(text, style)) > rect.width + 1:
            text = text[: self._fitting(text, style, rect.width, "…")].rstrip() + "…"
            width = self.width_of(text, style)
        font, size = self.font(style)
        top = rect.middle[1] - _CAPITALS_MIDDLE * size / self.scale
        left = rect.x + align * (rect.width - width)
        paint = imgui.get_window_draw_list()
        paint.add_text(font, size, self.pixel(left, top), packed(style.colour), text)
        if paint.get_clip_rect_min().y < rect.middle[1] * self.scale < paint.get_clip_rect_max().y:
            ink = Rect(left, rect.middle[1] - style.size / 2, width, style.size)
            self.lettering.append((text, ink))

    def wrap(self, text: str, style: Style, width: float) -> list[str]:
        """The lines of `text`. A word that is too long for one, such as a path, is broken."""
        lines = []
        for paragraph in text.splitlines():
            rest = " ".join(filter(None, map(one_line, paragraph.split())))
            while rest:
                end = max(self._fitting(rest, style, width), 1)
                if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
                    end = space
                lines.append(rest[:end])
                rest = rest[end:].lstrip()
        return lines

    def paragraph(self, stack: Stack, text: str, style: Style, most: int | None = None) -> None:
        """Takes the room that it needs from `stack`, up to `most` lines."""
        lines = self.wrap(text, style, stack.width)
        if most is not None and len(lines) > most:
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        for line in lines:
            self.text(stack.take(style.size * LINE_HEIGHT, 0), line, style)

    def place(self, key: str, rect: Rect) -> tuple[str, Point]:
        """Make `rect` the place of the next ImGui item. Returns its ID and size."""
        corner, (right, bottom) = self.corners(rect)
        size = max(right - corner[0], 1), max(bottom - corner[1], 1)
        imgui.set_cursor_screen_pos(corner)
        if imgui.is_rect_visible(size):
            self.places[key] = Rect(*corner, *size)
        return f"##{hash(key)}", size

    def touch(self, key: str, rect: Rect) -> Touch:
        """Make `rect` something that the mouse or the keyboard can press."""
        pressed = imgui.invisible_button(*self.place(key, rect), imgui.ButtonFlags_.enable_nav)
        self.stop_at(key, rect)
        return Touch(pressed, imgui.is_item_hovered())

    def stop_at(self, key: str, rect: Rect) -> None:
        """Let the keyboard reach the ImGui item that was just made."""
        self.stops[key] = Stop(rect, self._area, key in self.places)
        if key == self.to_focus:
            _focus_last_item()
        if imgui.is_item_focused():
            self.focused = key

    @contextmanager
    def scrolling(self, key: str, rect: Rect) -> Iterator[Stack]:
        """An area that scrolls if more is taken from its stack than it has room for."""
        name, size = self.place(key, rect.inset(-_FOCUS_ROOM))
        imgui.begin_child(name, size, imgui.ChildFlags_.nav_flattened)
        bar = SCROLLBAR if imgui.get_scroll_max_y() else 0.0
        top = rect.y - imgui.get_scroll_y() / self.scale
        stack = Stack(Rect(rect.x, top, rect.width - bar, 0))
        outer, self._area = self._area, key
        try:
            yield stack
        finally:
            self._area = outer
            imgui.set_cursor_screen_pos(self.pixel(rect.x, max(stack.y - _FOCUS_ROOM, top)))
            imgui.dummy((0, 0))
            imgui.end_child()

    def _fitting(self, text: str, style: Style, width: float, ending: str = "") -> int:
        """How many of the first characters fit, with `ending` after them."""
        counts = range(1, min(len(text), _LONGEST_LINE) + 1)
        return bisect(counts, width, key=lambda count: self.width_of(text[:count] + ending, style))


def _focus_last_item() -> None:
    """ImGui's own FocusItem is undone if the item that had the focus comes later in the frame."""
    item, inner = imgui.get_item_id(), imgui.internal
    if inner.get_active_id() != item:
        inner.clear_active_id()
    context = imgui.get_current_context()  # a window that has just appeared would take its first
    context.nav_init_request, context.nav_init_result.id_ = False, 0
    inner.set_focus_id(item, inner.get_current_window())
    inner.scroll_to_item(inner.ScrollFlags_.keep_visible_edge_y)
