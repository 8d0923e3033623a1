"""Dribbles worth the name. Each counts once it is over."""

import math
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.recording import Recording
from sim_core.recording.spells import OPEN
from sim_core.recording.stream import stream_of
from sim_core.statistics.seen import THE_END, seen

FEWEST_TOUCHES = 2
SHORTEST_M = 5.0
_GOOD_ENDS = (Kind.PASS, Kind.SHOT, Kind.CATCH, Kind.CLEARANCE, Kind.TIME_OUT)  # by his own team


class Dribble(NamedTuple):
    start: float
    stop: float
    team: int
    player: int
    metres: float  # in a straight line, from its first touch to its end
    kept: bool  # it ended as he chose, or with a foul on him or the end of the period


def dribbles_of(recording: Recording, until: float = THE_END) -> list[Dribble]:
    spells = [spell for spell in stream_of(recording).dribbles.until(until) if spell.stop != OPEN]
    rows = np.array([(spell.opened_by, spell.closed_by) for spell in spells], np.intp)
    rows = rows.reshape(-1, 2)
    touches = np.diff(np.searchsorted(seen(recording, until, Kind.DRIBBLE).rows, rows))[:, 0]
    ends = recording.events[rows][["x", "y", "kind", "team"]].tolist()
    dribbles = []
    for spell, count, (first, last) in zip(spells, touches.tolist(), ends, strict=True):
        metres = math.dist(first[:2], last[:2])
        if count >= FEWEST_TOUCHES and metres >= SHORTEST_M:
            kept = _was_kept(kind=last[2], own=last[3] == spell.team)
            dribbles.append(Dribble(*spell[:4], metres / recording.header.scale, kept))
    return dribbles


def _was_kept(kind: int, own: bool) -> bool:
    return kind == Kind.PERIOD_END or (kind in _GOOD_ENDS if own else kind == Kind.FOUL)
