"""Keeping the basket in the picture while the play is near it."""

import numpy as np

from game.cameras.action import OVERHEAD, Action
from game.cameras.camera import Points
from sim_core.basketball.court import BOARD_BEHIND_HOOP, BOARD_HALF_WIDTH, BOARD_TOP, Court

_FROM, _BY = 1.0, 5.0  # m into a half: between them, its basket is let into the picture


def basket_points(action: Action, play: Points, court: Court) -> Points:
    """The board's top corners and the floor below it. As `play`, an (x, y) for each frame,
    returns to the middle of the court, they close in on it and so cease to matter."""
    x = court.hoop_x + BOARD_BEHIND_HOOP
    basket = [(x, -BOARD_HALF_WIDTH, BOARD_TOP), (x, BOARD_HALF_WIDTH, BOARD_TOP), (x, 0.0, 0.0)]
    share = np.interp(np.abs(play[:, 0]), [_FROM, _BY], [0.0, 1.0])
    near = float(action.smoothed(share))
    end = float(action.smoothed(share * np.sign(play[:, 0])))
    rest = np.append(action.smoothed((1 - share)[:, None] * play), (1 - near) * OVERHEAD)
    return np.array(basket) * [end, near, near] + rest
