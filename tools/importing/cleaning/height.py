"""The ball's height, where the source has none."""

from dataclasses import replace

import numpy as np

from tools.importing.cleaning.grounds import ground_of
from tools.importing.tracking import Tracking


def with_height(tracking: Tracking) -> Tracking:
    ball = tracking.ball.copy()
    measured = bool(np.isfinite(ball[:, 2]).any())
    height = 1.0 if tracking.sport == "basketball" else ground_of(tracking).ball_radius
    ball[np.isfinite(ball[:, 0]) & np.isnan(ball[:, 2]), 2] = height
    return replace(tracking, ball=ball, measured_height=measured)
