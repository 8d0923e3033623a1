"""The television camera: high beside the court, following the ball from end to end."""

import numpy as np

from game.cameras.action import OVERHEAD, Action, action_at
from game.cameras.basket import basket_points
from game.cameras.camera import FARTHEST_OUT, Camera, Points, View, lowest_eye
from game.cameras.framing import box, framed
from sim_core.basketball.court import Court
from sim_core.geometry import clamp
from sim_core.recording.recording import Recording

HIGHEST = 14.0  # m
NEAREST = 2.0  # m from the sideline
_HEIGHT_PER_DRAG = 12.0  # m for a drag over the whole picture
_DISTANCE_PER_STEP = 1.0  # m

_HALF_SPAN = 6.0  # m of the court's length on show either side of the middle of the play
_CLOSE_UP = 0.6  # the share of the court's depth and span that the nearest position shows
_SETTLING = 4.5  # m. With the play this far into a half, the camera has all but come to rest.
_BALL_SHARE = 0.55  # of the camera's attention; the players have the rest
_BALL_LEASH = 4.0  # m that the middle of the picture may stray from the ball
_BALL_REACH_S = 0.7
_DOLLY = 0.55  # the camera travels this share of the way and pans the rest
_ALWAYS_SHOWN = 4.0  # m of the near half of the court's width
_UNUSED_EDGE = 0.7  # m inside each sideline, where nobody stands for long


class SidelineCamera(Camera):
    title = "Sideline"

    def __init__(self, court: Court) -> None:
        self._court = court
        self.distance = FARTHEST_OUT  # m from the near sideline
        self.height = lowest_eye(self.distance)

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        action = action_at(recording, time)
        ball = action.smoothed(action.ball, _BALL_REACH_S)
        play = action.play(_BALL_SHARE)
        corners = self._floor_in_use(action, play)

        # From close by the whole half court would need a fish-eye, so favour the ball instead.
        shown = float(np.interp(self.distance, [NEAREST, FARTHEST_OUT], [_CLOSE_UP, 1.0]))
        low, high = shown * corners + (1 - shown) * action.smoothed(action.ball)[:2]
        floor = box(np.append(low, 0.0), np.append(high, OVERHEAD))

        along = (low[0] + high[0]) / 2 * (1 - shown * (1 - _DOLLY))
        eye = np.array([along, -self._court.half_width - self.distance, self.height])
        basket = basket_points(action, play, self._court)
        return framed(eye, np.vstack([floor, basket, ball, ball * [1, 1, 0]]), aspect)

    def drag(self, right: float, up: float) -> None:
        self.height = clamp(self.height + up * _HEIGHT_PER_DRAG, lowest_eye(self.distance), HIGHEST)

    def zoom(self, steps: float) -> None:
        """The camera slides up and down the stands, keeping its height above them."""
        clearance = self.height - lowest_eye(self.distance)
        self.distance = clamp(self.distance - steps * _DISTANCE_PER_STEP, NEAREST, FARTHEST_OUT)
        self.height = min(lowest_eye(self.distance) + clearance, HIGHEST)

    def _floor_in_use(self, action: Action, play: Points) -> Points:
        """Its two opposite corners. The picture tightens while the near side is empty."""
        middle, far = self._middle_of_play(action, play), self._court.half_width - _UNUSED_EDGE
        near = action.smoothed(np.clip(action.nearest - _UNUSED_EDGE, -far, -_ALWAYS_SHOWN))
        return np.array([[middle - _HALF_SPAN, near], [middle + _HALF_SPAN, far]])

    def _middle_of_play(self, action: Action, play: Points) -> float:
        """Its x. It rests while the ball moves round a half court, and travels on a break."""
        ball = action.ball[:, 0]
        rest = self._court.half_length - _HALF_SPAN
        settled = rest * np.tanh(play[:, 0] / _SETTLING)
        wanted = np.clip(settled, ball - _BALL_LEASH, ball + _BALL_LEASH)
        return float(action.smoothed(np.clip(wanted, -rest, rest)))
