"""What all the charts share."""

import io
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from font_source_sans_pro import font_files_ttf
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, fontManager

from tools.learning.likeness.findings import Findings, Who
from tools.plotting import own_style

INK, FAINT, RULE, TURF, CHALK = "#1c2430", "#66707e", "#e2e6eb", "#eef4ec", "#c3d3bf"
COLOURS = {  # after Okabe and Ito, so that they differ for the colour-blind too
    Who.HELD_OUT: INK,
    Who.TAUGHT: "#7b8594",
    Who.CHOICES: "#0072b2",
    Who.PLAYED: "#009e73",
    Who.BUILT_IN: "#e69f00",
    Who.RIVAL: "#cc79a7",
    Who.RANDOM: "#c2b8a3",
}
WIDTH = 11.0  # inches
_STYLE: dict[str, Any] = {
    "font.size": 12,
    "text.color": INK,
    "axes.titlesize": 13,
    "axes.titleweight": "semibold",
    "axes.titlelocation": "left",
    "axes.labelcolor": FAINT,
    "axes.edgecolor": RULE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": RULE,
    "xtick.color": RULE,
    "xtick.labelcolor": FAINT,
    "ytick.labelcolor": FAINT,
    "ytick.left": False,
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
}
Chart = Callable[[Findings], Figure]


def drawn(chart: Chart, findings: Findings, kind: str = "svg") -> bytes:
    picture = io.BytesIO()
    with _house_style():
        chart(findings).savefig(picture, format=kind, metadata={"Date": None})
    return picture.getvalue()


def _house_style() -> AbstractContextManager[None]:
    paths = [font_files_ttf[name] for name in ("SourceSansPro", "SourceSansProSemibold")]
    for path in set(paths) - {font.fname for font in fontManager.ttflist}:
        fontManager.addfont(path)
    family = FontProperties(fname=paths[0]).get_name()
    return own_style(_STYLE | {"font.family": family})


def add_legend(figure: Figure, *sources: Axes) -> None:
    entries: dict[str, Any] = {}
    for axes in sources:
        handles, labels = axes.get_legend_handles_labels()
        entries |= dict(zip(labels, handles, strict=True))
    figure.legend(entries.values(), entries.keys(), loc="outside lower center", ncols=4)
