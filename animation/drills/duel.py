"""A scene with an opponent in it, for what a man does only against another."""

from collections.abc import Mapping

import numpy as np
import scipy

from animation.drills.scene import SIDE, Scene
from sim_core.recording.frames import AWAY, NOBODY, BodyFrame
from sim_core.recording.recording import Recording
from sim_core.records import table

_VISITORS = SIDE.model_copy(update={"name": "Foxes", "short_name": "FOX", "shirt": "#d04020"})


class Duel(Scene):
    """The rival is body 1. He follows `path`, {time: (x, y)}, and faces the origin."""

    def __init__(self, scene: Scene, path: Mapping[float, tuple[float, float]]) -> None:
        vars(self).update(vars(scene))
        knots = {-1.0: path[min(path)], **path, self.times[-1] + 1.0: path[max(path)]}
        x, y = scipy.interpolate.PchipInterpolator(list(knots), list(knots.values()))(self.times).T
        self.rival = table(BodyFrame, len(self.times))
        self.rival["present"], self.rival["marking"] = 1, NOBODY
        self.rival["x"], self.rival["y"] = x, y
        self.rival["facing"] = self.rival["gaze"] = np.arctan2(-y, -x)

    def recording(self, copies: int = 1) -> Recording:
        alone = super().recording(copies)
        first, *others = alone.header.cast
        cast = (first, first.model_copy(update={"team": AWAY, "number": 4, "name": "B"}), *others)
        recording = Recording(alone.header.model_copy(update={"cast": cast, "away": _VISITORS}))
        match, bodies = alone.frames(0, alone.frame_count)
        recording.add_frames(match, np.insert(bodies, 1, self.rival, axis=1))
        events = alone.events_between(0.0, alone.duration).copy()
        events["to_player"] = 1
        recording.event_log.add(events)
        return recording
