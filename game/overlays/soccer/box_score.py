"""Soccer's summary: the scorers, the teams' figures between their players, and possession."""

from dataclasses import dataclass

from game.overlays.canvas import LEFT, RIGHT, Canvas, Rect, Style
from game.overlays.panels.blocks import Bars
from game.overlays.panels.graphs import PossessionGraph
from game.overlays.panels.side_panel import SMALL
from game.overlays.panels.summary import PADDING, ROW, TOP, WIDTH, Summary, paint_players

COLUMNS = {"MIN": 28.0, "PASS": 48.0, "SH": 24.0, "TK": 24.0}
_TEAM_SHEET, _GAP = 298.0, 16.0
_SCORERS, _SCORER_ROWS = Style(15), 2
_BODY = 17 * ROW  # a heading and a full squad


@dataclass(frozen=True)
class MatchPanel(Summary):
    scorers: tuple[tuple[str, ...], ...]  # home's and away's, each with his minutes
    possession: PossessionGraph

    def paint(self, scale: float) -> Canvas:
        scorers = [_listed(each, WIDTH / 2 - 2 * PADDING) for each in self.scorers]
        top = TOP + ROW * max(map(len, scorers)) + 4
        graph = Rect(PADDING, top + _BODY + 24, WIDTH - 2 * PADDING, self.possession.height)
        canvas = self.headed(graph.bottom + PADDING - 4, scale)
        row = min(ROW, _BODY / (1 + max(map(len, self.players))))
        for edge, lines, players in zip((LEFT, RIGHT), scorers, self.players, strict=True):
            for index, line in enumerate(lines):
                x = PADDING + 4 + edge * (graph.width - 8)
                canvas.text(x, TOP + (index + 0.5) * ROW, line, _SCORERS, edge)
            heading = Rect(PADDING + edge * (graph.width - _TEAM_SHEET), top, _TEAM_SHEET, row)
            paint_players(canvas, heading, COLUMNS, players)
        middle = Rect(PADDING + _TEAM_SHEET + _GAP, top, 0, _BODY)
        bars = Bars(self.tags, self.figures, _BODY / len(self.figures), type_size=15)
        bars.paint(canvas, middle._replace(width=WIDTH - 2 * middle.x))
        canvas.text(graph.x, graph.y - 11, "Possession through the match", SMALL)
        self.possession.paint(canvas, graph)
        return canvas


def _listed(scorers: tuple[str, ...], room: float) -> list[str]:
    """On as few lines as will do. The last counts those for whom there is no room."""
    lines: list[list[str]] = []
    for scorer in scorers:
        if not lines or _SCORERS.width_of(" · ".join([*lines[-1], scorer])) > room:
            lines.append([])
        lines[-1].append(scorer)
    shown = [_SCORERS.fit(" · ".join(line), room) for line in lines[:_SCORER_ROWS]]
    if others := sum(map(len, lines[_SCORER_ROWS:])):
        *kept, _ = lines[_SCORER_ROWS - 1]
        shown[-1] = _SCORERS.fit(" · ".join([*kept, f"and {others + 1} others"]), room)
    return shown
