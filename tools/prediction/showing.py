"""A prediction report as a table, and as a plot of score against look-ahead."""

import warnings
from pathlib import Path

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from sim_core.errors import InputError
from sim_core.files import atomic_write, check_writable
from sim_core.prediction.presence import PERFECT
from tools.prediction.report import METHODS, Report

_SUFFIXES = (".png", ".svg", ".pdf")
_PENS = {  # a colour for each family, dashed with the corrector
    "still": ("#777777", "-"),
    "kinematic": ("#d55e00", "-"),
    "plain": ("#009e73", "-"),
    "plain_corrected": ("#009e73", "--"),
    "blended": ("#56b4e9", "-"),
    "blended_corrected": ("#003f7f", "--"),
    "momentum": ("#cc79a7", "-"),
}
_HEADINGS = ("Still", "Kinematic", "Plain", "+ corr.", "Blended", "+ corr.", "Momentum")
_INCHES, _DPI = (8.0, 5.0), 150


def table_of(report: Report) -> Group:
    table = Table(box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1))
    for heading in ("Ahead", *_HEADINGS):
        table.add_column(heading, justify="right")
    for column, seconds in enumerate(report.ahead):
        table.add_row(f"{seconds:g} s", *(f"{report.scores[each][column]:.3f}" for each in METHODS))
    notes = [f"A perfect forecast scores {PERFECT:.3f}. + corr. is with the online corrector."]
    for method in ("plain", "blended"):
        lead = report.overtakes(method, "kinematic")
        verdict = "does not overtake" if lead is None else "is ahead of"
        since = "" if lead is None else f" from {lead:g} s"
        notes.append(f"The {method} predictor {verdict} kinematic extrapolation{since}.")
    return Group(Text(report.title, style="bold"), Text(report.terms), table, *map(Text, notes))


def check_plot_path(path: Path) -> None:
    if path.suffix.lower() not in _SUFFIXES:
        raise InputError(f"{path}: a plot is a {', '.join(_SUFFIXES)}. Give it one of those ends.")
    check_writable(path)


def plot(report: Report, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=_INCHES, layout="constrained")
    axes = figure.subplots()
    axes.axhline(PERFECT, color="black", linewidth=0.8, linestyle=":", label="A perfect forecast")
    for method, label in METHODS.items():
        colour, dash = _PENS[method]
        axes.plot(report.ahead, report.scores[method], f"{dash}o", color=colour, label=label, ms=3)
    axes.set(xlabel="Look-ahead (s)", ylabel="Likeness to what happened", xlim=0, ylim=(0, 1))
    figure.suptitle(report.title, fontweight="bold", parse_math=False)
    axes.set_title(report.terms, fontsize="small")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.legend(loc="lower left", frameon=False, fontsize="small")
    with atomic_write(path) as draft, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a name in a script that the font lacks
        figure.savefig(draft, dpi=_DPI)
