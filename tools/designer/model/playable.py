"""The document as a strategy that can be planned and played, saved or not."""

import hashlib
from pathlib import Path

from sim_core.files import atomic_write, cache_folder
from strategies.linked_files import LINKS
from strategies.load import strategy_in
from strategies.schema import Strategy
from strategies.yaml_file import Document as Reading
from tools.designer.model import tree
from tools.designer.model.document import Document, Version


def playable(document: Document) -> Strategy:
    """Raises a BrokenFileError that lists every problem. Their line numbers mean nothing."""
    return strategy_in(reading_of(document.version, document.path))


def playable_with(document: Document, data: tree.Tree) -> Strategy:
    """Likewise, if it said that instead. The files that it names are still its own."""
    return strategy_in(reading_of(document.version._replace(data=data), document.path))


def reading_of(version: Version, path: Path | None) -> Reading:
    data, attachments = version
    for place in (link.place for link in LINKS):
        if isinstance(name := tree.get(data, place), str) and name in attachments:
            data = tree.put(data, place, str(_laid_out(name, attachments[name])))
    return Reading(path or Path("unsaved.yaml"), data)


def _laid_out(name: str, text: str) -> Path:
    """The readers take files, so an unsaved table is lent to them from the cache."""
    folder = cache_folder() / "designer" / hashlib.sha256(text.encode()).hexdigest()[:16]
    path = folder / Path(name).name
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with atomic_write(path) as draft:
            draft.write_text(text, "utf-8")
    return path
