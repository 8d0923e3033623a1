"""Basketball's final panel: a line for each player, and the teams' figures below."""

from dataclasses import dataclass
from typing import ClassVar

from game.overlays.canvas import CENTRE, LEFT, RIGHT, Canvas, Rect, Style
from game.overlays.final_panel import PADDING, TOP, FinalPanel
from game.overlays.graphic import Place
from game.overlays.theme import MUTED, RAISED, WHITE, Weight, colour_of, ink_on
from sim_core.statistics.basketball import PlayerLine

_WIDTH, _ROW, _FIGURES_ROW, _GAP = 900.0, 19.0, 23.0, 4.0
_TOP = TOP - 8.0
_NUMBER, _NAME, _TAG = 26.0, 152.0, 62.0  # widths
_COLUMNS = {"MIN": 36.0, "PTS": 38.0, "FG": 52.0, "REB": 38.0, "AST": 36.0, "+/−": 42.0}
_HEADING, _CELL = Style(13, colour=MUTED), Style(15)


@dataclass(frozen=True)
class BoxScorePanel(FinalPanel):
    PLACE: ClassVar[Place] = Place(0.5, 0.5, 0.0, -48.0)  # between the control bar and a notice

    players: tuple[tuple[PlayerLine, ...], ...]  # home's, then away's

    def paint(self, scale: float) -> Canvas:
        figures_top = _TOP + (1 + max(map(len, self.players))) * _ROW + PADDING / 2
        canvas = self.headed(_WIDTH, figures_top + 3 * _FIGURES_ROW + PADDING, scale)
        width = _WIDTH / 2 - PADDING - _GAP / 2
        for team, lines in enumerate(self.players):
            _paint_players(canvas, Rect(PADDING + team * (width + _GAP), _TOP, width, _ROW), lines)
        self._paint_figures(canvas, figures_top)
        return canvas

    def _paint_figures(self, canvas: Canvas, top: float) -> None:
        for row, side in enumerate(self.sides, 1):
            band = Rect(PADDING, top + row * _FIGURES_ROW, _WIDTH - 2 * PADDING, _FIGURES_ROW - 2)
            tag, shirt = band._replace(width=_TAG), colour_of(side.shirt)
            name = Style(15, Weight.BOLD, ink_on(shirt))
            canvas.box(band, RAISED)
            canvas.box(tag, shirt)
            canvas.text(*tag.middle, name.fit(side.short_name, _TAG - _GAP), name, CENTRE)
        widths = [
            max(_HEADING.width_of(row[0]), *map(_CELL.width_of, row[1:])) for row in self.rows
        ]
        spare = (_WIDTH - 2 * PADDING - _TAG - sum(widths)) / len(widths)
        x = PADDING + _TAG
        for column, width in zip(self.rows, widths, strict=True):
            for row, text in enumerate(column):
                y = top + (row + 0.5) * _FIGURES_ROW - 1
                canvas.text(x + (width + spare) / 2, y, text, _CELL if row else _HEADING, CENTRE)
            x += width + spare


def _paint_players(canvas: Canvas, heading: Rect, lines: tuple[PlayerLine, ...]) -> None:
    _paint_cells(canvas, heading, list(_COLUMNS), _HEADING)
    for index, line in enumerate(lines):
        row = heading._replace(y=heading.y + (index + 1) * _ROW)
        if index % 2 == 0:
            canvas.box(row, RAISED)
        weight = Weight.BOLD if line.started else Weight.SEMIBOLD
        name, y = Style(_CELL.size, weight, WHITE if line.played else MUTED), row.middle[1]
        canvas.text(row.x + _NUMBER - 2, y, str(line.number), _CELL._replace(colour=MUTED), RIGHT)
        canvas.text(row.x + _NUMBER + 6, y, name.fit(line.name, _NAME), name, LEFT)
        _paint_cells(canvas, row, cells(line), _CELL if line.played else _HEADING)


def _paint_cells(canvas: Canvas, row: Rect, texts: list[str], style: Style) -> None:
    x = row.x + row.width - sum(_COLUMNS.values()) - 2 * _GAP
    for text, width in zip(texts, _COLUMNS.values(), strict=False):
        x += width
        canvas.text(x, row.middle[1], text, style, RIGHT)


def cells(line: PlayerLine) -> list[str]:
    if not line.played:
        return ["DNP"]
    swing = f"{line.plus_minus:+}".replace("-", "−") if line.plus_minus else "0"
    figures = (line.points, f"{line.fgm}/{line.fga}", line.oreb + line.dreb, line.assists, swing)
    return [str(round(line.minutes)), *map(str, figures)]
