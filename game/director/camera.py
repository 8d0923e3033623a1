"""The director's output, as one camera among the others."""

from typing import NamedTuple

import numpy as np

from animation.real.takes import frame_shown, take_at
from game.cameras.camera import Camera, Points, View
from game.cameras.venue import Venue
from game.director.cameraman import FORESIGHT, fov_of, operate
from game.director.rundown import rundown_of
from game.director.scene import Scene
from game.director.shot import MAIN, Angle, Shot
from game.director.sports import COVERAGE
from game.settings import Direction
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording

# A path is worked out for a block of frames at a time. The blocks are fixed, so it comes out the
# same however it is come to; each has a run-up that outlasts the operator's memory.
_BLOCK, _RUN_UP = 125, 175


class _Path(NamedTuple):
    key: object  # all that it depends on
    frames: range
    eye: Points
    moves: Points  # as `operate` gives them


class DirectorCamera(Camera):
    title = "Director"

    def __init__(self, venue: Venue, direction: Direction | None = None) -> None:
        self._venue, self._direction = venue, direction or Direction()
        self._path: _Path | None = None

    def shot_at(self, recording: Recording, time: float) -> Shot:
        return rundown_of(recording).cut_at(time).shot if self._direction.cuts else MAIN

    def is_close_up(self, recording: Recording, time: float) -> bool:
        return self.shot_at(recording, time).angle == Angle.CLOSE_UP

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        time = min(max(time, 0.0), recording.duration)
        frame = frame_shown(recording, time)
        path = self._path_round(recording, self.shot_at(recording, time), frame, aspect)
        row = frame - path.frames.start
        now, then = path.moves[row], path.moves[min(row + 1, len(path.moves) - 1)]
        pan, tilt, zoom = (now + (time * FRAME_RATE - frame) * (then - now)).tolist()
        return View.along(np.array(path.eye), pan, tilt, fov_of(zoom))

    def _path_round(self, recording: Recording, shot: Shot, frame: int, aspect: float) -> _Path:
        period, block = rundown_of(recording).period_round(frame), frame - frame % _BLOCK
        first, stop = block - _RUN_UP, block + _BLOCK + 1 + FORESIGHT
        take = take_at(recording, frame)
        frames = range(max(first, period.start, take.start), min(stop, period.stop, take.stop))
        key = (recording, recording.revision, shot, frames, aspect)
        if self._path is None or self._path.key != key:
            scene = Scene(recording, self._venue, frames.start, frames.stop)
            framing = COVERAGE[self._venue.sport].framings[shot.angle](scene, shot)
            self._path = _Path(key, frames, framing.eye, operate(framing, aspect))
        return self._path


class ReplayCamera(DirectorCamera):
    """One angle, held throughout."""

    title = "Replay"

    def __init__(self, venue: Venue, shot: Shot) -> None:
        super().__init__(venue)
        self._shot = shot

    def shot_at(self, recording: Recording, time: float) -> Shot:
        return self._shot
