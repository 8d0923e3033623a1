"""The formats that can be imported, and which of them a match's files are in."""

from importlib import import_module
from typing import NamedTuple, Protocol, cast

from sim_core.errors import InputError
from tools.importing.inputs import Input
from tools.importing.strangers import refusal_of
from tools.importing.tracking import Tracking


class Reader(Protocol):
    """What a format's module offers."""

    def recognises(self, file: Input) -> bool:
        """Whether it is any of a match's files in this format. Quick: from `file.head`."""

    def read(self, files: list[Input]) -> Tracking:
        """`files` are all that the user named, recognised or not, in his order."""


class Format(NamedTuple):
    name: str  # for --format
    module: str  # in tools.importing.readers

    @property
    def reader(self) -> Reader:
        return cast(Reader, import_module(f"tools.importing.readers.{self.module}"))


# The first that recognises a file has it, so the most particular come first.
FORMATS = (
    # RoboCup and SportVU
    Format("rcg", "robocup.rcg"),
    Format("rpl3d", "robocup.replay"),
    Format("sparkmonitor", "robocup.spark"),
    Format("sportvu", "sportvu.game"),

    # Soccer's providers
    Format("provider", "providers"),

    # Sideline's own
    Format("table", "table"),
)  # fmt: skip


def format_named(name: str) -> Format:
    for known in FORMATS:
        if known.name == name.strip().lower():
            return known
    names = ", ".join(known.name for known in FORMATS)
    raise InputError(f"--format {name} is not known. Choose from {names}.")


def recognise(files: list[Input], name: str | None = None) -> tuple[Format, list[Input]]:
    """The format, unless `name` gives it, and the files less the strays of an archive or folder."""
    for file in files:
        if file.named and (refusal := refusal_of(file)):
            raise refusal
    files = [file for file in files if not refusal_of(file)] or files
    if name is not None:
        return format_named(name), files
    found = {file: known for file in files if (known := _format_of(file))}
    if not found:
        raise refusal_of(files[0]) or InputError(
            f"{files[0]}: is in no tracking format that Sideline knows. Give a table with the "
            "columns time, team, player, x and y, or name the format with --format: "
            f"{', '.join(known.name for known in FORMATS)}."
        )
    first, chosen = next(iter(found.items()))
    for file, other in found.items():
        if other != chosen:
            raise InputError(
                f"{file}: is in the format {other.name}, but {first} is in {chosen.name}. "
                "Import one match at a time."
            )
    return chosen, [file for file in files if file.named or file in found]


def _format_of(file: Input) -> Format | None:
    return next((known for known in FORMATS if known.reader.recognises(file)), None)
