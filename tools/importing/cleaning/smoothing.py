"""How noisy a track is, and two ways to quieten it."""

import numpy as np
from scipy.linalg import solveh_banded
from scipy.ndimage import gaussian_filter1d

from sim_core.recording.frames import FRAME_RATE
from tools.importing.cleaning.arrays import Reals, lengths, spans
from tools.importing.cleaning.tracks import Track
from tools.importing.tracking import Places, Wholes

FEWEST, SAMPLES = 25, 20_000  # of a track, for its noise
_MEDIAN_THIRD_DIFFERENCE = 0.6745 * 20**0.5  # of white noise with a standard deviation of 1
SWAY = 0.7  # m/s², the acceleration whose flattening is weighed against the noise that remains
KERNEL_WIDTHS = 3.0  # standard deviations on each side
HUMAN, SELDOM = 10.0, 0.01  # m/s², and the share of the time for which a player may exceed it
WIDER, WIDEST_S = 1.15, 0.25
ROUNDS = 12


def wobbles(track: Track, step: float) -> Reals:
    """Third differences, scaled so that their median is the noise: real motion has almost none."""
    at = np.arange(0, len(track.time) - 3, max(len(track.time) // SAMPLES, 1))
    even = abs(track.time[at + 3] - track.time[at] - 3 * step) < step / 2
    at = at[even & (track.piece[at] == track.piece[at + 3])]
    first, second, third, fourth = (track.place[at + later] for later in range(4))
    moving = (second != third).any(axis=1)  # a tracker that holds its last value shows no noise
    moving |= moving.sum() < FEWEST  # a still ball and its one jump
    return abs(fourth - first - 3 * (third - second))[moving].ravel() / _MEDIAN_THIRD_DIFFERENCE


def noise_of(tracks: list[Track], step: float) -> float:
    """The standard deviation on each axis, in metres."""
    found = np.concatenate([wobbles(track, step) for track in tracks])
    return float(np.median(found)) if len(found) else 0.0


def width_for(noise: float, step: float) -> float:
    """The Gaussian's standard deviation, in seconds, that leaves the least squared error."""
    return float((noise**2 * max(step, 1 / FRAME_RATE) / (2 * np.pi**0.5 * SWAY**2)) ** 0.2)


def widened(width_s: float, places: Places) -> float:
    """Until nobody in `places` accelerates harder than people can.

    The error of broadcast tracking drifts from frame to frame, so `noise_of` sees only part of it.
    """
    while width_s < WIDEST_S:
        path = gaussian_filter1d(places, width_s * FRAME_RATE, axis=0, truncate=KERNEL_WIDTHS)
        jolts = lengths(np.diff(path, 2, axis=0)) * FRAME_RATE**2
        if np.count_nonzero(jolts > HUMAN) <= SELDOM * np.isfinite(jolts).sum():
            break
        width_s *= WIDER
    return width_s


def smoothed(places: Places, pieces: Wholes, width_s: float) -> Places:
    """Khaustov's equations 4.3 and 4.4, with a kernel that sums to 1.

    Each piece is carried on past its ends by a half turn, so that a runner does not slow there.
    """
    width, places = width_s * FRAME_RATE, places.copy()
    reach = int(KERNEL_WIDTHS * width) + 1
    for piece in spans(pieces):
        if pieces[piece.start] >= 0 and piece.stop - piece.start > 2:
            padded = np.pad(places[piece], ((reach, reach), (0, 0)), "reflect", reflect_type="odd")
            places[piece] = gaussian_filter1d(padded, width, axis=0, radius=reach)[reach:-reach]
    return places


def straightened(track: Track, noise: float, acceleration: float) -> Track:
    """The ball's likeliest path if its velocity changes gently, by about `acceleration`, but
    now and then by any amount: least squares, weighted anew until only the kicks are corners.
    """
    if len(track.time) < 3:
        return track
    taken = np.diff(track.time)
    first, last = 1 / taken[:-1], 1 / taken[1:]
    stencil = (first, -first - last, last)  # gives the change of velocity at a sighting
    inner = track.joined[1:] & track.joined[:-1]
    gentle = acceleration * (taken[1:] + taken[:-1]) / 2
    changes: Reals = noise * first  # the first round smooths lightly everywhere
    for _ in range(ROUNDS):
        weights = inner * noise**2 / (gentle**2 + changes**2)
        place = solveh_banded(_bands(stencil, weights), track.place, lower=True, check_finite=False)
        changes = lengths(np.diff(np.diff(place, axis=0) / taken[:, None], axis=0))
    return track._replace(place=place)


def _bands(stencil: tuple[Reals, Reals, Reals], weights: Reals) -> Reals:
    """The lower diagonals of I + DᵀWD, where the rows of D are the stencil's."""
    count = len(weights)
    bands = np.zeros((3, count + 2))
    bands[0] = 1
    for column in range(3):
        for row in range(column, 3):
            bands[row - column, column : column + count] += weights * stencil[row] * stencil[column]
    return bands
