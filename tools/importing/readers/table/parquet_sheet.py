"""A table in a Parquet file."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from sim_core.errors import InputError
from tools.importing.inputs import Input
from tools.importing.readers.table.cells import Rows
from tools.importing.readers.table.headings import Heading
from tools.progress import unwatched

MARK = b"PAR1"
_BATCH_ROWS = 2**18


class ParquetSheet:
    def __init__(self, file: Input) -> None:
        self._file, self.place = file, str(file)
        with file.open(unwatched) as stream, self._refusing_damage():
            self._table = parquet.ParquetFile(pa.BufferReader(stream.read()))
            self.header: list[str] = self._table.schema_arrow.names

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
        if pa.types.is_null(cells.type) or pa.types.is_binary(cells.type):
            return cells.cast(pa.string())
        return cells.dictionary_decode() if pa.types.is_dictionary(cells.type) else cells

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except (pa.ArrowException, OSError, UnicodeDecodeError):
            raise InputError(
                f"{self._file}: is a Parquet file that is cut off or damaged, and such a file "
                "cannot be read in part. Copy or export it again."
            ) from None
