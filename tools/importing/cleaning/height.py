"""The ball's height, where the source has none."""

from dataclasses import replace

import numpy as np

from tools.importing.cleaning import court_heights, pitch_heights
from tools.importing.cleaning.grounds import ground_of
from tools.importing.tracking import Tracking

FADES_S = 0.4  # from a measured height to an inferred one


def with_height(tracking: Tracking) -> Tracking:
    known = np.isfinite(tracking.ball[:, 2])
    wanted = np.isfinite(tracking.ball[:, 0]) & ~known
    if not wanted.any():
        return replace(tracking, measured_height=bool(known.any()))
    sport = court_heights if tracking.sport == "basketball" else pitch_heights
    heights, time = sport.heights_of(tracking), tracking.time
    if known.any():
        error = np.interp(time, time[known], (tracking.ball[:, 2] - heights)[known])
        since = time - np.maximum.accumulate(np.where(known, time, -np.inf))
        until = np.minimum.accumulate(np.where(known, time, np.inf)[::-1])[::-1] - time
        heights += error * np.exp(-((np.minimum(since, until) / FADES_S) ** 2))
    ball = tracking.ball.copy()
    ball[wanted, 2] = np.maximum(heights[wanted], ground_of(tracking).ball_radius)
    return replace(tracking, ball=ball, measured_height=bool(known.sum() > wanted.sum()))
