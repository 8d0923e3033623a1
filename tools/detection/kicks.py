"""Silveira's kicks (eq. 6.5): the moments at which the ball gains speed or changes direction."""

import math
from typing import NamedTuple

import numpy as np
from scipy.ndimage import maximum_filter1d

from sim_core.recording.frames import FRAME_RATE
from tools.detection.estimator import Estimator
from tools.importing.tracking import Floats, Tracking, Wholes

LEAST_TURN = math.radians(15)
LEAST_GAIN = 1.15  # a factor on its speed
_LEAST_JOLT = 1.0  # m/s
_JITTERS = 5.0  # a jolt must be this many times the ball's usual one
_EXACT = 0.15  # m/s: a ball whose usual jolt is less is read from one frame to the next
_STEADY_SPAN = 4  # frames over which any other is read


class Kicks(NamedTuple):
    frame: Wholes  # the nearest
    before: Floats  # (kicks, 2) m/s along the ground
    after: Floats
    span: int  # the frames over which each velocity was taken

    @property
    def time(self) -> Floats:
        return self.frame / FRAME_RATE


def kicks_of(
    tracking: Tracking, estimator: Estimator, angle: float = LEAST_TURN, factor: float = LEAST_GAIN
) -> Kicks:
    """As printed, the equation holds in every frame of real tracking. So the change must stand
    out from the ball's jitter, and be the greatest in its neighbourhood."""
    span = span_for(tracking, estimator)
    before, after = _velocities(tracking, estimator, span)
    jolt = np.nan_to_num(np.hypot(*(after - before).T))
    least = max(_LEAST_JOLT, _JITTERS * _usual(jolt))
    frame = np.flatnonzero((jolt > least) & (jolt == maximum_filter1d(jolt, 2 * span + 1)))
    frame = frame[np.diff(frame, prepend=-span - 1) > span]
    speed_before, speed_after = np.hypot(*before[frame].T), np.hypot(*after[frame].T)
    along = (before[frame] * after[frame]).sum(axis=1)
    turned = along < math.cos(angle) * speed_before * speed_after
    frame = frame[turned | (speed_after > factor * speed_before)]
    return Kicks(frame, before[frame], after[frame], span)


def span_for(tracking: Tracking, estimator: Estimator) -> int:
    """Over how many frames this ball's velocity can be trusted."""
    before, after = _velocities(tracking, estimator, 1)
    exact = _usual(np.nan_to_num(np.hypot(*(after - before).T))) < _EXACT
    return 1 if exact and tracking.measured_rate >= FRAME_RATE else _STEADY_SPAN


def _velocities(tracking: Tracking, estimator: Estimator, span: int) -> tuple[Floats, Floats]:
    """With which the ball reaches each frame, and leaves it; NaN across a change of period."""
    ball, seconds = tracking.ball[:, :2].astype(float), span / FRAME_RATE
    steps = ball[span:] - ball[:-span]
    steps[tracking.period[span:] != tracking.period[:-span]] = np.nan
    before, after = np.full((2, *ball.shape), np.nan)
    before[span:] = estimator.arriving(steps, seconds)
    after[:-span] = estimator.leaving(steps, seconds)
    return before, after


def _usual(jolts: Floats) -> float:
    stirring = jolts[jolts > 0]
    return float(np.median(stirring)) if len(stirring) else 0.0
