"""What the commentator says at a basketball game."""

import math

from game.overlays.basketball.captions import FOULS, VIOLATIONS, was_fouled
from game.overlays.basketball.wording import period_name
from game.overlays.feed import Commentary
from game.overlays.incident import Incident
from sim_core.recording.events import AWARDED, Event, Foul, Kind, Miss, Rebound, Violation
from sim_core.recording.frames import NOBODY, Move
from sim_core.statistics.ground import ground_for

_FOOT = 0.3048  # m
_CORNER_DEPTH, _CLOSE_FT, _DEEP_FT = 4.3, 8, 28  # m from the end line; feet from the hoop


def _score(it: Incident) -> str:
    shot = it.cause
    if it.event.detail == AWARDED:
        said = f"Goaltending, and the basket counts for {it.player}"
    elif it.event.value == 1:
        said = f"{it.player} {it.one_of('makes', 'sinks')} the free throw"
    elif shot is not None and shot.detail == Move.DUNK:
        said = f"{it.player} {it.one_of('dunks it', 'throws it down', 'slams it home')}"
    elif shot is not None and shot.detail == Move.LAYUP:
        said = f"{it.player} {it.one_of('lays it in', 'finishes at the rim', 'scores inside')}"
    else:
        said = f"{it.player} {it.one_of('hits', 'knocks down', 'buries')} {_attempt(it, shot)}"
    if it.other:
        said += it.one_of(f", set up by {it.other}", f" off a pass from {it.other}")
    if it.event.value > 1 and was_fouled(it.recording, it.event):
        said += ", and he is fouled"
    return f"{said}. {_new_standing(it)}".strip()


def _new_standing(it: Incident) -> str:
    """Only when it is news."""
    home, away = it.score
    margin = away - home if it.event.team else home - away
    if margin == 0:
        return f"Tied at {home}."
    return it.standing("go ahead,") if 0 < margin <= it.event.value else ""


def _attempt(it: Incident, shot: Event | None) -> str:
    is_three = it.event.value == 3
    if shot is None:
        return "a three" if is_three else "a shot"
    if shot.detail in (Move.LAYUP, Move.DUNK):
        return "the lay-up" if shot.detail == Move.LAYUP else "the dunk"
    ground = ground_for(it.header.rules)
    x, y = it.place_of(shot)
    feet = round(math.hypot(ground.target_x - x, y) / _FOOT)
    if not is_three:
        return "a short jumper" if feet <= _CLOSE_FT else f"a jumper from {feet} feet"
    if x > ground.half_length - _CORNER_DEPTH:
        return "a three from the corner"
    return f"a three from {feet} feet" if feet >= _DEEP_FT else "a three"


def _miss(it: Incident) -> str | None:
    """A block or a foul has been told already."""
    if it.event.detail != Miss.MISSED:
        return None
    if it.event.value == 1:
        return f"{it.player} misses the free throw."
    verb = it.one_of("misses", "is off with", "misses", "can't hit")
    return f"{it.player} {verb} {_attempt(it, it.cause)}."


def _rebound(it: Incident) -> str | None:
    if it.event.player == NOBODY:
        return None
    if it.event.detail == Rebound.OFFENSIVE:
        return it.one_of(f"Offensive rebound, {it.player}.", f"{it.player} keeps it alive.")
    return it.one_of(f"Rebound, {it.player}.", f"{it.player} pulls down the rebound.")


def _steal(it: Incident) -> str:
    if not it.other:
        return f"Stolen by {it.player}."
    return it.one_of(
        f"{it.player} steals it from {it.other}.", f"{it.other} loses it to {it.player}."
    )


def _block(it: Incident) -> str:
    shot = it.cause
    if shot is None:
        return f"Blocked by {it.player}."
    return f"{Incident(it.recording, shot).player} is blocked by {it.player}."


def _foul(it: Incident) -> str:
    event = it.event
    if event.detail == Foul.SHOOTING and it.other:
        return f"{it.player} fouls {it.other} on the shot."
    if event.detail == Foul.ON_PURPOSE:
        said = f"{it.player} fouls to stop the clock."
    elif event.detail in FOULS or not it.other:
        said = f"{FOULS.get(event.detail, 'Foul')} on {it.player}."
    else:
        said = f"{it.player} fouls {it.other}."
    return f"{said} {it.other} goes to the line." if event.value and it.other else said


def _turnover(it: Incident) -> str | None:
    if it.event.detail not in VIOLATIONS:
        return None
    return f"{VIOLATIONS[it.event.detail]}: a turnover by {it.player}."


def _violation(it: Incident) -> str | None:
    is_told = it.event.detail == Violation.DEFENSIVE_THREE_SECONDS
    return f"Defensive three seconds on {it.player}." if is_told else None


def _period_start(it: Incident) -> str:
    period, regulation = it.event.period, it.header.periods
    if period == 1:
        return f"{it.header.home.name} against {it.header.away.name}. Here we go."
    name = period_name(period, regulation)
    return "Overtime." if period > regulation else f"The {name} quarter is about to begin."


def _period_end(it: Incident) -> str | None:
    period, regulation, (home, away) = it.event.period, it.header.periods, it.score
    if period >= regulation and home != away:
        return f"That's the game. {it.standing('win')}"
    when = (
        "Half-time" if 2 * period == regulation else f"End of the {period_name(period, regulation)}"
    )
    return f"{when}. {it.standing(level='Tied at')}"


COMMENTARY: Commentary = {
    Kind.SCORE: _score,
    Kind.MISS: _miss,
    Kind.REBOUND: _rebound,
    Kind.STEAL: _steal,
    Kind.BLOCK: _block,
    Kind.FOUL: _foul,
    Kind.TURNOVER: _turnover,
    Kind.VIOLATION: _violation,
    Kind.HELD_BALL: lambda it: f"{it.player} and {it.other} tie it up.",
    Kind.TIME_OUT: lambda it: f"Time-out, {it.team}.",
    Kind.SUBSTITUTION: lambda it: f"{it.player} checks in for {it.other}.",
    Kind.FOULED_OUT: lambda it: f"{it.player} has fouled out.",
    Kind.PERIOD_START: _period_start,
    Kind.PERIOD_END: _period_end,
}
