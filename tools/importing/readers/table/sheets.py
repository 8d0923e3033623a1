"""A file as a table: its header, and its rows a batch at a time."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from sim_core.errors import InputError
from strategies.problems import quoted
from tools.importing.inputs import Input
from tools.importing.readers.table.cells import Rows
from tools.importing.readers.table.csv_sheet import CsvSheet
from tools.importing.readers.table.headings import Heading, headings_of
from tools.importing.readers.table.parquet_sheet import MARK, ParquetSheet

_HEADINGS_SHOWN = 12


class Sheet(Protocol):
    header: list[str]  # empty if it is no table of ours
    place: str  # the header's, for messages

    def batches(self, headings: dict[str, Heading]) -> Iterator[Rows]: ...


def sheet_of(file: Input) -> Sheet:
    return ParquetSheet(file) if file.head.startswith(MARK) else CsvSheet(file)


def rows_of(file: Input, needed: Sequence[str], optional: Sequence[str]) -> Iterator[Rows]:
    sheet = sheet_of(file)
    headings = headings_of(sheet.header, sheet.place)
    if missing := [name for name in needed if name not in headings]:
        has = ", ".join(map(quoted, sheet.header[:_HEADINGS_SHOWN])) or "no header"
        raise InputError(
            f"{sheet.place}: there is no column {' or '.join(missing)}; the table has {has}. "
            f"Give it a header with the columns {', '.join(needed)}."
        )
    return sheet.batches({name: headings[name] for name in headings.keys() & {*needed, *optional}})
