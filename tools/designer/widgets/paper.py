"""A printed sheet on the screen, from the very marks that go into its file."""

from collections.abc import Iterable

from imgui_bundle import imgui

from game.overlays.canvas import Point, Rect
from game.widgets.ui import Ui
from tools.designer.printing.sheet import PAPER, Line, Mark, Shape, Sheet, Window, Words

_ANY_WIDTH = 4000.0  # its words have been fitted already


def show_sheet(ui: Ui, area: Rect, sheet: Sheet, is_close: bool) -> None:
    """Whole, or as wide as `area` and scrolling."""
    with ui.scrolling("preview", area) as rows:
        zoom = rows.width / sheet.width
        zoom = max(zoom if is_close else min(zoom, (area.height - 2) / sheet.height), 0.01)
        row = rows.take(sheet.height * zoom, 0)
        paper = row._replace(x=row.middle[0] - sheet.width * zoom / 2, width=sheet.width * zoom)
        ui.box(paper, PAPER, 0)
        _paint(ui, sheet.marks, paper, zoom)


def _paint(ui: Ui, marks: Iterable[Mark], paper: Rect, zoom: float) -> None:
    def at(point: Point) -> Point:
        return paper.x + zoom * point[0], paper.y + zoom * point[1]

    for mark in marks:
        if isinstance(mark, Line):
            ui.line([*map(at, mark.points)], mark.colour, mark.width * zoom)
        elif isinstance(mark, Shape):
            ui.shape([*map(at, mark.points)], mark.colour)
        elif isinstance(mark, Words):
            x, y = at(mark.at)
            room = Rect(x - mark.align * _ANY_WIDTH, y, _ANY_WIDTH, 0)
            ui.text(room, mark.text, mark.style._replace(size=mark.style.size * zoom), mark.align)
        elif isinstance(mark, Window):
            edge = Rect(*at(mark.rect[:2]), zoom * mark.rect.width, zoom * mark.rect.height)
            imgui.push_clip_rect(*ui.corners(edge), True)
            _paint(ui, mark.marks, paper, zoom)
            imgui.pop_clip_rect()
