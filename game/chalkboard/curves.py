"""The shapes that the notation is made of. Places are complex, as in `diagram`."""

import math

import numpy as np
from numpy.typing import NDArray

from game.chalkboard.diagram import Places

Lengths = NDArray[np.float64]

_MOST_POINTS = 1200  # in one line, however far it runs
_BARB = complex(math.cos(0.58), math.sin(0.58))  # how far an arrow's barbs are turned from it
_TINY = 1e-9


def unit(vectors: Places) -> Places:
    return vectors / np.maximum(np.abs(vectors), _TINY)


def heading(vector: complex) -> complex:
    """As a unit vector; +x if it has no length."""
    return vector / abs(vector) if abs(vector) > _TINY else 1.0


def distances(line: Places) -> Lengths:
    """Along the line, to each of its points."""
    return np.concatenate([[0.0], np.cumsum(np.abs(line[1:] - line[:-1]))])


def spaced(start: float, stop: float, spacing: float) -> Lengths:
    return np.linspace(
        start, stop, min(max(math.ceil((stop - start) / spacing), 1), _MOST_POINTS) + 1
    )


def softened(values: NDArray, reach: int) -> NDArray:
    """Each of some evenly spaced values, blended with those up to `reach` away. The ends stay."""
    reach = min(reach, len(values) - 1)
    before, after = 2 * values[0] - values[reach:0:-1], 2 * values[-1] - values[-2::-1][:reach]
    weights = reach + 1.0 - np.abs(np.arange(-reach, reach + 1))
    return np.convolve(np.concatenate([before, values, after]), weights / weights.sum(), "valid")


def bends(*series: NDArray) -> NDArray[np.bool_]:
    """Of some evenly spaced values, those that a straight line through the rest would miss."""
    bent = np.any([np.abs(np.diff(values, 2)) > _TINY for values in series], axis=0)
    return np.concatenate([[True], bent, [True]])


def waved(line: Places, heights: Lengths, wavelength: float) -> Places:
    return line + 1j * unit(np.gradient(line)) * heights * np.sin(
        math.tau * distances(line) / wavelength
    )


def bowed(start: complex, end: complex, bow: float) -> Places:
    """An arc that stands `bow` of its length to the left of the straight way."""
    shares = np.linspace(0.0, 1.0, 25 if bow else 2)
    return start + (end - start) * (shares + 4j * bow * shares * (1.0 - shares))


def clear_of(lines: list[Places], place: complex, room: float) -> complex:
    """A spot by `place` that is `room` from the lines, or as nearly so as is worth the move."""
    ways = np.exp(1j * np.linspace(0.0, math.tau, 12, endpoint=False))
    moves = room * np.outer([0.0, 0.5, 1.0, 1.5], ways).reshape(-1)
    starts = np.concatenate([[], *(line[:-1] for line in lines)])
    spans = np.concatenate([[], *(np.diff(line) for line in lines)])
    offsets = (place + moves)[:, None] - starts
    shares = np.clip((offsets * spans.conj()).real / (np.abs(spans) ** 2 + _TINY), 0.0, 1.0)
    gaps = np.abs(offsets - shares * spans).min(axis=1, initial=room)
    return place + moves[np.argmax(gaps - 0.2 * np.abs(moves))]


def arrowhead(tip: complex, way: complex, size: float) -> Places:
    return tip - size * way * np.array([_BARB, 0.0, _BARB.conjugate()])


def bar(middle: complex, way: complex, length: float) -> Places:
    """Across `way`."""
    return middle + 0.5j * length * way * np.array([-1.0, 1.0])


def ellipse(centre: complex, half_width: float, half_height: float, facing: float) -> Places:
    """Anticlockwise, with its first point again as its last."""
    angles = np.linspace(0.0, math.tau, 49)
    outline = half_width * np.cos(angles) + 1j * half_height * np.sin(angles)
    outline[-1] = outline[0]
    return centre + outline * complex(math.cos(facing), math.sin(facing))
