"""A line above the score bug that says who scored, or why play has stopped."""

from collections.abc import Callable
from typing import ClassVar

from game.overlays import score_bug, wording
from game.overlays.graphic import Place
from game.overlays.strap import Strap
from game.overlays.theme import GOLD, MARGIN, colour_of
from sim_core.recording.events import Event, Foul, Kind, Miss, Turnover
from sim_core.recording.frames import AWAY, HOME, NOBODY, Move
from sim_core.recording.header import Header, Side
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

SHOWN_S = 3.5
SHOWN_WHILE_DEAD_S = 8.0
_LONGEST_SHOT_S = 3.0  # from a foul on the shooter to the ball dropping

_SHOTS: dict[int, str] = {Move.LAYUP: "Lay-up", Move.DUNK: "Dunk", Move.FREE_THROW: "Free throw"}
_FOULS: dict[int, str] = {Foul.SHOOTING: "Shooting foul", Foul.LOOSE_BALL: "Loose-ball foul"}
_VIOLATIONS: dict[int, str] = {
    Turnover.OUT_OF_BOUNDS: "Out of bounds",
    Turnover.SHOT_CLOCK: "Shot-clock violation",
    Turnover.BACKCOURT: "Backcourt violation",
}


class Caption(Strap):
    PLACE: ClassVar[Place] = Place(0.5, 1.0, 0.0, -MARGIN - score_bug.HEIGHT - 6)


def caption_at(recording: Recording, moment: Moment) -> Caption | None:
    """For the latest event worth one. Nothing after the moment is looked at."""
    shown = SHOWN_S if moment.match.live else SHOWN_WHILE_DEAD_S
    recent = recording.events_between(moment.time - shown, moment.time)
    for event in recent[recent["kind"] >= Kind.BLOCK][::-1]:
        writer = _WRITERS.get(event["kind"])
        if writer and (caption := writer(recording, event)):
            return caption
    return None


def _score(recording: Recording, event: Event) -> Caption:
    shot = _cause(recording, event)
    kind = _SHOTS.get(shot.detail, "Jump shot") if shot is not None else "Basket"
    text = _who(recording.header, event.player)
    if event.to_player != NOBODY:
        text += f" · assist {_who(recording.header, event.to_player)}"
    if event.value > 1 and _was_fouled(recording, event):
        text += " · and one"
    return _for_team(recording.header, event, "Three" if event.value == 3 else kind, text)


def _was_fouled(recording: Recording, score: Event) -> bool:
    before = recording.events_between(score.time - _LONGEST_SHOT_S, score.time)
    return bool(((before["kind"] == Kind.FOUL) & (before["to_player"] == score.player)).any())


def _miss(recording: Recording, event: Event) -> Caption | None:
    if event.value != 1 or event.detail != Miss.MISSED:
        return None
    shooter = _who(recording.header, event.player)
    return _for_team(recording.header, event, "Free throw missed", shooter)


def _foul(recording: Recording, event: Event) -> Caption:
    text = _who(recording.header, event.player)
    if event.to_player != NOBODY:
        text += f" on {_who(recording.header, event.to_player)}"
    if event.value and event.detail != Foul.SHOOTING:  # else it depends on the shot going in
        text += f" · {event.value} free throw{'s' if event.value > 1 else ''}"
    return _for_team(recording.header, event, _FOULS.get(event.detail, "Foul"), text)


def _turnover(recording: Recording, event: Event) -> Caption | None:
    """A bad pass or a lost ball is told by the steal, or by the ball going out."""
    if event.detail not in _VIOLATIONS:
        return None
    header, side = recording.header, _side(recording.header, event.team)
    culprit = _who(header, event.player) or (side.name if side else "")
    return _for_team(header, event, _VIOLATIONS[event.detail], f"Turnover by {culprit}")


def _out_of_bounds(recording: Recording, event: Event) -> Caption:
    last = _who(recording.header, event.player)
    return _for_team(recording.header, event, "Out of bounds", last and f"Last touched by {last}")


def _steal(recording: Recording, event: Event) -> Caption:
    return _for_team(recording.header, event, "Steal", _who(recording.header, event.player))


def _block(recording: Recording, event: Event) -> Caption:
    return _for_team(recording.header, event, "Block", _who(recording.header, event.player))


def _period_end(recording: Recording, event: Event) -> Caption:
    header = recording.header
    if 2 * event.period == header.periods:
        return Caption("HALF-TIME", GOLD, "The teams change ends")
    return Caption(f"END OF {wording.period_name(event.period, header.periods).upper()}", GOLD, "")


_WRITERS: dict[int, Callable[[Recording, Event], Caption | None]] = {
    Kind.SCORE: _score,
    Kind.MISS: _miss,
    Kind.FOUL: _foul,
    Kind.TURNOVER: _turnover,
    Kind.OUT_OF_BOUNDS: _out_of_bounds,
    Kind.STEAL: _steal,
    Kind.BLOCK: _block,
    Kind.PERIOD_END: _period_end,
}


def _for_team(header: Header, event: Event, tag: str, text: str) -> Caption:
    side = _side(header, event.team)
    return Caption(tag.upper(), colour_of(side.shirt) if side else GOLD, text)


def _side(header: Header, team: int) -> Side | None:
    return {HOME: header.home, AWAY: header.away}.get(team)


def _who(header: Header, body: int) -> str:
    if not 0 <= body < len(header.cast):
        return ""
    return f"#{header.cast[body].number} {header.cast[body].name}"


def _cause(recording: Recording, event: Event) -> Event | None:
    return recording.events[event.cause] if 0 <= event.cause < len(recording.events) else None
