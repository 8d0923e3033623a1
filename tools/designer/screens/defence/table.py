"""The whole defence table, a row for each place of the ball and of a defender's man."""

from functools import partial

from game.overlays.canvas import Rect
from game.widgets.controls import dropdown, padded
from game.widgets.layout import Stack, columns
from game.widgets.look import CARD, FAINT, HEADING, NOTE, SCROLLBAR
from strategies.defence_words import ON_BALL, Sides
from tools.designer.model import defence_table as edits
from tools.designer.model.defence_table import Rule, Table
from tools.designer.screens.defence import words
from tools.designer.studio import GRAPH
from tools.designer.widgets.page import ROW, Page
from tools.designer.widgets.styles import WORDS
from tools.designer.widgets.typist import Typist

_ANYWHERE = -2
_WIDTHS = {
    "Ball": 112, "His man": 108, "Side": 70, "Stands": 146, "Gap, m": 66, "Looks at": 116,
    "Shade, m": 68,
}  # fmt: skip
_BETWEEN, _LEAST_NOTE = 4.0, 110.0
_KEY = (
    "Gap: the air between him and his man, or how far outside the lane or the arc he stands"
    " (below 0, inside). Shade: how far he then moves to the ball."
)


class TableView:
    def __init__(self, typist: Typist) -> None:
        self._typist = typist
        self._ball = self._target = _ANYWHERE

    def draw(self, page: Page, head: Rect, table: Table) -> None:
        ui, area = page.ui, page.area
        self._filters(page, head)
        if page.pressed("Esc"):
            page.studio.tab = GRAPH
        rules = [
            rule
            for rule in table.rules.values()
            if self._ball in (_ANYWHERE, rule.ball) and self._target in (_ANYWHERE, rule.target)
        ]
        ui.paragraph(Stack(area._replace(y=area.bottom - 36)), _KEY, NOTE, 2)
        titles = _cells(area._replace(height=18, width=area.width - SCROLLBAR))
        for title, cell in titles.items():
            ui.text(padded(cell, 6)._replace(width=cell.width), title.upper(), HEADING)
        body = area._replace(y=area.y + 28, height=area.height - 76)
        with ui.scrolling(f"rules {self._ball} {self._target}", body) as rows:
            for rule in rules:
                row = rows.take(ROW, _BETWEEN)._replace(width=area.width - SCROLLBAR)
                if row.overlaps(body.inset(-2 * ROW)):  # the arrow keys need one beyond the edge
                    self._row(page, _cells(row), rule)

    def _filters(self, page: Page, head: Rect) -> None:
        ball, target = columns(head._replace(width=min(head.width, 440)), 2)
        balls = {
            key: f"Ball: {name}" for key, name in {_ANYWHERE: "anywhere", **words.ZONES}.items()
        }
        men = {
            key: f"Man: {name}" for key, name in {_ANYWHERE: "anywhere", **words.TARGETS}.items()
        }
        self._ball = dropdown(page.ui, ball, "ball filter", balls, self._ball)
        self._target = dropdown(page.ui, target, "man filter", men, self._target)

    def _row(self, page: Page, cells: dict[str, Rect], rule: Rule) -> None:
        ui, document, line = page.ui, page.studio.document, rule.line
        ui.box(cells["Ball"]._replace(width=cells["Side"].right - cells["Ball"].x), CARD)
        ui.text(padded(cells["Ball"], 6), words.ZONES[rule.ball], WORDS)
        ui.text(padded(cells["His man"], 6), words.TARGETS[rule.target], WORDS)
        stance_controls(page, rule, cells["Stands"], cells["Looks at"])
        numbers = {"Gap, m": ("distance", rule.distance)}
        if rule.target != ON_BALL:
            ink = FAINT if rule.side == Sides.ANY else WORDS.colour
            ui.text(padded(cells["Side"], 4), words.SIDES[rule.side], NOTE._replace(colour=ink))
            numbers["Shade, m"] = "shade", rule.shade
        for title, (column, metres) in numbers.items():
            take = partial(edits.set_metres, document, line, column)
            self._typist.field(page, cells[title], f"{column} {line}", f"{metres:g}", take)
        if "Note" in cells:
            take = partial(edits.set_note, document, line)
            self._typist.field(page, cells["Note"], f"note {line}", rule.note, take)


def stance_controls(page: Page, rule: Rule, stands: Rect, looks: Rect) -> None:
    studio, line = page.studio, rule.line
    direction = dropdown(page.ui, stands, f"stands {line}", words.DIRECTIONS, rule.direction)
    if direction != rule.direction:
        studio.attempt(partial(edits.set_direction, studio.document, line, direction))
    if (gaze := dropdown(page.ui, looks, f"looks {line}", words.GAZES, rule.gaze)) != rule.gaze:
        studio.attempt(partial(edits.set_gaze, studio.document, line, gaze))


def _cells(row: Rect) -> dict[str, Rect]:
    cells, x = {}, row.x
    for title, width in _WIDTHS.items():
        cells[title], x = row._replace(x=x, width=width), x + width + _BETWEEN
    if row.right - x >= _LEAST_NOTE:
        cells["Note"] = row._replace(x=x, width=row.right - x)
    return cells
