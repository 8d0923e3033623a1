"""One frame of the designer: the bar and its tabs, the screen, its panel, and the foot."""

from collections.abc import Callable
from dataclasses import replace

from imgui_bundle import imgui

from game.overlays.canvas import CENTRE, Rect, Style
from game.overlays.theme import GOLD, MUTED, RAISED, SOLID_PANEL, WHITE, Weight
from game.widgets.controls import padded
from game.widgets.layout import Stack, split
from game.widgets.look import CARD, NOTE
from game.widgets.surface import Surface
from game.widgets.ui import LINE_HEIGHT, Ui
from tools.designer.studio import Dialog, Studio
from tools.designer.tabs import TABS, Screen, Tab
from tools.designer.widgets.dialogs import draw_dialog
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import ERROR_INK

LEAST_ROOM = (1040.0, 620.0)  # points
_BAR, _FOOT, _PANEL, _INSIDE = 48.0, 44.0, 290.0, 12.0
_TAB = Style(15, Weight.BOLD, MUTED)

Commands = Callable[[Page, Callable[[float], Rect]], None]  # given a way to take room, in points


class Frame:
    """`in_bar` and `in_foot` draw the commands that every screen has, from the right."""

    def __init__(
        self, surface: Surface, studio: Studio, in_bar: Commands, in_foot: Commands
    ) -> None:
        self._surface, self._studio, self._in_bar, self._in_foot = surface, studio, in_bar, in_foot
        self._screens: dict[str, Screen] = {}
        self._document: object = None  # whose screens those are
        self._dialog: Dialog | None = None

    def draw(self, scale: float) -> Ui:
        studio = self._studio
        studio.forget_what_has_gone()
        with self._surface.frame(scale, studio.tab) as ui:
            ui.box(ui.bounds, SOLID_PANEL, 0)
            body = Rect(0, _BAR, ui.bounds.width, ui.bounds.height - _BAR - _FOOT)
            dialog = studio.dialog
            page = Page(ui, self._surface, studio, body, Stack(body), has_keys=dialog is None)
            if not dialog and imgui.is_mouse_clicked(0):
                studio.message = None  # first, since this very press may have something to say
            self._screen(page)
            self._bar(page)
            self._foot(page)
            if dialog and dialog is studio.dialog:
                draw_dialog(page, dialog, dialog is not self._dialog)
            self._dialog = dialog
        if studio.has_document and not self._surface.is_busy:
            studio.document.settle()
        return ui

    def _screen(self, page: Page) -> None:
        studio = self._studio
        document = studio.document if studio.has_document else None
        if document is not self._document:
            self._screens, self._document = {}, document
        tab = next((tab for tab in self._tabs() if tab.name == studio.tab), None)
        if tab is None:
            return
        if tab.name not in self._screens:
            self._screens[tab.name] = tab.make()
        if not tab.has_panel:
            self._screens[tab.name].draw(page)
            return
        area, side = split(page.area, -_PANEL, 0)
        page.ui.box(side._replace(width=1), RAISED, 0)
        self._screens[tab.name].draw(replace(page, area=area, side=side.inset(_INSIDE)))

    def _tabs(self) -> list[Tab]:
        return [tab for tab in TABS if tab.shows(self._studio)]

    def _bar(self, page: Page) -> None:
        ui, studio, x = page.ui, self._studio, _INSIDE
        bar = ui.bounds._replace(height=_BAR)
        ui.box(bar._replace(y=_BAR - 1, height=1), RAISED, 0)
        names = [tab.name for tab in self._tabs()]
        for name in names:
            cell = bar._replace(x=x, width=ui.width_of(name.upper(), _TAB) + 22)
            touch, x = ui.touch(f"tab: {name}", cell.inset(4)), cell.right
            colour = GOLD if name == studio.tab else WHITE if touch.hovered else MUTED
            ui.text(cell, name.upper(), _TAB._replace(colour=colour), CENTRE)
            if name == studio.tab:
                ui.box(padded(cell, 6)._replace(y=_BAR - 3, height=3), GOLD, 0)
            if touch.pressed:
                studio.tab, studio.message = name, None
        for shortcut, by in (("Ctrl+Tab", 1), ("Ctrl+Shift+Tab", -1)):
            if studio.tab in names and page.pressed(shortcut):
                studio.tab = names[(names.index(studio.tab) + by) % len(names)]
        self._in_bar(page, _FromTheRight(bar.inset(8)))

    def _foot(self, page: Page) -> None:
        ui, message = page.ui, self._studio.message
        foot = ui.bounds._replace(y=ui.bounds.height - _FOOT, height=_FOOT)
        ui.box(foot, CARD, 0)
        room = _FromTheRight(foot.inset(6))
        self._in_foot(page, room)
        text = message.text if message else self._title()
        style = NOTE._replace(colour=ERROR_INK if message.is_error else WHITE) if message else NOTE
        words = padded(room.left, 8)
        lines = min(len(ui.wrap(text, style, words.width)), 2)
        top = foot.middle[1] - lines * style.size * LINE_HEIGHT / 2
        ui.paragraph(Stack(words._replace(y=top)), text, style, 2)

    def _title(self) -> str:
        if not self._studio.has_document:
            return ""
        document = self._studio.document
        where = document.path.name if document.path else "not saved yet"
        changed = "  ·  changed" if document.is_changed and document.path else ""
        return f"{document.get('name') or ''}  ·  {where}{changed}"


class _FromTheRight:
    def __init__(self, row: Rect) -> None:
        self.left = row

    def __call__(self, width: float) -> Rect:
        self.left, cell = split(self.left, -width, 6)
        return cell
