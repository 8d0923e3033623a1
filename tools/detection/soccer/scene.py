"""What every stage of the detector looks at, and no setting changes."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY
from sim_core.soccer.pitch import Pitch, pitch_for
from tools.detection.estimator import Estimator, fitted
from tools.detection.soccer.course import Course, course_of
from tools.detection.soccer.stoppages import inferred_live
from tools.importing.tracking import Flags, Floats, Places, Tracking, Wholes, frames_in
from tools.runs import runs_of

RUNS_FREE = 3.0  # m from everyone
KICK, FEWEST_KICKS = 8.0, 50  # m/s of jolt, and the frames of it that show a source's slack
USUAL_GAP = 0.9  # m from the kicker within which optical tracking shows three kicks in four
LEAST_SLACK = 0.7
LOST_S = 2.5  # a ball that is unseen for longer may have been touched by anyone
STRIDE = 5  # frames either way, over which a player's velocity is taken


class Play(NamedTuple):
    """Frames for which the ball is in play, and never long out of sight."""

    start: int
    stop: int
    resumes: bool  # after a stoppage, or at the start of a period
    fades: bool  # it ends because the ball is lost from sight, or the tracking ends


@dataclass(frozen=True)
class Scene:
    tracking: Tracking
    pitch: Pitch
    teams: Wholes  # (cast,)
    ball: Floats  # (frames, 2)
    gaps: Places  # (frames, cast) m along the ground to the ball; infinite if he cannot play it
    live: Flags
    plays: list[Play]
    course: Course
    estimator: Estimator
    slack: float  # how far from a kicked ball the kicker is shown, against good tracking

    def teammates(self, player: int) -> Flags:
        mates: Flags = self.teams == self.teams[player]
        mates[player] = False
        return mates

    def velocity_of(self, player: int, frame: int) -> Floats:
        """In m/s over the ground; none where he is out of sight."""
        first, last = max(frame - STRIDE, 0), min(frame + STRIDE, len(self.live) - 1)
        moved = self.tracking.places[last, player, :2] - self.tracking.places[first, player, :2]
        return np.where(np.isnan(moved), 0.0, moved * FRAME_RATE / max(last - first, 1))

    def nearest(self, frame: int, among: Flags) -> tuple[int, float]:
        """Which of them is nearest to the ball, or NOBODY, and how far he is from it."""
        gaps = np.where(among, self.gaps[frame], np.inf)
        gap = float(gaps.min(initial=np.inf))
        return (int(gaps.argmin()) if gap < np.inf else NOBODY), gap


def scene_of(tracking: Tracking) -> Scene:
    pitch = pitch_for(tracking.rules or "ifab", tracking.lines)
    teams = tracking.teams
    ball, places = tracking.ball, tracking.places
    gaps = np.hypot(places[..., 0] - ball[:, :1], places[..., 1] - ball[:, 1:2])
    gaps[np.isnan(gaps) | ~np.isin(teams, (HOME, AWAY))] = np.inf
    live = inferred_live(tracking, pitch) if tracking.live is None else tracking.live
    flat = ball[:, :2].astype(np.float64)
    free = live & (gaps.min(axis=1, initial=np.inf) > RUNS_FREE)
    course = course_of(tracking, free)
    slack = _slack(gaps[live & (course.jolt > KICK)].min(axis=1, initial=np.inf))
    plays, estimator = _plays(tracking, live), fitted(tracking)
    return Scene(tracking, pitch, teams, flat, gaps, live, plays, course, estimator, slack)


def _slack(gaps: Places) -> float:
    """`gaps` are from the ball to the nearest player, at the frames at which it is kicked."""
    gaps = gaps[gaps < RUNS_FREE]
    if len(gaps) < FEWEST_KICKS:
        return 1.0
    return max(float(np.quantile(gaps, 0.75)) / USUAL_GAP, LEAST_SLACK)


def _plays(tracking: Tracking, live: Flags) -> list[Play]:
    followed = live.copy()
    for start, stop in runs_of(np.isnan(tracking.ball[:, 0])):
        if stop - start > frames_in(LOST_S):
            followed[start:stop] = False
    plays, periods = [], np.flatnonzero(np.diff(tracking.period)) + 1
    for begins, ends in pairwise([0, *periods.tolist(), len(live)]):
        for first, last in runs_of(followed[begins:ends]):
            start, stop = begins + first, begins + last
            resumes = first == 0 or not live[max(start - frames_in(LOST_S), begins) : start].all()
            fades = stop == len(live) or bool(live[stop : stop + frames_in(LOST_S)].all())
            plays.append(Play(start, stop, resumes, fades))
    return plays
