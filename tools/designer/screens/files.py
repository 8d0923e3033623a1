"""The Files tab: starting a strategy, and the user's own."""

import time
from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from game.menus.preferences import strategies_folder
from game.menus.teams import style_of
from game.overlays.canvas import RIGHT, Rect
from game.overlays.theme import GOLD, MUTED, RAISED, WHITE, Weight
from game.widgets.controls import heading, padded
from game.widgets.layout import Stack, columns, split
from game.widgets.look import BODY, CARD, FAINT, NOTE, TITLE
from game.widgets.ui import Ui
from strategies.bundled import PLAYBOOKS
from strategies.sports import SPORTS
from tools.designer import filing
from tools.designer.model import library
from tools.designer.model.library import Item
from tools.designer.studio import GRAPH, Studio
from tools.designer.widgets.balls import paint_ball
from tools.designer.widgets.page import Page

_MARGIN, _LINE = 20.0, 50.0
_REREAD_S = 2.0
_NAME = BODY._replace(weight=Weight.BOLD)
_SMALL = NOTE._replace(size=14)


class FilesScreen:
    def __init__(self) -> None:
        self._selected: Path | None = None
        self._own: list[Item] = []
        self._read_at: float | None = None
        self._last_message: object = None
        files = (PLAYBOOKS.find(name) for sport in SPORTS.values() for name in sport.bundled)
        self._bundled = {item: style_of(item.path) for item in map(library.item_for, files) if item}

    def draw(self, page: Page) -> None:
        self._read_again(page.studio)
        own, new = columns(page.area.inset(_MARGIN), 2, 28)
        self._yours(page, own)
        self._starts(page, new)
        with page.side_panel() as panel:
            self._panel(panel)

    def _read_again(self, studio: Studio) -> None:
        """Now and then, and after any command, which always leaves a message."""
        now = studio.clock()
        is_fresh = self._read_at is not None and now - self._read_at < _REREAD_S
        if not is_fresh or studio.message is not self._last_message:
            self._own = library.listed(strategies_folder(), studio.preferences.recent)
            self._read_at, self._last_message = now, studio.message

    def _select(self, path: Path | None) -> None:
        self._selected, self._read_at = path, None

    def _yours(self, page: Page, area: Rect) -> None:
        ui, rows = page.ui, Stack(area)
        ui.text(rows.take(30, 10), "Your strategies", TITLE._replace(size=22))
        foot = area._replace(y=area.bottom - 32, height=32)
        if page.action("Open another file…", "Ctrl+O", foot):
            page.studio.attempt(partial(filing.browse, page.studio))
        with ui.scrolling("own", area._replace(y=rows.y, height=foot.y - 12 - rows.y)) as lines:
            for item in self._own:
                self._own_line(page, lines.take(_LINE, 6), item)
            if not self._own:
                text = "None yet. Start one on the right, and it will be here once you save it."
                ui.paragraph(lines, text, NOTE._replace(size=16, colour=FAINT))

    def _own_line(self, page: Page, cell: Rect, item: Item) -> None:
        ui, key = page.ui, f"file: {item.path}"
        touch = ui.touch(key, cell)
        if key in ui.places:
            is_open = filing.is_open(page.studio, item.path)
            note = item.path.name if item.path.parent == strategies_folder() else _short(item.path)
            _card(ui, cell, item, note, touch.hovered, "Open now" if is_open else _when(item))
            if item.path == self._selected:
                ui.outline(cell, GOLD)
        is_again = touch.pressed and item.path == self._selected and imgui.get_io().nav_visible
        if is_again or (touch.hovered and imgui.is_mouse_double_clicked(0)):
            _open(page.studio, item)
        elif touch.pressed:
            self._selected = item.path

    def _starts(self, page: Page, area: Rect) -> None:
        ui, studio, rows = page.ui, page.studio, Stack(area)
        ui.text(rows.take(30, 10), "Start a new one", TITLE._replace(size=22))
        for cell, sport in zip(rows.grid(len(SPORTS), 2, 64), SPORTS.values(), strict=True):
            touch = ui.touch(f"New {sport.name}", cell)
            blank = Item(Path(), sport.name.capitalize(), sport.name, 0.0)
            _card(ui, cell, blank, f"An empty {sport.field}", touch.hovered)
            if touch.pressed:
                studio.attempt(partial(filing.create, studio, sport.name))
        rows.take(0, 6)
        heading(ui, rows, "Or from a copy of ours")
        rest = area._replace(y=rows.y + 4, height=area.bottom - rows.y - 4)
        with ui.scrolling("bundled", rest) as lines:
            for item, style in self._bundled.items():
                cell = lines.take(_LINE, 6)
                touch = ui.touch(f"bundled: {item.path.stem}", cell)
                _card(ui, cell, item, style, touch.hovered)
                if touch.pressed:
                    studio.attempt(partial(filing.open_file, studio, item.path))

    def _panel(self, page: Page) -> None:
        studio = page.studio
        if studio.has_document:
            _in_hand(page)
        if item := next((item for item in self._own if item.path == self._selected), None):
            self._commands(page, item)
        elif self._own:
            page.heading("Your strategies")
            page.note("Click one to rename, duplicate or delete it. Double-click to open it.")
        elif not studio.has_document:
            page.heading("The strategy designer")
            page.note("A strategy is a team's plays, its defence and its players.", WHITE)
            page.note("Draw where the players stand, and then how they run and pass.")
            page.note("Start from an empty field, or copy one of ours to see how it is done.")

    def _commands(self, page: Page, item: Item) -> None:
        studio = page.studio
        page.heading("Selected")
        page.ui.paragraph(page.panel, item.name, _NAME, 2)
        page.note(_short(item.path))
        if page.action("Open", lit=True):
            _open(studio, item)
        if page.action("Rename…", "F2"):
            filing.rename(studio, item, self._select)
        if page.action("Duplicate…", "Ctrl+D"):
            filing.duplicate(studio, item, self._select)
        if page.action("Delete…", "Del"):
            filing.delete(studio, item)
        if page.pressed("Esc"):
            self._selected = None


def _in_hand(page: Page) -> None:
    studio, document = page.studio, page.studio.document
    page.heading("Open now")
    page.ui.paragraph(page.panel, str(document.get("name") or "No name"), _NAME, 2)
    page.note(_short(document.path) if document.path else "Not saved yet")
    if page.action("Save as…", "Ctrl+Shift+S"):
        studio.attempt(partial(filing.save_as, studio))
    if page.action("Close", "Ctrl+W"):
        studio.attempt(partial(filing.close, studio))
    page.panel.take(0, 10)


def _open(studio: Studio, item: Item) -> None:
    if filing.is_open(studio, item.path):
        studio.tab = GRAPH
    else:
        studio.attempt(partial(filing.open_listed, studio, item.path))


def _card(ui: Ui, cell: Rect, item: Item, note: str, hovered: bool, aside: str = "") -> None:
    ui.box(cell, RAISED if hovered else CARD)
    ball, words = split(padded(cell, 12), 28, 12)
    paint_ball(ui, ball.middle, 14, item.sport)
    lines = Stack(words._replace(y=cell.middle[1] - 19))
    name, end = split(lines.take(20, 0), -ui.width_of(aside, _SMALL) - 1, 8 * bool(aside))
    ui.text(name, item.name, _NAME)
    ui.text(end, aside, _SMALL._replace(colour=GOLD if aside == "Open now" else MUTED), RIGHT)
    ui.text(lines.take(18), note, _SMALL)


def _short(path: Path) -> str:
    home = Path.home()
    return str("~" / path.relative_to(home) if path.is_relative_to(home) else path)


def _when(item: Item) -> str:
    try:
        then = time.localtime(item.modified)
    except (OSError, OverflowError):
        return ""
    is_today = then[:3] == time.localtime()[:3]
    return time.strftime("Today, %H:%M" if is_today else "%d %b %Y", then).lstrip("0")
