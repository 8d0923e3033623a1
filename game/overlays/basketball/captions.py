"""What basketball's captions say."""

from game.facts import cause_of
from game.overlays.basketball import wording
from game.overlays.caption import (
    Caption,
    Writers,
    for_team,
    naming_player,
    side_of,
    substitution,
    who,
    who_on_whom,
)
from game.overlays.theme import GOLD
from sim_core.recording.events import AWARDED, Event, Foul, Kind, Miss, Turnover, Violation
from sim_core.recording.frames import NOBODY, Move
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of
from sim_core.records import Table

_LONGEST_SHOT_S = 3.0  # from a foul on the shooter to the ball dropping

_SHOTS: dict[int, str] = {Move.LAYUP: "Lay-up", Move.DUNK: "Dunk", Move.FREE_THROW: "Free throw"}
FOULS: dict[int, str] = {
    Foul.SHOOTING: "Shooting foul",
    Foul.LOOSE_BALL: "Loose-ball foul",
    Foul.CHARGE: "Charge",
    Foul.BLOCKING: "Blocking foul",
    Foul.ILLEGAL_SCREEN: "Illegal screen",
    Foul.ON_PURPOSE: "Foul to stop the clock",
}
VIOLATIONS: dict[int, str] = {
    Turnover.OUT_OF_BOUNDS: "Out of bounds",
    Turnover.SHOT_CLOCK: "Shot-clock violation",
    Turnover.BACKCOURT: "Backcourt violation",
    Turnover.EIGHT_SECONDS: "Eight seconds",
    Turnover.FIVE_SECONDS: "Five seconds",
    Turnover.THREE_SECONDS: "Three seconds",
    Turnover.TRAVELLING: "Travelling",
    Turnover.BASKET_INTERFERENCE: "Basket interference",
}


def _score(recording: Recording, event: Event) -> Caption:
    shot = cause_of(recording, event)
    kind = _SHOTS.get(shot.detail, "Jump shot") if shot is not None else "Basket"
    text = who(recording.header, event.player)
    if event.detail == AWARDED:
        return for_team(recording.header, event, "Goaltending", f"The basket counts for {text}")
    scores = _so_far(recording, event, Kind.SCORE)
    text += f" · {_counted(int(scores['value'].sum()), 'point')}"
    if event.to_player != NOBODY:
        text += f" · assist {who(recording.header, event.to_player)}"
    if event.value > 1 and was_fouled(recording, event):
        text += " · and one"
    return for_team(recording.header, event, "Three" if event.value == 3 else kind, text)


def _so_far(recording: Recording, event: Event, kind: Kind) -> Table:
    """Its player's events of that kind, up to this one."""
    events = stream_of(recording).subscribe(kind).until(event.time)
    return events[events["player"] == event.player]


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' if count != 1 else ''}"


def was_fouled(recording: Recording, score: Event) -> bool:
    before = recording.events_between(score.time - _LONGEST_SHOT_S, score.time)
    return bool(((before["kind"] == Kind.FOUL) & (before["to_player"] == score.player)).any())


def _miss(recording: Recording, event: Event) -> Caption | None:
    if event.value != 1 or event.detail != Miss.MISSED:
        return None
    shooter = who(recording.header, event.player)
    return for_team(recording.header, event, "Free throw missed", shooter)


def _foul(recording: Recording, event: Event) -> Caption:
    text = who_on_whom(recording.header, event)
    if event.player != NOBODY:
        text += f" · his {wording.ordinal(len(_so_far(recording, event, Kind.FOUL)))}"
    if event.value and event.detail != Foul.SHOOTING:  # else it depends on the shot going in
        text += f" · {_counted(event.value, 'free throw')}"
    return for_team(recording.header, event, FOULS.get(event.detail, "Foul"), text)


def _turnover(recording: Recording, event: Event) -> Caption | None:
    """A bad pass or a lost ball is told by the steal, or by the ball going out."""
    if event.detail not in VIOLATIONS:
        return None
    header, side = recording.header, side_of(recording.header, event.team)
    culprit = who(header, event.player) or (side.name if side else "")
    return for_team(header, event, VIOLATIONS[event.detail], f"Turnover by {culprit}")


def _out_of_bounds(recording: Recording, event: Event) -> Caption:
    last = who(recording.header, event.player)
    return for_team(recording.header, event, "Out of bounds", last and f"Last touched by {last}")


def _violation(recording: Recording, event: Event) -> Caption | None:
    """Goaltending is told by the basket that it gives."""
    if event.detail != Violation.DEFENSIVE_THREE_SECONDS:
        return None
    text = f"{who(recording.header, event.player)} · 1 free throw"
    return for_team(recording.header, event, "Defensive three seconds", text)


def _held_ball(recording: Recording, event: Event) -> Caption:
    pair = (who(recording.header, body) for body in (event.player, event.to_player))
    return Caption("HELD BALL", GOLD, " and ".join(filter(None, pair)))


def _time_out(recording: Recording, event: Event) -> Caption:
    side = side_of(recording.header, event.team)
    text = f"{side.name} · {event.value or 'none'} left" if side else ""
    if side and recording.header.origin:
        text = side.name
    return for_team(recording.header, event, "Time-out", text)


def _substitution(recording: Recording, event: Event) -> Caption:
    return substitution(recording, event, "for")


def _period_end(recording: Recording, event: Event) -> Caption:
    header = recording.header
    if 2 * event.period == header.periods:
        return Caption("HALF-TIME", GOLD, "The teams change ends")
    return Caption(f"END OF {wording.period_name(event.period, header.periods).upper()}", GOLD, "")


WRITERS: Writers = {
    Kind.SCORE: _score,
    Kind.MISS: _miss,
    Kind.FOUL: _foul,
    Kind.TURNOVER: _turnover,
    Kind.OUT_OF_BOUNDS: _out_of_bounds,
    Kind.STEAL: naming_player("Steal"),
    Kind.BLOCK: naming_player("Block"),
    Kind.PERIOD_END: _period_end,
    Kind.VIOLATION: _violation,
    Kind.HELD_BALL: _held_ball,
    Kind.TIME_OUT: _time_out,
    Kind.SUBSTITUTION: _substitution,
    Kind.FOULED_OUT: naming_player("Fouled out"),
}
