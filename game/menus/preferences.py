"""What is kept from one run to the next, and the file that keeps it."""

import json
import os
import shutil
from itertools import count
from pathlib import Path
from typing import Any

import platformdirs
from pydantic import Field, ValidationError

from game.menus.setup import MatchSetup
from game.settings import Settings
from sim_core.errors import InputError
from sim_core.files import atomic_write
from strategies.bundled import exists
from strategies.problems import BrokenFileError
from strategies.text_file import read_text

FORMAT = 1
MOST_RECENT = 12
_GROUPS = ("graphics", "sound", "director")  # each is changed key by key

Document = dict[str, Any]


class Preferences(Settings):
    last_match: MatchSetup | None = None
    recent: list[str] = Field(default_factory=list)  # files, the latest first

    def note_file(self, path: Path) -> None:
        others = (known for known in self.recent if known != str(path))
        self.recent = [str(path), *others][:MOST_RECENT]

    def note_move(self, old: Path, new: Path) -> None:
        self.recent = [known for known in self.recent if known != str(old)]
        self.note_file(new)
        for side in (self.last_match.home, self.last_match.away) if self.last_match else ():
            if side.strategy == str(old):
                side.strategy = str(new)


def settings_path() -> Path:
    """`SIDELINE_CONFIG` moves its folder."""
    folder = os.environ.get("SIDELINE_CONFIG") or platformdirs.user_config_dir("sideline", False)
    return Path(folder) / "settings.json"


def strategies_folder() -> Path:
    """Where the designer offers to keep the user's own. It need not exist yet."""
    if moved := os.environ.get("SIDELINE_CONFIG"):
        return Path(moved).absolute() / "strategies"
    return platformdirs.user_documents_path() / "Sideline"


class _DamagedError(Exception):
    """The message says how."""


class PreferencesFile:
    """Nothing here raises. `take_complaint` gives what the user should be told, once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._complaint: str | None = None
        self._may_write, self._has_failed = True, False
        self.preferences = self._load()
        self._saved = self.preferences.model_dump()

    def take_complaint(self) -> str | None:
        complaint, self._complaint = self._complaint, None
        return complaint

    def save(self) -> None:
        """Write what has changed into the file as it is now, which another window may share."""
        now = self.preferences.model_dump()
        if now == self._saved or not self._may_write:
            return
        document = self._document()
        if not self._may_write:
            return
        for key, value in now.items():
            before, stored = self._saved[key], document.get(key)
            if value != before and key in _GROUPS:
                changes = {name: it for name, it in value.items() if it != before[name]}
                document[key] = (stored if isinstance(stored, dict) else {}) | changes
            elif value != before:
                document[key] = value
        self._write(document)
        self._saved = now

    def _load(self) -> Preferences:
        """A value that makes no sense costs only itself."""
        document, dropped = self._document(), []
        while True:
            try:
                preferences = Preferences.model_validate(document)
                break
            except ValidationError as error:
                dropped.append(_drop(document, error.errors()[0]["loc"]))
        if dropped and self._may_write:
            self._keep_aside(f"{', '.join(dropped)} cannot be used, and went back to the default")
            if self._may_write:
                self._write(document)
        return preferences

    def _document(self) -> Document:
        """Empty if there is none to be had."""
        if not exists(self.path):
            return {}
        try:
            document = _parsed(self.path)
        except _DamagedError as damage:
            self._keep_aside(f"{damage}, so the settings start afresh")
            if self._may_write:
                self._write({})
            return {}
        if document["format"] > FORMAT:
            self._leave_alone("is from a newer Sideline")
        return document

    def _keep_aside(self, why: str) -> None:
        names = (f"{self.path.stem}-damaged-{number}.json" for number in count(1))
        aside = next(path for name in names if not exists(path := self.path.with_name(name)))
        try:
            shutil.copyfile(self.path, aside)
        except OSError:
            self._leave_alone(why)
        else:
            self._complaint = f"{self.path}: {why}. The old file is kept as {aside.name}."

    def _leave_alone(self, why: str) -> None:
        self._may_write = False
        self._complaint = (
            f"{self.path}: {why}. It is left as it is, and changes last until you quit. "
            "Move it away to save them."
        )

    def _write(self, document: Document) -> None:
        text = json.dumps({"format": FORMAT} | document, indent=2)
        try:
            target = self.path.resolve()  # it may be a link into the user's own collection
            target.parent.mkdir(parents=True, exist_ok=True)
            with atomic_write(target) as draft:
                draft.write_text(text + "\n", encoding="utf-8")
        except (InputError, OSError, RuntimeError) as error:
            if not self._has_failed:
                self._complaint = (
                    f"Settings cannot be saved, and last until you quit: {error} "
                    "SIDELINE_CONFIG names another folder."
                )
            self._has_failed = True


def _parsed(path: Path) -> Document:
    try:
        document = json.loads(read_text(path).strip() or "{}")
    except BrokenFileError as error:
        raise _DamagedError(error.problems[0].message) from None
    except json.JSONDecodeError as error:
        raise _DamagedError(f"line {error.lineno} is not JSON") from None
    except (ValueError, RecursionError):
        raise _DamagedError("this is not JSON that can be read") from None
    if not isinstance(document, dict):
        raise _DamagedError("this is not a settings file")
    try:
        return document | {"format": int(document.get("format", FORMAT))}
    except (TypeError, ValueError, OverflowError):
        raise _DamagedError("its format is not a number") from None


def _drop(document: Document, place: tuple[int | str, ...]) -> str:
    """Remove the setting at fault, and return its name."""
    key = str(place[0])
    if key in _GROUPS and len(place) > 1:
        del document[key][place[1]]
        return f"`{key}.{place[1]}`"
    del document[key]
    return f"`{key}`"
