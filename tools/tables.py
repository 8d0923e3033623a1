"""A Recording as the tracking and event tables of docs/recordings.md."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import csv, parquet

from sim_core.errors import InputError
from sim_core.files import atomic_write, check_writable
from sim_core.recording.events import (
    AWARDED,
    Card,
    Delivery,
    Foul,
    Kind,
    Miss,
    PlayEnd,
    Rebound,
    Restart,
    Turnover,
    Violation,
)
from sim_core.recording.frames import FRAME_RATE, NOBODY, OFFICIALS, Move
from sim_core.recording.recording import CHUNK_FRAMES, Recording
from sim_core.statistics.soccer import SHOOT_OUT
from strategies.phases import DEFAULT

Row = dict[str, Any]

SUFFIXES = (".csv", ".parquet")
TEAMS = ("home", "away")
DECIMALS = 3
_GOALTENDING = "goaltending"  # the detail of a basket that counts without going in
_FRAMES_A_BATCH = 20 * CHUNK_FRAMES
_EVENT_COLUMNS = {
    "time": pa.float64(), "period": pa.int32(), "type": pa.string(), "detail": pa.string(),
    "team": pa.string(), "player": pa.int32(), "to_player": pa.int32(), "x": pa.float64(),
    "y": pa.float64(), "outcome": pa.string(), "points": pa.int32(),
}  # fmt: skip
_DETAILS: dict[Kind, type[IntEnum]] = {
    Kind.PASS: Move, Kind.SHOT: Move, Kind.REBOUND: Rebound, Kind.TURNOVER: Turnover,
    Kind.FOUL: Foul, Kind.PLAY_END: PlayEnd, Kind.CARD: Card, Kind.RESTART: Restart,
    Kind.VIOLATION: Violation,
}  # fmt: skip
# The outcome of a pass or shot is folded into its row; bounces are in the tracking table.
_LEFT_OUT = {
    Kind.CATCH, Kind.DRIBBLE, Kind.COLLECT, Kind.TOSS, Kind.BOUNCE, Kind.RIM, Kind.BOARD, Kind.MISS,
    Kind.NET, Kind.CONTEST,
}  # fmt: skip


def check_table_path(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"{path}: a table is written as .csv or .parquet. End the name with one.")
    check_writable(path)


def check_exports(tracking: Path | None, events: Path | None, sources: Sequence[Path] = ()) -> None:
    """`sources` are the files that the match is read from."""
    paths = [path for path in (tracking, events) if path is not None]
    if not paths:
        raise InputError("There is nothing to export. Name a tracking or an events file.")
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError(f"{paths[0]}: cannot hold both tables. Give each its own file.")
    for path in paths:
        check_table_path(path)
        if path.exists() and any(it.exists() and path.samefile(it) for it in sources):
            raise InputError(f"{path}: is being read, and would be lost. Choose another name.")


def write_table(table: pa.Table, path: Path) -> None:
    check_table_path(path)
    with atomic_write(path) as draft:
        if path.suffix.lower() == ".parquet":
            parquet.write_table(table, draft)
        else:  # every text is one of our own words, so none needs quotes
            with draft.open("wb") as file:
                file.write(",".join(table.column_names).encode() + b"\n")
                csv.write_csv(
                    table, file, csv.WriteOptions(include_header=False, quoting_style="none")
                )


def tracking_table(recording: Recording) -> pa.Table:
    starts = range(0, recording.frame_count, _FRAMES_A_BATCH)
    return pa.concat_tables(_tracking_batch(recording, start) for start in starts)


def _tracking_batch(recording: Recording, start: int) -> pa.Table:
    match, bodies = recording.frames(start, start + _FRAMES_A_BATCH)
    cast = recording.header.cast
    players = [body for body, person in enumerate(cast) if person.team != OFFICIALS]
    shown = np.column_stack([bodies["present"][:, players] > 0, match["ball_unseen"] == 0])
    frame, column = np.nonzero(shown)
    teams = pa.array([TEAMS[cast[body].team] for body in players] + ["ball"])
    numbers = pa.array([cast[body].number for body in players] + [None], pa.int32())
    positions = {
        axis: np.column_stack([bodies[axis][:, players], match[f"ball_{axis}"]])[shown]
        for axis in "xyz"
    }
    return pa.table(
        {
            "time": (start + frame) / FRAME_RATE,
            "period": match["period"][frame].astype(np.int32),
            "team": teams.take(column),
            "player": numbers.take(column),
            **{
                axis: (it / recording.header.scale).round(DECIMALS)
                for axis, it in positions.items()
            },
            "live": match["live"][frame].astype(np.int32),
        }
    )


def events_table(recording: Recording) -> pa.Table:
    events = recording.events
    settled = events[np.isin(events["kind"], [Kind.CATCH, Kind.SCORE, Kind.MISS])]
    endings = {int(event["cause"]): event for event in settled}
    in_its_words = _WORDING[recording.header.sport]
    rows = [
        in_its_words(event, _event_row(recording, event, endings.get(row)))
        for row, event in enumerate(events)
        if event["kind"] not in _LEFT_OUT and (event["kind"] != Kind.SCORE or event["cause"] < 0)
    ]
    return pa.Table.from_pylist(list(filter(None, rows)), pa.schema(_EVENT_COLUMNS))


def _event_row(recording: Recording, event: Any, ending: Any) -> Row:
    kind, cast = Kind(event["kind"]), recording.header.cast
    row: Row = {
        "time": round(float(event["time"]), DECIMALS),
        "period": int(event["period"]),
        "type": kind.name.lower(),
        "detail": _DETAILS[kind](event["detail"]).name.lower() if kind in _DETAILS else None,
        "team": TEAMS[event["team"]] if 0 <= event["team"] < len(TEAMS) else None,
        **{
            column: None if event[column] == NOBODY else cast[event[column]].number
            for column in ("player", "to_player")
        },
        **{axis: round(float(event[axis]) / recording.header.scale, DECIMALS) for axis in "xy"},
    }
    if kind == Kind.PASS:
        row["outcome"] = "incomplete" if ending is None else "complete"
    elif kind == Kind.SHOT and ending is not None:
        row |= _shot_ending(ending)
    elif kind == Kind.SCORE and event["detail"] == AWARDED:
        row["detail"] = _GOALTENDING
    elif kind == Kind.PHASE:
        row["detail"] = _phase_word(recording, event)
    return row


def _phase_word(recording: Recording, event: Any) -> str | None:
    """The phase's name in the manner of the table's other words, which need no quotes."""
    names = recording.side_at(event["team"], event["time"]).phases or (DEFAULT,)
    name = names[event["value"]] if 0 <= event["value"] < len(names) else ""
    return re.sub(r"\W+", "_", name.lower()).strip("_") or None


def _shot_ending(ending: Any) -> dict[str, str]:
    if ending["kind"] == Kind.SCORE:
        awarded = {"detail": _GOALTENDING} if ending["detail"] == AWARDED else {}
        return {"outcome": "scored"} | awarded
    if ending["detail"] == Miss.FOULED:  # no attempt is charged, so it is no `shot` row
        return {"type": "fouled_shot", "outcome": "missed"}
    return {"outcome": Miss(ending["detail"]).name.lower()}


def _for_basketball(event: Any, row: Row) -> Row:
    return (
        row | {"points": int(event["value"])} if event["kind"] in (Kind.SHOT, Kind.SCORE) else row
    )


def _for_soccer(event: Any, row: Row) -> Row | None:
    kind, value = event["kind"], event["value"]
    if kind == Kind.SHOT and event["period"] == SHOOT_OUT:  # its `shoot_out_kick` row tells it
        return None
    if kind in (Kind.PASS, Kind.SHOT) and value != Delivery.OPEN_PLAY:
        return row | {"detail": Delivery(value).name.lower()}
    if kind == Kind.SHOOT_OUT_KICK:
        return row | {"outcome": "scored" if value else "missed"}
    if kind == Kind.SAVE:
        return row | {"detail": "held" if value else "parried"}
    return row | {"detail": None} if kind == Kind.FOUL else row


_WORDING: dict[str, Callable[[Any, Row], Row | None]] = {
    "basketball": _for_basketball,
    "soccer": _for_soccer,
}
