"""What surrounds every page: the panel, its tabs, and the message at its foot."""

from collections.abc import Callable

from imgui_bundle import imgui

from game.menus.dialogs import Dialog, FileChoice, TeamChoice
from game.menus.menu import Menu, Message, Page
from game.menus.pages import (
    coaching,
    files,
    match,
    new_match,
    planner,
    settings,
    team_picker,
    what_if,
)
from game.overlays.canvas import CENTRE, Rect, Style
from game.overlays.graphic import scale_for
from game.overlays.theme import GOLD, GREEN, MUTED, RAISED, RED, SOLID_PANEL, WHITE, Weight
from game.screen import Size
from game.widgets.controls import button, padded
from game.widgets.file_browser import first_in
from game.widgets.layout import Stack, split
from game.widgets.look import CARD, GAP, NOTE, ROW, TITLE
from game.widgets.surface import Surface
from game.widgets.ui import LINE_HEIGHT, Ui

_LARGEST = (960.0, 640.0)  # points
_LEAST_ROOM = (720.0, 480.0)
_EDGE, _INSIDE, _BAR = 12.0, 20.0, 56.0
_VEIL, _ERROR_CARD = (4, 6, 10, 150), (58, 20, 26, 255)
_TAB = Style(16, Weight.BOLD, MUTED)
_WORDMARK = Style(25, Weight.BOLD)
_MESSAGE = NOTE._replace(colour=WHITE)
_MESSAGE_LINES = 4  # more are scrolled to
_PAGES: dict[Page, Callable[[Ui, Rect, Menu], None]] = {
    Page.MATCH: match.draw,
    Page.NEW: new_match.draw,
    Page.COACH: coaching.draw,
    Page.WHAT_IF: what_if.draw,
    Page.OPEN: files.draw_open,
    Page.SAVE: files.draw_save,
    Page.SETTINGS: settings.draw,
}


def scale_for_menu(size: Size, ui_scale: float) -> float:
    """Pixels to the point: as the graphics have it, so far as the pages still fit."""
    return min(scale_for(size) * ui_scale, size[0] / _LEAST_ROOM[0], size[1] / _LEAST_ROOM[1])


def draw_menu(surface: Surface, scale: float, menu: Menu) -> Ui:
    with surface.frame(scale, *_where(menu)) as ui:
        panel = _panel(ui)
        area = Rect(panel.x, panel.y + _BAR, panel.width, panel.height - _BAR).inset(_INSIDE)
        _bar(ui, panel._replace(height=_BAR), menu)
        if menu.message:
            area = _message(ui, area, menu.message)
        if menu.dialogs:
            _dialog(ui, area, menu, menu.dialogs[-1])
        else:
            _PAGES[menu.page](ui, area, menu)
        _keys(surface, menu)
    return ui


def _where(menu: Menu) -> tuple[object, str]:
    """What is on show, and the key of the widget from which the keyboard starts in it."""
    dialog = menu.dialogs[-1] if menu.dialogs else menu.files
    if isinstance(dialog, FileChoice):
        browser = dialog.browser
        return (browser, browser.folder, browser.replacing), first_in(browser)
    if isinstance(dialog, TeamChoice):
        return dialog, team_picker.first_in(dialog)
    if dialog:
        return dialog, "Back"
    if menu.page == Page.MATCH:
        return menu.page, match.first_on(menu)
    if menu.page == Page.WHAT_IF:
        return menu.page, what_if.PLAY_ON
    return menu.page, "Start" if menu.page == Page.NEW else f"tab: {menu.page}"


def _panel(ui: Ui) -> Rect:
    room, (x, y) = ui.bounds.inset(_EDGE), ui.bounds.middle
    width, height = min(room.width, _LARGEST[0]), min(room.height, _LARGEST[1])
    panel = Rect(x - width / 2, y - height / 2, width, height)
    ui.box(ui.bounds, _VEIL, 0)
    ui.box(panel, SOLID_PANEL, 10)
    return panel


def _bar(ui: Ui, bar: Rect, menu: Menu) -> None:
    ui.box(bar._replace(y=bar.bottom - 1, height=1), RAISED, 0)
    tabs, resume = split(padded(bar, _INSIDE), -112)
    widths = {page: ui.width_of(page.upper(), _TAB) for page in Page}
    wordmark = ui.width_of("SIDELINE", _WORDMARK) + 16
    if tabs.width > wordmark + sum(widths.values()) + 24 * len(Page):
        name, tabs = split(tabs, wordmark)
        ui.text(name, "SIDELINE", _WORDMARK)
    spare = min((tabs.width - sum(widths.values())) / len(Page), 36)
    for page, width in widths.items():
        cell, tabs = split(tabs, width + spare, 0)
        if _tab(ui, cell, page, page == menu.page):
            menu.turn_to(page)
    if button(ui, resume._replace(y=bar.y + GAP, height=ROW), "Esc · Resume", "Resume"):
        menu.close()


def _tab(ui: Ui, cell: Rect, page: Page, chosen: bool) -> bool:
    touch = ui.touch(f"tab: {page}", cell._replace(y=cell.y + GAP, height=ROW))
    colour = GOLD if chosen else WHITE if touch.hovered else MUTED
    ui.text(cell, page.upper(), _TAB._replace(colour=colour), CENTRE)
    if chosen:
        ui.box(padded(cell, 6)._replace(y=cell.bottom - 3, height=3), GOLD, 0)
    return touch.pressed


def _message(ui: Ui, area: Rect, message: Message) -> Rect:
    """Returns what is left of `area`."""
    lines = len(ui.wrap(message.text, _MESSAGE, area.width - 40))
    height = min(lines, _MESSAGE_LINES) * _MESSAGE.size * LINE_HEIGHT + 16
    strip = area._replace(y=area.bottom - height, height=height)
    ui.box(strip, _ERROR_CARD if message.is_error else CARD)
    ui.box(strip._replace(width=5), RED if message.is_error else GREEN, 2)
    with ui.scrolling("message", padded(strip.inset(8), 10)) as rows:
        ui.paragraph(rows, message.text, _MESSAGE)
    return area._replace(height=area.height - height - GAP)


def _dialog(ui: Ui, area: Rect, menu: Menu, dialog: Dialog) -> None:
    rows = Stack(area)
    back, title = split(rows.take(gap=14), 96, 16)
    if button(ui, back, "‹  Back", "Back"):
        menu.back()
    ui.text(title, dialog.title, TITLE._replace(size=22))
    rest = rows.rest_of(area)
    if isinstance(dialog, TeamChoice):
        team_picker.draw(ui, rest, menu, dialog)
    elif isinstance(dialog, FileChoice):
        files.draw_choice(ui, rest, menu, dialog)
    else:
        planner.draw(ui, rest, menu, dialog.team)


def _keys(surface: Surface, menu: Menu) -> None:
    key, pages = imgui.Key, list(Page)
    if surface.pressed(key.escape):
        menu.back()
    elif surface.pressed(key.m):
        menu.close()
    elif surface.chord(key.mod_ctrl, key.q):
        menu.spectator.do("quit")
    elif surface.chord(key.mod_ctrl, key.s):
        menu.turn_to(Page.SAVE)
    elif surface.chord(key.mod_ctrl, key.tab):
        menu.turn_to(pages[(pages.index(menu.page) + 1) % len(pages)])
    elif surface.chord(key.mod_ctrl, key.mod_shift, key.tab):
        menu.turn_to(pages[pages.index(menu.page) - 1])
