"""Excerpts that keep only a frame now and then. A provider's clock is sure, so that is no error."""

from dataclasses import replace

import numpy as np

from tools.importing.tracking import Tracking

TOO_FAR_APART = 4.5  # s between frames: each can be held, and still leave a hole to cut at
HELD = np.arange(0.0, 1.0, 0.1)  # s after it at which each frame is repeated


def shown_as_stills(tracking: Tracking) -> Tracking:
    """Unchanged, unless its frames are all too far apart to show any movement."""
    steps = np.diff(tracking.time)[np.diff(tracking.period) == 0]
    if not len(steps) or steps.min() < TOO_FAR_APART:
        return tracking
    rows = np.repeat(np.arange(len(tracking.time)), len(HELD))
    later = np.tile(HELD, len(tracking.time))
    warning = f"The frames are {np.median(steps):.0f} s apart, so each is shown as a still."
    return replace(
        tracking,
        time=tracking.time[rows] + later,
        period=tracking.period[rows],
        ball=tracking.ball[rows],
        places=tracking.places[rows],
        live=np.zeros(len(rows), bool),
        game_clock=None if tracking.game_clock is None else tracking.game_clock[rows] + later,
        warnings=[*tracking.warnings, warning],
    )
