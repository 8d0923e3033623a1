"""Figures with their intervals, and the spread of margins, as small charts."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tools.lab.findings import Figure
from tools.lab.report.colours import painted
from tools.lab.report.layout import note
from tools.pages.markup import Markup, joined, percent, tag
from tools.scoresheet.layout import UNKNOWN

_MOST_BINS = 10  # either side of zero
_MOST_LABELS = 4  # likewise
_ROOM = 1.1  # a scale is this much longer than its figures need


class Scale(NamedTuple):
    low: float
    high: float
    par: float  # where a line is drawn, to judge the figures by

    def share(self, value: float) -> float:
        return min(max((value - self.low) / (self.high - self.low), 0.0), 1.0)


def reach_of(figures: Iterable[Figure]) -> float:
    """From zero, to take them all in."""
    ends = (abs(end) for figure in figures for end in figure.interval or (figure.value,))
    return _ROOM * max(ends, default=0.0) or 1.0


def about_zero(figures: Iterable[Figure]) -> Scale:
    reach = reach_of(figures)
    return Scale(-reach, reach, 0.0)


def whisker(figure: Figure, scale: Scale) -> Markup:
    """A dot for the figure, on a bar for its interval. What is off the scale stops at its end."""
    low, high = map(scale.share, figure.interval or (figure.value, figure.value))
    return tag(
        "span",
        tag("span", kind="par", style=f"left:{percent(scale.share(scale.par))}"),
        tag("span", kind="span", style=f"left:{percent(low)};width:{percent(high - low)}"),
        tag("span", kind="dot", style=f"left:{percent(scale.share(figure.value))}"),
        kind="whisker",
    )


def ends_of(figure: Figure, form: str) -> str:
    if figure.interval is None:
        return "no interval"
    return " to ".join(format(end, form) for end in figure.interval)


def told(figure: Figure, form: str) -> Markup:
    """With its interval in smaller type."""
    return joined(tag("b", format(figure.value, form)), " ", tag("small", ends_of(figure, form)))


def rate(count: int, total: int) -> str:
    return f"{count / total:.0%}" if total else UNKNOWN


def histogram(margins: Mapping[int, int], first: str, second: str) -> Markup:
    """`first` is the colour of the margins above zero. No bin mixes wins, draws and losses."""
    width = max(math.ceil(max(map(abs, margins), default=0) / _MOST_BINS), 1)
    bins = Counter[int]()
    for margin, count in margins.items():
        bins[math.ceil(abs(margin) / width) * (1 if margin > 0 else -1)] += count
    last, tallest = max([1, *map(abs, bins)]), max([1, *bins.values()])
    every = math.ceil(last / _MOST_LABELS)
    columns = []
    for place in range(-last, last + 1):
        count, span = bins[place], _span(place, width)
        bar = tag("span", tag("b", str(count or "")), style=f"height:{percent(count / tallest)}")
        label = tag("small", "" if place % every else f"{place * width:+}" if place else "0")
        colour = painted(first if place > 0 else second) if place else ""
        columns.append(tag("div", bar, label, style=colour, title=f"{span}: {count}"))
    key = note(f"A column is {width} wide, and is labelled by its outer end.")
    return joined(tag("div", *columns, kind="histogram"), key if width > 1 else "")


def _span(place: int, width: int) -> str:
    far = place * width
    near = far - (width - 1) * (1 if place > 0 else -1)
    return "Level" if not place else f"{far:+}" if width == 1 else f"{near:+} to {far:+}"
