"""The learning curves."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

from tools.estimates import Estimate
from tools.learning.likeness.figures.style import COLOURS, FAINT, INK, WIDTH, add_legend
from tools.learning.likeness.findings import TITLES, Findings, Play, Who
from tools.learning.likeness.outcomes import Outcomes
from tools.learning.likeness.profiles import (
    distance_between,
)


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
    add_legend(figure, panels[0])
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
    add_legend(figure, *panels)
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
