"""A slider for a quantity with a unit, which fills its row."""

from typing import NamedTuple

from imgui_bundle import imgui

from game.overlays.canvas import RIGHT, Rect
from game.overlays.theme import GOLD, RAISED
from game.widgets.controls import padded
from game.widgets.look import CARD
from game.widgets.ui import Ui
from tools.designer.widgets.styles import WORDS

_FILLED = (*GOLD[:3], 60)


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
    if (share := dragged_to(ui, rect)) is not None:
        value = scale.nearest(scale.low + span * share)
    elif steps := stepped_by(ui):
        value = scale.nearest(value + steps * scale.step)
    reach = rect.width * min(max((value - scale.low) / span, 0.0), 1.0)
    ui.box(rect, RAISED if touch.hovered else CARD)
    ui.box(rect._replace(width=reach), _FILLED)
    ui.box(Rect(rect.x, rect.bottom - 3, max(reach, 3), 3), GOLD, 1)
    ui.text(padded(rect, 10), label, WORDS)
    ui.text(padded(rect, 10), scale.form.format(value), WORDS, RIGHT)
    return value


def dragged_to(ui: Ui, rail: Rect) -> float | None:
    """The share of the way across, while the mouse holds the last control that was touched."""
    if imgui.is_item_active() and imgui.is_mouse_down(0) and imgui.is_mouse_pos_valid():
        return rail.share_across(imgui.get_mouse_pos().x / ui.scale)
    return None


def stepped_by(ui: Ui) -> int:
    """1 for the right arrow and -1 for the left, while that control has the keyboard."""
    if not imgui.is_item_focused():
        return 0
    ui.keeps_sideways = True
    return imgui.is_key_pressed(imgui.Key.right_arrow) - imgui.is_key_pressed(imgui.Key.left_arrow)
