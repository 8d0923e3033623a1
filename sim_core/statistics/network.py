"""A team's pass network: who passed to whom, and where each had the ball."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY
from sim_core.recording.recording import Recording
from sim_core.statistics.seen import THE_END, seen, turned
from sim_core.statistics.soccer import OPEN_PLAY


class Network(NamedTuple):
    passes: Counter[tuple[int, int]]  # completed, by passer and receiver
    places: dict[int, tuple[float, float]]  # the mean of where each made and took them, going +x

    def between(self, one: int, other: int) -> int:
        return self.passes[one, other] + self.passes[other, one]

    def involving(self, player: int) -> int:
        return sum(count for pair, count in self.passes.items() if player in pair)


def network_of(recording: Recording, team: int, until: float = THE_END) -> Network:
    """Of the box score's completed passes. The receiver is who got it, whoever it was meant for."""
    catches = seen(recording, until, Kind.CATCH).events
    catches = catches[catches["cause"] != NOBODY]
    passes = recording.events[catches["cause"]]
    counted = (passes["kind"] == Kind.PASS) & (passes["team"] == team)
    counted &= (passes["player"] != NOBODY) & (catches["player"] != NOBODY)
    if recording.header.sport == "soccer":
        counted &= np.isin(passes["value"], OPEN_PLAY)
    passes, catches = passes[counted], catches[counted]
    touches = np.concatenate([passes, catches])
    places, players = np.column_stack(turned(recording, touches)), touches["player"]
    return Network(
        Counter(zip(passes["player"].tolist(), catches["player"].tolist(), strict=True)),
        {
            player: tuple(places[players == player].mean(axis=0).tolist())
            for player in np.unique(players).tolist()
        },
    )
