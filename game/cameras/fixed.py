"""Eight cameras on tripods, at the corners and the middles of the boundary lines."""

import numpy as np

from game.cameras.action import OVERHEAD, action_at
from game.cameras.basket import basket_points
from game.cameras.camera import Camera, View, clear_of_stands
from game.cameras.framing import box, framed
from sim_core.basketball.court import Court
from sim_core.recording.recording import Recording

# The signs of x and y: anticlockwise from the middle of the near sideline.
POSTS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

# Metres beyond the baseline, beyond the sideline, and above the floor.
_SIDE = (0.0, 8.0, 6.5)
_CORNER = (5.0, 5.0, 6.5)
_END = (3.0, 0.0, 12.0)  # high enough to look over the board
_BESIDE_STANCHION = 3.0  # m. From straight behind, its arm would hide whoever is at the rim.

_ROOM = 3.6  # m of floor on show each way from the middle of the play
_BALL_SHARE = 0.7  # of the camera's attention; the players have the rest
_BALL_REACH_S = 0.8


class FixedCamera(Camera):
    """It stays where it is, and pans and zooms after the ball."""

    def __init__(self, court: Court, number: int) -> None:
        self.title = f"Fixed {number}"
        self._court = court
        sign_x, sign_y = POSTS[number - 1]
        out_x, out_y, height = _CORNER if sign_x and sign_y else _END if sign_x else _SIDE
        post = [sign_x * (court.half_length + out_x), sign_y * (court.half_width + out_y), height]
        if not sign_y:
            post[1] = -_BESIDE_STANCHION
        self.eye = clear_of_stands(np.array(post), court)

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        action = action_at(recording, time)
        ball = action.smoothed(action.ball, _BALL_REACH_S)
        play = action.play(_BALL_SHARE)
        limit = np.array([self._court.half_length, self._court.half_width])
        low, high = (action.smoothed(np.clip(play + out, -limit, limit)) for out in (-_ROOM, _ROOM))
        floor = box(np.append(low, 0.0), np.append(high, OVERHEAD))
        basket = basket_points(action, play, self._court)
        return framed(self.eye, np.vstack([floor, basket, ball, ball * [1, 1, 0]]), aspect)
