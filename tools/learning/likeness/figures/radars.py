"""The fingerprint, as a radar in each zone of the pitch."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle

from sim_core.behaviour.lessons import DIRECTIONS, HALF_LENGTH, HALF_WIDTH
from sim_core.soccer.pitch import Pitch
from sim_core.statistics.seen import Numbers
from tools.learning.likeness.figures.style import CHALK, COLOURS, FAINT, INK, TURF, WIDTH
from tools.learning.likeness.findings import TITLES, Findings, Who
from tools.learning.likeness.profiles import (
    ZONES,
    ZONES_ACROSS,
    ZONES_ALONG,
    shares_of,
)

_RADAR_RADIUS = 10.2  # m on the pitch
_RINGS = (0.5, 1.0)  # of that radius
_LONGEST_SPIKE = 1.2  # likewise: any longer would reach into the next radar
FEWEST_MOVES = 10  # in a zone, for its radar to be drawn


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
