"""Metrica's events, which have the same words in CSV and in JSON."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tools.importing.readers.providers.events import Told
from tools.importing.tracking import Report

_DETAILS = {
    "KICK OFF": "kick_off", "THROW IN": "throw_in", "GOAL KICK": "goal_kick",
    "CORNER KICK": "corner", "INDIRECT": "indirect_free_kick", "FREE KICK": "free_kick",
    "PENALTY": "penalty", "CROSS": "cross", "THROUGH BALL": "through", "HEAD": "header",
}  # fmt: skip
_SHOT_OUTCOMES = {"GOAL": "scored", "SAVED": "saved", "BLOCKED": "blocked"}
_FAILED_PASSES = {"INTERCEPTION", "CROSS", "DEEP BALL", "THROUGH BALL", "GOAL KICK"}


class Row(NamedTuple):
    period: int
    time: float  # s, on the clock of the tracking file
    team: int
    type: str
    subtypes: str  # joined by "-"
    player: int | None  # a shirt number
    to_player: int | None


def reports_of(rows: list[Row], starts: Mapping[int, float]) -> Iterator[Told]:
    """`starts` are the periods' kick-offs, on the rows' clock."""
    restart: set[str] = set()  # a set piece is a row of its own, before the kick that takes it
    for row in rows:
        marks = set(row.subtypes.split("-"))
        if row.period in starts and (report := _report(row, marks, restart)):
            yield row.period, report._replace(time=row.time - starts[row.period])
        restart = marks if row.type == "SET PIECE" else set()


def _report(row: Row, marks: set[str], restart: set[str]) -> Report | None:
    detail = next((word for mark, word in _DETAILS.items() if mark in marks | restart), None)
    told = Report(row.time, "", team=row.team, player=row.player)
    match row.type:
        case "PASS":
            outcome = "incomplete" if "OFFSIDE" in marks else "complete"
            return told._replace(
                type="pass", detail=detail, to_player=row.to_player, outcome=outcome
            )
        case "BALL LOST" | "BALL OUT" if "GOAL" in marks:
            return told._replace(type="own_goal")
        case "BALL LOST" | "BALL OUT" if "CLEARANCE" in marks:
            return told._replace(type="clearance")
        case "BALL LOST" | "BALL OUT" if marks & _FAILED_PASSES or detail or row.type == "BALL OUT":
            return told._replace(type="pass", detail=detail, outcome="incomplete")
        case "SHOT":
            outcome = next((it for mark, it in _SHOT_OUTCOMES.items() if mark in marks), "missed")
            return told._replace(type="shot", detail=detail, outcome=outcome)
        case "CHALLENGE" if {"FAULT", "LOST"} <= marks:
            return told._replace(type="foul")
        case "CHALLENGE" if {"TACKLE", "WON"} <= marks and "FAULT" not in marks:
            return told._replace(type="tackle")
        case "RECOVERY" if "SAVED" in marks:
            return told._replace(type="save")
        case "CARD":
            return told._replace(type="card", detail="yellow" if "YELLOW" in marks else "red")
    return None
