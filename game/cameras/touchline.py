"""Soccer's television camera: near the halfway line, panning and zooming after the play."""

import numpy as np

from game.cameras.action import Action, action_at
from game.cameras.camera import Points, View
from game.cameras.framing import framed
from game.cameras.sideline import SidelineCamera
from game.cameras.target import ball_points, target_points
from game.cameras.venue import Venue, pitch_scale
from sim_core.recording.recording import Recording

# Metres, on a full pitch.
_DISTANCE, _HEIGHT = 25.0, 20.0
_BEYOND_GOAL_LINE = 12.0  # as far as the picture reaches, so that it is not half stands
_BALL_LEASH = 7.0  # how far the middle of the picture may stray from the ball
# With the play on the near touchline, in the middle and on the far one:
_HALF_SPAN = (17.0, 22.0, 24.0)  # m of the pitch's length on show each way
_FROM_Y = (-1.06, -0.6, -0.15)  # the near edge of what is shown, in half widths
_TO_Y = (0.1, 0.9, 1.06)

_BALL_SHARE = 0.75  # of the camera's attention; the players have the rest
_BALL_REACH_S = 0.9
_DOLLY = 0.3  # the camera travels this share of the way and pans the rest
_CLOSE_UP = 0.5  # the share of the usual picture that the nearest position shows


class TouchlineCamera(SidelineCamera):
    NEAREST, HIGHEST = 6.0, 40.0
    HEIGHT_PER_DRAG, DISTANCE_PER_STEP = 30.0, 2.5

    def __init__(self, venue: Venue) -> None:
        self._scale = pitch_scale(venue.half_length)
        super().__init__(venue, self._scale * _DISTANCE, self._scale * _HEIGHT)

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        action = action_at(recording, time, self._venue)
        leash = self._scale * _BALL_LEASH
        play = np.clip(
            action.play(_BALL_SHARE), *(action.ball[:, :2] + by for by in (-leash, leash))
        )
        ball = ball_points(action, _BALL_REACH_S, self._venue)

        usual = self._scale * _DISTANCE
        shown = float(np.interp(self.distance, [self.NEAREST, usual], [_CLOSE_UP, 1.0]))
        under_ball = action.smoothed(action.ball) * [1, 1, 0]
        grass = shown * self._grass_in_use(action, play) + (1 - shown) * under_ball

        eye = self._eye(grass[:, 0].mean() * (1 - shown * (1 - _DOLLY)))
        goal = target_points(action, play, self._venue)
        return framed(eye, np.vstack([grass, goal, ball]), aspect)

    def _grass_in_use(self, action: Action, play: Points) -> Points:
        """A diamond: a rectangle's near corners would open the lens far wider than its middle."""
        venue = self._venue
        span, near, far = (
            np.interp(play[:, 1] / venue.half_width, [-1, 0, 1], at)
            for at in (_HALF_SPAN, _FROM_Y, _TO_Y)
        )
        span = self._scale * span
        last = venue.half_length + self._scale * _BEYOND_GOAL_LINE - span
        along = np.clip(play[:, 0], -last, last)
        by_frame = [along, span, play[:, 1], venue.half_width * near, venue.half_width * far]
        x, half, y, low, high = action.smoothed(np.stack(by_frame, 1))
        return np.array([[x - half, y, 0], [x + half, y, 0], [x, low, 0], [x, high, 0]])
