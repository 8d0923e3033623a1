"""Saving a whole match, a little in each frame, since a live one must first be played out."""

import re
from collections.abc import Iterator
from pathlib import Path
from time import monotonic

from game.menus.setup import Booking
from sim_core.recording.branch import what_if_of
from sim_core.recording.file import SUFFIX, save_recording
from sim_core.recording.header import Header

_SLICE_S = 60.0  # of the match
_FRAME_S = 0.05  # of work, between two pictures of its progress


def name_for(header: Header) -> str:
    teams = re.findall(r"\w+", f"{header.home.short_name:.20} {header.away.short_name:.20}".lower())
    words = [*teams, "real" if header.origin else f"seed{header.seed}"]
    if mark := what_if_of(header):
        words.append(f"what-if-{mark.at:.0f}")
    return "-".join(words) + SUFFIX


class Saving:
    def __init__(self, booking: Booking, path: Path) -> None:
        self.path, self.share = path, 0.0
        self._recording = booking.recording
        self._rest = booking.coach.play_out() if booking.coach else _play_out(booking)

    def advance(self) -> bool:
        """Returns whether the file has been written."""
        deadline = monotonic() + _FRAME_S
        for share in self._rest:
            self.share = share
            if monotonic() > deadline:
                return False
        save_recording(self._recording, self.path)
        return True


def _play_out(booking: Booking) -> Iterator[float]:
    recording, header = booking.recording, booking.recording.header
    while not recording.finished:
        booking.source.extend_to(recording.duration + _SLICE_S)
        yield min(recording.duration / (header.periods * header.period_length), 1.0)
