"""Choosing a file, without the widgets: where the user is, what is there, and what is typed."""

import os
import string
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlparse
from urllib.request import url2pathname

import platformdirs

from sim_core.errors import InputError
from sim_core.files import check_writable


class Entry(NamedTuple):
    path: Path
    is_folder: bool


class Browser:
    """`suffixes` are those of the files that are listed. To save, give a `name` to offer, and
    the first suffix is added to any that lacks it. Methods raise InputError and change nothing."""

    def __init__(
        self,
        folder: Path,
        suffixes: Sequence[str],
        recent: Sequence[Path] = (),
        name: str | None = None,
    ) -> None:
        self.suffixes, self.saving = tuple(suffixes), name is not None
        self.typed = name or ""  # a name in the folder, or a whole path
        self.recent = [path for path in recent if self._suits(path) and _is_file(path)]
        self.places = places()
        self.replacing: Path | None = None  # while the user is being asked
        self.folder, self.entries = folder, list[Entry]()
        for start in (folder, *folder.parents):  # it may have gone since it was last used
            try:
                self.go_to(start)
                break
            except InputError:
                continue

    def go_to(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                paths = [Path(item.path) for item in found if not item.name.startswith(".")]
        except OSError as error:
            raise InputError(
                f"{folder}: this folder cannot be read ({error.strerror}). Choose another."
            ) from None
        entries = (Entry(path, _is_folder(path)) for path in paths)
        listed = (entry for entry in entries if entry.is_folder or self._suits(entry.path))
        self.entries = sorted(listed, key=lambda one: (not one.is_folder, _sorting(one.path.name)))
        self.folder, self.replacing = folder, None
        if not self.saving:
            self.typed = ""

    def pick(self, entry: Entry) -> Path | None:
        """A click. Returns the file, if that settles it."""
        if entry.is_folder:
            self.go_to(entry.path)
        elif self.saving:
            self.typed, self.replacing = entry.path.name, None
        else:
            return entry.path
        return None

    def enter(self) -> Path | None:
        """Take what is typed. Returns the file, unless it is a folder or must be asked about."""
        path = self._typed_path()
        if _is_folder(path):
            self.go_to(path)
            self.typed = ""
            return None
        if not self.saving:
            if not _is_file(path):
                raise InputError(f"{path}: there is no such file. Check the name and folder.")
            return path
        return self._offer_to_save(path)

    def _offer_to_save(self, path: Path) -> Path | None:
        if path.suffix.lower() != self.suffixes[0]:
            path = path.with_name(path.name + self.suffixes[0])
        try:
            check_writable(path)
            os.lstat(path)
        except FileNotFoundError:
            return path
        except (OSError, ValueError):
            raise InputError("No file can have that name. Type a plainer one.") from None
        self.replacing = path
        return None

    def answer(self, replace: bool) -> Path | None:
        path, self.replacing = self.replacing, None
        return path if replace else None

    def _typed_path(self) -> Path:
        text = self.typed.strip().strip("\"'")  # as file managers copy it
        if not text:
            raise InputError("Type the name of a file, or choose one from the list.")
        if text.startswith("file://"):
            text = url2pathname(urlparse(text).path)
        if sys.platform == "win32" and text.endswith(":"):
            text += os.sep
        # Path.expanduser raises for a name that only begins with ~.
        return Path(os.path.normpath(self.folder / os.path.expanduser(text)))  # noqa: PTH111

    def _suits(self, path: Path) -> bool:
        return path.suffix.lower() in self.suffixes


def working_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:  # it has been deleted
        return Path.home()


def places() -> dict[str, Path]:
    """Folders to start from, by name."""
    named = {
        "Working folder": working_folder(),
        "Home": Path.home(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Desktop": platformdirs.user_desktop_path(),
    }
    if sys.platform == "win32":
        named |= {f"Drive {letter}:": Path(f"{letter}:\\") for letter in string.ascii_uppercase}
    else:
        named["Computer"] = Path("/")
    return {name: folder for name, folder in named.items() if _is_folder(folder)}


def _sorting(name: str) -> str:
    """É goes with E."""
    return unicodedata.normalize("NFKD", name).casefold()


# Path's own tests raise for a name that is too long, or a folder that may not be entered.
def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113
