"""The blocks of words and numbers that panels are built from."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.overlays.canvas import CENTRE, LEFT, RIGHT, Canvas, Rect, Style, one_line
from game.overlays.panels.figures import Figure
from game.overlays.panels.side_panel import SMALL, Tag, Tags
from game.overlays.theme import MUTED, RAISED, SMALLEST_TYPE, Colour, Weight

_BAR, _BAR_GAP = 4.0, 3.0
_LABEL = Style(15, colour=MUTED)


@dataclass(frozen=True)
class Teams:
    """Which side is whose."""

    height: ClassVar[float] = 22.0

    tags: Tags
    note: str = ""

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        for tag, edge in zip(self.tags, (LEFT, RIGHT), strict=True):
            tag.paint(canvas, rect.x + edge * rect.width, rect.middle[1], edge)
        canvas.text(*rect.middle, SMALL.fit(self.note, rect.width - 120), SMALL, CENTRE)


@dataclass(frozen=True)
class Bars:
    """A row for each measure, over a bar that the teams share."""

    tags: Tags
    figures: tuple[Figure, ...]
    row: float = 33.0
    type_size: float = 19.0

    @property
    def height(self) -> float:
        return len(self.figures) * self.row

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        style = Style(self.type_size, Weight.BOLD)
        label = _LABEL._replace(size=min(_LABEL.size, self.type_size - 1))
        for index, figure in enumerate(self.figures):
            bar = Rect(rect.x, rect.y + (index + 1) * self.row - _BAR - 2, rect.width, _BAR)
            y = bar.y - (self.row - _BAR) / 2 + 1
            canvas.text(rect.x, y, figure.home, style)
            canvas.text(rect.middle[0], y, figure.label, label, CENTRE)
            canvas.text(rect.right, y, figure.away, style, RIGHT)
            self._paint_bar(canvas, bar, *figure.sizes)

    def _paint_bar(self, canvas: Canvas, bar: Rect, home: float, away: float) -> None:
        if not home + away:
            canvas.box(bar, RAISED, 2)
            return
        room = bar.width - (_BAR_GAP if home and away else 0)
        for tag, size, edge in zip(self.tags, (home, away), (LEFT, RIGHT), strict=True):
            if width := room * size / (home + away):
                x = bar.x + edge * (bar.width - width)
                canvas.box(bar._replace(x=x, width=width), tag.colour, 2)


@dataclass(frozen=True)
class Tiles:
    """A row of large figures, each over its label."""

    height: ClassVar[float] = 46.0

    tiles: tuple[tuple[str, str], ...]  # the label and the figure

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        step = (rect.width + 4) / len(self.tiles)
        for index, (label, figure) in enumerate(self.tiles):
            tile = rect._replace(x=rect.x + index * step, width=step - 4)
            style = Style(22, Weight.BOLD).shrunk(figure, tile.width - 6, SMALLEST_TYPE)
            canvas.box(tile, RAISED)
            canvas.text(tile.middle[0], tile.y + 16, figure, style, CENTRE)
            canvas.text(tile.middle[0], tile.y + 35, SMALL.fit(label, tile.width), SMALL, CENTRE)


class Entry(NamedTuple):
    colour: Colour  # the team's
    name: str
    figure: str


@dataclass(frozen=True)
class Ranking:
    """Players, each with a figure."""

    ROW: ClassVar[float] = 21.0

    heading: str
    entries: tuple[Entry, ...]

    @property
    def height(self) -> float:
        return 17 + len(self.entries) * self.ROW

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.text(rect.x, rect.y + 8, self.heading, SMALL)
        plain, bold = Style(15), Style(16, Weight.BOLD)
        for index, (colour, name, figure) in enumerate(self.entries):
            y = rect.y + 17 + (index + 0.5) * self.ROW
            canvas.box(Rect(rect.x, y - 8, 4, 16), colour, 2)
            room = rect.width - bold.width_of(figure) - 22
            canvas.text(rect.x + 11, y, fitted_name(name, plain, room), plain)
            canvas.text(rect.right, y, figure, bold, RIGHT)


@dataclass(frozen=True)
class Note:
    height: ClassVar[float] = 14.0

    text: str
    aside: str = ""  # at the right

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        room = rect.width - (SMALL.width_of(self.aside) + 10 if self.aside else 0)
        canvas.text(rect.x, rect.middle[1], SMALL.fit(self.text, room), SMALL)
        canvas.text(rect.right, rect.middle[1], self.aside, SMALL, RIGHT)


@dataclass(frozen=True)
class Headline:
    """One fact about a team, writ large."""

    height: ClassVar[float] = 32.0

    tag: Tag
    text: str

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, RAISED)
        self.tag.paint(canvas, rect.x + 5, rect.middle[1], LEFT)
        canvas.text(rect.x + 68, rect.middle[1], self.text, Style(19, Weight.BOLD))


def fitted_name(name: str, style: Style, room: float) -> str:
    """Whole if it fits; or with the first name as an initial; or cut short."""
    return style.fit(name if style.width_of(name) <= room else with_initial(name), room)


def with_initial(name: str) -> str:
    first, *rest = one_line(name).split() or [""]
    return " ".join([f"{first[0]}.", *rest]) if rest else first
