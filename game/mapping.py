"""Mapping files: what a user says about a rig or a clip, when its own names do not say enough."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from animation.guests.naming import ROLES
from strategies.problems import BrokenFileError, Finding, Place, quoted, suggestion
from strategies.yaml_file import YAML_SUFFIXES, Document, read_yaml

FORMAT = "1"
FOR_A_RIG = ("hide", "kit", "head")
FOR_A_CLIP = ("contact", "from", "until")
_LISTS = ("hide", "kit")
_NUMBERS = {"head": (0.2, 3.0), **dict.fromkeys(FOR_A_CLIP, (0.0, 3600.0))}  # least and most


@dataclass(frozen=True)
class MappingFile:
    file: Path
    joints: dict[str, str] = field(default_factory=dict)  # the file's names, by role
    names: dict[str, list[str]] = field(default_factory=dict)
    numbers: dict[str, float] = field(default_factory=dict)


def mapping_for(path: Path, keys: Sequence[str]) -> MappingFile:
    """`path` is a mapping file, which may have `keys`, or else the rig or the clip itself."""
    if path.suffix.lower() not in YAML_SUFFIXES:
        return MappingFile(path)
    document = read_yaml(path)
    if document.problems:
        raise BrokenFileError(*document.problems)
    reader = _Reader(document)
    data = reader.table(document.data, (), ("format", "file", "joints", *keys))
    if data.get("format") != FORMAT:
        problem = "`format` is missing" if "format" not in data else "this format is not known"
        raise reader.error(("format",), problem, f"Write `format: {FORMAT}`.")
    joints = reader.table(data.get("joints") or {}, ("joints",), ROLES)
    return MappingFile(
        path.parent / reader.name(data.get("file"), ("file",)).replace("\\", "/"),
        {role: reader.name(name, ("joints", role)) for role, name in joints.items()},
        {key: reader.names(data[key], key) for key in _LISTS if data.get(key)},
        {key: reader.number(data[key], key) for key in _NUMBERS if key in data},
    )


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document = document

    def error(self, place: Place, problem: str, mend: str) -> BrokenFileError:
        return BrokenFileError(self._document.trace(Finding(place, problem, mend)))

    def table(self, value: Any, place: Place, keys: Sequence[str]) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise self.error(place, "keys are needed here", f"Write lines like `{keys[0]}: ...`.")
        for key in value:
            if key not in keys:
                problem = f"{quoted(key)} has no meaning here"
                raise self.error((*place, key), problem, suggestion(key, keys))
        return value

    def name(self, value: Any, place: Place) -> str:
        if not (isinstance(value, str) and value):
            raise self.error(place, f"`{place[-1]}` needs one name", f"Write `{place[-1]}: NAME`.")
        return value

    def names(self, value: Any, key: str) -> list[str]:
        return [self.name(each, (key,)) for each in (value if isinstance(value, list) else [value])]

    def number(self, value: Any, key: str) -> float:
        try:
            number = float(value)
        except (TypeError, ValueError):
            number = math.nan
        least, most = _NUMBERS[key]
        if not least <= number <= most:
            mend = f"Give a number from {least:g} to {most:g}, as in `{key}: 1.25`."
            raise self.error((key,), f"`{key}` cannot be {quoted(value or '')}", mend)
        return number
