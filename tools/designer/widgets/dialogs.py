"""The studio's open dialog, over everything else."""

from dataclasses import replace
from functools import partial

from imgui_bundle import imgui

from game.overlays.canvas import Rect
from game.overlays.theme import RAISED, SOLID_PANEL, Weight
from game.widgets.fields import text_field
from game.widgets.layout import Stack, columns, split
from game.widgets.look import BODY, TITLE
from game.widgets.ui import LINE_HEIGHT
from tools.designer.studio import Dialog, Prompt, Question, Sheet
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import ERROR

_VEIL = (4, 6, 10, 190)
_WIDTH, _SHEET, _INSIDE, _ROW = 560.0, (920.0, 620.0), 20.0, 36.0
_TEXT = BODY._replace(weight=Weight.REGULAR)
_MOST_LINES, _ERROR_ROOM = 10, 42.0
_COVER = imgui.WindowFlags_.no_decoration | imgui.WindowFlags_.no_move


def draw_dialog(page: Page, dialog: Dialog, is_new: bool) -> None:
    """In its first frame it takes no keys, or the one that opened it would answer it."""
    ui, studio = page.ui, page.studio
    imgui.set_next_window_pos((0, 0))
    imgui.set_next_window_size(ui.pixel(ui.bounds.width, ui.bounds.height))
    imgui.begin("dialog", None, _COVER)
    card = _card(page, dialog)
    ui.box(ui.bounds, _VEIL, 0)
    ui.box(card, SOLID_PANEL, 10)
    ui.outline(card, RAISED, 1)
    rows = Stack(card.inset(_INSIDE))
    title, close = split(rows.take(_ROW, 12), -110)
    ui.text(title, dialog.title, TITLE._replace(size=22))
    area = Rect(rows.x, rows.y, rows.width, card.bottom - _INSIDE - rows.y)
    page = replace(page, area=area, panel=rows, has_keys=not is_new)
    closed = page.action("Close" if isinstance(dialog, Sheet) else "Cancel", "Esc", close)
    if closed or page.surface.pressed(imgui.Key.escape):
        studio.dialog = studio.message = None
    elif isinstance(dialog, Question):
        _question(page, dialog, is_new)
    elif isinstance(dialog, Prompt):
        _prompt(page, dialog, is_new)
    else:
        dialog.draw(replace(page, area=area._replace(height=area.height - _ERROR_ROOM)))
        _error(page, area._replace(y=area.bottom - _ERROR_ROOM + 4))
    imgui.end()


def _card(page: Page, dialog: Dialog) -> Rect:
    room, (x, y) = page.ui.bounds.inset(12), page.ui.bounds.middle
    width, height = _SHEET if isinstance(dialog, Sheet) else (_WIDTH, 2 * _INSIDE + 2 * _ROW + 24)
    if isinstance(dialog, Question):
        lines = page.ui.wrap(dialog.text, _TEXT, _WIDTH - 2 * _INSIDE)
        height += min(len(lines), _MOST_LINES) * _TEXT.size * LINE_HEIGHT + 8
    elif isinstance(dialog, Prompt):
        height += _ERROR_ROOM - 10
    width, height = min(width, room.width), min(height, room.height)
    return Rect(x - width / 2, y - height / 2, width, height)


def _question(page: Page, question: Question, is_new: bool) -> None:
    if is_new:
        page.ui.to_focus = next(iter(question.answers))
    page.ui.paragraph(page.panel, question.text, _TEXT, _MOST_LINES)
    row = page.area._replace(y=page.area.bottom - _ROW, height=_ROW)
    cells = columns(row, max(len(question.answers), 2))
    for index, (label, step) in enumerate(question.answers.items()):
        # Enter presses the button that has the keyboard, once the arrows have given it to one.
        by_key = "Enter" if index == 0 and not imgui.get_io().nav_visible else ""
        if page.action(label, by_key, cells[index], lit=index == 0):
            page.studio.dialog = None  # the step may ask another
            page.studio.attempt(step)


def _prompt(page: Page, prompt: Prompt, is_new: bool) -> None:
    studio = page.studio
    field, done = split(page.panel.take(_ROW, 8), -110)
    if is_new:
        page.ui.to_focus = "answer"
    prompt.text, entered = text_field(page.ui, field, "answer", prompt.text)
    if page.action("OK", rect=done, lit=True) or (entered and not is_new):
        studio.dialog = None
        if not studio.attempt(partial(prompt.take, prompt.text)):
            studio.dialog = replace(prompt)  # as a new one, which takes the keyboard again
    _error(page, page.area._replace(y=page.panel.y))


def _error(page: Page, area: Rect) -> None:
    if (message := page.studio.message) and message.is_error:
        page.ui.paragraph(Stack(area), message.text, ERROR, 2)
