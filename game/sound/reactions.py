"""What the crowd makes of the match. Nine in ten of them follow the home side.
It answers the same events as the crowd that is drawn (game/stage/moods.py)."""

from typing import NamedTuple

from game.cameras.venue import Venue
from game.sound.contacts import is_dunk
from game.sound.cues import REACTION_S, Cue, Swell
from game.sound.samples import Bed, Clip, decibels
from sim_core.recording.events import Card, Event, Kind, Miss, Restart
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, Frame
from sim_core.recording.recording import Recording
from sim_core.statistics.seen import SHOOT_OUT

KINDS = (
    Kind.SHOT, Kind.BLOCK, Kind.TACKLE, Kind.SAVE, Kind.WOODWORK, Kind.SCORE, Kind.MISS, Kind.STEAL,
    Kind.FOUL, Kind.PERIOD_START, Kind.PERIOD_END, Kind.CARD, Kind.RESTART, Kind.SUBSTITUTION,
    Kind.SHOOT_OUT_KICK,
)  # fmt: skip
# The RMS of each at its loudest.
_LOUDEST: dict[Bed | Clip, float] = {
    Bed.MURMUR: 1.0,
    Bed.URGING: decibels(-22),
    Bed.ROAR: decibels(-18),
    Bed.VISITORS: decibels(-24),
    Bed.APPLAUSE: decibels(-23),
    Bed.JEERS: decibels(-25),
    Clip.CHEER: decibels(-19),
    Clip.OOH: decibels(-20),
    Clip.GROAN: decibels(-22),
}
_NEAR_MISS = 7.0  # m from the middle of the goal
_RUNNING_OUT_S = 5.0  # on the shot clock
_LAST_MINUTES_S, _TWO_SCORES = 120.0, 6  # basketball: when and how near a game is tight


class Custom(NamedTuple):
    """How a sport's crowd sounds. Shares of the loudest go by the points at stake."""

    delight: dict[int, float]
    hope: dict[int, float]
    cheer_s: float
    danger: tuple[float, float]  # shares of the half length, between which an attack comes alive


_CUSTOMS = {
    "basketball": Custom({1: 0.2, 2: 0.55, 3: 0.85}, {1: 0.15, 2: 0.3, 3: 0.5}, 4.5, (-0.3, 0.9)),
    "soccer": Custom({1: 1.0}, {1: 0.8}, 12.0, (0.1, 0.8)),
}


class Reaction:
    """To one event. Shares are of the loudest."""

    def __init__(self, time: float) -> None:
        self._time = time
        self.cues: list[Cue] = []
        self.swells: list[Swell] = []

    def cry(self, clip: Clip, share: float) -> None:
        self.cues.append(Cue(self._time + REACTION_S, clip, share * _LOUDEST[clip], share))

    def swell(self, bed: Bed, share: float, seconds: float, rise_s: float = 0.6) -> None:
        """It holds for the first third of `seconds`, and ebbs for the rest."""
        gain = share * _LOUDEST[bed]
        self.swells.append(Swell(self._time, bed, gain, rise_s, seconds / 3, 2 * seconds / 3))

    def applaud(self, team: int, share: float, seconds: float = 3.0) -> None:
        self.swell(Bed.APPLAUSE, share if team == HOME else 0.3 * share, seconds)

    def celebrate(self, team: int, delight: float, seconds: float) -> None:
        if team == HOME:
            self.cry(Clip.CHEER, delight)
            self.swell(Bed.ROAR, delight, seconds, 0.45)
            self.swell(Bed.APPLAUSE, min(delight + 0.3, 1.0), 1.1 * seconds, 0.15 * seconds)
        else:
            self.cry(Clip.GROAN, 0.6 * delight)
            self.swell(Bed.VISITORS, delight, seconds, 0.3)
            self.swell(Bed.MURMUR, -0.5 * delight, seconds, 1.0)
            self.applaud(AWAY, delight, seconds)


def reaction_to(recording: Recording, event: Event) -> Reaction:
    reaction = Reaction(float(event.time))
    custom = _CUSTOMS[recording.header.sport]
    if event.kind == Kind.PERIOD_START:
        reaction.applaud(HOME, 0.6, 5.0)
        reaction.swell(Bed.ROAR, 0.25, 5.0, 1.0)
    elif event.kind == Kind.PERIOD_END:
        _at_the_whistle(reaction, recording, event)
    elif event.kind == Kind.WOODWORK:
        reaction.cry(Clip.OOH, 1.0)
    elif event.team not in (HOME, AWAY):
        pass
    elif event.kind in (Kind.SHOT, Kind.MISS, Kind.SCORE, Kind.SHOOT_OUT_KICK):
        _to_a_shot(reaction, recording, custom, event)
    else:
        _to_the_play(reaction, recording.header.sport, event)
    return reaction


def tension_in(frame: Frame, venue: Venue, periods: int) -> float:
    """The gain of the crowd's urging, from how things stand in that frame alone."""
    if not frame.live or frame.possession not in (HOME, AWAY):
        return 0.0
    at_home = frame.possession == HOME
    depth = frame.ball_x / venue.half_length * frame.home_attacks * (1 if at_home else -1)
    far, near = _CUSTOMS[venue.sport].danger
    danger = min(max((depth - far) / (near - far), 0.0), 1.0)
    danger *= 1 - 0.4 * min(abs(frame.ball_y) / venue.half_width, 1.0)
    if venue.sport == "soccer":
        return float(_LOUDEST[Bed.URGING] * danger * (0.8 if at_home else 0.4))
    hurried = 0 <= frame.shot_clock < _RUNNING_OUT_S
    urgency = 0.5 if _is_tight(frame, periods) else 0.2 if hurried else 0.0
    return float(_LOUDEST[Bed.URGING] * (urgency + danger * (0.35 if at_home else 0.2)))


def _to_a_shot(reaction: Reaction, recording: Recording, custom: Custom, event: Event) -> None:
    soccer, at_home = recording.header.sport == "soccer", event.team == HOME
    hope = custom.hope.get(event.value, custom.hope[1])
    if event.kind == Kind.SHOT:
        reaction.swell(Bed.URGING, hope * (1.2 if at_home else 0.6), 1.6, 0.35)
    elif event.kind == Kind.SCORE or (event.kind == Kind.SHOOT_OUT_KICK and event.value):
        delight = custom.delight.get(3 if is_dunk(recording, event) else event.value, 1.0)
        if not soccer and _is_tight(_frame_at(recording, event.time), recording.header.periods):
            delight = min(1.6 * delight, 1.0)
        reaction.celebrate(event.team, delight, custom.cheer_s)
    elif event.kind == Kind.SHOOT_OUT_KICK:
        reaction.celebrate(1 - event.team, 0.8, 0.5 * custom.cheer_s)
    elif soccer and (abs(event.y) < _NEAR_MISS or event.detail == Miss.SAVED):
        reaction.cry(Clip.OOH, 0.9 if at_home else 0.4)
        reaction.swell(Bed.APPLAUSE, 0.5 if at_home else 0.2, 3.0, 1.8)
    elif event.detail != Miss.FOULED and at_home:
        reaction.cry(Clip.GROAN, 0.6 if soccer else hope)
    elif event.detail != Miss.FOULED:
        reaction.applaud(HOME, 0.25, 1.8)


def _to_the_play(reaction: Reaction, sport: str, event: Event) -> None:
    at_home = event.team == HOME
    if event.kind in (Kind.BLOCK, Kind.STEAL, Kind.SAVE):
        reaction.applaud(event.team, 0.6)
        if sport == "basketball":
            reaction.cry(*((Clip.CHEER, 0.35) if at_home else (Clip.OOH, 0.3)))
    elif event.kind in (Kind.TACKLE, Kind.SUBSTITUTION):
        reaction.applaud(event.team, 0.35)
    elif event.kind == Kind.FOUL:
        # An arena boos the call against its own, and a stadium the foul on its own.
        if at_home == (sport == "basketball"):
            reaction.swell(Bed.JEERS, 0.55, 2.5)
    elif event.kind == Kind.CARD:
        share = 0.6 if event.detail == Card.YELLOW else 1.0
        reaction.swell(*((Bed.JEERS, share) if at_home else (Bed.ROAR, 0.5 * share)), 5.0)
    elif event.detail == Restart.PENALTY and event.period != SHOOT_OUT:
        reaction.swell(*((Bed.ROAR, 0.7) if at_home else (Bed.JEERS, 1.0)), 7.0)
    elif event.detail == Restart.CORNER:
        reaction.applaud(event.team, 0.5, 4.0)


def _at_the_whistle(reaction: Reaction, recording: Recording, end: Event) -> None:
    frame, periods = _frame_at(recording, end.time), recording.header.periods
    lead = frame.home_score - frame.away_score + frame.home_shoot_out - frame.away_shoot_out
    midway = end.period < periods or (recording.header.sport == "soccer" and end.period == 3)
    if lead and not midway:
        reaction.celebrate(HOME if lead > 0 else AWAY, 1.0, 10.0)
    reaction.applaud(HOME, 0.7 if lead >= 0 else 0.4, 7.0)


def _is_tight(frame: Frame, periods: int) -> bool:
    late = frame.period >= periods and frame.game_clock < _LAST_MINUTES_S
    return bool(late and abs(frame.home_score - frame.away_score) <= _TWO_SCORES)


def _frame_at(recording: Recording, time: float) -> Frame:
    index = min(int(time * FRAME_RATE) + 1, recording.frame_count - 1)
    return recording.frames(index, index + 1).match[0]
