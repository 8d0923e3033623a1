"""A basketball director's calls: whom to show at a stoppage, from where to show the restart, and
what deserves a second look."""

import math

from game.director.shot import MAIN, UNMISSABLE, Angle, Incident, Reaction, Shot, Sight
from game.facts import (
    JUST_BEFORE_S,
    end_attacked,
    latest_of_each,
    point_at,
    score_at,
    shot_behind,
)
from sim_core.recording.events import AWARDED, Event, Kind, Miss, Violation
from sim_core.recording.frames import HOME, NOBODY, Move
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of

_GLANCE_S, _CELEBRATION_S = 2.4, 3.2
_CULPRITS = (Kind.FOULED_OUT, Kind.FOUL, Kind.TURNOVER, Kind.OUT_OF_BOUNDS, Kind.VIOLATION)
_AT_THE_CENTRE = 2.0  # m
_AT_THE_RIM = (Move.DUNK, Move.LAYUP)
_BUZZER_S, _CLUTCH_S, _CLUTCH_MARGIN = 1.0, 45.0, 3  # on the game clock; points
_WORTH = {
    "Buzzer beater": 5.0, "And one": 3.0, "Dunk": 2.8, "Block": 2.2, "Three": 2.0, "Lay-up": 1.4,
    "Jump shot": 1.4,
}  # fmt: skip
_ASSISTED = 0.3  # added to that


def reactions(recording: Recording, start: float, now: float) -> list[Reaction]:
    news = latest_of_each(recording, start, now)
    if Kind.SCORE in news and news[Kind.SCORE].value > 1:
        return [Reaction(int(news[Kind.SCORE].player), _CELEBRATION_S)]
    if not news.keys() & {*_CULPRITS, Kind.TIME_OUT} and _shoots_free(recording, now) != NOBODY:
        return []  # between free throws
    culprits = (int(news[kind].player) for kind in (*_CULPRITS, Kind.SCORE) if kind in news)
    return [Reaction(next(culprits, NOBODY), _GLANCE_S)]


def restart(recording: Recording, start: float, now: float) -> Shot:
    if (team := _shoots_free(recording, now)) != NOBODY:
        return Shot(Angle.FREE_THROW, end_attacked(recording, team, now))
    point = point_at(recording, now)
    begins = now == start and not 1 < point.period <= recording.header.periods
    tossed = begins and math.hypot(point.ball_x, point.ball_y) < _AT_THE_CENTRE
    return Shot(Angle.TIP_OFF) if tossed else MAIN


def incident(recording: Recording, event: Event) -> Incident | None:
    shot = shot_behind(recording, event)
    if not (title := _title(recording, shot, event)):
        return None
    start, time = float(shot.time), float(event.time)
    place = (end_attacked(recording, event.team, start), float(shot.x), float(shot.y))
    if shot.detail in _AT_THE_RIM or event.kind == Kind.MISS:
        angle, span, rate = Angle.END, (start - 1.4, min(time, start + 1.4) + 0.5), 0.45
    else:
        angle, span, rate = Angle.LOW, (start - 1.0, time + 0.5), 0.6
    sight = Sight(Shot(angle, *place, time=start), *span, rate)
    team = event.team if event.kind == Kind.SCORE else 1 - event.team
    return Incident(title, _worth(recording, title, shot, event), int(team), start, time, (sight,))


def _title(recording: Recording, shot: Event, verdict: Event) -> str:
    """Empty for what is no incident."""
    if verdict.kind == Kind.MISS and verdict.detail == Miss.BLOCKED:
        return "Block"
    if verdict.kind != Kind.SCORE or verdict.value < 2 or verdict.detail == AWARDED:
        return ""
    if Kind.FOUL in latest_of_each(recording, shot.time, verdict.time):
        return "And one"
    if shot.detail == Move.DUNK:
        return "Dunk"
    if verdict.value == 3:
        at_the_buzzer = point_at(recording, shot.time).game_clock < _BUZZER_S
        return "Buzzer beater" if at_the_buzzer else "Three"
    return "Lay-up" if shot.detail == Move.LAYUP else "Jump shot"


def _worth(recording: Recording, title: str, shot: Event, verdict: Event) -> float:
    if verdict.kind != Kind.SCORE:
        return _WORTH[title]
    point = point_at(recording, shot.time)
    late = point.period >= recording.header.periods and point.game_clock < _CLUTCH_S
    if late and abs(_margin_before(recording, verdict)) <= _CLUTCH_MARGIN:
        return UNMISSABLE
    return _WORTH[title] + _ASSISTED * (verdict.to_player != NOBODY)


def _margin_before(recording: Recording, score: Event) -> int:
    home, away = score_at(recording, score.time)
    return home - away - int(score.value) * (1 if score.team == HOME else -1)


def _shoots_free(recording: Recording, now: float) -> int:
    """The team that has a free throw to come, if any."""
    call = stream_of(recording).subscribe(Kind.FOUL, Kind.VIOLATION).latest(now)
    if call is None:
        return NOBODY
    since = recording.events_between(call.time - JUST_BEFORE_S, now)
    if (since["kind"] == Kind.THROW_IN).any():
        return NOBODY
    if call.kind == Kind.VIOLATION:
        awarded = int(call.detail == Violation.DEFENSIVE_THREE_SECONDS)
    else:
        and_one = ((since["kind"] == Kind.SCORE) & (since["value"] > 1)).any()
        awarded = min(call.value, 1 if and_one else 3)
    taken = ((since["kind"] == Kind.SHOT) & (since["detail"] == Move.FREE_THROW)).sum()
    return 1 - int(call.team) if taken < awarded else NOBODY
