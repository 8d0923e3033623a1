"""Basketball's summary: a line for each player, the teams' totals and the course of the game."""

from dataclasses import dataclass

from game.overlays.canvas import CENTRE, LEFT, Canvas, Rect, Style
from game.overlays.panels.figures import Figure
from game.overlays.panels.graphs import LeadGraph
from game.overlays.panels.side_panel import SMALL
from game.overlays.panels.summary import PADDING, ROW, STRIPE, TOP, WIDTH, Summary, paint_players

COLUMNS = {
    "MIN": 28.0, "PTS": 31.0, "FG": 44.0, "3P": 38.0, "FT": 40.0, "REB": 31.0, "AST": 30.0,
    "PF": 23.0, "+/−": 33.0,
}  # fmt: skip
_TOTALS, _GAP, _TAG = 69.0, 8.0, 58.0
_PERIODS_WIDTH = 300.0
_TALLEST_TABLE = 16 * ROW
_CELL = Style(15)


@dataclass(frozen=True)
class BoxScorePanel(Summary):
    periods: tuple[Figure, ...]  # the points in each
    lead: LeadGraph

    def paint(self, scale: float) -> Canvas:
        rows = 1 + max(map(len, self.players))
        row, inner = min(ROW, _TALLEST_TABLE / rows), WIDTH - 2 * PADDING
        totals = Rect(PADDING, TOP + rows * row + _GAP / 2, inner, _TOTALS)
        course = Rect(PADDING, totals.bottom + _GAP / 2, _PERIODS_WIDTH, _TOTALS)
        canvas = self.headed(course.bottom + PADDING - 2, scale)
        width = (inner - _GAP) / 2
        for team, lines in enumerate(self.players):
            heading = Rect(PADDING + team * (width + _GAP), TOP, width, row)
            paint_players(canvas, heading, COLUMNS, lines)
        self._paint_table(canvas, totals, self.figures)
        self._paint_table(canvas, course, self.periods)
        left = course.right + 2 * _GAP
        self.lead.paint(canvas, Rect(left, course.y + 5, totals.right - left, self.lead.height))
        return canvas

    def _paint_table(self, canvas: Canvas, rect: Rect, figures: tuple[Figure, ...]) -> None:
        """A row of labels, and one for each team."""
        step = rect.height / 3
        for row, tag in enumerate(self.tags, 1):
            band = Rect(rect.x, rect.y + row * step, rect.width, step - 1)
            canvas.box(band, STRIPE, 4)
            tag.paint(canvas, band.x, band.middle[1], LEFT)
        widths = [max(SMALL.width_of(f.label), *map(_CELL.width_of, f[1:3])) for f in figures]
        spare = (rect.width - _TAG - sum(widths)) / len(widths)
        x = rect.x + _TAG
        for figure, width in zip(figures, widths, strict=True):
            for row, text in enumerate(figure[:3]):
                y = rect.y + (row + 0.5) * step + (-0.5 if row else 2)
                canvas.text(x + (width + spare) / 2, y, text, _CELL if row else SMALL, CENTRE)
            x += width + spare
