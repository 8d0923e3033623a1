"""A playbook, which is drawn on the NBA's court, moved to another."""

from typing import cast

import numpy as np

from sim_core.basketball.court import Court
from sim_core.basketball.lookups import LINE_MARGIN
from sim_core.planning.playbook import Playbook
from sim_core.records import Table
from strategies.sports import BASKETBALL

CLEAR_OF_HALFWAY = 1.1  # m: what was drawn in the frontcourt is not moved nearer than this


def fitted_to(court: Court, book: Playbook) -> Playbook:
    """Everything keeps its distance to the basket, as far as the lines allow."""
    if court.hoop_x != BASKETBALL.target_x:
        maps = cast(Table, book.maps)
        for spots in (maps["roles"], maps["opponents"], cast(Table, book.legs)):
            _move(spots, court)
    return book


def _move(spots: Table, court: Court) -> None:
    x, y = spots["x"], spots["y"]
    on_court = (np.abs(x) <= BASKETBALL.half_length) & (np.abs(y) <= BASKETBALL.half_width)
    moved = x + court.hoop_x - BASKETBALL.target_x
    moved = np.where(x >= 0.0, np.maximum(moved, np.minimum(x, CLEAR_OF_HALFWAY)), moved)
    max_x, max_y = court.half_length - LINE_MARGIN, court.half_width - LINE_MARGIN
    spots["x"] = np.where(on_court, np.clip(moved, -max_x, max_x), moved)  # a thrower stays off it
    spots["y"] = np.where(on_court, np.clip(y, -max_y, max_y), y)
