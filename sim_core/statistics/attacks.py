"""Attacks: the moves in which a team gets the ball to where it can score.

A move lasts from a team's gaining the ball until the other controls it, either scores, or the
period ends. It becomes an attack at its first touch in the final third or, in basketball, within
the arc's distance of the hoop; or else at a shot.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.recording.recording import Recording
from sim_core.statistics.ground import ground_of
from sim_core.statistics.seen import THE_END, seen, track_at, turned

_IN_CONTROL = (Kind.CATCH, Kind.DRIBBLE, Kind.PASS, Kind.SHOT)
_ENDINGS = (Kind.SCORE, Kind.PERIOD_END)


class Flank(IntEnum):
    """The third of the width in which an attack began, as the attackers see it."""

    LEFT = 0
    CENTRE = 1
    RIGHT = 2
    RESTART = 3  # it began with a dead ball, such as a corner, and so came down no flank


class Attack(NamedTuple):
    time: float
    team: int
    flank: Flank
    shot: bool  # it has reached one


def attacks_of(recording: Recording, until: float = THE_END) -> list[Attack]:
    ground = ground_of(recording)
    events = seen(recording, until, *_IN_CONTROL, *_ENDINGS).events
    kind, team = events["kind"], events["team"]
    was_live = track_at(recording, events["time"] - 0.5 / FRAME_RATE)["live"] == 1
    ends = np.isin(kind, _ENDINGS)
    shots = (kind == Kind.SHOT) & ~(ground.has_hoops & (events["value"] == 1))
    # Fetching a dead ball is no touch, and a free throw is no part of an attack.
    plays = shots | (kind == Kind.PASS) | (was_live & ~ends & (kind != Kind.SHOT))
    kept = ends | (plays & np.isin(team, (HOME, AWAY)))
    events, was_live, ends, shots = events[kept], was_live[kept], ends[kept], shots[kept]

    moves = np.cumsum(np.diff(np.where(ends, -1, events["team"]), prepend=-1) != 0)
    x, y = turned(recording, events)
    threats = np.flatnonzero(~ends & (shots | ground.in_attack(x, y)))
    firsts = threats[np.unique(moves[threats], return_index=True)[1]]
    lane = ground.half_width / 3
    flanks = np.select(
        [~was_live, y > lane, y < -lane], [Flank.RESTART, Flank.LEFT, Flank.RIGHT], Flank.CENTRE
    )
    reached = np.isin(moves, moves[shots])
    columns = (column[firsts].tolist() for column in (events["time"], events["team"], reached))
    return [
        Attack(time, team, Flank(flank), shot)
        for flank, time, team, shot in zip(flanks[firsts], *columns, strict=True)
    ]
