"""Poses for a Recording in which a guest plays everyone."""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from animation.animator import GRAPHS, Animator
from animation.graph import Graph
from animation.guests.build import Build
from animation.guests.retarget import retarget, unpacked
from animation.skeleton import REST
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

SHORT_LEGS = 0.93  # of ours: any shorter, and he needs quicker steps of his own
SHORTEST_LEGS = 0.25  # any shorter, and his steps would be too many to plan


class _Shrunk:
    """A recording, perhaps still growing, whose cast is smaller by a factor."""

    def __init__(self, recording: Recording, factor: float) -> None:
        header, self._recording = recording.header, recording
        people = [p.model_copy(update={"height": factor * p.height}) for p in header.cast]
        self.header = header.model_copy(update={"cast": tuple(people)})

    def __getattr__(self, name: str) -> Any:
        return getattr(self._recording, name)


class GuestAnimator:
    """In place of an Animator. A guest with short legs follows an athlete of that leg length, so
    that his steps are short and quick and his feet stay planted."""

    def __init__(self, recording: Recording, graph: Graph | None, build: Build) -> None:
        self._build, self._full_size = build, Animator(recording, graph)
        self._ball_radius = GRAPHS[recording.header.sport].ball_radius
        self._small = None
        if build.stature < SHORT_LEGS:
            self._small = Animator(self._shrunk(recording), graph)

    def pose(
        self, moment: Moment, outlook: Recording | None = None, hurried: bool = False
    ) -> NDArray[np.float32]:
        """Shape (cast, joints + bones, 3, 4): our joints laid on his bones, and then his own."""
        present = moment.bodies["present"] != 0
        full_size = unpacked(self._full_size.pose(moment, outlook, hurried)[present])
        guide = full_size
        if self._small:
            shrunk = outlook and self._shrunk(outlook)
            guide = unpacked(self._small.pose(moment, shrunk, hurried)[present])
        out = np.zeros((len(present), len(REST) + len(self._build.at), 3, 4), np.float32)
        out[present] = retarget(self._build, guide, full_size, moment.ball, self._ball_radius)
        return out

    def work_ahead(self, time: float, hurried: bool = False) -> None:
        for animator in filter(None, (self._full_size, self._small)):
            animator.work_ahead(time, hurried)

    def catch_up(self) -> bool:
        return self._full_size.catch_up() or bool(self._small and self._small.catch_up())

    def _shrunk(self, recording: Recording) -> Recording:
        return cast(Recording, _Shrunk(recording, max(self._build.stature, SHORTEST_LEGS)))
