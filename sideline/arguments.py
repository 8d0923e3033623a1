"""What the functions and the commands take alike."""

from os import PathLike
from pathlib import Path
from typing import overload

FilePath = str | PathLike[str]
DEFAULT_SEED = 1
DEFAULT_CAMERA = "director"
DEFAULT_MATCHES = 200  # of a comparison, or to tune from
DEFAULT_RUNS = 200  # of a what-if


@overload
def named(file: FilePath) -> str | Path: ...
@overload
def named(file: None) -> None: ...
def named(file: FilePath | None) -> str | Path | None:
    """Only a string can be the name of a sport or of a bundled file."""
    return file if file is None or isinstance(file, str) else Path(file)


def path_or_none(file: FilePath | None) -> Path | None:
    return None if file is None else Path(file)


def flags_given(**options: object) -> list[str]:
    """Those that are not left at None or False, as they are typed."""
    return [f"--{name}" for name, it in options.items() if it is not None and it is not False]
