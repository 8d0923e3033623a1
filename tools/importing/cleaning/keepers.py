"""Who keeps goal, where the source does not say."""

from dataclasses import replace

import numpy as np

from sim_core.recording.frames import AWAY, HOME
from sim_core.statistics.seen import SHOOT_OUT
from tools.importing.cleaning.arrays import columns_of
from tools.importing.cleaning.grounds import ground_of
from tools.importing.tracking import Tracking

EVERY = 10  # frames
MOSTLY = 0.7  # of the time for which he is seen
DEEP = 0.4  # of the way from the halfway line to his goal


def with_keepers(tracking: Tracking) -> Tracking:
    keepers = _keepers(tracking) if tracking.sport == "soccer" else set()
    cast = [
        player._replace(goalkeeper=column in keepers) if player.goalkeeper is None else player
        for column, player in enumerate(tracking.cast)
    ]
    return replace(tracking, cast=cast)


def _keepers(tracking: Tracking) -> set[int]:
    """Those who are mostly their team's last man, and deep. No two can be so at once."""
    assert tracking.home_attacks is not None
    keepers: set[int] = set()
    for team, own_end in ((HOME, -1), (AWAY, 1)):
        columns = columns_of(tracking, team)
        depth = (
            tracking.places[::EVERY, columns, 0] * own_end * tracking.home_attacks[::EVERY, None]
        )
        depth = depth[tracking.period[::EVERY] != SHOOT_OUT]
        deepest = np.fmax.reduce(depth, axis=1, initial=-np.inf, keepdims=True)
        in_goal = (depth == deepest) & (depth > DEEP * ground_of(tracking).half_length)
        keepers.update(columns[in_goal.sum(axis=0) > MOSTLY * np.isfinite(depth).sum(axis=0)])
    return keepers
