"""Sheets as PDF, PNG or SVG. matplotlib is slow to load, so import this only to print."""

import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from font_source_sans_pro import font_files_ttf
from matplotlib.artist import Artist
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, get_font
from matplotlib.patches import Polygon
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox, Transform, TransformedBbox

from game.overlays.canvas import CENTRE, LEFT, RIGHT
from game.overlays.theme import Colour, Weight
from sim_core.files import atomic_write
from tools.designer.printing.pages import Leaf
from tools.designer.printing.sheet import Line, Mark, Shape, Sheet, Window, Words
from tools.plotting import own_style

_POINTS = 72.0  # to an inch
_DPI, _MOST_PIXELS = 216.0, 40e6
_HALF_CAPITAL = 0.33  # of the type's size
_ALIGNMENTS: dict[float, Literal["left", "center", "right"]] = {
    LEFT: "left",
    CENTRE: "center",
    RIGHT: "right",
}
_SETTINGS: dict[str, Any] = {
    "pdf.fonttype": 42,  # the words can be searched and copied
    "text.hinting": "none",
    "path.snap": False,
}
_TALLEST = 2**16 - 1  # pixels: matplotlib's limit


def write(leaves: Sequence[Leaf], path: Path, title: str) -> str:
    """By the suffix. Returns the letters that the type lacks, which are printed as boxes."""
    letters: set[str] = set()

    def figures() -> Iterator[Figure]:
        for sheet in (leaf.sheet() for leaf in leaves):
            letters.update(*(mark.text for mark in sheet.marks if isinstance(mark, Words)))
            yield _figure(sheet)

    with atomic_write(path) as draft, own_style(_SETTINGS), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        _save(figures(), draft, title)
    font = get_font(font_files_ttf[Weight.REGULAR])
    return "".join(sorted(letter for letter in letters if not font.get_char_index(ord(letter))))


def _save(figures: Iterator[Figure], path: Path, title: str) -> None:
    kind = path.suffix.lower().removeprefix(".")
    if kind == "pdf":
        about = {"Title": title, "Creator": "Sideline", "CreationDate": None}
        book = io.BytesIO()  # on a full disk, PdfPages hides the error behind one of its own
        with PdfPages(book, metadata=about) as pdf:
            for figure in figures:
                pdf.savefig(figure)
        path.write_bytes(book.getbuffer())
        return
    figure = next(figures)
    dpi = min(_DPI, (_MOST_PIXELS / figure.get_size_inches().prod()) ** 0.5)
    dpi = min(dpi, _TALLEST // figure.get_figheight())
    about = {"Title": title, "Date": None} if kind == "svg" else {"Title": title}
    figure.savefig(path, format=kind, dpi=dpi, metadata=about)


def _figure(sheet: Sheet) -> Figure:
    figure = Figure((sheet.width / _POINTS, sheet.height / _POINTS))
    to_page = Affine2D().scale(1 / sheet.width, -1 / sheet.height).translate(0, 1)
    transform = to_page + figure.transFigure
    for order, artist in enumerate(_artists(sheet.marks, transform)):
        artist.set(transform=transform, zorder=order)
        figure.add_artist(artist)
    return figure


def _artists(marks: Iterable[Mark], transform: Transform) -> Iterator[Artist]:
    for _, group in groupby(marks, type):
        alike = list(group)
        if lines := [mark for mark in alike if isinstance(mark, Line)]:
            yield _lines(lines)
        for mark in alike:
            if isinstance(mark, Shape):
                yield Polygon(mark.points, facecolor=_shares(mark.colour), linewidth=0)
            elif isinstance(mark, Words):
                yield _text(mark)
            elif isinstance(mark, Window):
                edge = TransformedBbox(Bbox.from_bounds(*mark.rect), transform)
                for artist in _artists(mark.marks, transform):
                    artist.set_clip_box(edge)
                    yield artist


def _lines(lines: Sequence[Line]) -> Artist:
    return LineCollection(
        [line.points for line in lines],
        colors=[_shares(line.colour) for line in lines],
        linewidths=[line.width for line in lines],
        capstyle="round",
        joinstyle="round",
    )


def _text(words: Words) -> Artist:
    (x, y), style = words.at, words.style
    return Text(
        x,
        y + _HALF_CAPITAL * style.size,
        words.text,
        color=_shares(style.colour),
        fontproperties=_font(style.weight, style.size),
        horizontalalignment=_ALIGNMENTS[words.align],
        verticalalignment="baseline",
    )


@cache
def _font(weight: Weight, size: float) -> FontProperties:
    return FontProperties(fname=font_files_ttf[weight], size=size)


def _shares(colour: Colour) -> tuple[float, float, float, float]:
    red, green, blue, alpha = (part / 255 for part in colour)
    return red, green, blue, alpha
