"""Text fields that edit the document as they are typed in, and never with a broken value."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from imgui_bundle import imgui

from game.overlays.canvas import Rect
from game.widgets.fields import text_field
from tools.designer.model.document import Version
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import ERROR_INK

Take = Callable[[str], None]  # edits the document, or raises an InputError


@dataclass
class _Typing:
    key: str
    text: str
    before: Version
    is_refused: bool = False


class Typist:
    """Each keystroke starts again from the document as it was. So a text that is refused leaves
    the old value, and not whatever its first letters meant."""

    def __init__(self) -> None:
        self._typing: _Typing | None = None

    def field(
        self, page: Page, rect: Rect, key: str, text: str, take: Take, hint: str = ""
    ) -> None:
        """`hint` shows faintly while it is empty."""
        document = page.studio.document
        typing = self._typing if self._typing and self._typing.key == key else None
        typed = text_field(page.ui, rect, key, typing.text if typing else text, hint).text
        is_active = imgui.is_item_active()
        if imgui.is_item_activated():
            document.settle()  # going straight from field to field leaves no idle frame for that
            typing = self._typing = _Typing(key, text, document.version)
        if typing is None:
            return
        if typed != typing.text and (is_active or imgui.is_item_deactivated()):
            document.version, typing.text = typing.before, typed
            typing.is_refused = not page.studio.attempt(partial(take, typed))
        if not is_active:
            self._typing = None
        elif typing.is_refused:
            page.ui.outline(rect, ERROR_INK)

    def line(self, page: Page, label: str, text: str, take: Take, hint: str = "") -> None:
        """A row of the panel, with its label."""
        self.field(page, page.labelled(label), label, text, take, hint)
