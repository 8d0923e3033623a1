"""Sneakers on the wood: one squeaks when a player stops or cuts hard."""

import numpy as np

from game.sound.cues import Cue
from game.sound.samples import Clip, decibels
from sim_core.recording.frames import FRAME_RATE, OFFICIALS
from sim_core.recording.recording import Recording

_SPAN = 3  # frames over which a velocity is taken
_SLIPS, _HARDEST = 5.0, 9.0  # m/s² across or against his way
_SLOWEST = 1.5  # m/s
_SHARE = 0.4  # of such steps, which squeak
_LEVEL = decibels(-20)


def squeak_cues(recording: Recording, start: float, stop: float) -> list[Cue]:
    first, margin = round(start * FRAME_RATE), _SPAN + 1
    first = max(first - margin, 0)
    match, bodies = recording.frames(first, round(stop * FRAME_RATE) + margin)
    if len(match) <= 2 * margin or match["period"][0] != match["period"][-1]:
        return []
    spots = bodies["x"] + 1j * bodies["y"]
    velocity = (spots[_SPAN:] - spots[:-_SPAN]) * FRAME_RATE / _SPAN
    was = velocity[:-_SPAN]
    # Turned so that the real part is along his way, and the imaginary part across it.
    push = (velocity[_SPAN:] - was) * FRAME_RATE / _SPAN * np.exp(-1j * np.angle(was))
    grip = np.hypot(np.minimum(push.real, 0), push.imag) * (np.abs(was) > _SLOWEST)
    planted = bodies[margin:-margin]
    begins = (grip[1:-1] >= _SLIPS) & (grip[:-2] < _SLIPS) & (planted["z"] == 0)
    begins &= (planted["present"] != 0) & (match["live"][margin:-margin, None] != 0)
    cues = []
    for row, body in np.argwhere(begins).tolist():
        frame, spot = first + margin + row, spots[margin + row, body]
        chance, shoe = _whim(frame, body), _whim(body, frame)
        if chance < _SHARE and recording.header.cast[body].team != OFFICIALS:
            gain = _LEVEL * min(grip[row + 2, body] / _HARDEST, 1.0) * (0.4 + 0.6 * shoe)
            time, place = (frame + shoe) / FRAME_RATE, (spot.real, spot.imag, 0.0)
            cues.append(Cue(time, Clip.SQUEAK, float(gain), shoe, place))
    return cues


def _whim(first: int, second: int) -> float:
    """From 0 to 1, and the same each time that a step is seen."""
    return hash((first, second)) % 1009 / 1009
