"""The columns that the tracking table and the events table share."""

import numpy as np

from sim_core.recording.frames import AWAY, HOME
from tools.importing.readers.table.cells import Rows, whole
from tools.importing.tracking import SHIRTS, Floats, Wholes

BLANK, WRONG = -1, -2
BALL, REFEREE = 2, 3
HIGHEST_NUMBER = SHIRTS[-1]
_LAST_PERIOD = 20
_TEAMS = {
    "": BLANK, "home": HOME, "away": AWAY, "ball": BALL, "referee": REFEREE, "official": REFEREE,
}  # fmt: skip
_TIME = "Give the time in seconds, such as 12.48."
NUMBER_MEND = f"Give his shirt number, from 0 to {HIGHEST_NUMBER}."
TEAM_MEND = "Write home, away or ball."


def without_notes(rows: Rows, other: str) -> Rows:
    """Less blank rows, headers that come again, totals and remarks: those that have no time,
    and nothing in the column `other` but its heading."""
    unfilled = rows.codes(other, lambda word: word in ("", other)) > 0
    if not unfilled.any():
        return rows
    kept = ~unfilled
    kept[unfilled] = rows.only(unfilled).codes("time", lambda word: word[:1].isdigit()) > 0
    return rows.only(kept)


def times(rows: Rows) -> Floats:
    time = rows.numbers("time", _TIME)
    rows.refuse("time", np.isnan(time), _TIME)
    return time


def periods(rows: Rows) -> Wholes:
    """BLANK throughout, if the table has none."""
    period = rows.codes("period", lambda word: _within(word, 1, _LAST_PERIOD))
    if (period != BLANK).any():
        rows.refuse("period", period < 0, "Number the halves or quarters from 1.")
    return period


def teams(rows: Rows) -> Wholes:
    team = rows.codes("team", lambda word: _TEAMS.get(word, WRONG))
    rows.refuse("team", team == WRONG, TEAM_MEND)
    return team


def shirt_numbers(rows: Rows, name: str) -> Wholes:
    return rows.codes(name, lambda word: _within(word, 0, HIGHEST_NUMBER))


def _within(word: str, lowest: int, highest: int) -> int:
    if not word:
        return BLANK
    number = whole(word)
    return number if number is not None and lowest <= number <= highest else WRONG
