"""Each soccer player's line. A shoot-out adds nothing to it."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from sim_core.recording.events import Card, Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.statistics.clock import played
from sim_core.statistics.line_ups import starters
from sim_core.statistics.passes import passes_of
from sim_core.statistics.real import sightings
from sim_core.statistics.seen import THE_END, Numbers, seen, track_at
from sim_core.statistics.shots import Outcome, shots_of

_NOTED = (Kind.SCORE, Kind.OWN_GOAL, Kind.TACKLE, Kind.SAVE, Kind.FOUL, Kind.CARD)


@dataclass(frozen=True)
class FootballerLine:
    body: int
    team: int
    number: int
    name: str
    started: bool
    played: bool
    replaced: bool
    minutes: float  # of the match's clock, without added time
    goals: int
    own_goals: int
    assists: int
    shots: int
    shots_on_target: int
    passes_completed: int
    passes_failed: int
    tackles: int
    saves: int  # of shots that were going in
    fouls: int
    yellow_cards: int
    red_cards: int


def footballer_lines(recording: Recording, until: float = THE_END) -> list[FootballerLine]:
    """In the order of the cast."""
    counts, passes = _counts(recording, until), passes_of(recording, until)
    began = {body for team in (HOME, AWAY) for body in starters(recording, team)}
    seconds, replaced = _time_on_the_pitch(recording, began, until)
    if recording.header.origin:
        seconds = _time_tracked(recording, until)
    return [
        FootballerLine(
            body=body,
            team=person.team,
            number=person.number,
            name=person.name,
            started=body in began,
            played=body in seconds,
            replaced=body in replaced,
            minutes=round(seconds.get(body, 0.0) / 60, 3),
            passes_completed=int(passes.completed[passes.player == body].sum()),
            passes_failed=int(passes.failed[passes.player == body].sum()),
            **{name: count[body] for name, count in counts.items()},
        )
        for body, person in enumerate(recording.header.cast)
        if person.team in (HOME, AWAY)
    ]


def _counts(recording: Recording, until: float) -> dict[str, Counter[int]]:
    events, shots = seen(recording, until, *_NOTED).events, shots_of(recording, until)
    kind, detail = events["kind"], events["detail"]

    def each(chosen: Numbers, who: str = "player") -> Counter[int]:
        return Counter(events[who][chosen].tolist())

    on_target = (Outcome.SCORED, Outcome.SAVED)
    return {
        "goals": each(kind == Kind.SCORE),
        "own_goals": each(kind == Kind.OWN_GOAL),
        "assists": each(kind == Kind.SCORE, "to_player"),
        "shots": Counter(shot.player for shot in shots),
        "shots_on_target": Counter(shot.player for shot in shots if shot.outcome in on_target),
        "tackles": each(kind == Kind.TACKLE),
        "saves": each((kind == Kind.SAVE) & (events["cause"] >= 0)),
        "fouls": each(kind == Kind.FOUL),
        "yellow_cards": each((kind == Kind.CARD) & (detail != Card.RED)),
        "red_cards": each((kind == Kind.CARD) & (detail != Card.YELLOW)),
    }


def _time_on_the_pitch(
    recording: Recording, began: set[int], until: float
) -> tuple[dict[int, float], set[int]]:
    """The seconds of all who have played, and which of them have been replaced."""
    events = seen(recording, until, Kind.SUBSTITUTION, Kind.CARD).events
    times = track_at(recording, np.append(events["time"], until))
    *clocks, now = played(recording.header, times).tolist()
    since = dict.fromkeys(began, 0.0)
    replaced: set[int] = set()
    seconds = dict(since)
    for event, clock in zip(events, clocks, strict=True):
        if event["kind"] == Kind.SUBSTITUTION:
            on, off = int(event["player"]), int(event["to_player"])
            since[on], seconds[on] = clock, seconds.get(on, 0.0)
            replaced = (replaced - {on}) | {off}
        elif event["detail"] != Card.YELLOW:
            off = int(event["player"])
        else:
            continue
        if off in since:
            seconds[off] += clock - since.pop(off)
    return {body: time + now - since.get(body, now) for body, time in seconds.items()}, replaced


def _time_tracked(recording: Recording, until: float) -> dict[int, float]:
    """The clock's seconds from when each was first seen to when he was last."""
    track, present = sightings(recording, until)
    clock = played(recording.header, track)
    spans = clock[::-1][present[::-1].argmax(axis=0)] - clock[present.argmax(axis=0)]
    return {body: float(spans[body]) for body in np.flatnonzero(present.any(axis=0)).tolist()}
