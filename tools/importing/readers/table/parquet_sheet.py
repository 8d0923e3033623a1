"""A table in a Parquet file."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import compute, parquet

from sim_core.errors import InputError
from tools.importing.inputs import MAX_UNPACKED_BYTES, Input
from tools.importing.readers.table.cells import Rows
from tools.importing.readers.table.headings import Heading
from tools.progress import unwatched

MARK = b"PAR1"
MAX_ROWS = 30_000_000  # a soccer match at 25 Hz has 3.5 million
_LONGEST_CELL = 1000  # bytes
_BATCH_ROWS = 2**18


class ParquetSheet:
    def __init__(self, file: Input) -> None:
        self._file, self.place = file, str(file)
        with file.open(unwatched) as stream, self._refusing_damage():
            data = pa.BufferReader(stream.read())
            metadata = parquet.read_metadata(data)
            # Text stays coded until it is measured: one long cell may stand in every row.
            columns = range(metadata.num_columns)
            self._table = parquet.ParquetFile(data, metadata=metadata, read_dictionary=columns)
            self.header: list[str] = self._table.schema_arrow.names
            self._check_size(metadata)

    def _check_size(self, metadata: Any) -> None:
        groups = [metadata.row_group(index) for index in range(metadata.num_row_groups)]
        rows = max(metadata.num_rows, sum(group.num_rows for group in groups))
        if rows > MAX_ROWS or sum(group.total_byte_size for group in groups) > MAX_UNPACKED_BYTES:
            raise InputError(
                f"{self._file}: holds over {MAX_ROWS:,} rows or {MAX_UNPACKED_BYTES / 2**30:g} GB, "
                "far more than a match. Give one match at a time."
            )

    def batches(self, headings: dict[str, Heading]) -> Iterator[Rows]:
        stored = {name: self.header[heading.position] for name, heading in headings.items()}
        done, total = 0, max(self._table.metadata.num_rows, 1)
        with self._refusing_damage():
            for batch in self._table.iter_batches(_BATCH_ROWS, columns=list(stored.values())):
                columns = {name: self._plain(name, batch.column(it)) for name, it in stored.items()}
                yield Rows(
                    f"{self._file}, row", done + 1 + np.arange(len(batch)), columns, headings
                )
                done += len(batch)
                self._file.progress(f"Reading {self._file.name}", done / total)

    def _plain(self, name: str, cells: Any) -> Any:
        if pa.types.is_nested(cells.type):
            raise InputError(f"{self._file}: {name} holds lists. Give each cell a single value.")
        if pa.types.is_dictionary(cells.type):
            cells = self._decoded(name, cells)
        if pa.types.is_null(cells.type) or pa.types.is_binary(cells.type):
            cells = cells.cast(pa.string())
        cells.validate(full=True)  # nothing else notices text that is not UTF-8
        return cells

    def _decoded(self, name: str, cells: Any) -> Any:
        longest = compute.max(compute.binary_length(cells.dictionary)).as_py() or 0
        if longest > _LONGEST_CELL:
            raise InputError(
                f"{self._file}: {name} has a cell of over {_LONGEST_CELL:,} characters. "
                "Give each cell a number or a word."
            )
        return cells.dictionary_decode()

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except (pa.ArrowException, OSError, UnicodeDecodeError):
            raise InputError(
                f"{self._file}: is a Parquet file that is cut off or damaged, and such a file "
                "cannot be read in part. Copy or export it again."
            ) from None
