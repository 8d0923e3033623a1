"""The report's charts. No user's words go into them: those stay in the page, as text."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import numpy as np
from font_source_sans_pro import font_files_ttf
from matplotlib import rc_context, rcParamsDefault
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, fontManager
from matplotlib.patches import Circle, Rectangle
from matplotlib.ticker import NullLocator, PercentFormatter

from sim_core.behaviour.lessons import DIRECTIONS, HALF_LENGTH, HALF_WIDTH
from sim_core.soccer.pitch import Pitch
from sim_core.statistics.seen import Numbers
from tools.learning.likeness.findings import TITLES, Findings, Play, Who
from tools.learning.likeness.intervals import Estimate
from tools.learning.likeness.outcomes import Outcomes
from tools.learning.likeness.profiles import (
    LENGTH_EDGES,
    ZONES,
    ZONES_ACROSS,
    ZONES_ALONG,
    distance_between,
    shares_of,
)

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
_DIRECTION_NAMES = (
    "Ahead", "Ahead left", "Left", "Back left", "Back", "Back right", "Right", "Ahead right",
)  # fmt: skip
_RADAR_RADIUS = 10.2  # m on the pitch
_RINGS = (0.5, 1.0)  # of that radius
_LONGEST_SPIKE = 1.2  # likewise: any longer would reach into the next radar
FEWEST_MOVES = 10  # in a zone, for its radar to be drawn
_STYLE: dict[Any, Any] = {
    "font.size": 12,
    "text.color": INK,
    "text.parse_math": False,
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
    "svg.hashsalt": "sideline",  # the same findings give the same page
}

Chart = Callable[[Findings], Figure]


def drawn(chart: Chart, findings: Findings, kind: str = "svg") -> bytes:
    picture = io.BytesIO()
    with _house_style():
        chart(findings).savefig(picture, format=kind, metadata={"Date": None})
    return picture.getvalue()


@contextmanager
def _house_style() -> Iterator[None]:
    """Whatever the user's own matplotlibrc says."""
    paths = [font_files_ttf[name] for name in ("SourceSansPro", "SourceSansProSemibold")]
    for path in set(paths) - {font.fname for font in fontManager.ttflist}:
        fontManager.addfont(path)
    family = FontProperties(fname=paths[0]).get_name()
    plain = {key: value for key, value in rcParamsDefault.items() if key != "backend"}
    with rc_context(plain | _STYLE | {"font.family": family}):
        yield


def passes(findings: Findings) -> Figure:
    figure = Figure((WIDTH, 6.2))
    lengths, directions = figure.subplots(2)
    bands = [f"{low:g}–{high:g} m" for low, high in pairwise((0, *LENGTH_EDGES))]
    _bars(lengths, findings, "pass_length", [*bands, f"Over {LENGTH_EDGES[-1]:g} m"])
    _bars(directions, findings, "pass_direction", _DIRECTION_NAMES)
    lengths.set_title("Length")
    directions.set_title("Direction")
    _legend(figure, lengths)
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


def _legend(figure: Figure, *sources: Axes) -> None:
    entries: dict[str, Any] = {}
    for axes in sources:
        handles, labels = axes.get_legend_handles_labels()
        entries |= dict(zip(labels, handles, strict=True))
    figure.legend(entries.values(), entries.keys(), loc="outside lower center", ncols=4)


def fingerprints(findings: Findings) -> Figure:
    likeness, truth = findings.likeness, findings.profiles[Who.HELD_OUT].fingerprint
    rows = -(-len(likeness) // 2)
    figure = Figure((WIDTH, 3.85 * rows))
    rim = _rim([findings.profiles[who].fingerprint for who in findings.profiles])
    for place, (who, measures) in enumerate(likeness.items(), 1):
        axes = figure.add_subplot(rows, 2, place)
        _pitch(axes, rim)
        _radars(axes, findings.profiles[who].fingerprint, rim, COLOURS[who])
        _radars(axes, truth, rim, None)
        cosine, variation = measures["fingerprint"]
        axes.set_title(TITLES[who])
        if np.isfinite(cosine):
            note = f"cosine {cosine:.3f}, distance {variation:.2f}"
            axes.set_title(note, loc="right", fontsize=11, fontweight="normal", color=FAINT)
    return figure


def _rim(prints: list[Numbers]) -> float:
    """The share at a radar's edge, in tenths. A sharp spike may pass it."""
    peaks = [shares_of(zone).max() for counts in prints for zone in counts]
    return max(np.ceil(10 * np.median(peaks)), 2) / 10


def _zone_middle(zone: int) -> tuple[float, float]:
    row, column = divmod(zone, ZONES_ALONG)
    along, across = (2 * column + 1) / ZONES_ALONG - 1, 1 - (2 * row + 1) / ZONES_ACROSS
    return along * HALF_LENGTH, across * HALF_WIDTH


def _pitch(axes: Axes, rim: float) -> None:
    chalk: dict[str, Any] = {"edgecolor": CHALK, "facecolor": "none"}
    corner = (-HALF_LENGTH, -HALF_WIDTH)
    axes.add_patch(Rectangle(corner, 2 * HALF_LENGTH, 2 * HALF_WIDTH, fc=TURF, ec=CHALK))
    axes.add_patch(Circle((0, 0), Pitch.circle_radius, **chalk))
    axes.plot((0, 0), (-HALF_WIDTH, HALF_WIDTH), color=CHALK, lw=1, zorder=1)
    for end in (-1, 1):
        corner, depth = (end * HALF_LENGTH, -Pitch.box_half_width), -end * Pitch.box_depth
        axes.add_patch(Rectangle(corner, depth, 2 * Pitch.box_half_width, **chalk))
    for zone in range(ZONES):
        for ring in _RINGS:
            radius = ring * _RADAR_RADIUS
            axes.add_patch(Circle(_zone_middle(zone), radius, fc="#ffffff70", ec=CHALK, lw=0.7))
    note = f"attacking →   rings at {rim * _RINGS[0]:.0%} and {rim:.0%}"
    axes.text(0, -HALF_WIDTH - 1, note, ha="center", va="top", fontsize=10, color=FAINT)
    axes.set(xlim=(-HALF_LENGTH - 1, HALF_LENGTH + 1), ylim=(-HALF_WIDTH - 5, HALF_WIDTH + 0.5))
    axes.set_aspect("equal")
    axes.set_axis_off()


def _radars(axes: Axes, counts: Numbers, rim: float, colour: str | None) -> None:
    """Filled, with each zone's share of the moves; or with no colour, as an outline."""
    angles = np.arange(DIRECTIONS) * 2 * np.pi / DIRECTIONS
    for zone, share in enumerate(shares_of(counts.sum(axis=1))):
        x, y = _zone_middle(zone)
        reach = np.minimum(shares_of(counts[zone]) / rim, _LONGEST_SPIKE) * _RADAR_RADIUS
        reach *= counts[zone].sum() >= FEWEST_MOVES
        xs, ys = x + reach * np.cos(angles), y + reach * np.sin(angles)
        if colour is None:
            axes.fill(xs, ys, fc="none", ec=INK, lw=1.1, zorder=3)
            continue
        axes.fill(xs, ys, fc=(colour, 0.55), ec=colour, lw=1, zorder=2)
        corner = x - HALF_LENGTH / ZONES_ALONG + 0.8, y + HALF_WIDTH / ZONES_ACROSS - 0.8
        axes.text(*corner, f"{share:.0%}", va="top", fontsize=9, color=FAINT)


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
    _legend(figure, panels[0])
    return figure


def outcome_curves(findings: Findings) -> Figure:
    figure = Figure((WIDTH, 3.7))
    panels, plays = figure.subplots(1, 3), _plays(findings)
    titles = "Goals an hour in play", "Passes intercepted an hour in play", "Possession"
    for axes, name, title in zip(panels, Outcomes._fields, titles, strict=True):
        _band(axes, getattr(findings.teacher_outcomes, name), INK, "Teacher")
        if findings.built_in is not None:
            built_in = getattr(findings.built_in.outcomes, name)
            _band(axes, built_in, COLOURS[Who.BUILT_IN], TITLES[Who.BUILT_IN])
        _curve(axes, findings, [getattr(play.outcomes, name) for play in plays], Who.PLAYED)
        axes.set_title(title)
    for axes in panels[:2]:
        axes.set_ylim(bottom=0)
    panels[-1].yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    _legend(figure, panels[0])
    return figure


def likeness_curves(findings: Findings) -> Figure:
    figure, plays = Figure((WIDTH, 3.9)), _plays(findings)
    panels = figure.subplots(1, 3 if plays else 2)
    bits, found = panels[-2:]
    if plays:
        _distances(panels[0], findings, plays)
    _curve(bits, findings, [point.bits for point in findings.curve], Who.CHOICES)
    _band(bits, findings.foresight.last_direction, FAINT, "His last direction alone")
    bits.axhline(0, color=COLOURS[Who.RANDOM], label=TITLES[Who.RANDOM])
    bits.set_title("Direction foreseen, bits a move")
    shares = [Estimate(point.from_graph, np.nan) for point in findings.curve]
    _curve(found, findings, shares, Who.CHOICES)
    found.set(title="Decisions from the graph", ylim=(0, 1.03))
    found.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    _legend(figure, *panels)
    return figure


def _distances(axes: Axes, findings: Findings, plays: list[Play]) -> None:
    _curve(axes, findings, [play.to_teacher for play in plays], Who.PLAYED, "Learned, to teacher")
    if to_rival := [play.to_rival for play in plays if play.to_rival is not None]:
        _curve(axes, findings, to_rival, Who.RIVAL, "Learned, to rival")
    if findings.built_in is not None:
        _band(axes, findings.built_in.to_teacher, COLOURS[Who.BUILT_IN], "Built-in AI, to teacher")
    floor = distance_between(findings.profiles[Who.HELD_OUT], findings.profiles[Who.TAUGHT])
    axes.axhline(floor, color=INK, ls=":", lw=1.4, label="Teacher, to itself")
    axes.set_title("Distance of simulated play")
    axes.set_ylim(bottom=0)


def _plays(findings: Findings) -> list[Play]:
    return [point.play for point in findings.curve if point.play is not None]


def _curve(
    axes: Axes, findings: Findings, estimates: list[Estimate], who: Who, label: str | None = None
) -> None:
    minutes, (values, margins) = [point.minutes for point in findings.curve], np.array(estimates).T
    style: dict[str, Any] = {"marker": "o", "lw": 2, "elinewidth": 1, "capsize": 3, "zorder": 3}
    axes.errorbar(minutes, values, margins, color=COLOURS[who], label=label or TITLES[who], **style)
    axes.set(xscale="log", xlabel="Minutes watched")
    axes.set_xticks(minutes, [f"{each:.0f}" if each >= 10 else f"{each:.2g}" for each in minutes])
    axes.xaxis.set_minor_locator(NullLocator())


def _band(axes: Axes, estimate: Estimate, colour: str, label: str) -> None:
    value, margin = estimate
    axes.axhline(value, color=colour, lw=1.4, ls="--", label=label)
    if np.isfinite(margin):
        axes.axhspan(value - margin, value + margin, color=colour, alpha=0.11, lw=0)
