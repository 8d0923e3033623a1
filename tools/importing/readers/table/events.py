"""The events table, given beside a match's positions."""

from collections.abc import Iterator

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from tools.importing.inputs import Input
from tools.importing.readers.table import columns
from tools.importing.readers.table.cells import Rows
from tools.importing.readers.table.columns import BLANK, WRONG
from tools.importing.readers.table.headings import names_among
from tools.importing.readers.table.sheets import rows_of, sheet_of
from tools.importing.tracking import Report, Tracking

NEEDED = ("time", "type", "team", "player")
OPTIONAL = ("period", "detail", "to_player", "outcome", "points")
_POINTS = {"1": 1, "2": 2, "3": 3}
_OUTCOMES = {
    "pass": ("complete", "incomplete"),
    "shot": ("scored", "missed", "saved", "blocked"),
}
_OTHER_WORDS = {"completed": "complete", "failed": "incomplete", "goal": "scored"}


def recognises(file: Input) -> bool:
    names = names_among(sheet_of(file).header)
    if not {"time", "team"} <= names or names & {"z", "live"}:
        return False
    return bool(names & {"outcome", "to_player"}) or ("type" in names and not names & {"x", "y"})


def read(files: list[Input], tracking: Tracking) -> list[Report]:
    """In order of time, on the clock of `tracking`."""
    reports = [
        report
        for file in files
        for rows in rows_of(file, NEEDED, OPTIONAL)
        for report in _reports(columns.without_notes(rows, "type"), tracking)
    ]
    start, end = tracking.time[0], tracking.time[-1]
    if reports and not any(start <= report.time <= end for report in reports):
        raise InputError(
            f"{files[0]}: none of its events is within the tracking, which runs from {start:g} "
            f"to {end:g} s. Give the events of the same match, timed by the same clock."
        )
    return sorted(reports, key=lambda report: report.time)


def _reports(rows: Rows, tracking: Tracking) -> Iterator[Report]:
    time, period, team = columns.times(rows), columns.periods(rows), columns.teams(rows)
    player, to_player = (columns.shirt_numbers(rows, name) for name in ("player", "to_player"))
    rows.refuse("player", player == WRONG, columns.NUMBER_MEND)
    rows.refuse("to_player", to_player == WRONG, columns.NUMBER_MEND)
    rows.refuse(
        "type", rows.codes("type", lambda word: not word) > 0, "Write such as pass or shot."
    )
    types, details, points = (rows.words(name) for name in ("type", "detail", "points"))
    outcomes = [_OTHER_WORDS.get(word, word) for word in rows.words("outcome")]
    _check_outcomes(rows, types, outcomes)
    for row in range(len(rows)):
        yield Report(
            time=float(time[row]) + tracking.clock_shifts.get(int(period[row]), 0.0),
            type=types[row],
            detail=details[row] or None,
            team=int(team[row]) if team[row] in (HOME, AWAY) else None,
            player=None if player[row] == BLANK else int(player[row]),
            to_player=None if to_player[row] == BLANK else int(to_player[row]),
            outcome=outcomes[row] or None,
            points=_POINTS.get(points[row][:1]),
        )


def _check_outcomes(rows: Rows, types: list[str], outcomes: list[str]) -> None:
    for kind, known in _OUTCOMES.items():
        wrong = (np.array(types, str) == kind) & ~np.isin(outcomes, ["", *known])
        rows.refuse("outcome", wrong, f"For a {kind}, write one of {', '.join(known)}.")
