"""The rows of a phase's `when` or `until`."""

from collections.abc import Mapping
from functools import partial

from game.overlays.canvas import CENTRE, Rect
from game.widgets.controls import button, dropdown, segments
from game.widgets.fields import text_field
from game.widgets.layout import split
from game.widgets.look import NOTE
from game.widgets.ui import Ui
from tools.designer.model import conditions
from tools.designer.model.conditions import BETWEEN, SIGNS, Amount, Kind, Row
from tools.designer.widgets.page import ROW, Page
from tools.designer.widgets.styles import ERROR

Shirts = Mapping[str, str]  # each player's label, by his number
_GAP = 4.0


def removable(page: Page, key: str) -> tuple[Rect, bool]:
    """A row's room, and whether the cross at its end was pressed."""
    room, cross = split(page.row(), -ROW, _GAP)
    return room, button(page.ui, cross, "\N{MULTIPLICATION SIGN}", f"remove {key}")


def adder(page: Page, label: str, key: str, labels: Mapping[str, str]) -> str | None:
    """A list whose button says what it adds. Returns what was picked."""
    prompt = f"+  {label}"
    picked = dropdown(page.ui, page.row(), key, labels, prompt) if labels else prompt
    return None if picked == prompt else picked


def condition_rows(page: Page, phase: str, part: str, shirts: Shirts) -> None:
    document = page.studio.document
    before, rows = conditions.rows_of(document, phase, part), []
    for number, row in enumerate(before, 1):
        room, removed = removable(page, f"{part} {number}")
        edited = _row(page, room, f"{part} {number}", row, before, shirts)
        rows += [] if removed else [edited]
    if topic := adder(page, "Add a condition", f"add to {part}", _unused(page, before)):
        rows.append(conditions.new_row(document.sport, topic, before, list(shirts)))
    if rows != before:
        page.studio.attempt(partial(conditions.set_rows, document, phase, part, rows))


def _unused(page: Page, rows: list[Row], own: str = "") -> dict[str, str]:
    used = {row.topic for row in rows if not row.shirt} - {own}
    topics = conditions.topics(page.studio.document.sport)
    return {key: topic.label for key, topic in topics.items() if key not in used}


def _row(page: Page, room: Rect, key: str, row: Row, rows: list[Row], shirts: Shirts) -> Row:
    ui, sport = page.ui, page.studio.document.sport
    about = conditions.topics(sport).get(row.topic)
    if about is None:
        words = f"{row.topic}: no such condition in {sport.name}"
        ui.text(room, words, ERROR)
        return row
    cell, rest = split(room, 0.4 * room.width, _GAP)
    if about.kind is Kind.PLAYERS_NUMBER:
        labels = {shirt: f"Fouls: {label}" for shirt, label in shirts.items()}
        shirt = dropdown(ui, cell, f"{key} player", labels, row.shirt)
        return Row(row.topic, _amount(ui, rest, key, row.value), shirt)
    topic = dropdown(ui, cell, key, _unused(page, rows, row.topic), row.topic)
    if topic != row.topic:
        return conditions.new_row(sport, topic, rows, list(shirts))
    if about.kind is Kind.PLAYER:
        return row._replace(shirt=dropdown(ui, rest, f"{key} player", shirts, row.shirt))
    if about.kind is Kind.NUMBER:
        return row._replace(value=_amount(ui, rest, key, row.value))
    is_true = segments(ui, rest, key, {True: "Yes", False: "No"}, row.is_true)
    return row if is_true == row.is_true else row._replace(value=str(is_true).lower())


def _amount(ui: Ui, room: Rect, key: str, text: str) -> str:
    before = Amount.of(text)
    cell, rest = split(room, 114, _GAP)
    sign, second = dropdown(ui, cell, f"{key} sign", SIGNS, before.sign), before.second
    if before.sign == BETWEEN:
        rest, last = split(rest, (rest.width - 10) / 2, 10)
        ui.text(rest._replace(x=rest.right, width=10), "\N{EN DASH}", NOTE, CENTRE)
    first = text_field(ui, rest, f"{key} number", before.first).text.strip()
    if before.sign == BETWEEN:
        second = text_field(ui, last, f"{key} second number", second).text.strip() or second
    amount = Amount(sign, first, second)
    return text if amount == before or first in ("", "-") else str(amount)
