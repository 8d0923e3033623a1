"""The final score and the box score."""

from dataclasses import dataclass
from typing import ClassVar

from game.overlays import wording
from game.overlays.canvas import CENTRE, LEFT, RIGHT, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import GOLD, MUTED, RAISED, SOLID_PANEL, Weight, colour_of, ink_on
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Side
from sim_core.recording.recording import Recording
from sim_core.statistics import box_score
from sim_core.statistics.basketball import Line, player_line

_WIDTH, _PADDING, _BANNER, _ROW = 760.0, 14.0, 72.0, 29.0
_TITLE = 46.0
_FIGURE, _FIGURE_WIDTH = Style(19), 270.0


@dataclass(frozen=True)
class FinalPanel:
    PLACE: ClassVar[Place] = Place(0.5, 0.5, 0.0, -28.0)

    title: str
    sides: tuple[Side, Side]
    points: tuple[int, int]
    rows: tuple[tuple[str, str, str], ...]  # the measure, then home's figure and away's

    def paint(self, scale: float) -> Canvas:
        top = _TITLE + _BANNER + _PADDING
        canvas = Canvas(_WIDTH, top + len(self.rows) * _ROW + _PADDING, scale)
        canvas.box(canvas.bounds, SOLID_PANEL, radius=10)
        canvas.text(_WIDTH / 2, _TITLE / 2 + 1, self.title, Style(21, Weight.BOLD, GOLD), CENTRE)
        for side, points, outer in zip(self.sides, self.points, (LEFT, RIGHT), strict=True):
            _paint_banner(canvas, side, points, outer)
        for index, (measure, home, away) in enumerate(self.rows):
            row = Rect(_PADDING, top + index * _ROW, _WIDTH - 2 * _PADDING, _ROW)
            if index % 2 == 0:
                canvas.box(row, RAISED)
            x, y = row.middle
            canvas.text(x, y, measure, Style(17, colour=MUTED), CENTRE)
            canvas.text(x - 220, y, _FIGURE.fit(home, _FIGURE_WIDTH), _FIGURE, CENTRE)
            canvas.text(x + 220, y, _FIGURE.fit(away, _FIGURE_WIDTH), _FIGURE, CENTRE)
        return canvas


def final_panel(recording: Recording) -> FinalPanel:
    header, score = recording.header, box_score(recording)
    home, away = (
        _figures(line) | {"Top scorer": _top_scorer(recording, team)}
        for team, line in ((HOME, score.home), (AWAY, score.away))
    )
    return FinalPanel(
        _title(recording),
        (header.home, header.away),
        (score.home.points, score.away.points),
        tuple((measure, home[measure], away[measure]) for measure in home),
    )


def _title(recording: Recording) -> str:
    """A match that was saved part-way has no final score."""
    last = recording.frames(recording.frame_count - 1).match[0]
    period = wording.period_name(last["period"], recording.header.periods).upper()
    if not (recording.events["kind"] == Kind.GAME_END).any():
        return f"END OF THE RECORDING · {period} {wording.game_clock(last['game_clock'])}"
    return "FINAL" if last["period"] <= recording.header.periods else f"FINAL · {period}"


def _figures(team: Line) -> dict[str, str]:
    return {
        "Field goals": _made(team.fgm, team.fga),
        "Three-pointers": _made(team.fg3m, team.fg3a),
        "Free throws": _made(team.ftm, team.fta),
        "Rebounds": str(team.oreb + team.dreb),
        "Offensive rebounds": str(team.oreb),
        "Assists": str(team.assists),
        "Steals": str(team.steals),
        "Blocks": str(team.blocks),
        "Turnovers": str(team.turnovers),
        "Fouls": str(team.fouls),
    }


def _top_scorer(recording: Recording, team: int) -> str:
    scorers = [
        (player_line(recording, body).points, person.name)
        for body, person in enumerate(recording.header.cast)
        if person.team == team
    ]
    points, name = max(scorers, default=(0, ""))
    return f"{points} · {name}" if points else "–"


def _made(made: int, attempts: int) -> str:
    return f"{made}/{attempts} ({made / attempts:.0%})" if attempts else "0/0"


def _paint_banner(canvas: Canvas, side: Side, points: int, outer: float) -> None:
    """The name goes towards the `outer` edge and the points towards the middle."""
    shirt, width = colour_of(side.shirt), _WIDTH / 2 - _PADDING - 2
    banner = Rect(_PADDING + outer * (width + 4), _TITLE, width, _BANNER)
    canvas.box(banner, shirt)
    text, y = banner.inset(18), banner.middle[1]
    digits = Style(56, Weight.BOLD, ink_on(shirt))
    canvas.text(text.x + (1 - outer) * text.width, y, str(points), digits, 1 - outer)

    room = text.width - digits.width_of(str(points)) - 14
    name = digits._replace(size=28)
    if name.width_of(side.name) > room:
        name = name._replace(size=max(name.size * (room - 1) / name.width_of(side.name), 17))
    canvas.text(text.x + outer * text.width, y, name.fit(side.name, room), name, outer)
