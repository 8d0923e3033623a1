"""The ball's velocity into and out of every frame, over as short a span as its noise allows."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import correlate1d

from sim_core.recording.frames import FRAME_RATE
from tools.importing.tracking import Flags, Floats, Tracking

SPANS = (2, 3, 4, 5, 6, 8)  # frames
SAMPLES_A_SPAN = 2.0  # of the source's, at least
NOISE_MARGIN = 3.0  # times the median jolt of a ball that runs free
QUIET_ENOUGH = 2.5  # m/s of such a margin
FAINTEST_JOLT = 0.7  # m/s
MOVING = 2.0  # m/s
DRAG, ROLLING = 0.4, 0.7  # 1/s and m/s²: the most that air and grass slow a ball by


class Course(NamedTuple):
    before: Floats  # (frames, 2) m/s over the ground; NaN where the ball is not seen throughout
    after: Floats
    jolt: Floats  # (frames,) m/s, the change that air and grass do not explain; never NaN
    span: int  # the frames on either side from which these come
    noise: float  # m/s: a smaller jolt means nothing


def course_of(tracking: Tracking, free: Flags) -> Course:
    """`free` marks frames at which nobody can be touching the ball, which show the noise."""
    ball = tracking.ball[:, :2].astype(np.float64)
    shortest = SAMPLES_A_SPAN * FRAME_RATE / (tracking.measured_rate or FRAME_RATE)
    tried = []
    for span in [span for span in SPANS if span >= round(shortest)] or SPANS[-1:]:
        tried.append(course_over(ball, span, free))
        if tried[-1].noise <= QUIET_ENOUGH:
            return tried[-1]
    return tried[0]._replace(noise=QUIET_ENOUGH)  # its errors last too long to be averaged away


def course_over(ball: Floats, span: int, free: Flags) -> Course:
    before, after = slopes(ball, span)
    speed = norm(before)
    lost = np.minimum((DRAG * speed + ROLLING) * span / FRAME_RATE, speed)
    slowed = np.clip(speed - norm(after), 0.0, lost)
    jolt = norm(after - before * (1.0 - slowed / np.maximum(speed, 1e-6))[:, None])
    usual = jolt[free & (speed > MOVING) & np.isfinite(jolt)]
    noise = NOISE_MARGIN * float(np.median(usual)) if len(usual) else 0.0
    return Course(before, after, np.nan_to_num(jolt), span, max(noise, FAINTEST_JOLT))


def slopes(values: Floats, span: int) -> tuple[Floats, Floats]:
    """Per second, of the lines that best fit the `span` frames up to each, and those from it."""
    steps = np.arange(span + 1) - span / 2
    weights = FRAME_RATE * steps / (steps @ steps)
    ahead = correlate1d(values, weights, axis=0, mode="nearest", origin=-((span + 1) // 2))
    behind = np.concatenate([np.zeros((span, *values.shape[1:])), ahead])[: len(values)]
    return behind, ahead


def norm(vectors: Floats) -> Floats:
    """The lengths of vectors over the ground."""
    return np.hypot(vectors[..., 0], vectors[..., 1])
