"""Which events call for which panels. A cue looks at nothing later than its event."""

from collections.abc import Callable
from typing import NamedTuple

from game.overlays.panels.basketball import NOTABLE_RUN
from sim_core.recording.events import Delivery, Event, Foul, Kind, Rebound, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of
from sim_core.statistics.runs import course_of

_SIDES = {HOME: "home", AWAY: "away"}
_NOTABLE_POINTS = 8  # a scorer's, before his line is worth showing
_CHARTED = {"soccer": 3, "basketball": 10}  # a team's shots, before a chart is
# Events of a kind, by both teams, before their panel is worth showing.
_ENOUGH = {
    "soccer": {Kind.FOUL: 3, Kind.OFFSIDE: 2, Kind.SHOT: 3},
    "basketball": {Kind.SCORE: 1, Kind.FOUL: 5, Kind.TURNOVER: 4, Kind.REBOUND: 12},
}
_LATELY_S = 10.0
_AS_THE_BALL_CHANGES_HANDS = ("rebounds", "possession", "attacks", "ball heat map")


class Cue(NamedTuple):
    name: str  # of a panel
    player: int | None = None
    urgent: bool = False  # it need not wait as long as others for its turn


class Cueing(NamedTuple):
    kinds: tuple[Kind, ...]
    cues: Callable[[Recording, Event], list[Cue]]
    fillers: tuple[str, ...]  # for a quiet spell
    gap_s: float  # the least from one panel's rising to the next's


def _soccer(recording: Recording, event: Event) -> list[Cue]:
    if event.kind == Kind.PASS:
        return _at_the_kick_off(recording, event) if event.value == Delivery.KICK_OFF else []
    if event.kind == Kind.SUBSTITUTION:
        return [Cue("player", int(event.to_player))]
    if event.kind in (Kind.FOUL, Kind.CARD):
        return [Cue("fouls")] if _are_enough(recording, event, Kind.FOUL) else []
    if event.kind == Kind.OFFSIDE:
        return [Cue("stoppages")] if _are_enough(recording, event, Kind.OFFSIDE) else []
    if event.detail == Restart.CORNER:
        return [Cue("corners", urgent=True)]
    shots = stream_of(recording).subscribe(Kind.SHOT).between(event.time - _LATELY_S, event.time)
    if event.detail == Restart.GOAL_KICK and len(shots):
        enough = _are_enough(recording, event, Kind.SHOT)
        return [*([Cue("shots")] if enough else []), *_chart(recording, shots[-1])]
    return []


def _at_the_kick_off(recording: Recording, event: Event) -> list[Cue]:
    """The scorer's line waits until the celebration and the replays are over."""
    last = stream_of(recording).subscribe(Kind.SCORE, Kind.PERIOD_START).latest(event.time)
    if last is None or last.kind != Kind.SCORE:
        return []
    return [Cue("shots") if last.player == NOBODY else Cue("player", int(last.player), True)]


def _basketball(recording: Recording, event: Event) -> list[Cue]:
    if event.kind == Kind.SCORE:
        return _after_a_basket(recording, event) if event.value > 1 else []
    if event.kind == Kind.TIME_OUT:
        return [Cue("runs", urgent=True), Cue("shooting", urgent=True)]
    if event.kind == Kind.PERIOD_START:
        return [Cue("scorers", urgent=True)] if _are_enough(recording, event, Kind.SCORE) else []
    if event.kind == Kind.FOUL:
        if event.detail == Foul.SHOOTING and _points(recording, event, event.to_player):
            return [Cue("player", int(event.to_player))]
        return [Cue("fouls")] if _are_enough(recording, event, Kind.FOUL) else []
    if event.kind == Kind.TURNOVER:
        enough = _are_enough(recording, event, Kind.TURNOVER)
        return [Cue("turnovers"), Cue("passes")] if enough else []
    won = event.detail == Rebound.DEFENSIVE and _are_enough(recording, event, Kind.REBOUND)
    return [Cue(name) for name in _AS_THE_BALL_CHANGES_HANDS] if won else []


def _after_a_basket(recording: Recording, score: Event) -> list[Cue]:
    if course_of(recording, score.time).runs[-1].points >= NOTABLE_RUN:
        return [Cue("runs", urgent=True)]
    notable = _points(recording, score, score.player) >= _NOTABLE_POINTS
    about_the_team = _chart(recording, score, "formation", "heat map")
    return [*([Cue("player", int(score.player))] if notable else []), *about_the_team]


def _chart(recording: Recording, event: Event, *others: str) -> list[Cue]:
    """The team's shot chart, and those others of its panels, once it has shot enough."""
    shots = stream_of(recording).subscribe(Kind.SHOT).until(event.time)
    enough = (shots["team"] == event.team).sum() >= _CHARTED[recording.header.sport]
    names = ("shot chart", *others) if enough and event.team in _SIDES else ()
    return [Cue(f"{_SIDES[event.team]} {name}") for name in names]


def _points(recording: Recording, event: Event, player: int) -> int:
    scores = stream_of(recording).subscribe(Kind.SCORE).until(event.time)
    return 0 if player == NOBODY else int(scores["value"][scores["player"] == player].sum())


def _are_enough(recording: Recording, event: Event, kind: Kind) -> bool:
    so_far = stream_of(recording).subscribe(kind).rows_between(-1.0, event.time)
    return len(so_far) >= _ENOUGH[recording.header.sport][kind]


CUEING = {
    "soccer": Cueing(
        (Kind.RESTART, Kind.FOUL, Kind.CARD, Kind.OFFSIDE, Kind.SUBSTITUTION, Kind.PASS),
        _soccer,
        (
            "possession", "home formation", "passes", "ball heat map", "away formation", "attacks",
            "home heat map", "dribbles", "away heat map",
        ),
        gap_s=90.0,
    ),
    "basketball": Cueing(
        (Kind.SCORE, Kind.TIME_OUT, Kind.PERIOD_START, Kind.FOUL, Kind.TURNOVER, Kind.REBOUND),
        _basketball,
        (
            "shooting", "possession", "attacks", "home formation", "passes", "ball heat map",
            "away formation", "scorers",
        ),
        gap_s=70.0,
    ),
}  # fmt: skip
