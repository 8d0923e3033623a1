"""Small questions that the director of either sport asks of a recording."""

from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import HOME
from sim_core.recording.recording import Recording
from sim_core.recording.stream import TrackPoint, stream_of

JUST_BEFORE_S = 0.1  # a whistle comes between frames, so before the first in which the ball is dead


def point_at(recording: Recording, time: float) -> TrackPoint:
    return stream_of(recording).track_until(time)[-1]


def end_attacked(recording: Recording, team: int, time: float) -> int:
    """The sign of its x."""
    return int(point_at(recording, time).home_attacks) * (1 if team == HOME else -1) or 1


def latest_of_each(recording: Recording, start: float, stop: float) -> dict[int, Event]:
    """By their Kind."""
    events = recording.events_between(start - JUST_BEFORE_S, stop)
    return dict(zip(events["kind"].tolist(), events, strict=True))


def shot_behind(recording: Recording, verdict: Event) -> Event:
    """The shot that it rules on; if there was none, the verdict itself."""
    cause = recording.events[verdict.cause] if 0 <= verdict.cause < len(recording.events) else None
    return cause if cause is not None and cause.kind == Kind.SHOT else verdict
