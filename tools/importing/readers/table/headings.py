"""Which of a table's columns is which, however its heading is spelled."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sim_core.errors import InputError
from strategies.problems import quoted
from tools.importing.tracking import FOOT

_NAMES = ("time", "period", "team", "player", "x", "y", "z", "live")
_EVENT_NAMES = ("type", "detail", "to_player", "outcome")
_OTHER_NAMES = {
    "timestamp": "time", "seconds": "time", "half": "period", "quarter": "period",
    "number": "player", "shirt": "player", "jersey": "player", "shirt_number": "player",
    "jersey_number": "player", "toplayer": "to_player",
}  # fmt: skip
_SECONDS = {"s": 1.0, "sec": 1.0, "seconds": 1.0, "ms": 0.001, "min": 60.0, "minutes": 60.0}
_METRES = {
    "m": 1.0, "metres": 1.0, "meters": 1.0, "cm": 0.01, "mm": 0.001, "ft": FOOT, "feet": FOOT,
    "yd": 0.9144, "yards": 0.9144,
}  # fmt: skip
_UNITS = {"time": _SECONDS, "x": _METRES, "y": _METRES, "z": _METRES}


class Heading(NamedTuple):
    position: int  # among the table's columns
    unit: float = 1.0  # in metres or seconds


def names_among(cells: Sequence[str]) -> set[str]:
    return {meaning[0] for cell in cells if (meaning := _meaning(cell))}


def headings_of(cells: Sequence[str], place: str) -> dict[str, Heading]:
    """A column's own name wins over another word for it. `place` is the header's, for messages."""
    ranked: dict[str, tuple[int, Heading]] = {}
    for position, cell in enumerate(cells):
        if meaning := _meaning(cell):
            name, unit, rank = meaning
            if name in ranked and ranked[name][0] == rank:
                raise InputError(
                    f"{place}: {quoted(cells[ranked[name][1].position])} and {quoted(cell)} "
                    f"are both the column {name}. Rename or remove one."
                )
            if name not in ranked or rank < ranked[name][0]:
                ranked[name] = rank, Heading(position, unit)
    return {name: heading for name, (_, heading) in ranked.items()}


def _meaning(cell: str) -> tuple[str, float, int] | None:
    """The column's name, its unit, and how far the heading is from that name."""
    word = "_".join(re.findall(r"[^\W_]+|%", cell.lower()))
    if word in _NAMES + _EVENT_NAMES:
        return word, 1.0, 0
    name, _, unit = word.rpartition("_")
    if unit in _UNITS.get(name, ()):
        return name, _UNITS[name][unit], 1
    if word in _OTHER_NAMES:
        return _OTHER_NAMES[word], 1.0, 2 + list(_OTHER_NAMES).index(word)
    return None
