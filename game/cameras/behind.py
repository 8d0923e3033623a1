"""The camera behind the goal or the basket, at whichever end the play is."""

import numpy as np

from game.cameras.action import action_at
from game.cameras.camera import Camera, View
from game.cameras.framing import framed
from game.cameras.target import ball_points, ground_points, target_points
from game.cameras.venue import Venue
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of

_CROSSED = 0.25  # of the half length: so far into the other half, the play has changed ends
_RECALL_FRAMES = 1500  # how far back to look for that
_BALL_SHARE = 0.8  # of the camera's attention; the players have the rest
_BALL_REACH_S = 0.7
_HEADS = 2.0  # m


class BehindCamera(Camera):
    title = "Behind"

    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        venue = self._venue
        out, aside, height = venue.behind
        eye = np.array([self._end(recording, time) * (venue.half_length + out), aside, height])
        action = action_at(recording, time, venue)
        play = action.play(_BALL_SHARE)
        points = (
            ground_points(action, play, _HEADS, venue),
            target_points(action, play, venue),
            ball_points(action, _BALL_REACH_S, venue),
        )
        return framed(eye, np.vstack(points), aspect)

    def _end(self, recording: Recording, time: float) -> float:
        """The sign of its x. Play to and fro over the halfway line does not change it."""
        x = stream_of(recording).track_until(time)["ball_x"][-_RECALL_FRAMES:]
        deep = x[np.abs(x) > _CROSSED * self._venue.half_length]
        return float(np.sign(deep[-1])) if len(deep) else 1.0
