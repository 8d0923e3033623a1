"""Where a tracked soccer ball is shown while a thrower or a goalkeeper holds it.

Tracking leaves it on the grass or beside him. The stored frames keep that place.
"""

import numpy as np

from sim_core.recording.easing import eased
from sim_core.recording.frames import FRAME_RATE, Move
from sim_core.recording.recording import Frames, Recording

LIFT_FRAMES = 10  # to take it up, and for it to rejoin its tracked path
_MARGIN = 2 * LIFT_FRAMES + 1
_PICKED_UP_WITHIN = 1.2  # m: a ball that is further off is in his hands from the start
_ON_THE_GRASS = 0.11  # m
_CARRIED = (0.34, 0.64)  # m ahead of him, and the share of his height
# A throw: seconds to the release, and likewise.
_THROW = ((-0.5, -0.25, -0.14, 0.0), (0.34, 0.0, -0.18, 0.25), (0.64, 1.08, 1.06, 1.1))


def frames_as_shown(recording: Recording, start: int, stop: int) -> Frames:
    """As `recording.frames`."""
    header, first = recording.header, max(start - _MARGIN, 0)
    if not header.origin or header.sport != "soccer":
        return recording.frames(start, stop)
    match, bodies = recording.frames(first, stop + _MARGIN)
    span, held = slice(max(start, 0) - first, stop - first), match["grip"] > 0
    if not held.any():
        return Frames(match[span], bodies[span])
    lifted = np.convolve(held, np.ones(LIFT_FRAMES))[: len(held)] == LIFT_FRAMES
    holder = bodies[np.arange(len(match)), match["holder"]]
    astray = (
        np.hypot(match["ball_x"] - holder["x"], match["ball_y"] - holder["y"]) > _PICKED_UP_WITHIN
    )
    lifted |= np.convolve(held & astray, np.ones(LIFT_FRAMES))[: len(held)].astype(bool) & held
    lifted[1:] |= lifted[:-1].copy()  # it is still in his hands as he lets it go
    frames, match = np.flatnonzero(lifted), match.copy()
    holders = match["holder"][frames - ~held[frames]]
    his = bodies[frames, holders]
    throwing = np.isin(his["move"], (Move.THROW_IN, Move.OVERHEAD_PASS))
    since = (first + frames) / FRAME_RATE - his["contact_time"]
    ahead, up = (
        np.where(throwing, np.interp(since, _THROW[0], thrown), carried)
        for thrown, carried in zip(_THROW[1:], _CARRIED, strict=True)
    )
    heights = np.array([person.height for person in header.cast])[holders]
    wanted = {
        "ball_x": his["x"] + ahead * np.cos(his["facing"]),
        "ball_y": his["y"] + ahead * np.sin(his["facing"]),
        "ball_z": his["z"] + up * heights,
    }
    floor = np.minimum(match["ball_z"], _ON_THE_GRASS)
    for axis, places in wanted.items():
        match[axis] += eased(len(match), frames, places - match[axis][frames], LIFT_FRAMES)
    match["ball_z"] = np.maximum(match["ball_z"], floor)
    match["ball_unseen"][frames] = 0
    return Frames(match[span], bodies[span])
