"""The graphics of a made-up match, composed without a window."""

import numpy as np

from game.cameras.camera import View
from game.overlays.composer import Composer
from game.overlays.control_bar import ControlBar
from game.overlays.line_up import Seat
from game.settings import Settings
from game.showing import Showing
from sim_core.recording.moment import moment_at

BAR = ControlBar("Director", 1.0, False, None)
VIEWS = {
    "basketball": View(np.array([0.0, -24.0, 11.0]), np.zeros(3), 42.0),
    "soccer": View(np.array([0.0, -90.0, 45.0]), np.zeros(3), 42.0),
}


class Studio:
    def __init__(self, recording, size=(1280, 720), ui_scale=1.0):
        self.recording, self.size = recording, size
        self.settings = Settings(ui_scale=ui_scale)
        self.settings.graphics.feed = True
        self.view = VIEWS[recording.header.sport]
        self._composer = Composer(recording, self.settings)

    def compose(self, at, controls=(BAR,), **seat):
        """`at` is a Showing, or the time of a paused picture."""
        showing = at if isinstance(at, Showing) else Showing.still(at)
        moment = moment_at(self.recording, showing.time)
        seat = Seat(self.size, tuple(controls), **seat)
        self.last = self._composer.compose(showing, moment, self.view, seat)
        return self.last

    def names(self, at, controls=(BAR,), **seat):
        return {type(hung.graphic).__name__ for hung in on_show(self.compose(at, controls, **seat))}

    def hung(self, kind):
        return next((hung for hung in on_show(self.last) if isinstance(hung.graphic, kind)), None)


def on_show(composition):
    return [*composition.graphics, *composition.tags]


def seen(composition):
    """All that tells one frame's graphics from another's."""
    hung = [(each.graphic, each.rect, each.opacity) for each in on_show(composition)]
    return (
        hung,
        composition.leaving,
        None if composition.dots is None else composition.dots.tolist(),
    )
