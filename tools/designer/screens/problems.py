"""The count of problems in the foot, and the list that it opens."""

import re
from collections.abc import Callable
from functools import partial

from game.overlays.canvas import Rect
from game.overlays.theme import GOLD, GREEN, MUTED, RAISED, RED, WHITE, Colour
from game.widgets.controls import arrow, padded
from game.widgets.layout import Stack, split
from game.widgets.look import CARD, HEADING, NOTE
from game.widgets.ui import LINE_HEIGHT
from tools.designer.model.problems import Checker, Remark
from tools.designer.studio import (
    DEFENCE,
    GRAPH,
    MAP,
    PHASES,
    TACTICS,
    TEAM,
    TRANSITION,
    Sheet,
    Studio,
)
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import WORDS
from tools.words import capitalised, counted

KEY = "F8"
_MOST_SHOWN, _MOST_LINES = 100, 3
_TABS = {  # by a strategy's top-level key
    "phases": PHASES,
    "defence": DEFENCE,
    "tactics": TACTICS,
    **dict.fromkeys(("name", "team", "players", "roster", "rotation", "planner"), TEAM),
}
_OTHER_SPORTS = (("defence", "soccer"), ("tactics", "basketball"))


def draw_count(page: Page, room: Callable[[float], Rect], checker: Checker) -> None:
    ui, cell = page.ui, room(150)
    label, colour = _verdict(checker.remarks)
    touch = ui.touch("Problems", cell)
    ui.box(cell, RAISED if touch.hovered else CARD)
    dot, words = split(padded(cell, 10), 8, 8)
    ui.box(dot._replace(y=cell.middle[1] - 4, height=8), colour, 4)
    words, cap = split(words, -18, 2)
    ui.text(words, label, NOTE._replace(colour=WHITE if checker.is_current else MUTED))
    ui.text(cap, KEY, NOTE._replace(size=13))
    if touch.pressed or page.pressed(KEY):
        show_list(page.studio, checker)


def show_list(studio: Studio, checker: Checker) -> None:
    studio.dialog = Sheet("Problems and warnings", partial(_draw_list, checker))


def _verdict(remarks: list[Remark] | None) -> tuple[str, Colour]:
    if remarks is None:
        return "Checking…", MUTED
    if not remarks:
        return "No problems", GREEN
    word, colour = ("warning", GOLD) if remarks[0].is_warning else ("problem", RED)
    return counted(len(remarks), word), colour


def _draw_list(checker: Checker, page: Page) -> None:
    remarks = checker.remarks if checker.is_current else None
    with page.side_panel(page.area) as sheet:
        if remarks is None:
            sheet.note("Checking…")
        elif not remarks:
            sheet.note("Nothing is wrong. This strategy is ready for a match.", WHITE)
        elif remarks[0].is_warning:
            sheet.note("It can be played, but these will not happen as they are drawn.")
        else:
            sheet.note("It can be saved as it is, but not played until these are mended.")
        for number, remark in enumerate((remarks or [])[:_MOST_SHOWN], 1):
            _entry(sheet, f"remark {number}", remark)
        if remarks and len(remarks) > _MOST_SHOWN:
            sheet.note(f"And {len(remarks) - _MOST_SHOWN} more.")


def _entry(page: Page, key: str, remark: Remark) -> None:
    ui, rows = page.ui, page.panel
    title, go = _destination(page.studio, remark)
    text, width = _worded(remark), rows.width - 60
    # Wrapping is dear, and most fit a line.
    lines = 1 if ui.width_of(text, WORDS) < width else len(ui.wrap(text, WORDS, width))
    cell = rows.take(34 + min(lines, _MOST_LINES) * WORDS.size * LINE_HEIGHT, 6)
    touch = ui.touch(key, cell)
    if key not in ui.places:
        return
    ui.box(cell, RAISED if touch.hovered and go else CARD)
    ui.box(cell._replace(width=4), GOLD if remark.is_warning else RED, 2)
    words = Stack(Rect(cell.x + 16, cell.y + 7, width, 0))
    ui.text(words.take(18, 1), title, HEADING._replace(size=14))
    ui.paragraph(words, text, WORDS, _MOST_LINES)
    if go:
        arrow(ui, split(cell, -36)[1], "right", MUTED)
    if go and touch.pressed:
        page.studio.dialog = None
        go()
        page.studio.tell(text, is_error=not remark.is_warning)


def _worded(remark: Remark) -> str:
    """Less the file's own name for the map or transition, which its title gives."""
    _, which, *_ = (*map(str, remark.place), "", "")
    prefix = rf"^(maps\.{re.escape(which)}|transitions\[\d+\])(\.|(?= ))"
    message = re.sub(prefix, lambda found: "" if found[2] else "it", remark.message)
    return f"{capitalised(message)}. {remark.mend}".replace("`", "")


def _destination(studio: Studio, remark: Remark) -> tuple[str, Callable[[], None] | None]:
    """What it is about, and the way there."""
    part, which, *_ = (*map(str, remark.place), "", "")
    document = studio.document

    def go(tab: str, map: str | None = None, transition: int | None = None) -> None:
        studio.tab = tab
        studio.select(map, transition)

    if part == "maps" and which in document.maps:
        return f"Map: {which}", partial(go, MAP, map=which)
    if part == "transitions" and which.isdecimal() and int(which) < len(document.transitions):
        step = document.transitions[int(which)]
        title = f"Transition: {step.title}" if step else f"Transition {int(which) + 1}"
        return title, partial(go, TRANSITION, transition=int(which))
    if part in ("maps", "transitions"):
        return GRAPH, partial(go, GRAPH)
    if part in _TABS and (part, document.sport.name) not in _OTHER_SPORTS:
        return _TABS[part], partial(go, _TABS[part])
    return "The strategy", None
