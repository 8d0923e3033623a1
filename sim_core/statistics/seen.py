"""What a spectator has seen by some moment. Every count starts here, so none knows the future.

Throughout this package `until` is in seconds of the recording, and by default takes in all of it.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, HOME
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.recording.stream import TrackPoint, stream_of
from sim_core.records import Table, table

THE_END = math.inf
SHOOT_OUT = 5  # its period, in soccer

Numbers = NDArray[Any]


class Seen(NamedTuple):
    rows: Numbers  # of the Recording's events, which is what a `cause` names
    events: Table

    def where(self, chosen: Numbers) -> "Seen":
        return Seen(self.rows[chosen], self.events[chosen])


def seen(recording: Recording, until: float, *kinds: Kind) -> Seen:
    """The events of those kinds. A shoot-out's are left out: it adds to no figure."""
    rows = stream_of(recording).subscribe(*kinds).rows_between(-1.0, until)
    rows = rows[counts(recording.header, recording.events["period"][rows])]
    return Seen(rows, recording.events[rows])


def counts(header: Header, periods: Numbers) -> Numbers:
    """Whether each period counts towards the figures."""
    return (periods != SHOOT_OUT) | (header.sport != "soccer")


def track_until(recording: Recording, until: float) -> Table:
    return stream_of(recording).track_until(min(until, recording.duration))


def track_at(recording: Recording, times: Numbers) -> Table:
    """The last frame at or before each time. With no frames, the first period's live play."""
    track = stream_of(recording).track
    if not len(track):
        track = table(TrackPoint, 1)
        track["period"] = track["live"] = track["home_attacks"] = 1
    frames = np.clip(np.asarray(times) * FRAME_RATE + 1e-6, 0, len(track) - 1)
    return track[frames.astype(np.intp)]


def in_play(header: Header, track: Table) -> Numbers:
    return (track["live"] == 1) & counts(header, track["period"])


def ways(track: Table, teams: Numbers | int) -> Numbers:
    """+1 or -1. Multiplying x and y by it turns the field so that the team attacks +x."""
    return np.where((track["home_attacks"] < 0) == (teams == HOME), -1.0, 1.0)


def turned(recording: Recording, events: Table) -> tuple[Numbers, Numbers]:
    """Where each event happened, with its own team attacking +x."""
    way = ways(track_at(recording, events["time"]), events["team"])
    return way * events["x"], way * events["y"]
