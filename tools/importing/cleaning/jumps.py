"""Sightings that cannot be true, and steps that nobody could take."""

import numpy as np

from tools.importing.cleaning.arrays import lengths, spans
from tools.importing.cleaning.tracks import Track
from tools.importing.tracking import Flags

SLACK = 0.25  # m that a step or a spike may be out by, besides the noise
NOISES = 5.0  # standard deviations of the noise that are still noise
STEADY = 0.5  # of a spike's size: how far the paths before and after it may disagree
EASED_AT = 2.5  # m/s, the most that easing a jump adds to a player's speed, on average


def leaps(track: Track, top_speed: float, noise: float) -> Flags:
    """The steps, within a piece, that are too long for their time."""
    reach = top_speed * np.diff(track.time) + SLACK + NOISES * noise
    return track.joined & (lengths(np.diff(track.place, axis=0)) > reach)


def without_spikes(track: Track, noise: float) -> Track:
    """A spike is one sighting off a path that goes on as before; a bounce changes the path."""
    if len(track.time) < 5:
        return track
    least = SLACK + NOISES * noise
    place, time = track.place, track.time
    at = np.flatnonzero(lengths(place[2:-2] - (place[1:-3] + place[3:-1]) / 2) > least) + 2
    at = at[track.piece[at - 2] == track.piece[at + 2]]
    before, across, after = (
        (place[at + stop] - place[at + start]) / (time[at + stop] - time[at + start])[:, None]
        for start, stop in ((-2, -1), (-1, 1), (1, 2))
    )
    since = time[at] - time[at - 1]
    off = lengths(place[at] - place[at - 1] - across * since[:, None])
    unsteady = np.maximum(lengths(before - across), lengths(after - across)) * since
    spikes = np.zeros(len(time), bool)
    spikes[at] = (off > least) & (unsteady < STEADY * off)
    return track.without(spikes)


def without_excursions(track: Track, top_speed: float, noise: float, longest_s: float) -> Track:
    """An excursion leaps away and soon leaps back, as when the tracker follows somebody else."""
    steps = np.flatnonzero(leaps(track, top_speed, noise))
    jumps = track.place[steps + 1] - track.place[steps]
    astray, resumed = np.zeros(len(track.time), bool), 0
    for index, away in enumerate(steps.tolist()):
        if away < resumed:
            continue
        stop = np.searchsorted(steps, np.searchsorted(track.time, track.time[away] + longest_s))
        sums = lengths(np.cumsum(jumps[index:stop], axis=0))
        undone = np.flatnonzero(sums < STEADY * np.maximum.accumulate(sums))
        if len(undone) and track.piece[away] == track.piece[steps[index + undone[0]]]:
            resumed = steps[index + undone[0]] + 1
            astray[away + 1 : resumed] = True
    return track.without(astray)


def eased(track: Track, steps: Flags) -> Track:
    """With the jumps at those steps spread over the time around them."""
    if not steps.any():
        return track
    place = track.place.copy()
    for piece in spans(track.piece):
        time, part = track.time[piece], place[piece]
        for step in np.flatnonzero(steps[piece.start : piece.stop - 1]):
            jump = track.place[piece][step + 1] - track.place[piece][step]
            middle, half = time[step : step + 2].mean(), lengths(jump) / EASED_AT / 2
            near = slice(*np.searchsorted(time, [middle - half, middle + half]))
            made = (1 + np.sin((time[near] - middle) / half * np.pi / 2)) / 2
            part[near] += (made - (time[near] > middle))[:, None] * jump
    return track._replace(place=place)
