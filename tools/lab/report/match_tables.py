"""A match's tables for spreadsheets, with one number in a cell."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from sim_core.recording.frames import NOBODY
from sim_core.statistics.whereabouts import distance_run
from tools.lab.report.match import BOTH, Match, period_name
from tools.lab.report.play_tables import play_sheets
from tools.pages.sheets import Sheet, Value

_SIDES = ("home", "away")
_TEAM = ("team", "team_name")


def match_sheets(match: Match) -> dict[str, Sheet]:
    """Every table of the sport is there, with or without rows, so that none is left stale."""
    plays = [(_team(match, team), match.plays[team]) for team in BOTH]
    periods = [(name, *score) for name, score in match.periods.items()]
    return {
        "teams": _teams(match),
        "players": _players(match),
        "periods": Sheet(("period", *_SIDES), periods),
        "timeline": _timeline(match),
        "shots": _shots(match),
        "passes": _passes(match),
        "formations": _formations(match),
        **play_sheets(_TEAM, plays, lambda example: example.time),
    }


def _team(match: Match, team: int) -> tuple[str, str]:
    return _SIDES[team], match.sides[team].name


def _player(match: Match, body: int) -> tuple[Value, Value]:
    person = match.header.cast[body]
    return (None, None) if body == NOBODY else (person.number, person.name)


def _counts(match: Match, line: Any, names: Sequence[str]) -> list[Value]:
    return [None if name in match.uncounted else getattr(line, name) for name in names]


def _teams(match: Match) -> Sheet:
    names, shares = [it.name for it in fields(match.lines[0])], match.possession or (None, None)
    rows = [
        (
            *_team(match, team),
            side.strategy,
            shares[team],
            *_counts(match, match.lines[team], names),
        )
        for team, side in enumerate(match.sides)
    ]
    return Sheet((*_TEAM, "strategy", "possession", *names), rows)


def _players(match: Match) -> Sheet:
    first, recording = ["number", "name", "started", "played", "minutes"], match.recording
    lines = [(team, *entry) for team in BOTH for entry in match.players(team).items()]
    every = (field.name for *_, line in lines[:1] for field in fields(line))
    names = first + [name for name in every if name not in (*first, "team", "body")]
    rows = [
        (
            *_team(match, team),
            *_counts(match, line, names),
            round(distance_run(recording, body, recording.duration)),
        )
        for team, body, line in lines
    ]
    return Sheet((*_TEAM, *names, "metres"), rows)


def _timeline(match: Match) -> Sheet:
    if match.header.sport == "soccer":
        incidents = [
            (it.time, it.minute.rstrip("'"), *_team(match, it.team), it.kind, it.words)
            for it in match.incidents
        ]
        return Sheet(("time", "minute", *_TEAM, "type", "who"), incidents)
    course = match.course
    return Sheet(("played", "home_lead"), list(zip(course.played, course.margins, strict=True)))


def _shots(match: Match) -> Sheet:
    rows = [
        (
            *(it.time, *_team(match, it.team), *_player(match, it.player)),
            *(*_place(match, it.x, it.y), it.metres, it.zone.name.lower(), it.outcome.name.lower()),
        )
        for it in sorted(shot for team in BOTH for shot in match.shots(team))
    ]
    return Sheet(("time", *_TEAM, "number", "name", "x", "y", "metres", "zone", "outcome"), rows)


def _passes(match: Match) -> Sheet:
    rows = [
        (*_team(match, team), *_player(match, passer), *_player(match, receiver), count)
        for team in BOTH
        for (passer, receiver), count in match.networks[team].passes.most_common()
    ]
    return Sheet((*_TEAM, "from_number", "from_name", "to_number", "to_name", "completed"), rows)


def _formations(match: Match) -> Sheet:
    """A shape is written 4 4 2, since a spreadsheet takes 4-4-2 for a date."""
    rows = [
        (
            *(*_team(match, team), period_name(match.header, it.spell.period), *it.spell[1:]),
            *(it.name.replace("-", " "), *_player(match, player), *_place(match, x, y)),
        )
        for team in BOTH
        for it in match.formations[team]
        for player, x, y in it.positions
    ]
    return Sheet((*_TEAM, "period", "start", "stop", "shape", "number", "name", "x", "y"), rows)


def _place(match: Match, x: float, y: float) -> tuple[float, float]:
    """In real metres."""
    return x / match.header.scale, y / match.header.scale
