"""The curves of the graph's arrows. Each bows if it must: away from others between the same two
maps, and round any map in its way. They are worked out all at once, as arrays."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tools.designer.model.graph.layout import NODE, Link

Points = NDArray[np.complex128]

LABEL = 1.22 + 0.36j  # the room for one
_LABEL_SHARES = np.array([0.5, 0.58, 0.42, 0.66, 0.34, 0.74, 0.26])
_MOST_NEIGHBOURS = 16  # in a thicket there is no clear spot to be found
_AROUND = [complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
_APART = 0.5  # between the middles of arrows that join the same maps
_DETOURS = np.array([0.0, 0.45, -0.45, 0.9, -0.9, 1.3, -1.3])  # in the order that they are liked
_CLEAR = 0.04  # between a map and an arrow's end
_CELL = 0.25
_LOOP = 0.45  # how far above its map an arrow to the same map goes


def curves(places: Points, links: Sequence[Link]) -> Points:
    """A row for each link: the start, control point and end of a quadratic curve."""
    if not links:
        return np.zeros((0, 3), complex)
    origins, destinations = np.array(links).T
    start, end = places[origins], places[destinations]
    sides = np.where(origins < destinations, 1j, -1j) * _direction(end - start)
    bows = _spread(links)[:, None] + _DETOURS
    tries = _bowed(start[:, None], end[:, None], sides[:, None] * bows)
    pairs = np.minimum(origins, destinations) * len(places) + np.maximum(origins, destinations)
    _, pair_of = np.unique(pairs, return_inverse=True)
    blocked = np.zeros(bows.shape)
    np.add.at(blocked, pair_of, _on_a_map(along(tries, np.linspace(0.2, 0.8, 9)), places).sum(-1))
    chosen = tries[np.arange(len(links)), blocked.argmin(1)[pair_of]]
    loops = origins == destinations
    height = 2j * (_LOOP + np.abs(bows[loops, :1])) * np.array([0, 1, 0])
    chosen[loops] = start[loops, None] - 0.5j * NODE.imag + np.array([-0.4, 0, 0.4]) - height
    return chosen


def along(arrows: Points, shares: NDArray[np.float64]) -> Points:
    """The points that far along each."""
    weights = np.array([(1 - shares) ** 2, 2 * shares * (1 - shares), shares**2])
    start, control, end = (arrows[..., at, None] for at in range(3))
    return np.asarray(start * weights[0] + control * weights[1] + end * weights[2])


def label_places(arrows: Points) -> Points:
    """On each arrow, as near its middle as the labels before it allow."""
    taken: dict[complex, list[complex]] = defaultdict(list)  # by the cells that they reach
    tries = along(arrows, _LABEL_SHARES)
    scaled = tries.real / LABEL.real + 1j * tries.imag / LABEL.imag  # so that a label is 1 by 1
    chosen = []
    for spots, cells in zip(scaled.tolist(), np.round(scaled).tolist(), strict=True):
        covered = [_covered(spots[0], taken.get(cells[0], ()))]
        while covered[-1] and (at := len(covered)) < len(spots):
            covered.append(_covered(spots[at], taken.get(cells[at], ())))
        chosen.append(at := covered.index(min(covered)))
        for step in _AROUND:
            taken[cells[at] + step].append(spots[at])
    return tries[np.arange(len(arrows)), np.array(chosen, int)]


def _covered(spot: complex, others: Sequence[complex]) -> float:
    """How much of a label there would be hidden by theirs."""
    gaps = (other - spot for other in others[:_MOST_NEIGHBOURS])
    return sum(max(1 - abs(gap.real), 0) * max(1 - abs(gap.imag), 0) for gap in gaps)


def _spread(links: Sequence[Link]) -> NDArray[np.float64]:
    between, bows = defaultdict(list), np.zeros(len(links))
    for index, link in enumerate(links):
        between[min(link), max(link)].append(index)
    for shared in between.values():
        if len(shared) > 1:
            bows[shared] = _APART * (np.arange(len(shared)) - (len(shared) - 1) / 2)
    return bows


def _bowed(start: Points, end: Points, bow: Points) -> Points:
    """From side to side where one map is well to the right of the other, as plays are read."""
    ahead = (end - start).real
    is_beside = np.abs(ahead) > 1.4 * NODE.real
    side = np.sign(ahead) * (NODE.real / 2 + _CLEAR)
    middle, rise = (start + end) / 2 + 2 * bow, 0.08 * (end - start).imag
    ends = [
        centre
        + np.where(
            is_beside,
            way * side + 1j * np.clip(way * rise + 0.6 * bow.imag, -0.5, 0.5),
            _to_the_edge(middle - centre),
        )
        for centre, way in ((start, 1), (end, -1))
    ]
    control = 2 * ((start + end) / 2 + bow) - (ends[0] + ends[1]) / 2
    return np.stack([ends[0], control, ends[1]], -1)


def _to_the_edge(toward: Points) -> Points:
    way, half = _direction(toward), NODE / 2 + _CLEAR * (1 + 1j)
    return way / np.maximum(np.abs(way.real) / half.real, np.abs(way.imag) / half.imag)


def _direction(vectors: Points) -> Points:
    lengths = np.abs(vectors)
    return np.divide(vectors, lengths, out=np.ones_like(vectors), where=lengths > 0)


def _on_a_map(points: Points, places: Points) -> NDArray[np.bool_]:
    across, down = (
        np.arange(-side / 2, (side + _CELL) / 2, _CELL) for side in (NODE.real, NODE.imag)
    )
    covered = places[:, None] + (across[:, None] + 1j * down).ravel()
    grid = np.zeros(1 << 18, bool)
    grid[_cell(covered)] = True
    return grid[_cell(points)]


def _cell(points: Points) -> NDArray[np.int64]:
    """A number for each, which cells that are very far apart may share."""
    x, y = (np.floor(part / _CELL).astype(np.int64) & 511 for part in (points.real, points.imag))
    return np.asarray(x << 9 | y)
