"""The broadcast's colours and type, for widgets."""

from imgui_bundle import imgui

from game.overlays.canvas import Style
from game.overlays.theme import GOLD, HOVERED, MUTED, RADIUS, RAISED, WHITE, Colour, Weight

CARD: Colour = (26, 31, 42, 255)
WELL: Colour = (7, 9, 13, 255)  # behind what can be typed in or dragged
BRIGHT_GOLD: Colour = (255, 216, 120, 255)
FAINT: Colour = (118, 127, 146, 255)
CLEAR: Colour = (0, 0, 0, 0)

TITLE = Style(26, Weight.BOLD)
BODY = Style(17)
NOTE = Style(15, Weight.REGULAR, MUTED)
HEADING = Style(13, Weight.BOLD, MUTED)  # in capitals, over a control

ROW = 36.0  # the height of a control, in points
GAP = 10.0
PADDING = 12.0  # between a control's edge and its text
SCROLLBAR = 10.0

_COLOURS = {
    "text": WHITE,
    "text_disabled": FAINT,
    "window_bg": CLEAR,
    "child_bg": CLEAR,
    "popup_bg": CARD,
    "border": HOVERED,
    "frame_bg": WELL,
    "frame_bg_hovered": WELL,
    "frame_bg_active": WELL,
    "button": RAISED,
    "button_hovered": HOVERED,
    "button_active": HOVERED,
    "header": RAISED,
    "header_hovered": HOVERED,
    "header_active": HOVERED,
    "check_mark": GOLD,
    "slider_grab": GOLD,
    "slider_grab_active": BRIGHT_GOLD,
    "scrollbar_bg": CLEAR,
    "scrollbar_grab": HOVERED,
    "scrollbar_grab_hovered": FAINT,
    "scrollbar_grab_active": GOLD,
    "input_text_cursor": GOLD,
    "text_selected_bg": (*GOLD[:3], 90),
    "nav_cursor": WHITE,
}


def packed(colour: Colour) -> int:
    red, green, blue, opacity = colour
    return opacity << 24 | blue << 16 | green << 8 | red


def dress(style: imgui.Style, scale: float) -> None:
    """`scale` is pixels to the point."""
    for name, colour in _COLOURS.items():
        style.set_color_(imgui.Col_[name], imgui.ImVec4(*(part / 255 for part in colour)))
    style.window_padding = style.item_spacing = imgui.ImVec2(0, 0)
    style.window_border_size = style.child_border_size = 0
    style.frame_rounding = style.popup_rounding = style.grab_rounding = RADIUS * scale
    style.scrollbar_size = style.scrollbar_rounding = round(SCROLLBAR * scale)
    style.popup_border_size = max(round(scale), 1)
    style.input_text_cursor_size = max(round(1.5 * scale), 1)
