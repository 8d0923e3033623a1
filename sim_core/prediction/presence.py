"""Presence density maps, and how alike two of them are.

A map has three channels: home, away and the ball. Each is a sum of Gaussians, one on each member,
sampled at the centres of a grid's cells. It does not say who is who.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.basketball.court import court_for
from sim_core.recording.header import Header
from sim_core.soccer.pitch import pitch_for

CHANNELS, BALL = 3, 2  # HOME and AWAY are the other two
PERFECT = 1 - float(np.exp(-CHANNELS))  # the likeness of a map to itself
COLUMNS, ROWS = 32, 21

Floats = NDArray[np.float32]

_SIGMAS = {"ifab": 4.0, "five": 1.6, "nba": 1.2, "fiba": 1.2}  # m: a little more than a cell
_FARTHEST = 5.0  # sigmas. The tail is cut there, as numbers near zero are very slow to multiply.
_FLAT = 1e-6  # a channel that varies less than this is empty, and correlates with nothing


class Grid(NamedTuple):
    half_length: float  # m
    half_width: float
    columns: int  # along the field
    rows: int
    sigma: float  # m

    @property
    def corner(self) -> Floats:
        return np.array([self.half_length, self.half_width], np.float32)


def grid_for(header: Header) -> Grid:
    if header.sport == "soccer":
        pitch = pitch_for(header.rules, header.lines)
        half_length, half_width = pitch.half_length, pitch.half_width
    else:
        court = court_for(header.rules)
        half_length, half_width = court.half_length, court.half_width
    return Grid(float(half_length), float(half_width), COLUMNS, ROWS, _SIGMAS[header.rules])


def presence(grid: Grid, places: Floats) -> Floats:
    """From (..., members, 2) in metres to (..., rows, columns). NaN stands for nobody, and whoever
    is off the field counts as on its edge."""
    along = _bells(places[..., 0], grid.half_length, grid.columns, grid.sigma)
    across = _bells(places[..., 1], grid.half_width, grid.rows, grid.sigma)
    return across.swapaxes(-1, -2) @ along


def mean_presence(grid: Grid, places: Floats, weights: Floats) -> Floats:
    """The weighted sum of the maps of (situations, channels, members, 2), without making each."""
    channels = []
    for members in places.swapaxes(0, 1):
        situation, member = np.nonzero(np.isfinite(members[..., 0]))
        x, y = members[situation, member].T
        across = _bells(y, grid.half_width, grid.rows, grid.sigma) * weights[situation, None]
        channels.append(across.T @ _bells(x, grid.half_length, grid.columns, grid.sigma))
    return np.stack(channels)


def standardised(maps: Floats) -> Floats:
    """From (..., rows, columns) to (..., cells), such that a dot product is a correlation."""
    cells = maps.reshape(*maps.shape[:-2], maps.shape[-2] * maps.shape[-1])
    centred = cells - cells.mean(axis=-1, keepdims=True)
    size = np.sqrt(np.vecdot(centred, centred))[..., None]
    centred *= (size > _FLAT) / np.maximum(size, _FLAT)
    return centred


def likeness(first: Floats, second: Floats) -> Floats:
    """The paper's metric, from 0 to PERFECT, pair by pair. Both are `standardised`."""
    return likeness_from(fits(first, second).sum(axis=-1))


def fits(first: Floats, second: Floats) -> Floats:
    """Each channel's part in the metric, from 0 to 1: its correlation, if positive, squared."""
    squares: Floats = np.maximum(np.vecdot(first, second), 0) ** 2
    return squares


def agreements(first: Floats, second: Floats) -> Floats:
    """The metric's exponent, from 0 to 3, for each of `first` with each of `second`. Both are
    (maps, channels, cells), `standardised`."""
    total = np.zeros((len(first), len(second)), np.float32)
    for channel in range(CHANNELS):
        correlations = first[:, channel] @ second[:, channel].T
        total += np.square(np.maximum(correlations, 0, out=correlations), out=correlations)
    return total


def likeness_from(agreement: Floats) -> Floats:
    return 1 - np.exp(-agreement)


def _bells(at: Floats, half_span: float, cells: int, sigma: float) -> Floats:
    centres = ((np.arange(cells) + 0.5) * 2 / cells - 1).astype(np.float32) * half_span
    sigmas = np.abs(np.clip(at, -half_span, half_span)[..., None] - centres) / sigma
    return np.exp(-0.5 * np.fmin(sigmas, _FARTHEST) ** 2) * (sigmas < _FARTHEST)
