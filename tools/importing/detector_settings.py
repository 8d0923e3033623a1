"""The soccer detector's settings, as users give them: by name, or in a file."""

import math
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from sim_core.errors import InputError
from sim_core.files import atomic_write, check_writable
from strategies.problems import BrokenFileError, Finding, quoted, suggestion
from strategies.yaml_file import read_yaml
from tools.detection.soccer.settings import Settings

FORMAT = 1
_KEY = "detector"


def settings_from(file: Path | None, changes: Mapping[str, object]) -> Settings:
    """The defaults, under what the file says, under `changes`."""
    values = _read(file) if file else {}
    for name, value in changes.items():
        if fault := _fault(name, value):
            raise InputError(f"The detector's settings: {fault.message}. {fault.mend}")
        values[_spelled(name)] = _number(value)
    return Settings(**values)


def check_settings_path(path: Path) -> None:
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{path}: settings are written as .yaml. End the name with that.")
    check_writable(path)
    if path.exists() and f"{_KEY}:".encode() not in path.read_bytes():
        raise InputError(f"{path}: holds something other than settings. Choose another name.")


def write_settings(settings: Settings, path: Path) -> None:
    lines = [f"  {name}: {value:g}\n" for name, value in asdict(settings).items()]
    with atomic_write(path) as draft:
        draft.write_text(f"format: {FORMAT}\n{_KEY}:\n{''.join(lines)}", "utf-8")


def _read(path: Path) -> dict[str, Any]:
    document = read_yaml(path)
    faults = document.problems + [document.trace(fault) for fault in _faults(document.data)]
    if faults:
        raise BrokenFileError(*faults)
    return {_spelled(name): _number(value) for name, value in document.data[_KEY].items()}


def _faults(data: Any) -> list[Finding]:
    if not isinstance(data, dict) or not isinstance(data.get(_KEY), dict):
        mend = f"Write `format: {FORMAT}`, and the settings under `{_KEY}:`."
        return [Finding((), "this is not a file of the detector's settings", mend)]
    if _number(data.get("format")) != FORMAT:
        mend = f"Write `format: {FORMAT}`, or update Sideline if the file is from a newer one."
        return [Finding(("format",), "the format is missing or not known", mend)]
    strays = [
        Finding((key,), f"{quoted(key)} is out of place", f"Indent it under `{_KEY}:`.")
        for key in data
        if key not in ("format", _KEY)
    ]
    return strays + [fault for item in data[_KEY].items() if (fault := _fault(*item))]


def _fault(name: str, value: object) -> Finding | None:
    defaults, place = asdict(Settings()), (_KEY, name)
    if _spelled(name) not in defaults:
        return Finding(place, f"{quoted(name)} is no setting", suggestion(name, defaults))
    try:
        Settings(**{_spelled(name): _number(value)})
    except InputError as error:
        limit = str(error).rpartition(". ")[2]
        mend = f"{limit} By default it is {defaults[_spelled(name)]:g}."
        return Finding(place, f"{name} cannot be {quoted(value)}", mend)
    return None


def _spelled(name: str) -> str:
    return name.strip().lower().replace("-", "_")


def _number(value: object) -> float:
    try:
        return float(str(value).replace(",", "."))
    except ValueError:
        return math.nan
