"""A drill that repeats, so that its past tells its future."""

import numpy as np

from sim_core.recording.frames import FRAME_RATE
from tests.game.matches import frames, header, recorded

LAP_S = 12


def laps(seconds, seed=0):
    """Everyone runs round a circle of his own."""
    match, bodies = frames(seconds)
    random = np.random.default_rng(seed)
    centres = random.uniform(-9, 9, 14) + 1j * random.uniform(-3, 3, 14)
    angles = np.arange(len(match))[:, None] / FRAME_RATE * 2 * np.pi / LAP_S
    places = centres + 4 * np.exp(1j * (angles + random.uniform(0, 2 * np.pi, 14)))
    bodies["x"], bodies["y"] = places.real[:, :13], places.imag[:, :13]
    match["ball_x"], match["ball_y"] = places.real[:, 13], places.imag[:, 13]
    return match, bodies


def drill(seconds, seed=0, **changes):
    return recorded(*laps(seconds, seed), cast=header().model_copy(update=changes))


def changing_at(frame, seconds):
    """The drill, and from that frame on another."""
    (match, bodies), other = laps(seconds), laps(seconds, seed=1)
    match[frame:], bodies[frame:] = other[0][frame:], other[1][frame:]
    return match, bodies
