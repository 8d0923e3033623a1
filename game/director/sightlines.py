"""What stands between a camera and the play. The stands are `Venue.clear_of_stands`' matter."""

import numpy as np
from numpy.typing import NDArray

from game.cameras.camera import Points
from game.cameras.venue import Venue
from sim_core.basketball.court import STANCHION_BEHIND_BASELINE

_STANCHION = (1.9, 0.55, 3.3)  # m: its depth, its half width and its height


def is_hidden(venue: Venue, eyes: Points, points: Points) -> NDArray[np.bool_]:
    """Whether a stanchion, or a goal with its net, is in the way of each."""
    low, high = _obstacle(venue)
    return np.any(
        [_crosses(eyes * mirror, points * mirror, low, high) for mirror in ([1, 1, 1], [-1, 1, 1])],
        axis=0,
    )


def _obstacle(venue: Venue) -> tuple[Points, Points]:
    """Opposite corners of the one at +x."""
    if venue.sport == "basketball":
        front, (depth, y, z) = venue.half_length + STANCHION_BEHIND_BASELINE, _STANCHION
        return np.array([front, -y, 0.0]), np.array([front + depth, y, z])
    return venue.goal.min(axis=0), venue.goal.max(axis=0)


def _crosses(starts: Points, stops: Points, low: Points, high: Points) -> NDArray[np.bool_]:
    rays = stops - starts
    rays = np.where(rays == 0.0, 1e-12, rays)
    first, second = (low - starts) / rays, (high - starts) / rays
    enters, leaves = np.minimum(first, second).max(-1), np.maximum(first, second).min(-1)
    return np.maximum(enters, 0.0) < np.minimum(leaves, 1.0)
