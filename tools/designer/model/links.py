"""Saving the files that a strategy names: its defence table, its roster and its behaviour.

An edit goes into the file that it came from only if that is the strategy's own. Otherwise it gets
a new file beside the strategy, and so does any linked file when the strategy moves folder.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from strategies.linked_files import LINKS, Link
from strategies.problems import BrokenFileError
from strategies.rewriting.source import Source
from strategies.text_file import read_text
from strategies.yaml_file import YAML_SUFFIXES
from tools.designer.model import disk, tree
from tools.designer.model.document import Document, Version
from tools.designer.model.tree import Tree


class Named(NamedTuple):
    """A linked file, as a strategy names it."""

    link: Link
    name: str

    def file(self, folder: Path) -> Path:
        return self.link.find(self.name, folder)


class Move(NamedTuple):
    """A linked file that is to be written."""

    named: Named
    name: str  # from the strategy's folder
    content: bytes
    is_edited: bool
    replaced: str | None = None  # the text that was there

    def applied_to(self, version: Version) -> Version:
        """Any version in the history, so that it still means what it meant."""
        place, old, (data, attachments) = self.named.link.place, self.named.name, version
        if tree.get(data, place) != old:
            return version
        if old in attachments:
            attachments = tree.renamed(dict(attachments), old, self.name)
        elif self.replaced is not None:
            attachments = {**attachments, self.name: self.replaced}
        elif self.is_edited:
            return version
        return Version(tree.put(data, place, self.name), attachments)


def links_in(data: Tree) -> Iterator[Named]:
    for link in LINKS:
        if isinstance(name := tree.get(data, link.place), str) and "\0" not in name:
            yield Named(link, name)


def digests_for(data: Tree, folder: Path) -> Mapping[str, str]:
    files = (disk.real(named.file(folder)) for named in links_in(data))
    return {str(file): found for file in files if (found := disk.digest(disk.content_of(file)))}


def moves_for(document: Document, path: Path) -> Iterator[Move]:
    """What must be written if the document is saved as `path`."""
    before = document.path.parent if document.path else Path()
    for named in links_in(document.data):
        file, text = named.file(before), document.version.attachments.get(named.name)
        if text is None:
            is_lost = disk.real(file) != disk.real(named.file(path.parent))
            if is_lost and (content := disk.content_of(file, whole=True)) is not None:
                yield Move(named, _copy_for(path, named, content), content, is_edited=False)
        elif (there := _text_of(named.file(path.parent))) == text:
            continue
        elif path == document.path and _is_own(document, file):
            yield Move(named, named.name, _encoded(text, file), is_edited=True, replaced=there)
        else:
            name = disk.free(_named_for(path, named)).name
            yield Move(named, name, _encoded(text, file), is_edited=True)


def _encoded(text: str, like: Path) -> bytes:
    """A spreadsheet expects its own encoding and line endings back."""
    return next(Source.of(disk.content_of(like) or b"").encodings(text))


def _named_for(strategy: Path, named: Named) -> Path:
    section, suffix = named.link.place[0], Path(named.name).suffix or ".csv"
    return strategy.with_name(f"{strategy.stem}-{section}{suffix}")


def _copy_for(strategy: Path, named: Named, content: bytes) -> str:
    """It keeps its name if it can."""
    wanted = strategy.with_name(named.file(Path()).name)
    if wanted == strategy or wanted.name in named.link.shelf.names():
        wanted = _named_for(strategy, named)
    names = disk.numbered(wanted)
    return next(it for it in names if not disk.is_taken(it) or _holds(it, content)).name


def _holds(file: Path, content: bytes) -> bool:
    return disk.content_of(file, whole=True) == content


def _is_own(document: Document, file: Path) -> bool:
    """It came with the strategy, lies in its folder, is as it was, and no neighbour names it."""
    assert document.path
    folder, content = document.path.parent, disk.content_of(file)
    return (
        content is not None
        and document.origin.linked.get(str(disk.real(file))) == disk.digest(content)
        and disk.real(file).is_relative_to(disk.real(folder))
        and not disk.is_bundled(file)
        and not any(file.name in (_text_of(other) or "") for other in _neighbours(document.path))
    )


def _neighbours(strategy: Path) -> list[Path]:
    others = (path for path in strategy.parent.iterdir() if path.suffix.lower() in YAML_SUFFIXES)
    return [path for path in others if disk.real(path) != disk.real(strategy)]


def _text_of(path: Path) -> str | None:
    with suppress(BrokenFileError):
        if disk.content_of(path) is not None:
            return read_text(path)
    return None
