"""A match's story while its shots are being found."""

from bisect import insort
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import FRAME_RATE, NOBODY
from sim_core.soccer.pitch import Pitch
from tools.detection.estimator import Estimator
from tools.detection.findings import Happening, between, time_of
from tools.detection.kicks import Kicks
from tools.detection.soccer.aims import Aim
from tools.importing.tracking import Flags, Tracking

SAME_TOUCH_S = 0.25
UNDECIDED_S = 4.0  # by when a shot has missed
LATE_S = 0.3  # by which the ball may be seen over the line after the whistle
_REACH_M, _KEEPERS_REACH_M, _LEAP_M = 1.3, 2.6, 3.0


class Attempt(NamedTuple):
    touch: Happening
    aim: Aim
    start: int  # the frames of its free flight
    stop: int


@dataclass
class Match:
    tracking: Tracking
    pitch: Pitch
    live: Flags
    estimator: Estimator
    kicks: Kicks
    story: list[Happening]  # in order of time

    def add(self, happening: Happening) -> None:
        insort(self.story, happening, key=time_of)

    def between(self, start: float, stop: float) -> list[Happening]:
        return between(self.story, start, stop)

    def after(self, happening: Happening, seconds: float) -> list[Happening]:
        near = self.between(happening.time, happening.time + seconds)
        return near[near.index(happening) + 1 :] if happening in near else near


def frame_of(happening: Happening) -> int:
    return round(happening.time * FRAME_RATE)


def within_reach(tracking: Tracking, frame: int, team: int) -> int:
    ball = tracking.ball[frame]
    if tracking.measured_height and ball[2] > _LEAP_M:
        return NOBODY
    reach = [_KEEPERS_REACH_M if p.goalkeeper else _REACH_M for p in tracking.cast]
    stretch = np.hypot(*(tracking.places[frame, :, :2] - ball[:2]).T) / reach
    able = (stretch < 1) & (tracking.teams == team)
    return int(np.argmin(np.where(able, stretch, np.inf))) if able.any() else NOBODY
