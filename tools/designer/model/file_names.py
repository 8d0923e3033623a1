"""The files that a strategy names: its defence table and its roster."""

import os
from pathlib import Path

from sim_core.errors import InputError
from strategies.bundled import Shelf
from strategies.problems import quoted
from tools.designer.model.document import Document


def folder_of(document: Document) -> Path:
    return document.path.parent if document.path else Path()


def path_of(document: Document, shelf: Shelf, name: str) -> Path:
    if "\0" in name:
        raise InputError(f"No file can be called {quoted(name)}. Choose another.")
    return shelf.find(name.replace("\\", "/"), folder_of(document))


def name_for(document: Document, path: Path) -> str:
    """From the strategy's folder, so that the two can move together; in full, if it has none."""
    try:
        return Path(
            os.path.relpath(path, folder_of(document)) if document.path else path
        ).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()
