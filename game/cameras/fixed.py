"""Eight cameras on tripods, at the corners and the middles of the boundary lines."""

import numpy as np

from game.cameras.action import OVERHEAD, action_at
from game.cameras.camera import Camera, View
from game.cameras.framing import framed
from game.cameras.target import ball_points, ground_points, target_points
from game.cameras.venue import Venue
from sim_core.recording.recording import Recording

# The signs of x and y: anticlockwise from the middle of the near sideline.
POSTS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

_BALL_SHARE = 0.7  # of the camera's attention; the players have the rest
_BALL_REACH_S = 0.8


class FixedCamera(Camera):
    """It stays where it is, and pans and zooms after the ball."""

    def __init__(self, venue: Venue, number: int) -> None:
        self.title = f"Fixed {number}"
        self._venue, tripods = venue, venue.tripods
        sign_x, sign_y = POSTS[number - 1]
        place = tripods.corner if sign_x and sign_y else tripods.end if sign_x else tripods.side
        x, y = (venue.lines + place[:2]) * [sign_x, sign_y]
        self.eye = venue.clear_of_stands(np.array([x, y if sign_y else tripods.end_y, place[2]]))

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        action = action_at(recording, time, self._venue)
        ball = ball_points(action, _BALL_REACH_S, self._venue)
        play = action.play(_BALL_SHARE)
        floor = ground_points(action, play, OVERHEAD, self._venue)
        target = target_points(action, play, self._venue)
        return framed(self.eye, np.vstack([floor, target, ball]), aspect)
