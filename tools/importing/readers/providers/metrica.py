"""Metrica's CSV: a file for each team, in shares of the pitch, and one of events."""

import csv
import re
from collections.abc import Iterator
from io import BytesIO
from itertools import islice, zip_longest
from typing import Any

from sim_core.recording.frames import AWAY, HOME
from tools.importing.inputs import Input
from tools.importing.readers.providers import texts
from tools.importing.readers.providers.batches import Dataset, Feed, kloppy
from tools.importing.readers.providers.events import Told, add_events
from tools.importing.readers.providers.metrica_events import Row, reports_of
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import Sheet
from tools.importing.tracking import Team

_HEADING = rb"(?i)\A,,,[^\n]*\n[^\n]*\nPeriod,Frame,Time"
HOME_TEAM = Part("home team's positions", "HOME.csv", _HEADING, hint="home")
AWAY_TEAM = Part("away team's positions", "AWAY.csv", _HEADING, hint="away")
EVENTS = Part("events", "EVENTS.csv", rb"\ATeam,Type,Subtype,Period,Start Frame", needed=False)

FRAME_RATE = 25
HEADING_LINES = 3
_BETWEEN_TEAMS = b"\n"  # in an entry, which is one row of each


def read(delivery: Delivery) -> Sheet:
    home, away = delivery.of(HOME_TEAM), delivery.of(AWAY_TEAM)
    metrica, rows = kloppy("metrica", home), [_rows(home), _rows(away)]
    headings = [[row.text for row in islice(team, HEADING_LINES)] for team in rows]
    sheet = Sheet(teams=[Team(_name(heading)) for heading in headings])
    starts: dict[int, float] = {}  # by period: the file's time at its first frame

    def load(frames: list[bytes]) -> Dataset:
        teams = zip(*(frame.split(_BETWEEN_TEAMS) for frame in frames), strict=True)
        files = [
            BytesIO(b"\n".join([b",,,Team", *heading[1:], *team]))
            for heading, team in zip(headings, teams, strict=True)
        ]
        return metrica.load_tracking_csv(*files, coordinates="metrica")

    def time_of(frame: Any) -> float:
        time = frame.frame_id / FRAME_RATE
        return time - starts.setdefault(frame.period.id, time)

    # kloppy has already turned y, which in the file runs down.
    feed = Feed(
        home, away, load, lambda xy, pitch: (xy - 0.5) * pitch, has_live=False, time_of=time_of
    )
    feed.pour(_side_by_side((home, away), rows), sheet)
    add_events(sheet, delivery, EVENTS, lambda: _told(delivery.of(EVENTS), starts))
    return sheet


def _rows(file: Input) -> Iterator[texts.Entry]:
    """Checked here, so that a fault is laid at the door of the right team's file."""
    commas = file.head.splitlines()[HEADING_LINES - 1].count(b",")
    whole = re.compile(rb"\d,\d+(,(NaN|[-+.\deE]+)){%d}" % (commas - 1))
    for count, row in enumerate(texts.lines(file, whole.pattern)):
        if count >= HEADING_LINES and not whole.fullmatch(row.text):
            raise texts.damaged(file, row.place, f"it is not a row of {commas + 1} numbers")
        yield row


def _side_by_side(
    files: tuple[Input, Input], rows: list[Iterator[texts.Entry]]
) -> Iterator[texts.Entry]:
    for home, away in zip_longest(*rows):
        if home is None or away is None:
            files[HOME if home is None else AWAY].cut_short = True
            return
        yield texts.Entry(home.place, home.text + _BETWEEN_TEAMS + away.text)


def _name(heading: list[bytes]) -> str:
    return heading[0].split(b",")[3].decode(errors="replace")


def _told(file: Input, starts: dict[int, float]) -> Iterator[Told]:
    lines = texts.lines(file, rb"([^,]*,){13}[^,]*")
    rows = [
        Row(
            int(row["Period"]),
            float(row["Start Time [s]"]),
            HOME if row["Team"] == "Home" else AWAY,
            row["Type"],
            row["Subtype"],
            _number(row["From"]),
            _number(row["To"]),
        )
        for row in csv.DictReader(line.text.decode() for line in lines)
    ]
    return reports_of(rows, starts)


def _number(name: str) -> int | None:
    found = re.search(r"\d+", name)
    return int(found[0]) if found else None


PROVIDER = Provider("Metrica", (HOME_TEAM, AWAY_TEAM, EVENTS), read)
