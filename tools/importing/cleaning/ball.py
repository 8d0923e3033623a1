"""The ball on the new clock, with its kicks and bounces kept sharp."""

from itertools import pairwise

import numpy as np

from tools.importing.cleaning import jumps
from tools.importing.cleaning.curves import cornered
from tools.importing.cleaning.grounds import Ground, ground_of
from tools.importing.cleaning.smoothing import noise_of, straightened
from tools.importing.cleaning.timeline import Timeline
from tools.importing.cleaning.tracks import Track, resampled, track_of
from tools.importing.tracking import Places, Tracking

CLEAN = 0.015  # m of noise; below it, no smoothing
LONGEST_GAP_S = 1.0
LONGEST_EXCURSION_S = 0.5
FEWEST_SIGHTINGS = 3  # between two jumps; fewer are the tracker's own glide to a new ball
ALONG = 5.0  # m/s², by which a ball's velocity changes between touches
UPWARD = 10.0
UNDERGROUND = -5.0  # m; some sources write a lost ball as z = -10


def ball_on(timeline: Timeline, source: Tracking, smooth: bool) -> tuple[Places, float]:
    """Its places in the new frames, with z NaN where unknown, and the noise that the source had."""
    ground = ground_of(source)
    measured = np.where(source.ball[:, 2:] < UNDERGROUND, np.float32(np.nan), source.ball)
    plan = track_of(measured[:, :2], source.time, timeline)
    plan, noise = _mended(plan, timeline, ground, ALONG if smooth else None)
    ball = np.full((len(timeline.time), 3), np.nan, np.float32)
    ball[:, :2], pieces = resampled(plan, timeline, cornered)
    if _has_height(measured[plan.frame, 2], ground):
        heights = plan._replace(place=measured[plan.frame, 2:])
        heights = heights.without(np.isnan(heights.place[:, 0]))
        heights, _ = _mended(heights, timeline, ground, UPWARD if smooth else None)
        ball[:, 2:] = np.maximum(resampled(heights, timeline, cornered)[0], ground.ball_radius)
        ball[pieces < 0] = np.nan
    return ball, noise


def _has_height(heights: Places, ground: Ground) -> bool:
    """A column of zeros stands for none."""
    return bool((heights > ground.ball_radius / 2).any())


def _mended(
    track: Track, timeline: Timeline, ground: Ground, acceleration: float | None
) -> tuple[Track, float]:
    noise = noise_of([track], timeline.step)
    if len(track.time) < 2:
        return track, noise
    track = jumps.without_spikes(track, noise)
    track = jumps.without_excursions(track, ground.top_ball_speed, noise, LONGEST_EXCURSION_S)
    track = track.broken_at(np.diff(track.time) > max(LONGEST_GAP_S, 2 * timeline.step))
    leaps = jumps.leaps(track, ground.top_ball_speed, noise)
    track = track.broken_at(leaps)
    glides, steps = np.zeros(len(track.time), bool), np.flatnonzero(leaps)
    for start, stop in pairwise(steps):
        glides[start + 1 : stop + 1] = stop - start < FEWEST_SIGHTINGS
    track = track.without(glides)
    if acceleration and noise > CLEAN:
        track = straightened(track, noise, acceleration)
    return track, noise
