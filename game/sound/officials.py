"""Whistles and horns."""

from game.sound.contacts import place_of
from game.sound.cues import Cue
from game.sound.samples import Clip, decibels
from sim_core.recording.events import Delivery, Event, Kind, Restart, Turnover
from sim_core.recording.recording import Recording
from sim_core.statistics.seen import SHOOT_OUT

KINDS = (
    Kind.PASS, Kind.SHOT, Kind.TURNOVER, Kind.FOUL, Kind.OUT_OF_BOUNDS, Kind.PERIOD_END,
    Kind.OFFSIDE, Kind.RESTART, Kind.SUBSTITUTION, Kind.TIME_OUT, Kind.HELD_BALL, Kind.VIOLATION,
)  # fmt: skip
BEFORE_THE_KICK_S = 1.2  # the referee's signal for a kick-off or a penalty
_WHISTLE, _HORN = decibels(-13), decibels(-12)
_TO_THE_LIPS_S = 0.2  # from seeing a foul to blowing for it
_BLOWN_FOR = (Kind.FOUL, Kind.OUT_OF_BOUNDS, Kind.TIME_OUT, Kind.HELD_BALL, Kind.VIOLATION)
_IN_PLAY = (Turnover.BAD_PASS, Turnover.LOST_BALL)
_FREE_KICKS = (Restart.FREE_KICK, Restart.INDIRECT_FREE_KICK)
_HALF_TIME = ((0.0, Clip.WHISTLE), (0.6, Clip.LONG_WHISTLE))
_FULL_TIME = ((0.0, Clip.WHISTLE), (0.6, Clip.WHISTLE), (1.2, Clip.LONG_WHISTLE))
_TABLE_WAITS_S = 1.0  # for the whistle to die away
_ONE_HORN_S = 8.0  # serves for all who come on within so long


def official_cues(recording: Recording, event: Event) -> list[Cue]:
    return (_on_court if recording.header.sport == "basketball" else _on_pitch)(recording, event)


def _on_court(recording: Recording, event: Event) -> list[Cue]:
    if event.kind == Kind.PERIOD_END:
        return [Cue(event.time, Clip.BUZZER, _HORN)]
    if event.kind == Kind.SUBSTITUTION:
        earlier = recording.events_between(event.time - _ONE_HORN_S, event.time - 1e-6)["kind"]
        if {Kind.SUBSTITUTION, Kind.PERIOD_END}.isdisjoint(earlier.tolist()):
            return [Cue(event.time + _TABLE_WAITS_S, Clip.TABLE_HORN, 0.45 * _HORN)]
    if event.kind == Kind.TURNOVER and event.detail == Turnover.SHOT_CLOCK:
        return [Cue(event.time, Clip.SHOT_CLOCK, 0.8 * _HORN), _blast(event, 0.7)]
    if event.kind in _BLOWN_FOR or (event.kind == Kind.TURNOVER and event.detail not in _IN_PLAY):
        return [_blast(event, _TO_THE_LIPS_S)]
    return []


def _on_pitch(recording: Recording, event: Event) -> list[Cue]:
    """He does not blow for a goal, or for a ball that is plainly out."""
    if event.kind == Kind.PERIOD_END:
        blasts = _HALF_TIME if event.period in (1, 3) else _FULL_TIME
        return [_blast(event, after, clip) for after, clip in blasts]
    if event.kind in (Kind.PASS, Kind.SHOT):
        signalled = event.value in (Delivery.KICK_OFF, Delivery.PENALTY)
        return [_blast(event, -min(BEFORE_THE_KICK_S, event.time - 0.01))] if signalled else []
    if event.kind == Kind.RESTART and event.detail == Restart.PENALTY:
        given = event.period != SHOOT_OUT
        return [_blast(event, _TO_THE_LIPS_S, Clip.LONG_WHISTLE)] if given else []
    free_kick = event.kind == Kind.RESTART and event.detail in _FREE_KICKS
    if free_kick or (event.kind in (Kind.FOUL, Kind.OFFSIDE) and not _ruled_on(recording, event)):
        return [_blast(event, _TO_THE_LIPS_S)]
    return []


def _ruled_on(recording: Recording, offence: Event) -> bool:
    """Whether another event says what came of it, which in a match from elsewhere none may."""
    kinds = recording.events_between(offence.time - 1e-6, offence.time + 0.1)["kind"]
    return Kind.ADVANTAGE in kinds or Kind.RESTART in kinds


def _blast(event: Event, after: float, clip: Clip = Clip.WHISTLE) -> Cue:
    """A referee keeps near the ball."""
    return Cue(event.time + after, clip, _WHISTLE, place=place_of(event))
