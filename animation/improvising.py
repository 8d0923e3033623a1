"""Poses for a match whose future keeps changing, because a person is steering one of its players.

A whole stretch takes too long to build at each move of the stick. So each body keeps his own part
of one, and a few parts are built again in each frame: first those that the latest Outlook makes
most wrong. The gap between a man's old pose and his new one then dies away, so nothing pops.
"""

import math
from typing import NamedTuple

import numpy as np

from animation.arrays import Floats
from animation.finishing import meet_the_ball
from animation.poser import Poser
from animation.rig.joints import Matrices
from animation.stretch import STRETCH_FRAMES, Groundwork, groundwork_of, stretch_on
from animation.vectors import ease
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from sim_core.records import Table

MEND_S = 0.2  # for the gap between two poses to close
_GESTURES_S = 1.0  # between two surveys of who has cause to gesture, which are slow
_COMPARED_FRAMES = 10  # from now, in which a part must agree with the Outlook
_RANKING_FRAMES = 3  # between two looks at whose part is due
_NEAR_ENOUGH = 0.03  # m
_PER_RADIAN, _PER_MOVE = 0.3, 1.0  # m that a wrong facing, and a wrong move or stance, count for
_LEAST_AHEAD_FRAMES = FRAME_RATE  # a part that knows less of the future is due
_PARTS_A_SECOND, _FEWEST_PARTS = 100.0, 2  # that may be built, and in one frame


class _Part(NamedTuple):
    """One body's row of a stretch."""

    groundwork: Groundwork
    origin: float
    scripts: Table
    tracks: Floats


class Improviser:
    """Call `pose` with times that go forward."""

    def __init__(self, poser: Poser, at_rest: Matrices) -> None:
        self._poser, self._at_rest = poser, at_rest
        self._parts: dict[int, _Part] = {}  # by body
        self._groundwork: Groundwork | None = None
        self._laid_for: tuple[int, int, int] | None = None  # a revision, a stretch and a period
        self._surveyed_at = self._time = -math.inf
        self._queue: list[int] = []  # the bodies whose parts are due
        self._ranked_for: object = None
        self._gaps, self._gap_times = np.zeros_like(at_rest), np.zeros(len(at_rest))

    def pose(self, moment: Moment, outlook: Recording) -> Matrices:
        """As `Animator.pose`."""
        groundwork = self._lay_groundwork(moment, outlook)
        present = np.flatnonzero(moment.bodies["present"]).tolist()
        self._parts = {
            body: part
            for body in present
            if (part := self._parts.get(body)) and _still_serves(part.groundwork, moment)
        }
        missing = [body for body in present if body not in self._parts]
        self._gaps[missing] = 0.0
        elapsed, self._time = min(moment.time - self._time, 1.0), moment.time
        quota = max(round(_PARTS_A_SECOND * elapsed), _FEWEST_PARTS)
        frame = int(moment.time * FRAME_RATE)
        if self._ranked_for != (ranked_for := (self._laid_for, frame // _RANKING_FRAMES)):
            self._queue, self._ranked_for = self._most_wrong(groundwork, frame), ranked_for
        due = [body for body in self._queue[:quota] if body in self._parts]
        del self._queue[:quota]
        before = {body: self._pose_of(body, moment) for body in due}
        self._build(groundwork, [*missing, *due])
        self._gaps[due], self._gap_times[due] = 0.0, moment.time
        out = self._at_rest.copy()
        for body in self._parts:
            out[body] = self._pose_of(body, moment)
        for body, was in before.items():
            self._gaps[body], out[body] = was - out[body], was
        return out

    def _lay_groundwork(self, moment: Moment, outlook: Recording) -> Groundwork:
        index, period = int(moment.time * FRAME_RATE) // STRETCH_FRAMES, int(moment.match.period)
        last, wanted = self._groundwork, (outlook.revision, index, period)
        if last and self._laid_for == wanted:
            return last
        groundwork = groundwork_of(outlook, index, period, self._poser.graph)
        same = last and (last.number, last.setting.period) == (index, period)
        if last and same and moment.time < self._surveyed_at + _GESTURES_S:
            groundwork = groundwork._replace(setting=last.setting)
        else:
            self._surveyed_at = moment.time
        self._groundwork, self._laid_for = groundwork, wanted
        return groundwork

    def _most_wrong(self, latest: Groundwork, frame: int) -> list[int]:
        """The bodies whose parts are due, the most pressing first."""
        errors: dict[int, Floats] = {id(latest): np.zeros(len(self._at_rest))}
        wrong = {}
        for body, part in self._parts.items():
            if id(part.groundwork) not in errors:
                errors[id(part.groundwork)] = _errors(part.groundwork, latest, frame)
            wrong[body] = errors[id(part.groundwork)][body]
        return sorted((b for b in wrong if wrong[b] > _NEAR_ENOUGH), key=lambda b: -wrong[b])

    def _build(self, groundwork: Groundwork, bodies: list[int]) -> None:
        rows = np.flatnonzero(np.isin(groundwork.bodies, bodies)) if bodies else ()
        if not len(rows):
            return
        stretch = stretch_on(groundwork, self._poser, np.asarray(rows))
        for row in range(len(rows)):
            for _ in meet_the_ball(self._poser, stretch, row, dodges=False):
                pass
        for row, body in enumerate(stretch.bodies.tolist()):
            own = slice(row, row + 1)
            part = _Part(groundwork, stretch.origin, stretch.scripts[own], stretch.tracks[own])
            self._parts[body] = part

    def _pose_of(self, body: int, moment: Moment) -> Matrices:
        _, origin, scripts, tracks = self._parts[body]
        pose: Matrices = self._poser.pose(scripts, tracks, moment.time - origin, moment.ball)[0]
        if (since := moment.time - self._gap_times[body]) < MEND_S:
            pose += ease(since, MEND_S, 0.0) * self._gaps[body]
        return pose


def _still_serves(groundwork: Groundwork, moment: Moment) -> bool:
    return groundwork.setting.period == moment.match.period and (
        moment.time * FRAME_RATE < groundwork.known_until
    )


def _errors(old: Groundwork, new: Groundwork, frame: int) -> Floats:
    """For each of the cast, in m: how far his next frames are from what they were to be. It grows
    too as the old ones run out."""
    was, now = (each.everyone[frame - each.first :][:_COMPARED_FRAMES] for each in (old, new))
    was, now = was[: len(now)], now[: len(was)]
    apart = np.hypot(now["x"] - was["x"], now["y"] - was["y"]) + np.abs(now["z"] - was["z"])
    turned = np.abs((now["facing"] - was["facing"] + math.pi) % math.tau - math.pi)
    changed = (now["move"] != was["move"]) | (now["stance"] != was["stance"])
    slipped = np.abs(now["contact_time"] - was["contact_time"]) * (now["move"] != 0)
    errors = (apart + _PER_RADIAN * turned + _PER_MOVE * (changed + slipped)).max(axis=0)
    short = max(frame + _LEAST_AHEAD_FRAMES - old.known_until, 0) / _LEAST_AHEAD_FRAMES
    return np.asarray(errors + short * (new.known_until > old.known_until))
