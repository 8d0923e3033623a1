"""When the ball is in play, for a source that does not say."""

import numpy as np

from sim_core.soccer.pitch import Pitch
from tools.importing.tracking import Flags, Tracking


def inferred_live(tracking: Tracking, pitch: Pitch) -> Flags:
    ball = np.abs(tracking.ball)
    return ~((ball[:, 0] > pitch.half_length + 0.3) | (ball[:, 1] > pitch.half_width + 0.3))
