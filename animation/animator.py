"""Poses for a Recording: the same for a given time, however the playhead came there."""

import zlib

import numpy as np
from numpy.typing import NDArray

from animation.basketball.graph import BASKETBALL
from animation.captured import FITTED
from animation.finishing import Draft
from animation.forerunner import Forerunner, Name
from animation.frames import frame_number
from animation.graph import Graph
from animation.improvising import Improviser
from animation.life.basketball import ON_THE_COURT
from animation.life.director import enlivened
from animation.life.soccer import ON_THE_PITCH
from animation.poser import Poser
from animation.real.takes import take_at
from animation.skeleton import JOINTS, REST_HEIGHT
from animation.soccer.graph import SOCCER
from animation.stretch import LOOK_AHEAD_FRAMES, STRETCH_FRAMES, stretch_of
from sim_core.kernel_cache import folder_for
from sim_core.recording.frames import FRAME_RATE, BodyFrame, Frame
from sim_core.recording.header import Header, Person, Side
from sim_core.recording.moment import Moment, moment_at
from sim_core.recording.recording import Recording
from sim_core.records import table

LIVES = {"basketball": ON_THE_COURT, "soccer": ON_THE_PITCH}
GRAPHS = {
    "basketball": enlivened(BASKETBALL, ON_THE_COURT),
    "soccer": enlivened(SOCCER, ON_THE_PITCH),
}
_STRETCHES_KEPT = 4
_HURRIED_WORK_FROM = 150  # frames into a stretch: any sooner, and a skip would often waste the work


class Animator:
    """Poses the cast of one recording, which may still be growing."""

    def __init__(self, recording: Recording, graph: Graph | None = None) -> None:
        self._recording = recording
        self._poser = Poser(graph) if graph else _bundled_poser(recording.header.sport)
        shape = (len(recording.header.cast), len(JOINTS), 1, 1)
        self._at_rest = np.tile(np.eye(3, 4, dtype=np.float32), shape)
        self._drafts: dict[Name, Draft] = {}  # the last is the one that was last posed
        self._revision = recording.revision
        self._improviser: Improviser | None = None
        self._forerunner = Forerunner(recording, self._poser)

    def work_ahead(self, time: float, hurried: bool = False) -> None:
        """A little of what the poses after this time will need. It changes none of them."""
        index, frame = divmod(int(time * FRAME_RATE), STRETCH_FRAMES)
        if not hurried or frame >= _HURRIED_WORK_FROM:
            self._forerunner.work_on(index + 1, not hurried)

    def catch_up(self) -> bool:
        """A little of what the last pose left out, if it was hurried. False once nothing is."""
        draft = next(reversed(self._drafts.values()), None)
        return draft is not None and draft.work()

    def pose(
        self, moment: Moment, outlook: Recording | None = None, hurried: bool = False
    ) -> NDArray[np.float32]:
        """Shape (cast, joints, 3, 4): what takes a vertex of the rest pose to the field.
        The rows of those who are not present are not to be drawn. While a person steers, the
        future comes from an `outlook`, and a pose does depend on those before it.
        A `hurried` pose may lack the exact contacts and the dodges, which are slow to find."""
        if outlook:
            self._improviser = self._improviser or Improviser(self._poser, self._at_rest)
            return self._improviser.pose(moment, outlook)
        self._improviser = None
        draft = self._draft_for(moment)
        if not hurried:
            draft.finish()
        origin, bodies, tracks, scripts, _, spans, *_ = draft.stretch
        out = self._at_rest.copy()
        poses = self._poser.pose(scripts, tracks, moment.time - origin, moment.ball)
        if self._recording.header.origin:
            frame = frame_number(moment.time)
            shown = (spans[:, 0] <= frame) & (frame < spans[:, 1])
            bodies, poses = bodies[shown], poses[shown]
        out[bodies] = poses
        return out

    def _draft_for(self, moment: Moment) -> Draft:
        if self._revision != self._recording.revision:
            self._drafts, self._revision = {}, self._recording.revision
        frame = int(moment.time * FRAME_RATE)
        index, period = frame // STRETCH_FRAMES, int(moment.match.period)
        take = take_at(self._recording, frame_number(moment.time))
        name = (index, period, take)
        draft = self._drafts.pop(name, None) or self._forerunner.hand_over(name)
        needed = min(frame + LOOK_AHEAD_FRAMES + 2, self._recording.frame_count)
        if draft is None or draft.stretch.frame_count < needed:
            stretch = stretch_of(self._recording, index, period, self._poser, take)
            draft = Draft(stretch, self._poser, moment.time)
        self._drafts[name] = draft
        if len(self._drafts) > _STRETCHES_KEPT:
            del self._drafts[next(iter(self._drafts))]
        return draft


def _bundled_poser(sport: str) -> Poser:
    """The folder is named after all that this module imports, which leaves the fitted gaits."""
    gaits = zlib.crc32(FITTED.read_bytes())
    return Poser(GRAPHS[sport], folder_for(__name__) / f"{sport}-{gaits:08x}.clips")


def warm_up() -> None:
    """Compile the entry points, or load them from the cache. All sports use the same ones."""
    side = Side(name="", short_name="", shirt="#000000", trim="#000000")
    cast = (Person(team=0, number=0, name="", height=REST_HEIGHT),)
    recording = Recording(
        Header(sport="basketball", rules="nba", seed=0, periods=1, home=side, away=side, cast=cast)
    )
    bodies = table(BodyFrame, (1, 1))
    bodies["present"] = True  # and on the ball, so that his legs are looked at
    recording.add_frames(table(Frame, 1), bodies)
    Animator(recording).pose(moment_at(recording, 0.0))
