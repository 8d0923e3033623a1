"""The slow end of preparing a stretch: plants, dodges and exact contacts, a little at a time.

A stretch can be posed at any point of this work, and the rows' order changes none of them.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from animation.dodging import Viewer, dodge_ball
from animation.fit import fit_cues
from animation.motion import X, Y
from animation.planting import plant_feet
from animation.poser import Poser
from animation.stretch import START, Stretch
from sim_core.recording.frames import FRAME_RATE


class Draft:
    """A stretch, and what is left to do to it."""

    def __init__(self, stretch: Stretch, poser: Poser, time: float | None = None) -> None:
        """Those who are nearest the ball at that `time` of the recording are finished first."""
        self.stretch = stretch
        rows = range(len(stretch.bodies)) if time is None else _nearest_first(stretch, time)
        self._steps = (step for row in rows for step in meet_the_ball(poser, stretch, row))

    def work(self) -> bool:
        """One step. False if there was none left."""
        return any(True for _ in self._steps)

    def finish(self) -> None:
        while self.work():
            pass


def meet_the_ball(poser: Poser, stretch: Stretch, row: int, dodges: bool = True) -> Iterator[None]:
    """Pauses after each costly step. Steps and dodges both move the hips, so the contacts are
    fitted after each."""
    scripts, tracks = stretch.scripts[row : row + 1], stretch.tracks[row : row + 1]
    script, track, actions, ball = scripts[0], tracks[0], stretch.actions[row], stretch.ball

    def pose(time: float) -> NDArray[np.float32]:
        return poser.pose(scripts, tracks, time, ball.at(time - START))[0]

    fit = partial(fit_cues, script, track, START, actions, poser.graph.ball_radius, pose)
    if any(action.shot.meeting for action in actions):
        plant_feet(script, track, START, actions)
        fit()
        yield
    if dodges:
        viewer = Viewer(partial(poser.legs, scripts, tracks), lambda at: ball.along(at - START))
        yield from dodge_ball(script, track, START, actions, viewer)
    if script["dodge_count"]:
        fit()


def _nearest_first(stretch: Stretch, time: float) -> list[int]:
    age = time - stretch.origin
    offsets = stretch.tracks[:, int(age * FRAME_RATE), [X, Y]] - stretch.ball.at(age - START)[:2]
    return np.argsort(np.hypot(*offsets.T)).tolist()
