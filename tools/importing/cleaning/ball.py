"""The ball on the new clock, with its kicks and bounces kept sharp."""

from itertools import pairwise

import numpy as np

from tools.importing.cleaning import jumps
from tools.importing.cleaning.arcs import dropped
from tools.importing.cleaning.curves import cornered
from tools.importing.cleaning.grounds import Ground, ground_of
from tools.importing.cleaning.smoothing import noise_of, straightened
from tools.importing.cleaning.timeline import Timeline
from tools.importing.cleaning.tracks import Track, resampled, track_of
from tools.importing.tracking import Places, Tracking, Wholes

CLEAN = 0.015  # m of noise; below it, no smoothing
LONGEST_GAP_S = 1.0
LONGEST_EXCURSION_S = 0.5
FEWEST_SIGHTINGS = 3  # between two jumps; fewer are the tracker's own glide to a new ball
ALONG = 5.0  # m/s², by which a ball's velocity changes between touches
UPWARD = 10.0
HIGH = 1.5  # m; no ball comes down from here so soon
VANISHING_FRAMES, FALLING_FRAMES = 3, 125
OFF_GRASS = 0.5  # of its speed
SQUASHED = 0.8  # of its radius; a lower centre is a ball on the ground, measured at its foot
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
        height = resampled(heights, timeline, cornered)[0][:, 0]
        _let_fall(height, pieces, ground.ball_radius)
        ball[:, 2] = np.where(height < SQUASHED * ground.ball_radius, ground.ball_radius, height)
        ball[pieces < 0] = np.nan
    return ball, noise


def _has_height(heights: Places, ground: Ground) -> bool:
    """A column of zeros stands for none."""
    return bool((heights > ground.ball_radius / 2).any())


def _let_fall(height: Places, pieces: Wholes, radius: float) -> None:
    """In place. Some trackers write z = 0 from the moment that a ball flies out of play."""
    seen = np.flatnonzero(np.isfinite(height))
    vanishes = (height[seen[:-1]] > HIGH) & (height[seen[1:]] < radius / 2)
    for frame in seen[:-1][vanishes & (np.diff(seen) <= VANISHING_FRAMES)]:
        falling = height[frame : frame + FALLING_FRAMES]
        same = pieces[frame : frame + FALLING_FRAMES] == pieces[frame]
        fall = dropped(len(falling), height[frame], 0.0, radius, rebound=OFF_GRASS)
        falling[same] = np.fmax(falling, fall)[same]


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
