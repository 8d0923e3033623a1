"""What both sports' summaries share: the title, the score, and the tables of players."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.overlays.canvas import CENTRE, LEFT, RIGHT, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.panels.blocks import with_initial
from game.overlays.panels.figures import Figure
from game.overlays.panels.occasion import Occasion
from game.overlays.panels.side_panel import SMALL, Tags
from game.overlays.theme import (
    DARK,
    GOLD,
    GREEN,
    MUTED,
    RAISED,
    RED,
    SOLID_PANEL,
    WHITE,
    YELLOW,
    Weight,
    colour_of,
    ink_on,
    mixed,
)
from sim_core.recording.events import Kind
from sim_core.recording.header import Header
from sim_core.recording.stream import stream_of

WIDTH, PADDING = 900.0, 14.0
_TITLE, _BANNER = 36.0, 54.0
TOP = _TITLE + _BANNER + 6  # of what is below the score
ROW = 19.0
STRIPE = mixed(SOLID_PANEL, RAISED, 0.6)
_NUMBER, _MARK = 22.0, 11.0  # widths


class Banner(NamedTuple):
    name: str
    shirt: str
    trim: str
    score: int | str


class PlayerRow(NamedTuple):
    number: int
    name: str
    started: bool
    cells: tuple[str, ...]  # none for one who has not played
    marks: tuple[str, ...] = ()  # of "goal", "yellow", "red", "on" and "off"


@dataclass(frozen=True)
class Summary:
    PLACE: ClassVar[Place] = Place(0.5, 0.5, 0.0, -10.0)

    title: str
    banners: tuple[Banner, ...]
    tags: Tags
    figures: tuple[Figure, ...]  # the teams'
    players: tuple[tuple[PlayerRow, ...], ...]  # home's, then away's

    def paint(self, scale: float) -> Canvas:
        raise NotImplementedError

    def headed(self, height: float, scale: float) -> Canvas:
        """The panel with only its title and the score."""
        canvas = Canvas(WIDTH, height, scale)
        canvas.backing(SOLID_PANEL, radius=10)
        canvas.text(WIDTH / 2, _TITLE / 2 + 1, self.title, Style(20, Weight.BOLD, GOLD), CENTRE)
        for banner, outer in zip(self.banners, (LEFT, RIGHT), strict=True):
            _paint_banner(canvas, banner, outer)
        return canvas


def banners(header: Header, home: int | str, away: int | str) -> tuple[Banner, ...]:
    sides = ((header.home, home), (header.away, away))
    return tuple(Banner(side.name, side.shirt, side.trim, score) for side, score in sides)


def standing(now: Occasion) -> Kind | None:
    """GAME_END, or PERIOD_END in a break, or None while a period is under way."""
    feed = stream_of(now.recording).subscribe(Kind.PERIOD_START, Kind.PERIOD_END, Kind.GAME_END)
    last = feed.latest(now.until)
    return None if last is None or last.kind == Kind.PERIOD_START else Kind(last.kind)


def so_far(now: Occasion) -> str:
    """A match that was saved part-way has no final score."""
    at_end = now.recording.finished and now.until >= now.recording.duration
    return "END OF THE RECORDING" if at_end else "SO FAR"


def as_tracked(now: Occasion, title: str) -> str:
    """What happened in a hole of the tracking is in no figure, not even the score."""
    return f"{title} · AS TRACKED" if now.header.origin else title


def paint_players(
    canvas: Canvas, heading: Rect, columns: Mapping[str, float], rows: tuple[PlayerRow, ...]
) -> None:
    """`columns` are the headings, with their widths."""
    _paint_cells(canvas, heading, columns, tuple(columns), SMALL)
    names = _names(rows, heading.width - sum(columns.values()) - _NUMBER - 8)
    for index, (player, name) in enumerate(zip(rows, names, strict=True)):
        row = heading._replace(y=heading.y + (index + 1) * heading.height)
        if index % 2 == 0:
            canvas.box(row, STRIPE, 3)
        style, x, y = _style_of(player), row.x + _NUMBER + 4, row.middle[1]
        canvas.text(row.x + _NUMBER - 3, y, str(player.number), SMALL, RIGHT)
        canvas.text(x, y, name, style)
        for place, mark in enumerate(player.marks):
            _paint_mark(canvas, x + style.width_of(name) + 8 + place * _MARK, y, mark)
        cells = player.cells or ("–",)
        _paint_cells(canvas, row, columns, cells, Style(14) if player.cells else SMALL)


def _style_of(player: PlayerRow) -> Style:
    weight = Weight.BOLD if player.started else Weight.SEMIBOLD
    return Style(14, weight, WHITE if player.cells else MUTED)


def _names(rows: tuple[PlayerRow, ...], room: float) -> list[str]:
    """If any of a team must go by his initial, all do."""
    fits = [(row.name, _style_of(row), room - _MARK * len(row.marks)) for row in rows]
    whole = all(style.width_of(name) <= own for name, style, own in fits)
    return [style.fit(name if whole else with_initial(name), own) for name, style, own in fits]


def _paint_cells(
    canvas: Canvas, row: Rect, columns: Mapping[str, float], texts: tuple[str, ...], style: Style
) -> None:
    x = row.right - sum(columns.values()) - 6
    for text, width in zip(texts, columns.values(), strict=False):
        x += width
        canvas.text(x, row.middle[1], text, style, RIGHT)


def _paint_mark(canvas: Canvas, x: float, y: float, mark: str) -> None:
    if mark == "goal":
        canvas.disc(x, y, 4.6, WHITE)
        canvas.disc(x, y, 1.9, DARK)
    elif mark in ("yellow", "red"):
        canvas.box(Rect(x - 3.5, y - 5, 7, 10), YELLOW if mark == "yellow" else RED, 1)
    else:
        down, colour = (-3.5, GREEN) if mark == "on" else (3.5, RED)
        canvas.polygon([(x - 4, y - down), (x + 4, y - down), (x, y + down)], colour)


def _paint_banner(canvas: Canvas, banner: Banner, outer: float) -> None:
    """The name goes towards the `outer` edge and the score towards the middle."""
    shirt, width = colour_of(banner.shirt), WIDTH / 2 - PADDING - 2
    rect = Rect(PADDING + outer * (width + 4), _TITLE, width, _BANNER)
    canvas.box(rect, mixed(shirt, WHITE, 0.25))  # an edge, for a shirt as dark as the panel
    canvas.box(rect.inset(1), shirt, 4)
    stripe = Rect(rect.x + 8 + outer * (width - 21), rect.y + 9, 5, _BANNER - 18)
    canvas.box(stripe, colour_of(banner.trim), 2)
    text, y, score = rect.inset(22), rect.middle[1], str(banner.score)
    digits = Style(44, Weight.BOLD, ink_on(shirt))
    canvas.text(text.x + (1 - outer) * text.width, y, score, digits, 1 - outer)
    room = text.width - digits.width_of(score) - 14
    name = digits._replace(size=27).shrunk(banner.name, room, 17)
    canvas.text(text.x + outer * text.width, y, name.fit(banner.name, room), name, outer)
