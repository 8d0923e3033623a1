"""The .comparison file: a Comparison as JSON."""

import json
from pathlib import Path

from pydantic import ValidationError

from sim_core.errors import InputError
from sim_core.files import atomic_write, check_writable
from tools.lab.findings import FORMAT, Comparison

SUFFIX = ".comparison"
MAX_BYTES = 256 * 2**20
_AGAIN = "Make it again with `sideline compare --out`."


def check_comparison_path(path: Path) -> None:
    if path.suffix.lower() != SUFFIX:
        raise InputError(f"{path}: a comparison is saved as {SUFFIX}. Give it that ending.")
    check_writable(path)


def save_comparison(comparison: Comparison, path: Path) -> None:
    check_comparison_path(path)
    with atomic_write(path) as draft:
        draft.write_text(json.dumps(comparison.model_dump(mode="json")), encoding="ascii")


def load_comparison(path: Path) -> Comparison:
    data = _read(path)
    if not isinstance(data, dict) or "format" not in data:
        raise InputError(f"{path}: is not a comparison. {_AGAIN}")
    if data["format"] != FORMAT:
        raise InputError(f"{path}: is of a newer format than {FORMAT}. Update Sideline.")
    try:
        return Comparison.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"])) or "its pairings"
        raise InputError(f"{path}: is damaged at {place} ({fault['msg']}). {_AGAIN}") from None


def _read(path: Path) -> object:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: is over {MAX_BYTES // 2**20} MB. {_AGAIN}")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise InputError(f"{path}: is damaged, or is not a comparison. {_AGAIN}") from None
