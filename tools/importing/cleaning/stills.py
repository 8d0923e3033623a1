"""A source whose frames are too far apart to show movement, as a series of still pictures."""

from dataclasses import replace

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.frames import FRAME_RATE
from tools.importing.tracking import Tracking

SLOWEST_STEP_S = 2.0
HELD_FRAMES = 30
LONGEST_MATCH_S = 5 * 3600.0
_BY_FRAME = (
    "period", "ball", "places", "live", "home_attacks", "facing", "game_clock", "shot_clock",
)  # fmt: skip


def with_stills_held(source: Tracking) -> Tracking:
    gaps = np.diff(source.time)[np.diff(source.period) == 0]
    if not len(gaps) or (step := float(np.median(gaps))) <= SLOWEST_STEP_S:
        return source
    if gaps.sum() > LONGEST_MATCH_S:
        raise InputError(
            f"Its frames are {step:g} s apart and last {gaps.sum() / 3600:.0f} hours. "
            "Give the time in seconds."
        )
    frame, tick = np.divmod(np.arange(len(source.time) * HELD_FRAMES), HELD_FRAMES)
    time = source.time[frame] + tick / FRAME_RATE
    kept = time < np.append(source.time[1:], np.inf)[frame]
    columns = {name: getattr(source, name) for name in _BY_FRAME}
    held = {name: values[frame[kept]] for name, values in columns.items() if values is not None}
    warning = f"Its frames are {step:g} s apart, too far to show movement: each is held as a still."
    return replace(source, time=time[kept], warnings=[*source.warnings, warning], **held)
