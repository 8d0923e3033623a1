"""Where a body is between two sightings: players curve, and the ball turns corners."""

import numpy as np

from tools.importing.cleaning.arrays import Reals, lengths
from tools.importing.cleaning.tracks import Track
from tools.importing.tracking import Floats, Wholes

CORNER = 30.0  # m/s²; three times gravity, which no ball feels unless it hits something
MISFIT = 0.25  # of the change in velocity: how far two lines may be from meeting in a corner


def rounded(track: Track, steps: Wholes, shares: Floats) -> Reals:
    """A cubic that keeps the velocity unbroken, also into and out of a gap."""
    taken = np.diff(track.time).astype(np.float32)[:, None]
    chord = np.diff(track.place, axis=0) / taken
    weight = track.joined[:, None] / taken  # the shorter step says more about a sighting
    weights = np.pad(weight, ((1, 1), (0, 0)))
    weighted = np.pad(chord * weight, ((1, 1), (0, 0)))
    slope = (weighted[1:] + weighted[:-1]) / np.maximum(weights[1:] + weights[:-1], 1e-9)
    gone = shares.astype(np.float32)[:, None]
    left, mean = 1 - gone, chord.take(steps, axis=0)
    bend = left * (slope.take(steps, axis=0) - mean) - gone * (slope.take(steps + 1, axis=0) - mean)
    return track.place.take(steps, axis=0) + gone * taken[steps] * (mean + left * bend)


def cornered(track: Track, steps: Wholes, shares: Floats) -> Reals:
    """Where the ball's lines before and after a step meet within it, it follows them.

    Otherwise it bends as the gentler of its neighbours does, so that no kick spreads.
    """
    taken, velocity = np.diff(track.time), track.velocity
    inner = np.pad(track.joined, 1)
    before = np.where(inner[steps], steps - 1, steps)
    after = np.where(inner[steps + 2], steps + 1, steps)
    arriving, mean, leaving = velocity[before], velocity[steps], velocity[after]
    length, gone = taken[steps, None], shares[:, None]
    first = 2 * (mean - arriving) / (taken[before, None] + length)
    second = 2 * (leaving - mean) / (taken[after, None] + length)
    gentler = np.where(abs(first) < abs(second), first, second) * (first * second > 0)
    bent = gone * mean - gentler * length * gone * (1 - gone) / 2

    turn = arriving - leaving
    size = np.maximum(lengths(turn), 1e-9)
    corner = (np.sum((mean - leaving) * turn, axis=1) / size**2)[:, None]
    misfit = mean - leaving - corner * turn
    sharp = (size > CORNER * taken[before]) & (lengths(misfit) < MISFIT * size)
    sharp &= (corner[:, 0] > 0) & (corner[:, 0] < 1)
    turned = gone * (leaving + misfit) + np.minimum(gone, corner) * turn
    return track.place[steps] + length * np.where(sharp[:, None], turned, bent)
