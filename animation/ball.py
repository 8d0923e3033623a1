"""The ball over a stretch of frames, and who played it when."""

from typing import NamedTuple

import numpy as np

from animation.arrays import Floats
from animation.frames import frame_number
from animation.vectors import Vector, minus, scaled
from sim_core.recording.events import LAST_CONTACT, TOUCHES, Kind
from sim_core.recording.frames import FRAME_RATE
from sim_core.records import Table

# Contacts that are this near in time are one. It falls between two ticks of the simulation, so that
# rounding cannot make two stretches disagree.
SAME_TOUCH_S = 0.11
JERK = 5.2  # m/s: a change of velocity at one frame that is too sudden for a hand to copy


class Contact(NamedTuple):
    time: float
    kind: Kind | None  # the event, if there is one
    ball: Vector
    velocity: Vector


def touches_near(played: list[Contact], time: float) -> list[Contact]:
    """Those that count as one with a contact at `time`."""
    return [contact for contact in played if abs(contact.time - time) < SAME_TOUCH_S]


class Ball:
    """The ball over some frames, on the path that a Moment gives it. Times count from the first."""

    def __init__(self, match: Table, events: Table, origin: float) -> None:
        self.holder, self.grip = match["holder"], match["grip"]
        events = events[events["kind"] <= LAST_CONTACT]
        times = np.concatenate([events["time"] - origin, np.arange(len(match)) / FRAME_RATE])
        order = np.argsort(times, kind="stable")
        self._times = times[order]
        self._path = [np.concatenate([events[a], match[f"ball_{a}"]])[order] for a in "xyz"]
        frames = np.stack([match[f"ball_{a}"] for a in "xyz"], axis=1)
        jerks = np.linalg.norm(np.diff(frames, 2, axis=0), axis=1) * FRAME_RATE
        self.jerked: list[float] = ((np.flatnonzero(jerks > JERK) + 1) / FRAME_RATE).tolist()
        self.played: dict[int, list[Contact]] = {}  # by body
        columns = ["time", "kind", "player", *"xyz", "vx", "vy", "vz"]
        for time, kind, body, x, y, z, vx, vy, vz in events[columns].tolist():
            if kind in TOUCHES:
                contact = Contact(time - origin, Kind(kind), (x, y, z), (vx, vy, vz))
                self.played.setdefault(body, []).append(contact)

    def at(self, time: float) -> Vector:
        x, y, z = (float(np.interp(time, self._times, axis)) for axis in self._path)
        return (x, y, z)

    def along(self, times: Floats) -> Floats:
        return np.stack([np.interp(times, self._times, axis) for axis in self._path], axis=1)

    def is_gripped(self, body: int, time: float) -> bool:
        """In a frame just before or after `time`."""
        frame = frame_number(time)
        near = slice(max(frame - 1, 0), max(frame + 3, 0))
        return bool(((self.holder[near] == body) & (self.grip[near] != 0)).any())

    def held_at(self, time: float, kind: Kind | None, inwards: float) -> Contact:
        """The end of a hold, with the velocity that the ball has `inwards` seconds inside it."""
        ball = self.at(time)
        return Contact(time, kind, ball, scaled(minus(self.at(time + inwards), ball), 1 / inwards))
