"""Making, opening and saving a document."""

import os
import re
from pathlib import Path

from sim_core.errors import InputError
from sim_core.files import check_writable
from strategies.bundled import PLAYBOOKS, exists
from strategies.load import read_strategy_file
from strategies.problems import BrokenFileError, quoted, suggestion
from strategies.rewriting import rewritten
from strategies.schema import FORMAT
from strategies.sports import BASKETBALL, SPORTS
from tools.designer.model import disk, links
from tools.designer.model.document import Document, Origin, Version
from tools.words import capitalised

NEW_NAME = "New strategy"
NOTHING = Version({}, {})  # as `saved`, where no file holds any version of the document
_LONGEST_STEM = 60


class ChangedOnDiskError(InputError):
    """Saving would write over what another program has written."""


def blank(sport: str, name: str = NEW_NAME) -> Document:
    return Document({"format": str(FORMAT), "sport": sport, "name": name})


def opened(name_or_path: str | Path) -> Document:
    """A bundled strategy opens as a copy that has no file yet."""
    path = _whole(PLAYBOOKS.find(name_or_path))
    content = disk.content_of(path)
    if content is None and exists(path) and not (path.is_dir() or path.is_file()):
        raise InputError(f"{path}: this is not an ordinary file. Give a strategy file.")
    reading = read_strategy_file(path)
    if reading.problems:  # a name is given twice, and saving could keep only one of them
        raise BrokenFileError(*reading.problems)
    data = reading.data
    if disk.is_bundled(path):
        document = Document(data)
        document.origin = Origin(content)
    else:
        document = Document(data, path)
        linked = links.digests_for(data, path.parent)
        document.origin = Origin(content, disk.digest(content), linked)
    return document


def asked_for(file: str | None, sport: str | None) -> Document | None:
    """On the command line, where `file` may be one that is yet to be made."""
    if sport is not None and sport not in SPORTS:
        raise InputError(f"There is no sport {quoted(sport)}. Use one of: {', '.join(SPORTS)}.")
    if file is None:
        return blank(sport) if sport else None
    if not exists(PLAYBOOKS.find(file)):
        return _new_at(_whole(Path(file)), sport or BASKETBALL.name)
    document = opened(file)
    if sport not in (None, document.sport.name):
        raise InputError(f"{file}: this is a {document.sport.name} strategy. Leave out --sport.")
    return document


def _new_at(path: Path, sport: str) -> Document:
    if path.suffix.lower() not in (".yaml", ".yml"):
        mend = "" if path.suffix else suggestion(path.name, PLAYBOOKS.names()) + " "
        raise InputError(
            f"{path}: there is no such file or bundled strategy. {mend}"
            "For a new one, give a name that ends in .yaml."
        )
    try:
        check_writable(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Give another name.") from None
    words = " ".join(re.findall(r"[^\W_]+", path.stem[:_LONGEST_STEM]))
    document = blank(sport, capitalised(words) or NEW_NAME)
    document.path = path
    return document


def file_name_for(name: str) -> str:
    """Plain enough for every system."""
    stem = "-".join(re.findall(r"\w+", name.lower()))[:_LONGEST_STEM]
    return f"{stem or 'strategy'}.yaml"


def on_disk(document: Document) -> str | None:
    """To compare with its origin's."""
    return disk.digest(disk.content_of(document.path)) if document.path else None


def save(document: Document, path: Path | None = None) -> list[str]:
    """A `path` replaces whatever is there. Returns the names of any new files beside it."""
    if path is None and on_disk(document) not in (None, document.origin.on_disk):
        raise ChangedOnDiskError(f"{document.path}: another program has changed it.")
    target = path or document.path
    assert target
    target = _whole(target)
    disk.check_replaceable(target)
    check_writable(disk.real(target))
    moves, version = list(links.moves_for(document, target)), document.version
    for move in moves:
        version = move.applied_to(version)
    is_json = target.suffix.lower() == ".json"
    content = rewritten(document.origin.original, version.data, as_json=is_json)
    for move in moves:
        _write_linked(document, move, target.parent)
    disk.write(target, content)
    for move in moves:
        document.throughout(move.applied_to)
    document.settle()
    document.path, document.saved = target, document.version
    linked = {**document.origin.linked, **links.digests_for(version.data, target.parent)}
    document.origin = document.origin._replace(on_disk=disk.digest(content), linked=linked)
    return [move.name for move in moves if move.replaced is None]


def _write_linked(document: Document, move: links.Move, folder: Path) -> None:
    file = move.named._replace(name=move.name).file(folder)
    if disk.content_of(file) != move.content:
        disk.write(file, move.content)
    if move.replaced is not None:  # undo must know at once, even if the strategy cannot be written
        document.throughout(move.applied_to)


def keep_mine(document: Document) -> None:
    """The next save replaces whatever is on the disk now."""
    document.origin = document.origin._replace(on_disk=on_disk(document))
    document.saved = NOTHING


def reloaded(document: Document) -> Document:
    """As a step that can be undone, unless the file is now for the other sport."""
    assert document.path
    fresh = opened(document.path)
    if fresh.sport is not document.sport:
        return fresh
    document.settle()
    document.version, document.origin = fresh.version, fresh.origin
    document.settle()
    document.saved = document.version
    return document


def _whole(path: Path) -> Path:
    """Its links are left as they are, since the files that it names are found from here."""
    return Path(os.path.abspath(path))  # noqa: PTH100
