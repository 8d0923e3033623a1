"""Laying a book out on pages, or one play on a picture."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from game.overlays.canvas import CENTRE, RIGHT, Rect, Style
from game.overlays.theme import Colour, Weight, colour_of, ink_on
from tools.designer.printing.book import Book, Section
from tools.designer.printing.diagrams import drawn, legend
from tools.designer.printing.sheet import GREY, INK, LEADING, Sheet, moved, wrapped
from tools.designer.printing.steps import Step

PAPERS = {"a4": (595.3, 841.9), "letter": (612.0, 792.0)}
MARGIN = 36.0
_GAP, _HEADING, _CAPTION, _FOOT = 11.0, 33.0, 17.0, 30.0
_SHAPE = 0.625  # a diagram's height over its width: three rows then fill a page
_TITLE, _NOTE = Style(17, Weight.BOLD, INK), Style(9, Weight.REGULAR, GREY)
_STEP, _LABEL = Style(9.5, Weight.BOLD, INK), Style(8, Weight.BOLD, INK)
_STORY, _LINKS = Style(8.3, Weight.REGULAR, INK), Style(8.3, Weight.REGULAR, GREY)
_CUE = Style(8.3, Weight.BOLD, (176, 58, 12, 255))
_KEY = Style(7.3, Weight.REGULAR, GREY)
_PALEST = 600  # the sum of a shirt's red, green and blue, above which it is lost on paper


@dataclass
class Leaf:
    """A page that is laid out, and is drawn only when it is wanted."""

    size: tuple[float, float]
    parts: list[Callable[[Sheet], None]] = field(default_factory=list)

    def sheet(self) -> Sheet:
        sheet = Sheet(*self.size)
        for part in self.parts:
            part(sheet)
        return sheet


class Grid(NamedTuple):
    columns: int
    width: float  # of a diagram
    height: float

    @classmethod
    def across(cls, room: float, columns: int) -> "Grid":
        width = (room - (columns - 1) * _GAP) / columns
        return cls(columns, width, width * _SHAPE)

    def rows(self, section: Section) -> Iterator[tuple[Sequence[Step], float]]:
        """Each with its height."""
        for first in range(0, len(section.steps), self.columns):
            steps = section.steps[first : first + self.columns]
            words = max(
                sum(s.size * LEADING * len(lines) for s, lines in _words(step, self.width))
                for step in steps
            )
            yield steps, _CAPTION + self.height + 3 + words + _GAP


def team_colour(book: Book) -> Colour:
    kit = colour_of(book.side.shirt), colour_of(book.side.trim)
    return next((colour for colour in kit if sum(colour[:3]) < _PALEST), INK)


def flowed(
    book: Book, sections: Sequence[Section], size: tuple[float, float], apart: bool
) -> tuple[list[Leaf], list[int]]:
    """The pages, and the one on which each section starts. `apart` starts each on its own."""
    leaves: list[Leaf] = []
    starts, y = [], math.inf
    room, bottom = size[0] - 2 * MARGIN, size[1] - MARGIN - _FOOT + _GAP
    for section in sections:
        columns = 1 if apart and len(section.steps) == 1 else 2
        grid = Grid.across(room, columns)
        for number, (steps, height) in enumerate(grid.rows(section)):
            is_first = number == 0
            if is_new := (apart and is_first) or y + is_first * _HEADING + height > bottom:
                leaves.append(Leaf(size))
                y = MARGIN
            if is_first:
                starts.append(len(leaves) - 1)
            if is_first or is_new:
                leaves[-1].parts.append(partial(_heading, book, section, y, not is_first))
                y += _HEADING
            leaves[-1].parts.append(partial(_row, book, section, steps, grid, y))
            y += height
    return leaves, starts


def picture(book: Book, section: Section) -> Leaf:
    """As large as its steps need."""
    count = len(section.steps)
    columns = min(count, 2 if count == 4 else 3 if count < 10 else 4)
    room = max(columns * 260.0, 460.0)
    grid, y = Grid.across(room, columns), MARGIN + _HEADING
    parts: list[Callable[[Sheet], None]] = [partial(_heading, book, section, MARGIN, False)]
    for steps, height in grid.rows(section):
        parts.append(partial(_row, book, section, steps, grid, y))
        y += height
    return Leaf((room + 2 * MARGIN, y + _FOOT + MARGIN), [*parts, partial(foot, book, "")])


def foot(book: Book, number: str, sheet: Sheet) -> None:
    """Every page has the legend, since pages are handed out singly."""
    top, room = sheet.height - MARGIN - _FOOT + 4, sheet.width - 2 * MARGIN
    signs = legend(book.sport, team_colour(book))
    sheet.rule(MARGIN, top, room)
    cell = min(room / len(signs), 64.0)
    for i, (meaning, marks) in enumerate(signs.items()):
        x = sheet.width / 2 + (i - (len(signs) - 1) / 2) * cell
        sheet.marks += [moved(mark, x - 17, top + 12) for mark in marks]
        sheet.text((x, top + 25), meaning, _KEY.shrunk(meaning, cell - 2, 6), CENTRE)
    names = "  ·  ".join(dict.fromkeys([book.side.name, book.strategy.name]))
    sheet.text((MARGIN, top + 41), _KEY.fit(names, room - 30), _KEY)
    sheet.text((MARGIN + room, top + 41), number, _LABEL, RIGHT)


def badge(sheet: Sheet, x: float, y: float, text: str, style: Style, fill: Colour) -> float:
    """`y` is its middle. Returns its right edge."""
    height = 1.45 * style.size
    rect = Rect(x, y - height / 2, max(style.width_of(text) + 0.8 * style.size, height), height)
    sheet.box(rect, fill)
    sheet.text(rect.middle, text, style._replace(colour=ink_on(fill)), CENTRE)
    return rect.right


def _heading(book: Book, section: Section, top: float, is_continued: bool, sheet: Sheet) -> None:
    x, y, right = MARGIN, top + 12, sheet.width - MARGIN
    colour = team_colour(book)
    if section.letter:
        x = badge(sheet, x, y, section.letter, _LABEL._replace(size=12), colour) + 7
    note = _NOTE.fit("Continued" if is_continued else section.note, 0.5 * (right - x))
    room = right - x - _NOTE.width_of(note) - 10
    style = _TITLE.shrunk(section.title, room, 11)
    sheet.text((x, y), style.fit(section.title, room), style)
    sheet.text((right, y + 2), note, _NOTE, RIGHT)
    sheet.rule(MARGIN, top + 25, right - MARGIN, colour, 1.2)


def _row(
    book: Book, section: Section, steps: Sequence[Step], grid: Grid, top: float, sheet: Sheet
) -> None:
    x = MARGIN
    for step in steps:
        y, left = top + 7, x
        if not step.is_set_up:
            left = badge(sheet, x, y, step.label, _LABEL, _CUE.colour if step.cue else INK) + 4
        style = _STEP.shrunk(step.title, x + grid.width - left, 8)
        sheet.text((left, y), style.fit(step.title, x + grid.width - left), style)
        rect = Rect(x, top + _CAPTION - 1, grid.width, grid.height)
        sheet.marks += drawn(step, section.steps, rect, book.sport, team_colour(book))
        y = rect.bottom + 3
        for style, lines in _words(step, grid.width):
            y = sheet.lines(x, y, lines, style)
        x += grid.width + _GAP


def _words(step: Step, width: float) -> list[tuple[Style, list[str]]]:
    parts = ((_CUE, step.cue and f"{step.cue}:"), (_STORY, step.story), (_LINKS, step.links))
    return [(style, wrapped(text, style, width, 8)) for style, text in parts]
