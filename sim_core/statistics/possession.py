"""Who has had the ball, over the whole match and stretch by stretch."""

from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.recording.recording import Recording
from sim_core.records import Table
from sim_core.statistics import soccer
from sim_core.statistics.clock import Stretch, stretch_numbers, stretches
from sim_core.statistics.seen import THE_END, Numbers, in_play, seen, track_at
from sim_core.statistics.whereabouts import EVERY, sampled_track

_STRETCHES = {"soccer": 9, "basketball": 4}  # in a period: of five minutes, and of three
_TELLING = 0.2  # of the latest stretch's length: less play than that is all one team's


class Possession(NamedTuple):
    seconds: tuple[float, float]  # home's and away's
    stretches: tuple[Stretch, ...]
    home_shares: tuple[float | None, ...]  # of each stretch; None until it has had enough play

    @property
    def shares(self) -> tuple[float, float] | None:
        home, away = self.seconds
        return (home / (home + away), away / (home + away)) if home + away else None


def possession_of(recording: Recording, until: float = THE_END) -> Possession:
    header = recording.header
    track, teams, seconds = _holdings(recording, until)
    period = int(track_at(recording, np.array([until]))["period"][0])
    parts = stretches(header, _STRETCHES[header.sport], period)
    numbers = stretch_numbers(header, parts, track)
    home, away = (np.bincount(numbers, seconds * (teams == t), len(parts)) for t in (HOME, AWAY))
    shares = [float(h / (h + a)) if h + a else None for h, a in zip(home, away, strict=True)]
    latest = int(numbers.max(initial=0))
    if home[latest] + away[latest] < _TELLING * (parts[latest].stop - parts[latest].start):
        shares[latest] = None
    return Possession((float(home.sum()), float(away.sum())), tuple(parts), tuple(shares))


def _holdings(recording: Recording, until: float) -> tuple[Table, Numbers, Numbers]:
    """When each began, whose it was and its seconds. Soccer's are from touch to touch, as in the
    box score. Basketball's are the frames', as are those of a match with no touches noted."""
    if recording.header.sport == "soccer":
        events = seen(recording, until, *soccer.POSSESSION_KINDS).events
        began, seconds = soccer.holdings(events)
        if len(began):
            return track_at(recording, began["time"]), began["team"], seconds
    track = sampled_track(recording, until)
    track = track[in_play(recording.header, track)]
    return track, track["possession"], np.full(len(track), EVERY / FRAME_RATE)
