"""Small questions that the cameras, the director, the graphics and the sound ask of a recording."""

from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import AWAY, HOME, OFFICIALS
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.recording.result import Score, untracked_result
from sim_core.recording.stream import TrackPoint, stream_of
from sim_core.statistics.real import opening_score

JUST_BEFORE_S = 0.1  # a whistle comes between frames, so before the first in which the ball is dead
NO_SCORE = "v"  # between the teams' names


def point_at(recording: Recording, time: float) -> TrackPoint:
    return stream_of(recording).track_until(time)[-1]


def end_attacked(recording: Recording, team: int, time: float) -> int:
    """The sign of its x."""
    return int(point_at(recording, time).home_attacks) * (1 if team == HOME else -1) or 1


def latest_of_each(recording: Recording, start: float, stop: float) -> dict[int, Event]:
    """By their Kind."""
    events = recording.events_between(start - JUST_BEFORE_S, stop)
    return dict(zip(events["kind"].tolist(), events, strict=True))


def cause_of(recording: Recording, event: Event) -> Event | None:
    events = recording.events
    return events[event.cause] if 0 <= event.cause < len(events) else None


def shot_behind(recording: Recording, verdict: Event) -> Event:
    """The shot that it rules on; if there was none, the verdict itself."""
    cause = cause_of(recording, verdict)
    return cause if cause is not None and cause.kind == Kind.SHOT else verdict


def score_at(recording: Recording, time: float) -> Score:
    """With what was scored before the recording begins."""
    scores = stream_of(recording).subscribe(Kind.SCORE).until(time)
    worth = scores["value"].clip(1)
    home, away = (int(worth[scores["team"] == team].sum()) for team in (HOME, AWAY))
    before = opening_score(recording)
    return before[HOME] + home, before[AWAY] + away


def known_score(recording: Recording, time: float) -> Score | None:
    """None until full time, in a real match whose tracking misses goals."""
    if not (result := untracked_result(recording.header)):
        return score_at(recording, time)
    return result if len(stream_of(recording).subscribe(Kind.GAME_END).until(time)) else None


def score_in_words(score: Score | None, dash: str = " – ") -> str:
    return dash.join(map(str, score)) if score else NO_SCORE


def are_players(header: Header) -> list[bool]:
    """For each of the cast: the rest are officials."""
    return [person.team != OFFICIALS for person in header.cast]
