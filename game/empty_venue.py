"""The venue before the teams come out, which needs neither the simulation nor the animation."""

import numpy as np
from direct.showbase.ShowBase import ShowBase

from animation.skeleton import NAMES
from game.freeze_frame import FreezeFrame
from game.stage.display import default_quality
from game.stage.stage import Stage
from game.stage.staging import Staging
from sim_core.recording.frames import NOBODY, BodyFrame, Frame
from sim_core.recording.header import Header
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from sim_core.records import table

_VIEWS = {  # the eye and the target in m, and the vertical field of view in degrees
    "basketball": ((-13.0, -17.5, 9.5), (-2.0, 0.0, -1.0), 50.0),
    "soccer": ((-30.0, -62.0, 24.0), (2.0, 0.0, -1.0), 46.0),
}
_NO_SHOT_CLOCK = -1.0


class EmptyVenue:
    """A still of it, since the compiler needs the processor more. Close it to have the window."""

    def __init__(self, base: ShowBase, header: Header, floodlights: bool) -> None:
        self._base, self._view = base, _VIEWS[header.sport]
        recording = _before_the_match(header)
        self._stage = stage = Stage(base, recording, default_quality(base), Staging(floodlights))
        shrunk_to_nothing = np.zeros((1, len(NAMES), 3, 4), np.float32)
        stage.show(moment_at(recording, 0.0), shrunk_to_nothing)
        self._still = self._take_still()

    def fit_window(self) -> None:
        """Call it while nothing else is on show, or that will be in the still too."""
        self._still.close()
        self._still = self._take_still()

    def close(self) -> None:
        self._still.close()
        self._stage.close()

    def _take_still(self) -> FreezeFrame:
        self._stage.aim(*self._view)
        return FreezeFrame(self._base)


def _before_the_match(header: Header) -> Recording:
    """One frame with no ball. A stage needs a cast, and whoever is absent would be on a bench."""
    match, bodies = table(Frame, 1), table(BodyFrame, (1, 1))
    match["period"], match["ball_unseen"], bodies["present"] = 1, True, True
    match["holder"] = match["possession"] = NOBODY
    if header.sport == "basketball":  # its clock counts down
        match["game_clock"], match["shot_clock"] = header.period_length, _NO_SHOT_CLOCK
    recording = Recording(header.model_copy(update={"cast": header.cast[:1]}))
    recording.add_frames(match, bodies)
    recording.finish()
    return recording
