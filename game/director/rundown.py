"""The rundown: every cut of a broadcast, and the moments at which the match may be left.

Whether there is a cut at some time depends on no more than the next NOTICE_S of the recording. So
a live match, of which little more is known, is cut just as it will be when it is saved.
"""

import math
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

import numpy as np

from game.director.shot import MAIN, Angle, Shot
from game.director.sports import COVERAGE
from sim_core.recording.frames import FRAME_RATE, NOBODY
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of

HOLD_S = 2.2  # the shortest that any view is on air
NOTICE_S = 2.9
ROUNDING_S = 1e-6  # a sum of many frames' lengths may be so far short of the time that it means
LINGER_S = 1.6  # on the play, after the whistle
_AFTER_A_SHOT_S = 0.8  # that the camera which showed it stays on
_LONGEST_SHOT_S = 4.0  # one that is not ruled on by then is no longer waited for
_BEFORE_A_SHOT_S = 1.2  # no cut comes closer than this to a shot, or to the next whistle
_INTO_PLAY_S = {  # how long a set camera stays on after the restart
    Angle.CORNER: 3.2,
    Angle.GOAL_KICK: 0.9,
    Angle.FREE_KICK: 1.0,
    Angle.PENALTY: 2.0,
    Angle.FREE_THROW: 1.5,
    Angle.TIP_OFF: 3.0,
}
_SETTLED_S = 30.0  # after a restart, by when its set camera has long been off the air


class Cut(NamedTuple):
    time: float
    shot: Shot


class Lull(NamedTuple):
    """The ball is dead, within one period."""

    start: float
    stop: float  # infinite while it is not known
    opens: bool = False  # the period
    closes: bool = False


class Handover(NamedTuple):
    """The match can wait: a replay may be shown from here, and dead time left out."""

    time: float
    lull: Lull
    last: bool = False  # it is the last frame of a period


class Rundown:
    """Get one from `rundown_of`, and again whenever the recording may have changed."""

    def __init__(self, recording: Recording) -> None:
        self._weakly, self._coverage = ref(recording), COVERAGE[recording.header.sport]
        self.revision = recording.revision
        self.cuts = [Cut(0.0, MAIN)]
        self.handovers: list[Handover] = []
        self._periods = [0]  # the first frame of each
        self._known = 0, False  # how many frames have been read, and whether they are all
        # What no more of the match can change: until when, the cuts, and how many handovers.
        self._settled = -1.0, list(self.cuts), 0

    def cut_at(self, time: float) -> Cut:
        """The one that put on air what is on air then."""
        return self.cuts[max(bisect_right(self.cuts, time + ROUNDING_S, key=_time) - 1, 0)]

    def cut_after(self, time: float) -> Cut | None:
        index = bisect_right(self.cuts, time + ROUNDING_S, key=_time)
        return self.cuts[index] if index < len(self.cuts) else None

    def handovers_round(self, time: float) -> tuple[Handover | None, Handover | None]:
        """The latest by then, and the next."""
        index = bisect_right(self.handovers, time, key=_time)
        before, after = self.handovers[max(index - 1, 0) : index], self.handovers[index : index + 1]
        return next(iter(before), None), next(iter(after), None)

    def period_round(self, frame: int) -> range:
        """The frames of its period."""
        index = bisect_right(self._periods, frame)
        return range(*[*self._periods, self._recording.frame_count][index - 1 : index + 1])

    def catch_up(self) -> None:
        recording = self._recording
        if self._known == (recording.frame_count, recording.finished):
            return
        read = max(self._known[0], 1)
        periods = stream_of(recording).track["period"][read - 1 :]
        self._periods += (read + np.flatnonzero(np.diff(periods))).tolist()
        self._known = recording.frame_count, recording.finished
        since, cuts, handovers = self._settled
        self.cuts, self.handovers = list(cuts), self.handovers[:handovers]
        for lull in self._lulls(since):
            self._cover(lull)
            if lull.stop + _SETTLED_S < recording.duration:
                self._settled = lull.stop, list(self.cuts), len(self.handovers)

    @property
    def _recording(self) -> Recording:
        """Held weakly, so that both go when the recording is done with."""
        recording = self._weakly()
        assert recording is not None
        return recording

    def _lulls(self, since: float) -> Iterator[Lull]:
        """Those after that time. A period opens and closes with one, if only of no length."""
        recording = self._recording
        stoppages = stream_of(recording).stoppages
        end = recording.frame_count if recording.finished else math.inf
        for first, stop in pairwise([*self._periods, end]):
            opens, closes = first / FRAME_RATE, (stop - 1) / FRAME_RATE
            if closes <= since:
                continue
            spans = [
                (max(each.start, opens), min(each.stop, closes))
                for each in stoppages.between(max(opens, since), closes)
            ]
            if not spans or spans[0][0] > opens:
                spans.insert(0, (opens, opens))
            if spans[-1][1] < closes < math.inf:
                spans.append((closes, closes))
            for start, until in spans:
                if start > since:
                    yield Lull(start, until, start == opens, until == closes < math.inf)

    def _cover(self, lull: Lull) -> None:
        if lull.opens:
            self.cuts = [cut for cut in self.cuts if cut.time < lull.start]
            self.cuts.append(Cut(lull.start, self._restart(lull, lull.start)))
            self._hand_back(lull)
        else:
            self._cut_away(lull)
        if lull.closes:
            while self.cuts[-1].time > lull.stop - HOLD_S and not self._opened(self.cuts[-1]):
                self.cuts.pop()
            if self.handovers and self.handovers[-1].time > lull.stop - HOLD_S:
                self.handovers.pop()
            self.handovers.append(Handover(lull.stop, lull, last=True))

    def _cut_away(self, lull: Lull) -> None:
        """To the reactions, if there is time for them, and then to the camera for the restart."""
        last = self.cuts[-1]
        waiting = last.time > lull.start  # a set camera has stayed on into this lull
        first = last.time if waiting else max(self._after_the_play(lull.start), last.time + HOLD_S)
        if not first + NOTICE_S < min(lull.stop, self._recording.duration + ROUNDING_S):
            return
        time, shown = first, None
        for subject, length in self._coverage.reactions(self._recording, lull.start, first):
            if time + NOTICE_S < lull.stop and self._stays_in_sight(subject, time, length):
                shown = Shot(Angle.CLOSE_UP, subject=subject, time=time, after=shown)
                self._cut(time, shown)
                time = min(time + length, max(time + HOLD_S, lull.stop - NOTICE_S))
        self._cut(time, self._restart(lull, time))
        self._hand_back(lull)
        if time > first and time + HOLD_S < lull.stop:
            self.handovers.append(Handover(time, lull))

    def _stays_in_sight(self, subject: int, time: float, length: float) -> bool:
        """Real tracking loses its players at a stoppage, and a close-up would be of the grass."""
        if not self._recording.header.origin:
            return True
        first, last = (round(each * FRAME_RATE) for each in (time, time + max(length, HOLD_S)))
        present = self._recording.frames(first, last + 1).bodies["present"]
        return bool(present.all(axis=0).any() if subject == NOBODY else present[:, subject].all())

    def _after_the_play(self, start: float) -> float:
        """A shot that was in the air at the whistle is seen to its end."""
        return self._clear_of_shots(start + LINGER_S, 0.0)

    def _clear_of_shots(self, time: float, warning: float) -> float:
        """The first moment from then on with no shot just past, in the air or that near."""
        for shot in stream_of(self._recording).shots.between(
            time - _AFTER_A_SHOT_S, time + _SETTLED_S
        ):
            if shot.start <= time + warning:
                time = max(time, min(shot.stop, shot.start + _LONGEST_SHOT_S) + _AFTER_A_SHOT_S)
        return time

    def _restart(self, lull: Lull, time: float) -> Shot:
        return self._coverage.restart(self._recording, lull.start, time)

    def _hand_back(self, lull: Lull) -> None:
        """From a set camera to the main one, once the ball is in play and no shot is near."""
        last, stream = self.cuts[-1], stream_of(self._recording)
        if last.shot == MAIN or lull.closes or lull.stop == math.inf:
            return
        time = max(lull.stop + _INTO_PLAY_S[last.shot.angle], last.time + HOLD_S)
        time = self._clear_of_shots(time, _BEFORE_A_SHOT_S)
        if whistles := stream.stoppages.between(lull.stop, time + _BEFORE_A_SHOT_S):
            time = max(time, self._after_the_play(whistles[0].start))
        self.cuts.append(Cut(time, MAIN))

    def _cut(self, time: float, shot: Shot) -> None:
        """In place of another at that time."""
        if self.cuts[-1].time == time:
            self.cuts.pop()
        if self.cuts[-1].shot != shot:
            self.cuts.append(Cut(time, shot))

    def _opened(self, cut: Cut) -> bool:
        return any(cut.time == first / FRAME_RATE for first in self._periods)


def _time(entry: Cut | Handover) -> float:
    return entry.time


_rundowns: WeakKeyDictionary[Recording, Rundown] = WeakKeyDictionary()


def rundown_of(recording: Recording) -> Rundown:
    rundown = _rundowns.get(recording)
    if rundown is None or rundown.revision != recording.revision:
        rundown = _rundowns[recording] = Rundown(recording)
    rundown.catch_up()
    return rundown
