"""The charts of passes, and of where decisions came from."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from tools.learning.likeness.figures.style import COLOURS, FAINT, WIDTH, add_legend
from tools.learning.likeness.findings import TITLES, Findings, Who
from tools.learning.likeness.profiles import (
    LENGTH_EDGES,
    shares_of,
)

_DIRECTION_NAMES = (
    "Ahead", "Ahead left", "Left", "Back left", "Back", "Back right", "Right", "Ahead right",
)  # fmt: skip


def passes(findings: Findings) -> Figure:
    figure = Figure((WIDTH, 6.2))
    lengths, directions = figure.subplots(2)
    bands = [f"{low:g}–{high:g} m" for low, high in pairwise((0, *LENGTH_EDGES))]
    _bars(lengths, findings, "pass_length", [*bands, f"Over {LENGTH_EDGES[-1]:g} m"])
    _bars(directions, findings, "pass_direction", _DIRECTION_NAMES)
    lengths.set_title("Length")
    directions.set_title("Direction")
    add_legend(figure, lengths)
    return figure


def _bars(axes: Axes, findings: Findings, measure: str, names: Sequence[str]) -> None:
    shown = [who for who in Who if who in findings.profiles]
    width, middles = 0.8 / len(shown), np.arange(len(names))
    for place, who in enumerate(shown):
        shares = shares_of(getattr(findings.profiles[who], measure))
        at = middles + (place - (len(shown) - 1) / 2) * width
        axes.bar(at, shares, 0.9 * width, color=COLOURS[who], label=TITLES[who])
    axes.set_xticks(middles, names)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.margins(x=0.01)


def sources(findings: Findings) -> Figure:
    figure = Figure((WIDTH, 3.2))
    panels = figure.subplots(1, 2, sharey=True)
    for axes, split in zip(panels, ("level", "source"), strict=True):
        width = 0.8 / len(findings.found)
        for place, (who, found) in enumerate(findings.found.items()):
            shares = getattr(found, f"by_{split}") | {"built-in": 1 - found.from_graph}
            at = np.arange(len(shares)) + (place - (len(findings.found) - 1) / 2) * width
            bars = axes.bar(at, shares.values(), 0.9 * width, color=COLOURS[who], label=TITLES[who])
            axes.bar_label(bars, fmt="{:.0%}", fontsize=10, color=FAINT)
            axes.set_xticks(range(len(shares)), shares)
        axes.set_title(f"By {split}")
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.margins(y=0.12)
    add_legend(figure, panels[0])
    return figure
