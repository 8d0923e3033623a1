"""The user's strategies as files: listing, renaming, duplicating and deleting them."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sim_core.errors import InputError
from strategies.problems import BrokenFileError
from strategies.text_file import read_text
from strategies.values import letters, one_line
from strategies.yaml_file import YAML_SUFFIXES
from tools.designer.model import disk, storage, tree
from tools.designer.model.document import Document

_VALUE = r"""\s*:[ \t]*(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\n]|'')*)'|(.*?)\s*(?: #.*)?$)"""


class Item(NamedTuple):
    path: Path
    name: str
    sport: str  # "" where it does not say
    modified: float  # seconds since 1970


def listed(folder: Path, recent: Iterable[str]) -> list[Item]:
    """Those in the folder and those used lately, the last changed first."""
    paths = [Path(name) for name in recent]
    with suppress(OSError):
        paths += (path for path in folder.iterdir() if not path.name.startswith("."))
    own = (path for path in dict.fromkeys(paths) if path.suffix.lower() in YAML_SUFFIXES)
    return sorted(filter(None, map(item_for, own)), key=lambda item: -item.modified)


def item_for(path: Path) -> Item | None:
    with suppress(OSError, ValueError):
        if path.is_file():
            return _item(path, path.stat().st_mtime)
    return None


@lru_cache(512)
def _item(path: Path, modified: float) -> Item:
    """At a glance, since reading a large file as YAML takes seconds."""
    try:
        text = read_text(path)
    except BrokenFileError:
        text = ""
    return Item(path, _glance(text, "name") or path.stem, letters(_glance(text, "sport")), modified)


def _glance(text: str, key: str) -> str:
    with suppress(ValueError, RecursionError, AttributeError):
        return str(json.loads(text).get(key) or "")
    found = re.search(rf"^{key}{_VALUE}", text, re.MULTILINE)
    if found is None:
        return ""
    return (
        found[3] or re.sub(r"\\(.)", r"\1", found[1] or "") or (found[2] or "").replace("''", "'")
    )


def checked_name(typed: str) -> str:
    if name := one_line(typed):
        return name
    raise InputError("Type a name, such as Horns or Short corners.")


def duplicate(path: Path, name: str) -> Path:
    copy = _named(path, name)
    storage.save(copy, disk.free(_file_for(path, name)))
    assert copy.path
    return copy.path


def rename(path: Path, name: str, in_hand: Document | None = None) -> Path:
    """Both the strategy and its file. `in_hand` is the document that is open on it, if one is."""
    target = _file_for(path, name)
    if disk.is_taken(target) and not (disk.content_of(target) and target.samefile(path)):
        raise InputError(f"There is already a file {target.name}. Choose another name.")
    if disk.is_taken(target):  # itself, on a disk that ignores case, or a link to it
        target = path
    stored = _named(path, name)
    before = stored.origin.on_disk
    storage.save(stored)
    path.rename(target)
    if in_hand:
        in_hand.throughout(lambda it: it._replace(data=tree.put(it.data, ("name",), name)))
        in_hand.path = target
        if in_hand.origin.on_disk == before:  # or else another's change is still to be noticed
            in_hand.origin = in_hand.origin._replace(on_disk=stored.origin.on_disk)
    return target


def _named(path: Path, name: str) -> Document:
    document = storage.opened(path)
    document.put(("name",), name)
    return document


def _file_for(path: Path, name: str) -> Path:
    return path.with_name(storage.file_name_for(name)).with_suffix(path.suffix)
