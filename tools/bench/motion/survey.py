"""Every measure over a span of a match, a few seconds at a time so that memory stays flat."""

import time
from collections import defaultdict

import numpy as np

from animation.animator import Animator
from animation.stretch import STRETCH_FRAMES
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from tools.bench.motion.body import SIDES, Posed, stretch_of
from tools.bench.motion.contacts import nearest, touches
from tools.bench.motion.findings import Finding, largest
from tools.bench.motion.overlaps import overlaps
from tools.bench.motion.pops import across_seam, apart, pops_in
from tools.bench.motion.slides import Slides
from tools.bench.motion.strides import Stride, strides_in
from tools.bench.motion.take import RATE, Take

TAKE_S = STRETCH_FRAMES / FRAME_RATE  # so that takes meet where stretches do
SHARED = 3  # samples that a take has in common with the one before, so that no pop falls between
CHANGE_S = 0.3  # a pop this near a change of stance or move is put down to it
TIMED_POSES = 50  # in each take


class Survey:
    def __init__(self, recording: Recording, seconds: float) -> None:
        self.recording, self.seconds = recording, min(seconds, recording.duration)
        self.slides = Slides()
        self.strides: list[Stride] = []
        self.found: dict[str, list[Finding]] = defaultdict(list)  # by measure
        self.contacts: dict[Kind, list[Finding]] = defaultdict(list)
        self.posing_s: list[float] = []  # CPU time for each athlete
        self._animator = Animator(recording)
        self._seen: list[tuple[Moment, Posed]] = []
        for start in np.arange(0.0, self.seconds - SHARED / RATE, TAKE_S):
            self._add(start, min(start + TAKE_S, self.seconds))
        self._revisit()

    def _add(self, start: float, stop: float) -> None:
        shared = SHARED if start else 0
        take = Take(self.recording, start - shared / RATE, stop - 0.5 / RATE, self._animator)
        if not len(take.bodies):
            return
        self.slides.add(take, max(shared - 1, 0))
        self.strides += strides_in(take)
        self._add_limbs(take)
        self._add_contacts(take, start, stop)
        self.found["overlaps"] += overlaps(take, start, stop)
        for pop in pops_in(take):
            self.found["changes" if _is_at_a_change(take, pop) else "elsewhere"].append(pop)
        if start:
            self.found["seams"].append(across_seam(self.recording, self._animator, start))
        moment = take.moments[len(take.moments) * (len(self._seen) % 7 + 1) // 8]
        self._seen.append((moment, self._animator.pose(moment)))
        self._time(take.moments[shared :: max(len(take.moments) // TIMED_POSES, 1)])

    def _add_limbs(self, take: Take) -> None:
        stretch = stretch_of(take.joints, take.scales).max(axis=2)
        self.found["stretch"].append(largest(take, stretch, "a bone"))
        for side in SIDES:
            depth = -take.sole(side)[..., 2].min(axis=2)
            self.found["sink"].append(largest(take, depth, f"foot.{side}"))
            self.found["backwards"].append(largest(take, -take.knee(side), f"knee.{side}"))
            self.found["backwards"].append(largest(take, -take.elbow(side), f"elbow.{side}"))

    def _add_contacts(self, take: Take, start: float, stop: float) -> None:
        for event, gaps in touches(take, start, stop):
            part, miss = nearest(gaps, hands_only=self.recording.header.sport == "basketball")
            finding = Finding(miss, event["time"], event["player"], part)
            self.contacts[Kind(event["kind"])].append(finding)

    def _time(self, moments: list[Moment]) -> None:
        began = time.thread_time()
        for moment in moments:
            self._animator.pose(moment)
        spent = time.thread_time() - began
        self.posing_s.append(spent / max(sum(m.bodies["present"].sum() for m in moments), 1))

    def _revisit(self) -> None:
        """What was seen in playing forwards, against a seek to it and against playing back."""
        reversing = Animator(self.recording)
        for moment, played in reversed(self._seen):
            present = moment.bodies["present"] != 0
            for name, animator in (("seeks", Animator(self.recording)), ("reverse", reversing)):
                self.found[name].append(apart(played, animator.pose(moment), present, moment.time))


def _is_at_a_change(take: Take, pop: Finding) -> bool:
    near = take.frames[np.abs(take.times - pop.time) < CHANGE_S, take.bodies == pop.body]
    return bool(np.ptp(near["stance"]) or np.ptp(near["move"]))
