"""The picture of a match at any time: what the window, a clip and the benchmark all draw."""

from collections.abc import Sequence

import numpy as np
from direct.showbase.ShowBase import ShowBase
from numpy.typing import NDArray

from game.cameras.camera import Camera, View
from game.overlays.gallery import Gallery
from game.overlays.graphic import Graphic
from game.settings import Settings
from game.showing import Showing
from game.stage.quality import Quality
from game.stage.stage import Stage
from game.stage.staging import AS_BUILT, Staging
from game.takeover import Takeover
from sim_core.recording.moment import Moment, moment_at
from sim_core.recording.recording import Recording
from sim_core.statistics.whereabouts import whereabouts_of

_HURRIED_FROM = 8.0  # times the pace of the match
_CATCHING_UP_STEPS = 4  # in a frame; most stretches need a dozen
_BEFORE_THE_END_S = 1.0  # at the end itself, the summary takes the place of the other graphics


class Broadcast:
    def __init__(
        self,
        base: ShowBase,
        recording: Recording,
        quality: Quality,
        staging: Staging = AS_BUILT,
        settings: Settings | None = None,
    ) -> None:
        self._recording, self._settings = recording, settings or Settings()
        self.animator = staging.animator(recording)
        self._stage = Stage(base, recording, quality, staging)
        self.gallery = Gallery(base, recording, self._settings)
        self.layer = self.gallery.layer
        self.catching_up = False  # since a jump, with the contacts and dodges
        self._take = 0

    def show(
        self,
        showing: Showing,
        camera: Camera,
        controls: Sequence[Graphic | None] = (),
        takeover: Takeover | None = None,
    ) -> View:
        """Set everything up for Panda3D's next frame. A replay brings its own camera.
        `controls` go over the match's graphics."""
        moment = moment_at(self._recording, showing.time)
        width, height = self.layer.size
        on_air = showing.replay.camera if showing.replay else camera
        mark = takeover.mark(moment) if takeover else None
        outlook = takeover.outlook if takeover else None
        on_air = takeover.camera(on_air, mark) if takeover else on_air
        view = on_air.view(outlook or self._recording, moment.time, width / height)
        in_a_window = bool(controls)  # where nobody can wait for a frame
        hurried = in_a_window and abs(showing.rate) >= _HURRIED_FROM
        self._stage.hurry(hurried)
        self.gallery.hurried = hurried
        if in_a_window and not takeover:
            skinning = self._pose_in_time(showing, moment, hurried)
        else:
            skinning = self.animator.pose(moment, outlook)
        self._stage.show(moment, skinning, view)
        self._stage.show_mark(mark)
        self._stage.show_strategy(moment, self._settings.graphics.strategy)
        self._stage.show_prediction(moment, self._settings.graphics.prediction, in_a_window)
        self.gallery.close_up = on_air.is_close_up(self._recording, moment.time)
        self.gallery.show(showing, moment, view, controls)
        return view

    def _pose_in_time(self, showing: Showing, moment: Moment, hurried: bool) -> NDArray[np.float32]:
        """Spreads the animation's work over the frames. After a jump, the picture comes at once,
        and the contacts and dodges follow in the next few."""
        jumped, self._take = showing.take != self._take, showing.take
        self.catching_up |= jumped
        if self.catching_up and not (jumped or hurried):
            self.catching_up = all(self.animator.catch_up() for _ in range(_CATCHING_UP_STEPS))
        elif showing.rate > 0 and not (jumped or showing.replay):
            self.animator.work_ahead(moment.time, hurried)
        return self.animator.pose(moment, hurried=hurried or self.catching_up)

    def read_ahead(self, camera: Camera) -> None:
        """The ball's turns, the benches, the distances run and the running order of panels follow
        from all that came before. Going through a saved match now spares the first long seek
        that work."""
        if self._recording.finished:
            whereabouts_of(self._recording).read_all()
            self.show(Showing.still(max(self._recording.duration - _BEFORE_THE_END_S, 0.0)), camera)

    def close(self) -> None:
        self.gallery.close()
        self._stage.close()
