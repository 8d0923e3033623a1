"""What must be true of any match that has been played out, from its events and its last state."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from sim_core.recording.events import TOUCHES, Card, Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.records import Table
from sim_core.statistics import box_score
from sim_core.statistics.ground import ground_for
from tools.sports import Match

LONGEST_WAIT_S = 120.0  # between two events: a goal's celebration is the longest that is meant
_SCORES = {"basketball": "score", "soccer": "goals"}  # in the state of a team
_FASTEST_BALL = 45.0  # m/s
_SURROUNDS_M = 15.0  # beyond the lines


def faults_in(match: Match) -> Iterator[str]:
    recording = match.recording
    events, box = recording.events, box_score(recording)
    if not recording.finished or events[-1]["kind"] != Kind.GAME_END:
        yield "it did not reach the final whistle"
    for name, data in (("event", events), ("state", np.array([match.state]))):
        yield from (f"the {name}'s {field} is NaN" for field in _fields_with_nan(data))
    waits = np.diff(events["time"])
    if waits.min() < 0:
        yield "its events are out of order"
    if waits.max() > LONGEST_WAIT_S:
        yield f"nothing happened for {waits.max():.0f} s after event {waits.argmax()}"
    yield from _faults_of_the_ball(events, ground_for(recording.header.rules, None))
    endings = events["cause"][np.isin(events["kind"], (Kind.SCORE, Kind.MISS))]
    if len(np.unique(endings[endings >= 0])) < (endings >= 0).sum():
        yield "a shot ended twice"
    for team, line in ((HOME, box.home), (AWAY, box.away)):
        if line.score != match.state.teams[team][_SCORES[recording.header.sport]]:
            yield "the box score is not the scoreboard's"
        if _used_after_leaving(events, team):
            yield "a man touched the ball after he was put out of the match"


def _fields_with_nan(data: Any, name: str = "") -> Iterator[str]:
    if data.dtype.names:
        for field in data.dtype.names:
            yield from _fields_with_nan(data[field], f"{name}.{field}".lstrip("."))
    elif data.dtype.kind == "f" and np.isnan(data).any():
        yield name


def _faults_of_the_ball(events: Table, ground: Any) -> Iterator[str]:
    touches = events[np.isin(events["kind"], TOUCHES)]
    if np.linalg.norm([touches[axis] for axis in ("vx", "vy", "vz")], axis=0).max() > _FASTEST_BALL:
        yield "the ball was struck impossibly hard"
    beyond = np.maximum(
        abs(touches["x"]) - ground.half_length, abs(touches["y"]) - ground.half_width
    )
    if beyond.max() > _SURROUNDS_M or touches["z"].min() < 0:
        yield "the ball was played from outside the ground"


def _used_after_leaving(events: Table, team: int) -> bool:
    ours = events[events["team"] == team]
    sent_off = (ours["kind"] == Kind.CARD) & (ours["detail"] != Card.YELLOW)
    touches = ours[np.isin(ours["kind"], (Kind.PASS, Kind.SHOT))]
    return any(
        ((touches["player"] == card["player"]) & (touches["time"] > card["time"])).any()
        for card in ours[sent_off]
    )
