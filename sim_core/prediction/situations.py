"""Where everyone is at some frames of a Recording, turned so that home always attacks +x."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.prediction.presence import BALL, CHANNELS, Floats
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.recording.header import Header
from sim_core.recording.recording import CHUNK_FRAMES, Frames, Recording

STEP_FRAMES = 5  # between two situations of a whole match
STEP_S = STEP_FRAMES / FRAME_RATE
PACE_FRAMES = 2  # a velocity is measured back over these, never forward

_FASTEST = np.array([15.0, 15.0, 50.0], np.float32)[:, None]  # m/s. Any faster was put there.

Indices = NDArray[np.intp]


class Situations(NamedTuple):
    places: Floats  # (situations, channels, members, 2), m; NaN for nobody
    velocities: Floats  # likewise, m/s; 0 where unknown
    period: NDArray[np.int64]
    live: NDArray[np.bool_]

    def at(self, which: slice | Indices) -> "Situations":
        return Situations._make(part[which] for part in self)

    @property
    def in_sight(self) -> NDArray[np.bool_]:
        """Whether both teams are, which they are not in a hole in real tracking."""
        teams = np.asarray(np.isfinite(self.places[:, :BALL, :, 0]).any(axis=2))
        return np.asarray(teams.all(axis=1))

    def with_sequel(self, steps: int) -> Indices:
        """Those that are followed, so many later, by one of the same period, both in sight."""
        seen = self.in_sight
        now = np.arange(max(len(seen) - steps, 0))
        same_period = self.period[now] == self.period[now + steps]
        return now[seen[now] & seen[now + steps] & same_period]


def situations_of(recording: Recording) -> Situations:
    """One for every STEP_FRAMES. Each is the last frame of its step."""
    starts = range(0, max(recording.frame_count, 1), CHUNK_FRAMES)
    chunks = (recording.frames(start, start + CHUNK_FRAMES) for start in starts)
    return joined([situations_in(recording.header, chunk, STEP_FRAMES) for chunk in chunks])


def situations_in(header: Header, frames: Frames, step: int) -> Situations:
    """The last frame of each whole `step`."""
    now = np.arange(step - 1, len(frames.match), step)
    back = min(PACE_FRAMES, step - 1)
    places, before = _places(header, frames, now), _places(header, frames, now - back)
    velocities = (places - before) * np.float32(FRAME_RATE / max(back, 1))
    period = frames.match["period"]
    known = np.linalg.norm(velocities, axis=-1) < _FASTEST
    known &= (period[now] == period[now - back])[:, None, None]
    velocities[~known] = 0
    return Situations(places, velocities, period[now], frames.match["live"][now] > 0)


def joined(parts: Sequence[Situations]) -> Situations:
    return Situations._make(np.concatenate(columns) for columns in zip(*parts, strict=True))


def _places(header: Header, frames: Frames, which: Indices) -> Floats:
    match, bodies = frames.match[which], frames.bodies[which]
    teams = [[n for n, one in enumerate(header.cast) if one.team == team] for team in (HOME, AWAY)]
    places = np.full((len(match), CHANNELS, max(1, *map(len, teams)), 2), np.nan, np.float32)
    for axis, name in enumerate("xy"):
        on_field = np.where(bodies["present"] > 0, bodies[name], np.nan)
        for team, members in enumerate(teams):
            places[:, team, : len(members), axis] = on_field[:, members]
        places[:, BALL, 0, axis] = np.where(match["ball_unseen"], np.nan, match[f"ball_{name}"])
    places[match["home_attacks"] < 0] *= -1
    return places
