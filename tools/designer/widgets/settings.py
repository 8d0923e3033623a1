"""Controls for the keys of a Section, and for the files that a strategy names."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from game.widgets.file_browser import file_browser
from game.widgets.folders import Browser
from strategies.csv_file import TABLE_SUFFIXES
from tools.designer.model.file_names import folder_of, name_for
from tools.designer.model.sections import Section, clear
from tools.designer.studio import Sheet
from tools.designer.widgets.dial import SHARE, Scale
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import ERROR_INK

Choices = Mapping[Any, tuple[str, str]]  # each one's name, and a line on what it does
_ANOTHER = "/"  # which is no file's name


def chooser(page: Page, section: Section[Any], key: str, label: str, choices: Choices) -> None:
    chosen = getattr(section.read(), key)
    new = page.choice(label, {each: name for each, (name, _) in choices.items()}, chosen)
    about(page, choices[chosen][1])
    if new != chosen:
        page.studio.attempt(partial(section.set, key, new))


def slider(page: Page, section: Section[Any], key: str, label: str, scale: Scale = SHARE) -> None:
    value = getattr(section.read(), key)
    if (new := page.dial(label, value, scale)) != value:
        page.studio.attempt(partial(section.set, key, new))


def about(page: Page, text: str) -> None:
    """A line on the control above it."""
    page.panel.take(0, -3)
    page.note(text)
    page.panel.take(0, 3)


def unreadable(page: Page, *sections: Section[Any]) -> None:
    """What a hand has broken in the file, with a way out."""
    for section in sections:
        for key in section.broken():
            name = key.replace("_", " ")
            page.note(f"What the file says for “{name}” cannot be read.", ERROR_INK)
            if page.action(f"Clear “{name}”"):
                clear(section.document, (*section.place, key))


def file_chooser(
    page: Page, label: str, known: Mapping[str | None, str], chosen: str | None,
    use: Callable[[str | None], None],
) -> None:  # fmt: skip
    """Among the `known`, or any CSV file or workbook."""
    own = {} if chosen in known else {chosen: str(chosen).rpartition("/")[2]}
    new = page.choice(label, {**known, **own, _ANOTHER: "Another file…"}, chosen)
    if new == _ANOTHER:
        browser = Browser(folder_of(page.studio.document).absolute(), TABLE_SUFFIXES)
        page.studio.dialog = Sheet(f"Choose a {label.lower()}", partial(_browse, browser, use))
    elif new != chosen:
        page.studio.attempt(partial(use, new))


def titled(names: Iterable[str]) -> dict[str | None, str]:
    return {name: name.upper() if name in ("nba", "fiba") else name.capitalize() for name in names}


def _browse(browser: Browser, use: Callable[[str | None], None], page: Page) -> None:
    studio, step = page.studio, file_browser(page.ui, page.area, browser)

    def take() -> None:
        if step and (path := step()):
            use(name_for(studio.document, path))
            studio.dialog = None

    if step:
        studio.attempt(take)
