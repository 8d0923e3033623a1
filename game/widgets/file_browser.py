"""The widgets of a file browser. `folders.Browser` holds its state."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.overlays.canvas import Rect, one_line
from game.overlays.theme import GOLD, MUTED, RAISED, WHITE
from game.widgets.controls import arrow_button, button, fill, heading, nothing_here, padded
from game.widgets.fields import text_field
from game.widgets.folders import Browser, Entry
from game.widgets.layout import Stack, split
from game.widgets.look import BODY, CARD, CLEAR, GAP, ROW
from game.widgets.ui import Ui

Step = Callable[[], Path | None]  # gives the chosen file, if any; may raise InputError

_LINE = 30.0
_PLACES_SHARE = 0.26  # of the width
_ACTION_WIDTH = 120.0


def file_browser(ui: Ui, area: Rect, browser: Browser) -> Step | None:
    """Returns what the user asked for, to be called where its errors can be shown."""
    last_row = area._replace(y=area.bottom - ROW, height=ROW)
    above = area._replace(height=area.height - ROW - GAP)
    side, main = split(above, _PLACES_SHARE * area.width, 16)
    steps = [
        _places(ui, side, browser),
        _address(ui, main._replace(height=ROW), browser),
        _entries(ui, main._replace(y=main.y + ROW + GAP, height=main.height - ROW - GAP), browser),
        (_question if browser.replacing else _name)(ui, last_row, browser),
    ]
    return next(filter(None, steps), None)


def first_in(browser: Browser) -> str:
    """The key of the widget from which the keyboard should start."""
    if browser.replacing:
        return "Keep it"
    if browser.saving:
        return "path"
    return f"entry: {browser.entries[0].path.name}" if browser.entries else "Up"


def _places(ui: Ui, area: Rect, browser: Browser) -> Step | None:
    step: Step | None = None
    with ui.scrolling("places", area) as rows:
        if browser.recent and not browser.saving:
            heading(ui, rows, "Recent")
            for path in browser.recent:
                if _line(ui, rows.take(_LINE, 0), f"recent: {path}", path.name, False):
                    step = partial(browser.pick, Entry(path, False))
            rows.take(0)
        heading(ui, rows, "Places")
        for name, path in browser.places.items():
            if _line(ui, rows.take(_LINE, 0), f"place: {name}", name, True):
                step = partial(browser.pick, Entry(path, True))
    return step


def _address(ui: Ui, row: Rect, browser: Browser) -> Step | None:
    up, rest = split(row, ROW)
    parts, shown = browser.folder.parts, str(browser.folder)
    while len(parts) > 1 and ui.width_of(one_line(shown), BODY) > rest.width:
        parts = parts[1:]  # its end says most
        shown = str(Path("…", *parts))
    ui.text(rest, shown, BODY)
    parent = Entry(browser.folder.parent, True)
    return partial(browser.pick, parent) if arrow_button(ui, up, "up", "Up") else None


def _entries(ui: Ui, area: Rect, browser: Browser) -> Step | None:
    step: Step | None = None
    ui.box(area, CARD)
    with ui.scrolling(f"entries of {browser.folder}", area.inset(6)) as rows:
        for entry in browser.entries:
            row, name = rows.take(_LINE, 0), entry.path.name
            # The keyboard can reach only what is drawn, so a little more is than can be seen.
            near = area.y - 2 * _LINE < row.y < area.bottom + _LINE
            if near and _line(ui, row, f"entry: {name}", name, entry.is_folder):
                step = partial(browser.pick, entry)
        if not browser.entries:
            words = Stack(Rect(rows.x, rows.y, rows.width, 0).inset(8))
            nothing_here(
                ui, words, f"No folders here, and no {' or '.join(browser.suffixes)} files."
            )
    return step


def _line(ui: Ui, row: Rect, key: str, label: str, is_folder: bool) -> bool:
    touch = ui.touch(key, row)
    ui.box(row, fill(False, touch.hovered, CLEAR))
    icon, words = split(padded(row, 6), 18, 8)
    x, y = icon.x, row.middle[1]
    if is_folder:
        ui.box(Rect(x, y - 7, 8, 5), GOLD, 1.5)
        ui.box(Rect(x, y - 4.5, 18, 12), GOLD, 2)
    else:
        ui.box(Rect(x + 3, y - 8, 12, 16), MUTED, 2)
        for down in (-3, 1):
            ui.box(Rect(x + 5.5, y + down, 7, 1.5), RAISED, 0)
    ui.text(words, label, BODY._replace(size=16, colour=WHITE))
    return touch.pressed


def _name(ui: Ui, row: Rect, browser: Browser) -> Step | None:
    field, action = split(row, -_ACTION_WIDTH)
    hint = "A name for the file" if browser.saving else "Or type a path"
    browser.typed, entered = text_field(ui, field, "path", browser.typed, hint)
    pressed = button(ui, action, "Save" if browser.saving else "Open", "enter path", lit=True)
    return browser.enter if entered or pressed else None


def _question(ui: Ui, row: Rect, browser: Browser) -> Step | None:
    assert browser.replacing
    rest, keep = split(row, -_ACTION_WIDTH)
    words, replace = split(rest, -_ACTION_WIDTH)
    ui.text(words, f"Replace {browser.replacing.name}?", BODY._replace(colour=GOLD))
    if button(ui, replace, "Replace"):
        return partial(browser.answer, True)
    return partial(browser.answer, False) if button(ui, keep, "Keep it", lit=True) else None
