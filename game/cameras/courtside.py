"""Basketball's television camera: high beside the court, following the ball from end to end."""

import numpy as np

from game.cameras.action import OVERHEAD, Action, action_at
from game.cameras.camera import Points, View
from game.cameras.framing import box, framed
from game.cameras.sideline import SidelineCamera
from game.cameras.target import ball_points, target_points
from game.cameras.venue import Venue
from sim_core.recording.recording import Recording

_HALF_SPAN = 6.0  # m of the court's length on show either side of the middle of the play
_CLOSE_UP = 0.6  # the share of the court's depth and span that the nearest position shows
_SETTLING = 4.5  # m. With the play this far into a half, the camera has all but come to rest.
_BALL_SHARE = 0.55  # of the camera's attention; the players have the rest
_BALL_LEASH = 4.0  # m that the middle of the picture may stray from the ball
_BALL_REACH_S = 0.7
_DOLLY = 0.55  # the camera travels this share of the way and pans the rest
_ALWAYS_SHOWN = 4.0  # m of the near half of the court's width
_UNUSED_EDGE = 0.7  # m inside each sideline, where nobody stands for long


class CourtsideCamera(SidelineCamera):
    NEAREST, HIGHEST = 2.0, 14.0
    HEIGHT_PER_DRAG, DISTANCE_PER_STEP = 12.0, 1.0

    def __init__(self, venue: Venue) -> None:
        stands = venue.stands
        super().__init__(venue, stands.near_side, stands.lowest_eye(stands.near_side))

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        action = action_at(recording, time, self._venue)
        ball = ball_points(action, _BALL_REACH_S, self._venue)
        play = action.play(_BALL_SHARE)
        corners = self._floor_in_use(action, play)

        # From close by the whole half court would need a fish-eye, so favour the ball instead.
        travel = [self.NEAREST, self._venue.stands.near_side]
        shown = float(np.interp(self.distance, travel, [_CLOSE_UP, 1.0]))
        low, high = shown * corners + (1 - shown) * action.smoothed(action.ball)[:2]
        floor = box(np.append(low, 0.0), np.append(high, OVERHEAD))

        eye = self._eye((low[0] + high[0]) / 2 * (1 - shown * (1 - _DOLLY)))
        basket = target_points(action, play, self._venue)
        return framed(eye, np.vstack([floor, basket, ball]), aspect)

    def _floor_in_use(self, action: Action, play: Points) -> Points:
        """Its two opposite corners. The picture tightens while the near side is empty."""
        middle, far = self._middle_of_play(action, play), self._venue.half_width - _UNUSED_EDGE
        near = action.smoothed(np.clip(action.nearest - _UNUSED_EDGE, -far, -_ALWAYS_SHOWN))
        return np.array([[middle - _HALF_SPAN, near], [middle + _HALF_SPAN, far]])

    def _middle_of_play(self, action: Action, play: Points) -> float:
        """Its x. It rests while the ball moves round a half court, and travels on a break."""
        ball = action.ball[:, 0]
        rest = self._venue.half_length - _HALF_SPAN
        settled = rest * np.tanh(play[:, 0] / _SETTLING)
        wanted = np.clip(settled, ball - _BALL_LEASH, ball + _BALL_LEASH)
        return float(action.smoothed(np.clip(wanted, -rest, rest)))
