"""The tracking table: a row for each player and the ball in each frame, in any order."""

from typing import NamedTuple

import numpy as np

from sim_core.errors import InputError
from tools.importing.inputs import Input
from tools.importing.readers.table import columns
from tools.importing.readers.table.cells import Rows, whole
from tools.importing.readers.table.columns import BALL, BLANK, REFEREE, WRONG
from tools.importing.readers.table.headings import names_among
from tools.importing.readers.table.sheets import rows_of, sheet_of
from tools.importing.tracking import Flags, Floats, Places, Player, Tracking, Wholes

NEEDED, OPTIONAL = ("time", "team", "player", "x", "y"), ("period", "z", "live")
ORIGIN = "Tracking table"
_FEWEST_NEEDED = 3  # by which a table is taken for one, so that its refusal names the rest
_SHIRTS = columns.HIGHEST_NUMBER + 1
_THE_BALL = BALL * _SHIRTS
_TIME_DECIMALS = 5
_LONGEST_STEP_S = 5.0
_MOST_PLAYERS = 60  # a recording has room for them and the officials
_MOST_PLACES = 30_000_000  # frames times players: two hours of 40 at 100 Hz
_MOST_CLASHES = 0.01  # of the rows; any more are no slip
_LIVE = {"": BLANK} | dict.fromkeys(("true", "yes", "y", "t", "alive", "live"), 1)
_LIVE |= dict.fromkeys(("false", "no", "n", "f", "dead"), 0)


class _Sightings(NamedTuple):
    """The table's rows, as numbers."""

    time: Floats
    period: Wholes
    who: Wholes  # his team's hundred and his number, or _THE_BALL
    place: Places
    live: Wholes
    line: Wholes
    file: Wholes


def recognises(file: Input) -> bool:
    return len(names_among(sheet_of(file).header) & set(NEEDED)) >= _FEWEST_NEEDED


def read(files: list[Input]) -> Tracking:
    """Several files are parts of one table, such as its halves."""
    seen = _all_sightings(files)
    time, period, frame = _frames(seen)
    everyone = np.flatnonzero(np.bincount(seen.who))
    _check_whole(files[0], time, everyone)
    shifts = _shifts(time, period)
    places = np.full((len(time), len(everyone), 3), np.nan, np.float32)
    column = np.searchsorted(everyone, seen.who)
    places[frame, column] = seen.place
    warnings = _leave_out_clashes(files, seen, places, frame, column)
    if files[-1].cut_short and _ends_in_mid_frame(frame):
        places[-1] = np.nan
    kept = slice(None, -1 if np.isnan(places[-1]).all() else None)
    return Tracking(
        time=(time + np.array([shifts.get(it, 0.0) for it in range(period[-1] + 1)])[period])[kept],
        period=period[kept],
        ball=_ball(places[kept, -1]),
        places=_on_their_feet(places[kept, :-1]),
        cast=[Player(*divmod(int(who), _SHIRTS)) for who in everyone[:-1]],
        origin=ORIGIN,
        live=None if (seen.live == BLANK).all() else _live(seen, frame, len(time))[kept],
        clock_shifts=shifts,
        warnings=warnings,
    )


def _all_sightings(files: list[Input]) -> _Sightings:
    parts = [
        _sightings(columns.without_notes(rows, "team"), index)
        for index, file in enumerate(files)
        for rows in rows_of(file, NEEDED, OPTIONAL)
    ]
    if not any(len(part.time) for part in parts):
        raise InputError(
            f"{files[0]}: has a header but no positions. Add a row for each player and the ball "
            "in each frame."
        )
    return _Sightings(*map(np.concatenate, zip(*parts, strict=True)))


def _sightings(rows: Rows, file: int) -> _Sightings:
    rows = rows.only(columns.teams(rows) != REFEREE)
    time, team = columns.times(rows), columns.teams(rows)
    rows.refuse("team", team == BLANK, columns.TEAM_MEND)
    number = np.where(team == BALL, 0, columns.shirt_numbers(rows, "player"))
    rows.refuse("player", number < 0, columns.NUMBER_MEND)
    mend = "Give it in metres, such as -12.5, or leave it empty where it is not known."
    place = np.stack([rows.numbers(axis, mend) for axis in "xyz"], axis=1, dtype=np.float32)
    place[np.isnan(place[:, 0] + place[:, 1])] = np.nan
    live = rows.codes("live", _liveness)
    rows.refuse("live", live == WRONG, "Write 1 while the ball is in play, and 0 otherwise.")
    return _Sightings(
        time.round(_TIME_DECIMALS),
        np.maximum(columns.periods(rows), 1).astype(np.int8),
        (team * _SHIRTS + number).astype(np.int16),
        place,
        live.astype(np.int8),
        rows.lines.astype(np.int32),
        np.full(len(rows), file, np.int16),
    )


def _liveness(word: str) -> int:
    number = whole(word)
    return number if number in (0, 1) else _LIVE.get(word, WRONG)


def _frames(seen: _Sightings) -> tuple[Floats, Wholes, Wholes]:
    """Each frame's time and period, and each row's frame."""
    frame, times, periods = np.empty(len(seen.time), np.int64), list[Floats](), []
    for period in np.flatnonzero(np.bincount(seen.period)):
        within = seen.period == period
        time, frame[within] = np.unique(seen.time[within], return_inverse=True)
        frame[within] += sum(map(len, times))
        times.append(time)
        periods.append(np.full(len(time), period))
    return np.concatenate(times), np.concatenate(periods), frame


def _check_whole(file: Input, time: Floats, everyone: Wholes) -> None:
    if everyone[-1] != _THE_BALL:
        raise InputError(f"{file}: has no rows for the ball. Add them, with `ball` as the team.")
    if len(everyone) == 1:
        raise InputError(f"{file}: has only the ball. Add rows for the players of home and away.")
    if len(everyone) - 1 > _MOST_PLAYERS:
        raise InputError(
            f"{file}: has {len(everyone) - 1} players, and a match can have {_MOST_PLAYERS}. "
            "Give each one the same number throughout."
        )
    if len(time) == 1:
        raise InputError(f"{file}: has only one frame. Give each frame its own time, in seconds.")
    if (step := _step(time)) > _LONGEST_STEP_S:
        raise InputError(
            f"{file}: its frames are {step:g} seconds apart. If its time is in milliseconds, "
            "name that column `time (ms)`."
        )
    if len(time) * len(everyone) > _MOST_PLACES:
        raise InputError(
            f"{file}: has {len(time):,} different times, far more than a match has frames. "
            "Give one match, with the same time in all the rows of a frame."
        )


def _step(time: Floats) -> float:
    steps = np.diff(time)
    return float(np.median(steps[steps > 0])) if (steps > 0).any() else 1.0


def _shifts(time: Floats, period: Wholes) -> dict[int, float]:
    """What puts each period after the one before, where the clock starts again."""
    shifts, shift, step = {}, 0.0, _step(time)
    for first in np.flatnonzero(np.diff(period)) + 1:
        if time[first] <= time[first - 1]:
            shift += float(time[first - 1] - time[first]) + step
        if shift:
            shifts[int(period[first])] = shift
    return shifts


def _leave_out_clashes(
    files: list[Input], seen: _Sightings, places: Places, frame: Wholes, column: Wholes
) -> list[str]:
    """Neither of two places at one time is kept, since the order of the rows means nothing."""
    cell = frame * places.shape[1] + column
    twice = np.flatnonzero(np.bincount(cell)[cell] > 1)
    twice = twice[~np.isnan(seen.place[twice, 0])]
    places[frame[twice], column[twice]] = seen.place[twice]
    kept = np.nan_to_num(places[frame[twice], column[twice]])
    clashes = twice[(kept != np.nan_to_num(seen.place[twice])).any(axis=1)]
    if not len(clashes):
        return []
    rows = twice[cell[twice] == cell[clashes[0]]]
    team, number = divmod(int(seen.who[rows[0]]), _SHIRTS)
    who = "the ball" if team == BALL else f"{('home', 'away')[team]} {number}"
    first, second = (f"{files[seen.file[row]]}, line {seen.line[row]}" for row in rows[[0, -1]])
    told = f"{second}: {who} is in two places at {seen.time[rows[0]]:g} s (see also {first})."
    if len(clashes) > max(_MOST_CLASHES * len(cell), 1):
        raise InputError(
            f"{told} If the time starts again in each half or quarter, add a column `period`. "
            "Otherwise give each player his own number, and each frame its own time."
        )
    places[frame[clashes], column[clashes]] = np.nan
    return [f"{told} Such rows are left out: {len(clashes)} in all."]


def _ends_in_mid_frame(frame: Wholes) -> bool:
    rows = np.bincount(frame)
    return len(rows) > 2 and bool(rows[-1] < rows[-2])


def _ball(ball: Places) -> Places:
    """A height that is always 0 was not measured, since a ball's centre is never on the ground."""
    ball = ball.copy()
    if not np.nan_to_num(ball[:, 2]).any():
        ball[:, 2] = np.nan
    return ball


def _on_their_feet(places: Places) -> Places:
    places = np.ascontiguousarray(places)
    places[np.isnan(places[..., 2]) & ~np.isnan(places[..., 0]), 2] = 0.0
    return places


def _live(seen: _Sightings, frame: Wholes, frames: int) -> Flags:
    """A frame is dead if a row says so, and none says otherwise."""
    live = np.ones(frames, bool)
    live[frame[seen.live == 0]] = False
    live[frame[seen.live == 1]] = True
    return live
