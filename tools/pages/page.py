"""A page that needs nothing beside it and runs no script, and the parts that it is laid out in."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sim_core.errors import InputError
from sim_core.files import atomic_write, check_writable
from tools.pages.markup import Markup, tag

Cells = Sequence[str]

_STYLE = Path(__file__).with_name("page.css")
# The browser holds the page to its promise.
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def check_page_path(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path}: the report is a web page. End the name in .html.")
    check_writable(path)


def save_page(page: str, path: Path) -> None:
    with atomic_write(path) as draft:
        draft.write_text(page, encoding="utf-8", errors="replace")


def document(title: str, style: Path, banner: Markup, content: Iterable[str], credit: str) -> str:
    """`style` is a sheet that adds to the common one."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("title", title),
        tag("style", *(Markup(sheet.read_text(encoding="utf-8")) for sheet in (_STYLE, style))),
    )
    body = tag("body", tag("header", banner), tag("main", *content, tag("footer", credit)))
    return f'<!doctype html>\n<html lang="en">\n{head}\n{body}\n</html>\n'


def headlines(cards: Iterable[tuple[str, str]]) -> Markup:
    """A few figures, each with the words for it."""
    boxes = (tag("div", tag("b", figure), words) for figure, words in cards)
    return tag("div", *boxes, kind="headlines")


def section(title: str, words: str, *content: str, kind: str = "") -> Markup:
    return tag("section", tag("h2", title), tag("p", words) if words else "", *content, kind=kind)


def table(head: Cells, rows: Iterable[Cells], foot: Iterable[Cells] = (), kind: str = "") -> Markup:
    """Each row's first cell is its heading. On a narrow screen it scrolls sideways."""
    top = tag("thead", tag("tr", *(tag("th", cell) for cell in head)))
    parts = tag("tbody", *map(_row, rows)), tag("tfoot", *map(_row, foot))
    return tag("div", tag("table", top, *parts, kind=kind), kind="scroll")


def _row(cells: Cells) -> Markup:
    return tag("tr", tag("th", cells[0]), *(tag("td", cell) for cell in cells[1:]))
