"""What no match can be, whichever reader it came through."""

import numpy as np

from sim_core.errors import InputError
from tools.importing.tracking import MOST_PEOPLE, Tracking

HOUR = 3600.0
LONGEST_PERIOD_S = 12 * HOUR  # from its first frame to its last, holes included


def check_limits(raw: Tracking) -> None:
    if len(raw.cast) > MOST_PEOPLE:
        raise InputError(
            f"has {len(raw.cast)} people, and a match has room for {MOST_PEOPLE}. "
            "Check that it holds one match, and that each player keeps one number."
        )
    for period in np.unique(raw.period):
        first, last = raw.time[raw.period == period][[0, -1]]
        if last - first > LONGEST_PERIOD_S:
            raise InputError(
                f"period {period} runs from {first:g} s to {last:g} s, which is over "
                f"{LONGEST_PERIOD_S / HOUR:g} hours. Check those times, and that they are seconds."
            )
