"""The Open and Save pages, and any other choice of a file."""

from game.menus.dialogs import FileChoice
from game.menus.menu import Menu
from game.overlays.canvas import CENTRE, Rect
from game.widgets.controls import button, padded
from game.widgets.fields import progress_bar
from game.widgets.file_browser import file_browser
from game.widgets.layout import Stack
from game.widgets.look import NOTE, TITLE
from game.widgets.ui import Ui


def draw_open(ui: Ui, area: Rect, menu: Menu) -> None:
    if opening := menu.opening:
        _progress(ui, area, menu, f"Importing {opening.path.name}", opening.share, opening.stage)
    else:
        _page(ui, area, menu, "Open a saved or a real match to watch, or a strategy to play with.")


def draw_save(ui: Ui, area: Rect, menu: Menu) -> None:
    if saving := menu.saving:
        note = "The rest of the match is being played out of sight."
        _progress(ui, area, menu, f"Saving {saving.path.name}", saving.share, note)
    else:
        _page(ui, area, menu, "The whole match is saved, with the part that you have not yet seen.")


def draw_choice(ui: Ui, area: Rect, menu: Menu, choice: FileChoice) -> None:
    if step := file_browser(ui, area, choice.browser):
        menu.attempt(menu.take_step, choice, step)


def _page(ui: Ui, area: Rect, menu: Menu, purpose: str) -> None:
    rows = Stack(area)
    ui.text(rows.take(20), purpose, NOTE._replace(size=16))
    if menu.files:
        draw_choice(ui, rows.rest_of(area), menu, menu.files)


def _progress(ui: Ui, area: Rect, menu: Menu, title: str, share: float, note: str) -> None:
    rows = Stack(padded(area, max(area.width - 440, 0) / 2)._replace(y=area.middle[1] - 90))
    ui.text(rows.take(), title, TITLE._replace(size=22), CENTRE)
    progress_bar(ui, rows.take(8), share)
    ui.text(rows.take(), note, NOTE, CENTRE)
    if button(ui, padded(rows.take(), rows.width / 2 - 60), "Cancel"):
        menu.back()
