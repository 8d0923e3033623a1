"""A strategy's file with new risks and rewards, and everything else as the coach wrote it."""

import copy
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from sim_core.errors import InputError
from sim_core.files import atomic_write, check_writable
from strategies.bundled import PLAYBOOKS
from strategies.linked_files import LINKS
from strategies.rewriting import rewritten
from strategies.schema import Strategy
from strategies.text_file import text_of
from strategies.values import Share
from strategies.yaml_file import YAML_SUFFIXES, parse_yaml

_SHARE = TypeAdapter(Share)


class TunedFile:
    """The original is read at once, since the coach may edit it while the matches are played."""

    def __init__(self, source: str | Path, out: Path | None) -> None:
        self._origin = PLAYBOOKS.find(source)
        self._original = self._origin.read_bytes()
        self.path = _unused_name(self._origin) if out is None else out
        if self.path.exists() and self.path.samefile(self._origin):
            raise InputError(f"{out}: is the strategy itself, which is kept. Choose another name.")
        if self.path.suffix.lower() not in YAML_SUFFIXES:
            raise InputError(f"{out}: a strategy is saved as .yaml or .json. Give it that ending.")
        check_writable(self.path)

    def write(self, tuned: Strategy) -> None:
        data = parse_yaml(self._origin, text_of(self._origin, self._original)).data
        data["maps"] = {
            name: _with(drawn, "reward", new.reward)
            for (name, drawn), new in zip(data["maps"].items(), tuned.maps.values(), strict=True)
        }
        data["transitions"] = [
            _with(drawn, "risk", new.risk)
            for drawn, new in zip(data["transitions"], tuned.transitions, strict=True)
        ]
        as_json = self.path.suffix.lower() == ".json"
        same_kind = as_json == (self._origin.suffix.lower() == ".json")
        text = rewritten(self._original if same_kind else None, self._moved(data), as_json=as_json)
        with atomic_write(self.path) as draft:
            draft.write_bytes(text)

    def _moved(self, data: dict[str, Any]) -> dict[str, Any]:
        """So that the files which it names are still found from its new folder."""
        old, new = self._origin.absolute().parent, self.path.absolute().parent
        if old.samefile(new):
            return data
        data = copy.deepcopy(data)
        for link in LINKS:
            *sections, key = map(str, link.place)
            section = _section(data, sections)
            if isinstance(name := section.get(key), str) and name not in link.shelf.names():
                section[key] = _from(new.resolve(), (old / name.replace("\\", "/")).resolve())
        return data


def _with(drawn: dict[str, Any], key: str, value: float) -> dict[str, Any]:
    """A file's values are read as text. One that has not changed keeps its spelling."""
    return drawn if _SHARE.validate_python(drawn[key]) == value else drawn | {key: repr(value)}


def _section(data: dict[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    return (data.get(keys[0]) or {}) if keys else data


def _from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # on another drive
        return file.as_posix()


def _unused_name(origin: Path) -> Path:
    """Beside a user's file, and for a bundled one in the working folder."""
    folder = Path() if origin.parent == PLAYBOOKS.folder else origin.parent
    suffix = origin.suffix if origin.suffix.lower() in YAML_SUFFIXES else YAML_SUFFIXES[0]
    path, number = folder / f"{origin.stem}-tuned{suffix}", 1
    while path.exists():
        number += 1
        path = folder / f"{origin.stem}-tuned-{number}{suffix}"
    return path
