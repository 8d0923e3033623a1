"""The pictures that a play can start from, to be picked by eye."""

from functools import cache

from game.overlays.canvas import CENTRE, Rect
from game.overlays.theme import GOLD, RAISED
from game.widgets.layout import Stack
from game.widgets.look import BODY, GAP
from strategies.parts import Map
from strategies.schema import schema_for
from tools.designer.model.graph.line_ups import LINE_UPS, LineUp
from tools.designer.model.tree import as_read
from tools.designer.screens.graph.thumbnail import SHAPE, thumbnail
from tools.designer.widgets.page import Page

_ACROSS, _NAME, _EDGE, _WIDEST = 3, 32.0, 4.0, 280.0


def pick_a_line_up(page: Page, area: Rect) -> LineUp | None:
    ui, sport, picked = page.ui, page.studio.document.sport, None
    tallest = ((area.height - GAP) / 2 - _NAME - _EDGE) / SHAPE + 2 * _EDGE
    width = min((area.width - (_ACROSS - 1) * GAP) / _ACROSS, tallest, _WIDEST)
    whole, height = _ACROSS * (width + GAP) - GAP, (width - 2 * _EDGE) * SHAPE
    rows = Stack(area._replace(x=area.middle[0] - whole / 2, width=whole))
    cells = rows.grid(len(LINE_UPS[sport.name]), _ACROSS, height + _NAME + _EDGE)
    for cell, line_up, drawn in zip(cells, LINE_UPS[sport.name], _maps(sport.name), strict=True):
        touch = ui.touch(line_up.name, cell)
        ui.box(cell, RAISED)
        thumbnail(ui, cell.inset(_EDGE)._replace(height=height), drawn, sport)
        ui.text(cell._replace(y=cell.bottom - _NAME, height=_NAME), line_up.name, BODY, CENTRE)
        if touch.hovered:
            ui.outline(cell, GOLD)
        if touch.pressed:
            picked = line_up
    return picked


@cache
def _maps(sport: str) -> list[Map]:
    maps = {line_up.name: line_up.as_map() for line_up in LINE_UPS[sport]}
    schema, data = schema_for(sport), {"format": 1, "sport": sport, "name": "-", "maps": maps}
    return list(schema.model_validate(as_read(data), context=schema.limits).maps.values())
