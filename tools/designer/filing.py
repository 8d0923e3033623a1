"""The commands that make, open, save and leave a document, and the questions that they ask."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.menus.preferences import strategies_folder
from game.widgets.file_browser import file_browser, first_in
from game.widgets.folders import Browser
from sim_core.errors import InputError
from strategies.yaml_file import YAML_SUFFIXES
from tools.designer.model import library, storage
from tools.designer.model.document import Document
from tools.designer.studio import FILES, Prompt, Question, Sheet, Step, Studio
from tools.designer.widgets.page import Page


def title_of(document: Document) -> str:
    name = document.get("name")
    return f"“{name[:80]}”" if isinstance(name, str) else "This strategy"


def after_asking(studio: Studio, then: Step, discard: Step | None = None) -> str | None:
    """Do what leaves the document, once its changes have been saved or given up. `discard` is
    done in place of `then`, if they are given up."""
    if not (studio.has_document and studio.document.is_changed):
        return then()
    text = f"{title_of(studio.document)} has changes that are not saved."
    answers: dict[str, Step] = {"Save": partial(save, studio, then), "Don't save": discard or then}
    studio.dialog = Question("Save your changes?", text, answers)
    return None


def begin(studio: Studio, document: Document) -> str | None:
    studio.work_on(document)
    if document.origin.on_disk and document.path:
        studio.preferences.note_file(document.path)
    elif document.origin.original:
        return f"This is your own copy of {title_of(document)}. Save it under any name."
    elif document.path:
        return f"Saving will make {document.path}"
    return None


def create(studio: Studio, sport: str) -> str | None:
    def take(typed: str) -> str | None:
        return begin(studio, storage.blank(sport, library.checked_name(typed)))

    def ask() -> None:
        studio.dialog = Prompt(f"Name your {sport} strategy", storage.NEW_NAME, take)

    return after_asking(studio, ask)


def open_file(studio: Studio, name_or_path: str | Path) -> str | None:
    """It is read once before any question, so that a bad file costs the user nothing."""
    document = storage.opened(name_or_path)

    def take() -> str | None:
        is_stale = document.path and storage.on_disk(document) != document.origin.on_disk
        return begin(studio, storage.opened(name_or_path) if is_stale else document)

    return after_asking(studio, take)


def open_listed(studio: Studio, path: Path) -> str | None:
    """What is wrong with a file takes more room to say than the foot has."""
    try:
        return open_file(studio, path)
    except InputError as error:
        text = f"{error}\nA text editor can mend it."
        studio.dialog = Question("It cannot be opened", text, {"OK": lambda: None})
        return None


def browse(studio: Studio) -> None:
    recent = [Path(name) for name in studio.preferences.recent]
    browser = Browser(starting_folder(studio), YAML_SUFFIXES, recent)
    choose(studio, "Open a strategy", browser, partial(open_file, studio))


def close(studio: Studio) -> str | None:
    return after_asking(studio, partial(studio.work_on, None))


def save(studio: Studio, then: Step | None = None) -> str | None:
    """`then` follows only if it was saved."""
    if studio.document.path is None:
        save_as(studio, then)
        return None
    try:
        return _save(studio, then, None)
    except storage.ChangedOnDiskError:
        ask_about_the_disk(studio, partial(save, studio, then), then)
    except (InputError, OSError) as error:
        elsewhere = {"Save as…": partial(save_as, studio, then)}
        studio.dialog = Question("It was not saved", str(error), elsewhere)
    return None


def save_as(studio: Studio, then: Step | None = None, is_copy: bool = False) -> None:
    document = studio.document
    name = storage.file_name_for(str(document.get("name") or ""))
    if document.path:
        name = f"{document.path.stem}{'-copy' * is_copy}.yaml"
    elif not strategies_folder().exists():
        with suppress(OSError):  # the browser then starts from the nearest that there is
            strategies_folder().mkdir(parents=True)
    browser = Browser(starting_folder(studio, to_save=True), YAML_SUFFIXES, name=name)
    choose(studio, "Save the strategy as", browser, partial(_save, studio, then))


def _save(studio: Studio, then: Step | None, path: Path | None) -> str | None:
    document = studio.document
    beside = storage.save(document, path)
    assert document.path
    studio.preferences.note_file(document.path)
    said = f"Saved as {document.path}" if path else f"Saved {document.path.name}"
    said += f", with {' and '.join(beside)}" if beside else ""
    return (then and then()) or said


def ask_about_the_disk(studio: Studio, kept: Step | None = None, then: Step | None = None) -> None:
    """`kept` follows if the user keeps his own version, and `then` if he saves a copy."""
    document = studio.document
    assert document.path
    file, copy = document.path.name, partial(save_as, studio, then, is_copy=True)

    def keep() -> str | None:
        storage.keep_mine(document)
        return kept() if kept else f"Saving will now write your version as {file}."

    if storage.on_disk(document) is None:
        text = f"{file} has been deleted or moved by another program. Your work is still here."
        studio.dialog = Question(
            "The file has gone", text, {"Keep mine": keep, "Save a copy": copy}
        )
        return
    text = f"Another program has changed {file}."
    if document.is_changed:
        text += " You have changes here too. If you reload, Undo brings them back."
    answers: dict[str, Step] = {
        "Reload": partial(_reload, studio),
        "Keep mine": keep,
        "Save a copy": copy,
    }
    studio.dialog = Question("The file has changed", text, answers)


def _reload(studio: Studio) -> str | None:
    fresh = storage.reloaded(studio.document)
    if fresh is studio.document:
        return "Reloaded."
    take = partial(begin, studio, fresh)  # it is for the other sport now, which no undo crosses
    if not studio.document.is_changed:
        return take()
    text = f"The file is now for {fresh.sport.name}, so Undo cannot bring your changes back."
    copy = partial(save_as, studio, take, is_copy=True)
    studio.dialog = Question("Save your changes?", text, {"Save a copy": copy, "Don't save": take})
    return None


def rename(studio: Studio, item: library.Item, done: Callable[[Path], None]) -> None:
    def take(typed: str) -> str:
        in_hand = studio.document if is_open(studio, item.path) else None
        path = library.rename(item.path, library.checked_name(typed), in_hand)
        studio.preferences.note_move(item.path, path)
        done(path)
        return f"Its file is now {path.name}"

    studio.dialog = Prompt("Rename the strategy", item.name, take)


def duplicate(studio: Studio, item: library.Item, done: Callable[[Path], None]) -> None:
    def take(typed: str) -> str:
        path = library.duplicate(item.path, library.checked_name(typed))
        studio.preferences.note_file(path)
        done(path)
        as_saved = is_open(studio, item.path) and studio.document.is_changed
        return f"Made {path.name}" + ", without the changes that are not saved" * as_saved

    studio.dialog = Prompt("Name the copy", f"{item.name} copy", take)


def delete(studio: Studio, item: library.Item) -> None:
    def take() -> str:
        item.path.unlink(missing_ok=True)
        if is_open(studio, item.path):
            studio.work_on(None)
        studio.tab = FILES
        return f"Deleted {item.path.name}"

    text = f"“{item.name[:80]}” will be gone for good, and Undo cannot bring it back.\n{item.path}"
    answers = {"Keep it": lambda: None, "Delete it": take}
    studio.dialog = Question("Delete this strategy?", text, answers)


def is_open(studio: Studio, path: Path) -> bool:
    return studio.has_document and studio.document.path == path


def starting_folder(studio: Studio, to_save: bool = False) -> Path:
    if studio.has_document and studio.document.path:
        return studio.document.path.parent
    return strategies_folder() if to_save or strategies_folder().is_dir() else Path.home()


def choose(
    studio: Studio, title: str, browser: Browser, take: Callable[[Path], str | None]
) -> None:
    if strategies_folder().is_dir():
        browser.places = {"Your strategies": strategies_folder()} | browser.places
    shown: object = None

    def follow(step: Callable[[], Path | None]) -> str | None:
        if (path := step()) is None:
            return None
        said = take(path)
        if studio.dialog is sheet:  # unless a question has taken its place
            studio.dialog = None
        return said

    def draw(page: Page) -> None:
        nonlocal shown
        is_first, now = shown is None, (browser.folder, browser.replacing)
        if shown != now:
            page.ui.to_focus, shown = first_in(browser), now
        # The Enter that opened it is still down in its first frame.
        if (step := file_browser(page.ui, page.area, browser)) and not is_first:
            studio.attempt(partial(follow, step))

    studio.dialog = sheet = Sheet(title, draw)
