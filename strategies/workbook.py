"""The sheets of an .xlsx workbook, as CSV text with a line for each row."""

import csv
import io
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any

from sim_core.archives import read_member, unpacked_size
from strategies.formulas import guarded
from strategies.problems import BrokenFileError, refusal
from strategies.text_file import MAX_BYTES, plain
from strategies.values import one_line

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
MAX_UNPACKED_BYTES = 8 * 2**20  # a defence table takes 50 kB
MAX_SHEETS = 50
_DIGITS = 12  # fewer than a float's, so that the sum 0.1 + 0.2 reads as it is shown
_SHEET = re.compile(rb"<(?:\w{1,20}:)?sheet\s")
_SMALLER = "Copy the table into a new workbook."


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in WORKBOOK_SUFFIXES


def read_sheets(path: Path, data: bytes, rows: int, columns: int) -> dict[str, str]:
    """The top left corner of each sheet that is not hidden, by its name. A formula counts as the
    value that was saved with it. `path` only names it in messages."""
    try:
        _check_size(path, data)
        with warnings.catch_warnings(action="ignore"):  # of drop-down lists and styles
            return _texts(path, data, rows, columns)
    except BrokenFileError:
        raise
    except Exception:  # openpyxl has no error of its own: damage raises whatever it trips over
        message = "this is not an .xlsx workbook, or it is damaged or has a password"
        raise refusal(path, message, "Save it again, as .xlsx or as CSV.") from None


def _check_size(path: Path, data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if unpacked_size(archive) > MAX_UNPACKED_BYTES:
            message = f"the workbook unpacks to over {MAX_UNPACKED_BYTES // 2**20} MB"
            raise refusal(path, message, _SMALLER)
        # Reading them shows that the parts are no larger than they say.
        parts = (read_member(archive, name, MAX_UNPACKED_BYTES) for name in archive.namelist())
        if any(len(_SHEET.findall(part)) > MAX_SHEETS for part in parts):
            raise refusal(path, f"the workbook has over {MAX_SHEETS} sheets", _SMALLER)


def _texts(path: Path, data: bytes, rows: int, columns: int) -> dict[str, str]:
    import openpyxl  # a quarter of a second, which few runs need

    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    texts, room = {}, MAX_BYTES
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        values = list(sheet.iter_rows(max_row=rows, max_col=columns, values_only=True))
        room -= sum(len(value) for row in values for value in row if isinstance(value, str))
        if room < 0:  # cells share their strings, so the file's size does not bound this
            raise refusal(path, "the workbook holds too much text", _SMALLER)
        texts[sheet.title] = _as_csv([_cells(row) for row in values])
    return texts


def _cells(row: tuple[Any, ...]) -> list[str]:
    width = max((at for at, value in enumerate(row, 1) if value is not None), default=0)
    return [_cell(value) for value in row[:width]]


def _cell(value: Any) -> str:
    """Guarded, since the designer saves this text as a CSV file."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value:.{_DIGITS}g}"
    text = "" if value is None else one_line(str(value))
    return text if text == "-" else guarded(text)


def _as_csv(rows: list[list[str]]) -> str:
    """With as many cells in each row as in the longest, as a spreadsheet would save it."""
    while rows and not any(rows[-1]):
        rows.pop()
    width, text = max(map(len, rows), default=0), io.StringIO()
    csv.writer(text).writerows(row + [""] * (width - len(row)) for row in rows)
    return plain(text.getvalue())
