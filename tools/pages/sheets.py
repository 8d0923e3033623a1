"""Tables as CSV files, in which no spreadsheet takes a user's words for a formula."""

import csv
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sim_core.errors import InputError
from sim_core.files import atomic_write
from strategies.formulas import guarded

Value = str | float | None  # None is a figure that is not known

DECIMALS = 4


class Sheet(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[Value]]


def check_folder(folder: Path) -> None:
    """Refuse it before the work that would fill it. It need not exist yet."""
    nearest = next(it for it in (folder, *folder.absolute().parents) if os.path.lexists(it))
    if not nearest.is_dir():
        raise InputError(f"{nearest}: is not a folder. The tables are several files, and need one.")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"{folder}: the folder {nearest} is read-only. Choose another.")


def paths_of(names: Iterable[str], folder: Path) -> list[Path]:
    return [folder / f"{name}.csv" for name in names]


def save_sheets(sheets: Mapping[str, Sheet], folder: Path) -> None:
    """A file for each, by its name."""
    folder.mkdir(parents=True, exist_ok=True)
    for path, (columns, rows) in zip(paths_of(sheets, folder), sheets.values(), strict=True):
        with (
            atomic_write(path) as draft,
            draft.open("w", encoding="utf-8", errors="replace", newline="") as file,
        ):
            csv.writer(file).writerows(map(_cell, row) for row in (columns, *rows))


def _cell(value: Value) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return guarded(value)
    return f"{value:z.{DECIMALS}f}".rstrip("0").rstrip(".")
