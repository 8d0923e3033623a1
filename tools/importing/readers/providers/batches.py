"""Frames through kloppy a batch at a time, for a whole match of its objects takes gigabytes.

kloppy takes a string for an address to fetch, so it is only ever given bytes in memory.
"""

import logging
import os
import re
import sys
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from itertools import groupby, islice
from typing import Any

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from tools.importing.inputs import MISREADINGS, Input
from tools.importing.readers.providers.sheet import KICK_OFFS, NO_NUMBER, Sheet
from tools.importing.readers.providers.texts import AGAIN, Entry, cause_of, damaged, mismatched
from tools.importing.tracking import Floats, Player

BATCH_FRAMES = 1000
FEWEST_FRAMES = 3  # from fewer, kloppy cannot tell a frame rate
_PERIOD = rb'"%s"\s*:\s*(\d+)(?:\.0)?'

Dataset = Any  # kloppy's
Sighting = tuple[int, Player, float, float]  # kloppy's id of the frame, who, and the file's x and y


def kloppy(module: str, file: Input) -> Any:
    try:
        _load_lxml_apart()
        return import_module(f"kloppy.{module}")
    except ImportError:
        raise InputError(
            f"{file}: is read by the library kloppy, which is not installed. Install it with "
            "`pip install kloppy`, in the environment that Sideline runs in."
        ) from None


def _load_lxml_apart() -> None:
    """On Linux, an open window has the system's libxml2 loaded for all to see. kloppy's lxml
    would then call a mixture of that and its own copy, and crash."""
    if sys.platform != "linux":
        return
    usual = sys.getdlopenflags()
    sys.setdlopenflags(usual | getattr(os, "RTLD_DEEPBIND", 0))
    try:
        import_module("lxml.objectify")
    finally:
        sys.setdlopenflags(usual)


@contextmanager
def quietly() -> Iterator[None]:
    """kloppy warns of what it cannot tell from a batch, which cleaning tells from the match."""
    before = logging.root.manager.disable
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(before)


def side_of(team: Any) -> int:
    return HOME if team.ground.value == "home" else AWAY


def _as_given(xy: Floats, pitch: tuple[float, float]) -> Floats:
    return xy


def _timestamp(frame: Any) -> float:
    return frame.timestamp.total_seconds()


def _nobody(text: bytes) -> Iterable[Sighting]:
    return ()


@dataclass
class Feed:
    """A file of frames, and how kloppy reads some of them."""

    file: Input
    metadata: Input | str  # whatever else a fault may be in
    load: Callable[[list[bytes]], Dataset]  # in the provider's own coordinates
    to_metres: Callable[[Floats, tuple[float, float]], Floats] = _as_given  # (n, 2), the pitch
    height_unit: float = 1.0  # m
    has_live: bool = True
    kick_offs: tuple[float, ...] = (0.0,) * len(KICK_OFFS)  # s, by period, as kloppy gives times
    time_of: Callable[[Any], float] = field(default=_timestamp)  # s, of one of kloppy's frames
    officials: Callable[[bytes], Iterable[Sighting]] = field(default=_nobody)  # kloppy omits them

    def pour(self, entries: Iterable[Entry], sheet: Sheet, period: int | None = None) -> None:
        """With a `period`, they are all of that one, whatever kloppy takes them for."""
        for batch in _batches(iter(entries)):
            dataset = self._loaded(batch)
            try:
                self._note_teams(dataset.metadata, sheet)
                self._add(dataset.frames, batch, sheet, period)
            except MISREADINGS as error:
                raise damaged(self.file, f"or after {batch[0].place}", cause_of(error)) from None

    def pour_by_period(self, entries: Iterable[Entry], sheet: Sheet, key: bytes) -> None:
        """For JSON of which kloppy wants a first period in all that it reads: each is passed off
        as the first. The frames that have no number under `key` are of no period."""
        pattern = re.compile(_PERIOD % key)
        for period, run in groupby(entries, lambda entry: self._period(entry, pattern, key)):
            if period:
                first = b'"%s":1' % key
                renamed = (Entry(place, pattern.sub(first, text, 1)) for place, text in run)
                self.pour(renamed, sheet, period)

    def _period(self, entry: Entry, pattern: re.Pattern[bytes], key: bytes) -> int:
        if found := pattern.search(entry.text):
            return int(found[1])
        if b'"%s"' % key not in entry.text:
            raise damaged(self.file, entry.place, f"it has no {key.decode()}")
        return 0

    def _loaded(self, batch: list[Entry]) -> Dataset:
        texts = [entry.text for entry in batch]
        dataset, error = self._tried(texts)
        if error is None:
            return dataset
        fine, broken = min(FEWEST_FRAMES, len(texts)) - 1, len(texts)  # lengths of their starts
        while broken - fine > 1:
            middle = (fine + broken) // 2
            _, sooner = self._tried(texts[:middle])
            fine, broken, error = (fine, middle, sooner) if sooner else (middle, broken, error)
        if len(batch) < FEWEST_FRAMES and self.file.cut_short:
            raise InputError(f"{self.file}: is cut off within its first frames. {AGAIN}")
        if broken > FEWEST_FRAMES:
            raise damaged(self.file, batch[broken - 1].place, cause_of(error))
        raise mismatched(self.file, self.metadata, error, batch[0].place)

    def _tried(self, texts: list[bytes]) -> tuple[Dataset, Exception | None]:
        try:
            with quietly():
                return self.load(texts), None
        except InputError:
            raise
        except Exception as error:  # kloppy lets through whatever bad input makes it raise
            return None, error

    def _note_teams(self, metadata: Any, sheet: Sheet) -> None:
        size = metadata.pitch_dimensions
        if size and size.pitch_length and size.pitch_width:
            sheet.pitch = (float(size.pitch_length), float(size.pitch_width))
        for team in metadata.teams:
            known = sheet.teams[side_of(team)]
            sheet.teams[side_of(team)] = known._replace(name=known.name or team.name)

    def _add(self, frames: list[Any], batch: list[Entry], sheet: Sheet, period: int | None) -> None:
        frames = [frame for frame in frames if frame.period]
        periods = np.array([period or frame.period.id for frame in frames], np.int64)
        time = np.array([self.time_of(frame) for frame in frames])
        time -= np.take(self.kick_offs, periods - 1, mode="clip")
        ball = np.array([_ball(frame.ball_coordinates) for frame in frames], float).reshape(-1, 3)
        ball[:, :2] = self.to_metres(ball[:, :2], sheet.pitch)
        ball[:, 2] *= self.height_unit
        sheet.add_ball(periods, time, ball)
        if self.has_live:
            sheet.add_live(periods, time, [frame.ball_state.value == "alive" for frame in frames])
        players = [(_enrolled(player, sheet), seen) for player, seen in _sightings(frames)]
        for who, sightings in players + self._officials_in(batch, frames, sheet):
            table = np.array(sightings, float).reshape(-1, 3)
            rows, xy = table[:, 0].astype(int), self.to_metres(table[:, 1:], sheet.pitch)
            sheet.add_track(who, periods[rows], time[rows], xy)

    def _officials_in(
        self, batch: list[Entry], frames: list[Any], sheet: Sheet
    ) -> list[tuple[Any, list[float]]]:
        rows = {frame.frame_id: row for row, frame in enumerate(frames)}
        sightings: dict[Player, list[float]] = defaultdict(list)
        for entry in batch:
            for frame, official, x, y in self.officials(entry.text):
                if frame in rows:
                    sightings[official] += (rows[frame], x, y)
        sheet.people |= {official: official for official in sightings}
        return list(sightings.items())


def _batches(entries: Iterator[Entry]) -> Iterator[list[Entry]]:
    batch = list(islice(entries, BATCH_FRAMES))
    while batch:
        following = list(islice(entries, BATCH_FRAMES))
        if len(following) < FEWEST_FRAMES:
            batch, following = batch + following, []
        yield batch
        batch = following


def _ball(point: Any) -> tuple[float | None, ...]:
    return (point.x, point.y, getattr(point, "z", None)) if point else (None, None, None)


def _sightings(frames: list[Any]) -> list[tuple[Any, list[float]]]:
    """Each player, with the row, x and y of every sighting, one after another."""
    players: dict[int, Any] = {}
    sightings: dict[int, list[float]] = defaultdict(list)
    for row, frame in enumerate(frames):
        for player, seen in frame.players_data.items():
            if point := seen.coordinates:
                players[id(player)] = player  # kloppy's own hash is slow
                sightings[id(player)] += (row, point.x, point.y)
    return [(player, sightings[key]) for key, player in players.items()]


def _enrolled(player: Any, sheet: Sheet) -> tuple[int, str]:
    who = (side_of(player.team), str(player.player_id))
    if player.jersey_no is None and "_anon_" in who[1]:
        sheet.strays[who] = who[0]
    elif who not in sheet.people:
        position = getattr(player.starting_position, "name", "Unknown")
        name = player.name or f"{player.first_name or ''} {player.last_name or ''}"
        sheet.people[who] = Player(
            who[0],
            NO_NUMBER if player.jersey_no is None else int(player.jersey_no),
            "" if re.fullmatch(r"(Track_|Player ?)\d+|None", name) else name.strip(),
            None if position == "Unknown" else position == "Goalkeeper",
        )
    return who
