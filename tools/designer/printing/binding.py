"""The pages of what is to be printed: a cover with the contents, and then the plays."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.overlays.canvas import RIGHT, Rect, Style
from game.overlays.theme import Weight
from sim_core.errors import InputError
from tools.designer.printing.book import Book, Section
from tools.designer.printing.pages import (
    MARGIN,
    PAPERS,
    Leaf,
    badge,
    flowed,
    foot,
    picture,
    team_colour,
)
from tools.designer.printing.sheet import GREY, INK, LEADING, Sheet, wrapped

_NAME, _TEAM = Style(38, Weight.BOLD, INK), Style(17, Weight.REGULAR, GREY)
_HEADING, _ENTRY = Style(9, Weight.BOLD, GREY), Style(11.5, Weight.BOLD, INK)
_DETAIL, _PLAYER = Style(8.8, Weight.REGULAR, GREY), Style(10, Weight.REGULAR, INK)
_UNDER_THE_TITLE, _SIDE, _INDENT = 205.0, 150.0, 28.0
_LAST_LINE = 84.0  # from the bottom of the page


class Job(NamedTuple):
    play: str | None = None  # None: the whole book
    as_picture: bool = False
    paper: str = "a4"
    page_per_play: bool = False


def leaves_of(book: Book, job: Job) -> list[Leaf]:
    if job.paper not in PAPERS:
        raise InputError(f"There is no paper called {job.paper!r}. Use {' or '.join(PAPERS)}.")
    size = PAPERS[job.paper]
    if job.play is not None:
        if job.as_picture:
            return [picture(book, book.play(job.play))]
        leaves, _ = flowed(book, [book.play(job.play)], size, apart=True)
    elif job.as_picture:
        raise InputError(f"A picture shows one play. Name it with --play.\n{book.listing()}")
    else:
        sections = (job.page_per_play and book.whole_plays) or book.series
        body, starts = flowed(book, sections, size, job.page_per_play)
        before = len(_front(book, sections, starts, size))
        leaves = _front(book, sections, [before + start + 1 for start in starts], size) + body
    for number, leaf in enumerate(leaves, 1):
        leaf.parts.append(partial(foot, book, str(number) if len(leaves) > 1 else ""))
    return leaves


def _front(
    book: Book, sections: Sequence[Section], numbers: Sequence[int], size: tuple[float, float]
) -> list[Leaf]:
    leaves, y = [Leaf(size, [partial(_cover, book)])], _UNDER_THE_TITLE + 22
    width = size[0] - 2 * MARGIN - _SIDE - 24
    for section, number in zip(sections, numbers, strict=True):
        titles = dict.fromkeys(step.title for step in section.steps if not step.is_set_up)
        lines = (
            wrapped(" · ".join(titles), _DETAIL, width - _INDENT - 20, 6) if section.letter else []
        )
        height = 19 + len(lines) * _DETAIL.size * LEADING + 7 * bool(lines)
        if y + height > size[1] - _LAST_LINE:
            leaves.append(Leaf(size))
            y = MARGIN
        rect = Rect(MARGIN, y, width, height)
        leaves[-1].parts.append(partial(_entry, book, section, lines, number, rect))
        y += height
    return leaves


def _cover(book: Book, sheet: Sheet) -> None:
    room, colour = sheet.width - 2 * MARGIN, team_colour(book)
    sheet.box(Rect(MARGIN, MARGIN, room, 14), colour)
    sheet.text((MARGIN, 88), f"{book.sport.name.upper()} PLAYBOOK", _HEADING._replace(size=11))
    style = _NAME.shrunk(book.strategy.name, room, 18)
    sheet.text((MARGIN, 124), style.fit(book.strategy.name, room), style)
    if book.side.name != book.strategy.name:
        sheet.text((MARGIN, 160), _TEAM.fit(book.side.name, room), _TEAM)
    x = sheet.width - MARGIN - _SIDE
    for left, width, title in ((MARGIN, room - _SIDE - 24, "CONTENTS"), (x, _SIDE, "WHO IS WHO")):
        sheet.text((left, _UNDER_THE_TITLE), title, _HEADING)
        sheet.rule(left, _UNDER_THE_TITLE + 9, width, colour, 1.2)
    for role, player in enumerate(book.players, 1):
        y = _UNDER_THE_TITLE + 10 + 19 * role
        sheet.text((x + 12, y), str(role), _ENTRY._replace(size=10), RIGHT)
        style = _PLAYER.shrunk(player.name, _SIDE - 44, 8)
        sheet.text((x + 20, y), style.fit(player.name, _SIDE - 44), style)
        sheet.text((x + _SIDE, y), f"#{player.number}", _DETAIL, RIGHT)
    note = "A number in a diagram is a role, not a shirt."
    sheet.lines(x, y + 14, wrapped(note, _DETAIL, _SIDE, 2), _DETAIL)


def _entry(
    book: Book, section: Section, lines: list[str], number: int, rect: Rect, sheet: Sheet
) -> None:
    x, y = rect.x + _INDENT * bool(section.letter), rect.y + 7
    if section.letter:
        badge(sheet, rect.x, y, section.letter, _ENTRY._replace(size=10), team_colour(book))
    title = _ENTRY.fit(section.title, rect.right - x - 30)
    sheet.text((x, y), title, _ENTRY)
    after = x + _ENTRY.width_of(title) + 8
    if (room := rect.right - after - 24) > 40:
        sheet.text((after, y + 0.9), _DETAIL.fit(section.note, room), _DETAIL)
    sheet.text((rect.right, y), str(number), _ENTRY, RIGHT)
    sheet.lines(x, y + 8, lines, _DETAIL)
