"""What every picture must hold: the ball, the ground round it, and a near basket or goal."""

import numpy as np

from game.cameras.action import OVERHEAD, Action
from game.cameras.camera import Points
from game.cameras.framing import box
from game.cameras.venue import Venue

_ROUND_THE_BALL = np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 0.6)])


def ball_points(action: Action, reach: float, venue: Venue) -> Points:
    """The ball, smoothed over `reach` seconds each way, with room round it and the ground below."""
    ball = action.smoothed(action.ball, reach)
    return np.vstack([ball + venue.ball_room * _ROUND_THE_BALL, ball * [1, 1, 0]])


def ground_points(action: Action, play: Points, height: float, venue: Venue) -> Points:
    """The corners of the room round `play`, an (x, y) for each frame, up to that height."""
    lines, room = venue.lines, venue.tripods.room
    low, high = (action.smoothed(np.clip(play + out, -lines, lines)) for out in (-room, room))
    return box(np.append(low, 0.0), np.append(high, height))


def target_points(action: Action, play: Points, venue: Venue) -> Points:
    """Its outline. As `play`, an (x, y) for each frame, returns to the middle of the field, they
    close in on it and so cease to matter."""
    share = np.interp(np.abs(play[:, 0]), venue.target_shown, [0.0, 1.0])
    near = float(action.smoothed(share))
    end = float(action.smoothed(share * np.sign(play[:, 0])))
    rest = np.append(action.smoothed((1 - share)[:, None] * play), (1 - near) * OVERHEAD)
    return np.array(venue.target) * [end, near, near] + rest
