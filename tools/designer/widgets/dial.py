"""A slider for a quantity with a unit, which fills its row."""

from typing import NamedTuple

from imgui_bundle import imgui

from game.overlays.canvas import RIGHT, Rect
from game.overlays.theme import GOLD, RAISED
from game.widgets.controls import padded
from game.widgets.look import BODY, CARD
from game.widgets.ui import Ui

_FILLED = (*GOLD[:3], 60)
_WORDS = BODY._replace(size=16)


class Scale(NamedTuple):
    low: float
    high: float
    step: float
    form: str = "{:g}"

    def nearest(self, value: float) -> float:
        return min(max(round(round(value / self.step) * self.step, 6), self.low), self.high)


SHARE = Scale(0.0, 1.0, 0.01, "{:.0%}")


def dial(ui: Ui, rect: Rect, label: str, value: float, scale: Scale, key: str = "") -> float:
    """The left and right arrows move it a step, while it has the keyboard."""
    touch, span = ui.touch(key or label, rect), scale.high - scale.low
    if imgui.is_item_active() and imgui.is_mouse_down(0) and imgui.is_mouse_pos_valid():
        value = scale.nearest(
            scale.low + span * rect.share_across(imgui.get_mouse_pos().x / ui.scale)
        )
    elif imgui.is_item_focused():
        ui.keeps_sideways = True
        more, less = map(imgui.is_key_pressed, (imgui.Key.right_arrow, imgui.Key.left_arrow))
        value = scale.nearest(value + (more - less) * scale.step) if more or less else value
    reach = rect.width * min(max((value - scale.low) / span, 0.0), 1.0)
    ui.box(rect, RAISED if touch.hovered else CARD)
    ui.box(rect._replace(width=reach), _FILLED)
    ui.box(Rect(rect.x, rect.bottom - 3, max(reach, 3), 3), GOLD, 1)
    ui.text(padded(rect, 10), label, _WORDS)
    ui.text(padded(rect, 10), scale.form.format(value), _WORDS, RIGHT)
    return value
