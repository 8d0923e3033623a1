"""The 3D scene of one match."""

import math
from typing import cast

import numpy as np
from direct.showbase.ShowBase import ShowBase
from numpy.typing import ArrayLike, NDArray
from panda3d.core import AsyncTask

from game.stage.arena import Arena
from game.stage.athletes import Figures, cast_of
from game.stage.ball import Ball
from game.stage.chalk import Chalk
from game.stage.display import is_software
from game.stage.guests import GuestFigures
from game.stage.gym import Gym
from game.stage.marker import Marker
from game.stage.presence import Presence
from game.stage.quality import PRESETS, Quality
from game.stage.scene import Scene
from game.stage.screen import Screen
from game.stage.stadium import Stadium
from game.stage.staging import AS_BUILT, Staging
from game.stage.view import View
from game.takeover import Mark
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

_MEMORY_S = 6.0  # after this, nets and crowd have settled
_JUST_BEFORE_DRAWING = 49  # Panda3D's own task draws at 50

Aim = tuple[ArrayLike, ArrayLike, float]  # what `Stage.aim` takes


class Stage:
    """Call `aim` and `show`, in either order, before each frame."""

    def __init__(
        self,
        base: ShowBase,
        recording: Recording,
        quality: Quality,
        staging: Staging = AS_BUILT,
        in_gym: bool = False,
    ) -> None:
        self._base = base
        self._recording, outdoors = recording, recording.header.sport == "soccer" and not in_gym
        self._scene = Scene(
            base.render, PRESETS[quality], is_software(base), outdoors, staging.floodlights
        )
        self._cast: Figures | GuestFigures = (
            GuestFigures(self._scene, recording.header, staging.guest)
            if staging.guest
            else cast_of(self._scene, recording.header)
        )
        venue = Gym if in_gym else Stadium if outdoors else Arena
        # A venue reads only the cast's `skinning`, which guests have too.
        self._venue = venue(self._scene, recording, cast(Figures, self._cast))
        self._ball = Ball(self._scene, recording)
        self._chalk: Chalk | None = None
        self._marker: Marker | None = None
        self._presence: Presence | None = None
        self._screen = Screen(base, self._scene)
        self.aim((0.0, -18.5, 9.0), (0.0, 0.0, 1.0), 45.0)
        self._task = base.task_mgr.add(self._follow_window, "stage", sort=_JUST_BEFORE_DRAWING)

    def aim(self, eye: ArrayLike, target: ArrayLike, vertical_fov_degrees: float) -> None:
        self._base.camera.set_pos(*np.asarray(eye, float).tolist())
        self._base.camera.look_at(*np.asarray(target, float).tolist())
        self._slope = math.tan(math.radians(vertical_fov_degrees) / 2)
        self._set_view()

    def show(self, moment: Moment, skinning: NDArray[np.float32], aim: Aim | None = None) -> None:
        """`skinning` is from the staging's animator: matrices from the rest pose to the world.
        Giving the `aim` here spares fitting the scene to the view twice."""
        self._scene.clocks[0] = (moment.time, moment.match.game_clock, moment.match.shot_clock, 0)
        if isinstance(self._cast, Figures) and not isinstance(self._venue, Gym):
            skinning = self._venue.benches.on_field(moment, skinning)
        self._cast.pose(skinning, moment.bodies["present"] != 0)
        if isinstance(self._cast, GuestFigures):
            moment = self._cast.with_the_ball_in_sight(moment, skinning)
        self._ball.show(moment)
        recent = self._recording.events_between(moment.time - _MEMORY_S, moment.time)
        self._venue.show(moment, recent)
        if aim:
            self.aim(*aim)
        else:
            self._set_view()

    def hurry(self, hurried: bool) -> None:
        """Meanwhile the scoreboards' clocks move in steps."""
        self._scene.hurried = hurried

    def show_strategy(self, moment: Moment, on: bool) -> None:
        """The play, its roles and the defenders' marks, on the floor. Off, it costs nothing."""
        if on:
            self._chalk = self._chalk or Chalk(self._scene, self._recording)
            self._chalk.show(moment)
        elif self._chalk:
            self._chalk.hide()

    def show_mark(self, mark: Mark | None) -> None:
        """Under the man whom the user steers."""
        if mark and not self._marker:
            self._marker = Marker(self._scene, self._recording.header.sport)
        if self._marker:
            self._marker.show(mark)

    def show_prediction(self, moment: Moment, on: bool, hurried: bool = False) -> None:
        """Where play is heading, on the floor. `hurried` is as for `Forecaster.at`."""
        if on:
            self._presence = self._presence or Presence(self._scene, self._recording)
            self._presence.show(moment.time, hurried)
        elif self._presence:
            self._presence.hide()

    def close(self) -> None:
        self._task.remove()
        del self._task  # it holds the stage, in a cycle that Python cannot collect
        self._screen.close()
        self._scene.root.remove_node()

    def _follow_window(self, task: object) -> int:
        if self._base.win is not None and not self._screen.fits():
            self._set_view()
        return AsyncTask.DS_cont

    def _set_view(self) -> None:
        base = self._base
        if not self._screen.fits():
            self._screen.close()
            self._screen = Screen(base, self._scene)
        placing = np.array(base.camera.get_mat())[:, :3]
        view = View(placing[3], placing[:3], self._slope, self._screen.size)
        self._scene.eye[0] = (*view.eye, view.pixel_angle)
        self._screen.aim(view)
        self._cast.choose_detail(view)
        self._ball.keep_visible(view)
        self._venue.aim(view)
