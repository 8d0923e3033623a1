"""The tracked match, with the questions that filming asks of it. A place is x + iy, in metres."""

import math
from bisect import bisect_right
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d

from sim_core.basketball.court import BALL_RADIUS as BASKETBALL_RADIUS
from sim_core.recording.easing import eased
from sim_core.recording.frames import FRAME_RATE, HOME, OFFICIALS
from sim_core.recording.header import Header
from sim_core.soccer.pitch import BALL_RADIUS as SOCCER_BALL_RADIUS
from tools.detection.findings import Findings
from tools.importing.tracking import Flags, Floats, Tracking

Points = NDArray[np.complexfloating]

_RADII = {"basketball": BASKETBALL_RADIUS, "soccer": SOCCER_BALL_RADIUS}
_GLANCE_FRAMES = 3  # a velocity is read over so many, since the tracked ball jitters
_LOST_FRAMES = 3 * FRAME_RATE  # by when a lost ball is taken to be among the players
_STEADY_FRAMES = 2 * FRAME_RATE  # their middle jumps whenever one comes into view


class Footage:
    def __init__(self, tracking: Tracking, findings: Findings, header: Header) -> None:
        self.tracking, self.findings, self.header = tracking, findings, header
        self.count, self.radius = len(tracking.time), _RADII[header.sport]
        self.teams = np.array([person.team for person in header.cast])
        places = np.ascontiguousarray(tracking.places[..., :2], np.float32).view(np.complex64)
        self.places: Points = np.ascontiguousarray(places[..., 0].T)  # (cast, frames)
        self.present: Flags = ~np.isnan(self.places)
        self.places[~self.present] = 0.0
        edges = [0, *(np.flatnonzero(np.diff(tracking.period)) + 1).tolist(), self.count]
        self.periods = [slice(*pair) for pair in pairwise(edges)]
        resumed = np.flatnonzero(np.diff(self.present.any(axis=0).astype(int)) > 0) + 1
        self._cuts = sorted({*edges, *resumed.tolist()})
        self.seen: Flags = ~np.isnan(tracking.ball[:, 0] + tracking.ball[:, 1])
        self.ball: Points = np.concatenate(
            [self._ball_in(slice(*take)) for take in pairwise(self._cuts)]
        )
        self.height: Floats = np.nan_to_num(tracking.ball[:, 2].astype(float), nan=self.radius)
        attacks = tracking.home_attacks
        self.home_attacks = np.ones(self.count, np.int64) if attacks is None else attacks

    def frame_at(self, time: float) -> int:
        return min(max(round(time * FRAME_RATE), 0), self.count - 1)

    def take_of(self, frame: int) -> slice:
        """The frames that run on from one another: a break or a hole in the tracking ends them."""
        after = bisect_right(self._cuts, frame)
        return slice(self._cuts[after - 1], self._cuts[after])

    def attacks(self, player: int, frame: int) -> int:
        """The sign of x at the end that he attacks."""
        return int(self.home_attacks[frame]) * (1 if self.teams[player] == HOME else -1)

    def ball_at(self, time: float) -> tuple[float, float, float]:
        exact = min(max(time * FRAME_RATE, 0.0), self.count - 1.0)
        before, after = math.floor(exact), math.ceil(exact)
        ball, height, share = self.ball, self.height, exact - before
        place = complex(ball[before] + share * (ball[after] - ball[before]))
        return place.real, place.imag, height[before] + share * (height[after] - height[before])

    def coming(self, frame: int) -> complex:
        """The ball's velocity over the ground, up to that frame."""
        first = max(frame - _GLANCE_FRAMES, self.take_of(frame).start)
        return complex(self.ball[frame] - self.ball[first]) * FRAME_RATE / max(frame - first, 1)

    def going(self, frame: int) -> tuple[complex, float]:
        """Its velocity from that frame on: over the ground, and upwards."""
        last = min(frame + _GLANCE_FRAMES, self.take_of(frame).stop - 1)
        rate = FRAME_RATE / max(last - frame, 1)
        rise = float(self.height[last] - self.height[frame])
        return complex(self.ball[last] - self.ball[frame]) * rate, rise * rate

    def running(self, player: int, frame: int) -> complex:
        """His velocity."""
        take = self.take_of(frame)
        first = max(frame - _GLANCE_FRAMES, take.start)
        last = min(frame + _GLANCE_FRAMES, take.stop - 1)
        if first == last or not (self.present[player, first] and self.present[player, last]):
            return 0j
        run = complex(self.places[player, last] - self.places[player, first])
        return run * FRAME_RATE / (last - first)

    def speeds(self, player: int) -> Floats:
        path = self.places[player]
        return np.abs(np.diff(path, append=path[-1:])) * FRAME_RATE

    def to_ball(self, player: int, frame: int) -> complex:
        return complex(self.ball[frame] - self.places[player, frame])

    def _ball_in(self, take: slice) -> Points:
        """Where it is lost it is put among the players, so that cameras stay on the play."""
        x, y = self.tracking.ball[take, :2].astype(float).T
        ball, seen = x + 1j * y, np.flatnonzero(self.seen[take])
        if len(seen) == len(ball):
            return ball
        middle = self._middle_of_the_players(take)
        guess = middle + eased(len(ball), seen, (ball - middle)[seen], _LOST_FRAMES)
        return np.where(self.seen[take], ball, guess)

    def _middle_of_the_players(self, take: slice) -> Points:
        players = self.teams != OFFICIALS
        counts = self.present[players, take].sum(axis=0)
        if not len(peopled := np.flatnonzero(counts)):
            return np.zeros(len(counts), complex)
        middle = self.places[players, take].sum(axis=0)[peopled] / counts[peopled]
        middle = np.interp(np.arange(len(counts)), peopled, middle)
        return uniform_filter1d(middle, _STEADY_FRAMES, mode="nearest")
