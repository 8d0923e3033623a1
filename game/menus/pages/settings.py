"""The Settings page. Each change takes effect at once."""

from collections.abc import Mapping

from pydantic import BaseModel

from game.keys import KEYS
from game.menus.menu import Menu
from game.overlays.canvas import Rect
from game.stage.quality import Quality
from game.widgets.controls import button, heading, segments, switch
from game.widgets.fields import slider
from game.widgets.layout import Stack
from game.widgets.look import ROW
from game.widgets.ui import Ui

GRAPHICS = {
    "score_bug": "Score and clock",
    "timeline": "Timeline",
    "name_tags": "Name tags",
    "radar": "Radar",
    "captions": "Captions",
    "feed": "Play-by-play",
    "play_line": "The play's name",
    "panels": "Statistics panels",
    "summaries": "Summaries at the breaks",
    "strategy": "Strategy view, on the field",
    "prediction": "Where play is heading",
}
DIRECTOR = {
    "replays": "Replays",
    "cuts": "Close-ups and set cameras",
    "skip_dead_time": "Skip long stoppages",
}
_QUALITIES = {quality: (quality or "auto").capitalize() for quality in (None, *Quality)}
_SCALES = {scale: f"{scale:.0%}" for scale in (0.75, 0.9, 1.0, 1.1, 1.25, 1.5)}
_CAPS = {command: key.upper() for key, command in KEYS.items()}
_TIGHT, _APART = 4.0, 12.0


def draw(ui: Ui, area: Rect, menu: Menu) -> None:
    with ui.scrolling("settings", area) as stack:
        left, right = stacks = stack.beside(2, 24)
        _picture(ui, left, menu)
        _sound(ui, left, menu)
        _switches(ui, left, "Director", DIRECTOR, menu.preferences.director)
        _switches(ui, right, "Graphics", GRAPHICS, menu.preferences.graphics)
        if button(ui, right.take(), "Restore the defaults"):
            menu.attempt(menu.restore_defaults)
        stack.follow(stacks)


def _picture(ui: Ui, stack: Stack, menu: Menu) -> None:
    heading(ui, stack, "Picture quality")
    quality = segments(ui, stack.take(gap=_APART), "quality", _QUALITIES, menu.quality)
    if quality != menu.quality:
        menu.choose_quality(quality)
    heading(ui, stack, "Size of graphics and menus")
    now = menu.preferences.ui_scale
    menu.preferences.ui_scale = segments(ui, stack.take(gap=_APART), "size", _SCALES, now)


def _sound(ui: Ui, stack: Stack, menu: Menu) -> None:
    sound = menu.preferences.sound
    heading(ui, stack, "Sound")
    sound.on = switch(ui, stack.take(gap=_TIGHT), "Sound", sound.on, cap=_CAPS["mute"])
    sound.volume = slider(ui, stack.take(gap=_TIGHT), "Volume", sound.volume)
    sound.crowd = slider(ui, stack.take(gap=_APART), "Crowd", sound.crowd)


def _switches(
    ui: Ui, stack: Stack, title: str, labels: Mapping[str, str], group: BaseModel
) -> None:
    heading(ui, stack, title)
    for name, label in labels.items():
        row, cap = stack.take(ROW, _TIGHT), _CAPS.get(f"toggle {name}", "")
        setattr(group, name, switch(ui, row, label, getattr(group, name), name, cap))
    stack.take(0, _APART - _TIGHT)
