"""Every shot, with where it was taken from and what has come of it."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Kind, Miss
from sim_core.recording.recording import Recording
from sim_core.recording.spells import OPEN
from sim_core.recording.stream import stream_of
from sim_core.statistics.ground import ground_of
from sim_core.statistics.seen import THE_END, seen, turned


class Outcome(Enum):
    IN_THE_AIR = auto()
    SCORED = auto()
    SAVED = auto()
    BLOCKED = auto()
    MISSED = auto()


class Zone(Enum):
    AREA = auto()  # the lane, or the penalty area
    OUTSIDE = auto()
    THREE = auto()


class Shot(NamedTuple):
    time: float
    team: int
    player: int
    x: float  # the ball's place at its release, with the team attacking +x
    y: float
    metres: float  # from the hoop, or the middle of the goal
    zone: Zone
    outcome: Outcome


_MISSES = {Miss.SAVED.value: Outcome.SAVED, Miss.BLOCKED.value: Outcome.BLOCKED}


def shots_of(recording: Recording, until: float = THE_END) -> list[Shot]:
    """Those of the box score: in basketball, no free throws, and no misses that drew a foul."""
    ground, outcomes = (ground_of(recording), _outcomes(recording, until))
    rows, events = seen(recording, until, Kind.SHOT)
    x, y = turned(recording, events)
    points = events["value"] if ground.has_hoops else np.zeros(len(events))
    zones = np.where(ground.in_area(x, y), Zone.AREA.value, Zone.OUTSIDE.value)
    zones[points == 3] = Zone.THREE.value
    metres = ground.range_of(x, y) / recording.header.scale
    columns = (events["time"], events["team"], events["player"], x, y, metres)
    shots = zip(rows.tolist(), points, zones, *(c.tolist() for c in columns), strict=True)
    return [
        Shot._make((*facts, Zone(zone), outcome))
        for row, at_stake, zone, *facts in shots
        if at_stake != 1 and (outcome := outcomes.get(row, Outcome.MISSED))
    ]


def made_of(shots: Iterable[Shot]) -> tuple[int, int]:
    """How many were scored, of how many that have been decided."""
    decided = [shot.outcome for shot in shots if shot.outcome != Outcome.IN_THE_AIR]
    return decided.count(Outcome.SCORED), len(decided)


def _outcomes(recording: Recording, until: float) -> dict[int, Outcome | None]:
    """By the shot's row. None strikes a shot off."""
    outcomes: dict[int, Outcome | None] = {}
    for spell in stream_of(recording).shots.until(until)[-1:]:
        if spell.stop == OPEN:
            outcomes[spell.opened_by] = Outcome.IN_THE_AIR
    verdicts = seen(recording, until, Kind.SCORE, Kind.MISS).events
    for kind, detail, cause in verdicts[["kind", "detail", "cause"]].tolist():
        if kind == Kind.SCORE:
            outcomes[cause] = Outcome.SCORED
        else:
            outcomes[cause] = None if detail == Miss.FOULED else _MISSES.get(detail, Outcome.MISSED)
    return outcomes
