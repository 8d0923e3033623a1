"""How many tries ended: the figures, and a row for each way, which can be watched."""

from collections.abc import Mapping, Sequence

from game.overlays.canvas import RIGHT, Rect
from game.overlays.theme import GOLD, MUTED, RAISED, Colour, Weight
from game.widgets import controls
from game.widgets.layout import Stack, columns, split
from game.widgets.look import CARD, HEADING, NOTE, TITLE
from game.widgets.ui import Ui
from strategies.sports import SOCCER
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import WORDS
from tools.trials.outcome import Fate, Outcome, Result
from tools.trials.tally import Tally

_GOOD: Colour = (70, 179, 107, 255)
_BAD: Colour = (229, 72, 77, 255)
_FIGURE, _ROW = 84.0, 44.0  # points high
_INKS = {Result.SCORED: _GOOD, Result.FREE_THROWS: _GOOD, Result.LOST: _BAD}
_SMALL = NOTE._replace(size=13)

Tries = Sequence[Outcome]
_Rows = Mapping[tuple[str, str, Colour], Tries]  # by title, remark and ink


def draw_report(page: Page, area: Rect, tally: Tally) -> Tries | None:
    """Returns the tries of the row that was pressed."""
    _figures(page, area._replace(height=_FIGURE), tally)
    below = Rect(area.x, area.y + _FIGURE + 14, area.width, area.height - _FIGURE - 14)
    left, right = columns(below, 2, 20)
    ui, count = page.ui, len(tally.outcomes)
    with ui.scrolling("the play", left) as rows:
        play = _section(ui, rows, "How the play ended", _fates(tally), count)
    with ui.scrolling("the attack", right) as rows:
        ends = {(end.value, "", _INKS.get(end, MUTED)): its for end, its in tally.results.items()}
        result = _section(ui, rows, "How the attack ended", ends, count)
        options = {(name, "", GOLD): its for name, its in tally.options.items()}
        option = _section(ui, rows, "Options taken", options, count)
    return play or result or option


def _fates(tally: Tally) -> _Rows:
    rows: dict[tuple[str, str, Colour], Tries] = {("Completed", "", _GOOD): tally.completed}
    for (step, fate), tries in tally.breakdowns.items():
        ink = GOLD if fate is Fate.READ else _BAD
        rows[f"Stopped in: {step}", fate.value.capitalize(), ink] = tries
    return rows


def _figures(page: Page, row: Rect, tally: Tally) -> None:
    count, rate, results = len(tally.outcomes), tally.points_per_try, tally.results
    is_soccer = page.studio.document.sport is SOCCER
    unit, digits = ("Goals", 3) if is_soccer else ("Points", 2)
    scored, lost = (len(results.get(result, ())) for result in (Result.SCORED, Result.LOST))
    interval = f"{rate.low:.{digits}f} to {rate.high:.{digits}f} (95% interval)"
    figures = (
        (f"{unit} per try", f"{rate.value:.{digits}f}", interval),
        ("Completed", f"{len(tally.completed) / count:.0%}", f"{len(tally.completed)} of {count}"),
        ("Shots", str(tally.shots), f"{scored} scored"),
        ("Turnovers", f"{lost / count:.0%}", f"{lost} of {count}, before a shot"),
    )
    for cell, (title, figure, remark) in zip(columns(row, len(figures)), figures, strict=True):
        page.ui.box(cell, CARD)
        lines = Stack(controls.padded(cell)._replace(y=cell.y + 8))
        page.ui.text(lines.take(16, 0), title.upper(), HEADING)
        page.ui.text(lines.take(34, 0), figure, TITLE._replace(size=30))
        page.ui.text(lines.take(18, 0), remark, _SMALL)


def _section(ui: Ui, stack: Stack, heading: str, rows: _Rows, count: int) -> Tries | None:
    chosen = None
    if rows:
        controls.heading(ui, stack, heading)
    for (title, remark, ink), tries in rows.items():
        row = stack.take(_ROW if remark else _ROW - 12, 4)
        touch = ui.touch(f"{heading}: {title} {remark}".strip(), row)
        ui.box(row, RAISED if touch.hovered and tries else CARD)
        ui.box(Rect(row.x, row.bottom - 3, row.width * len(tries) / count, 3), ink, 1)
        words, figures = split(controls.padded(row, 10), -104)
        ui.text(words._replace(y=row.y + 3, height=24), title, WORDS)
        if remark:
            ui.text(words._replace(y=row.y + 23, height=16), remark, _SMALL)
        number, share, play = columns(figures, 3, 0)
        ui.text(number, str(len(tries)), NOTE, RIGHT)
        bold = WORDS._replace(weight=Weight.BOLD)
        ui.text(share._replace(width=46), f"{len(tries) / count:.0%}", bold, RIGHT)
        if tries:
            controls.arrow(
                ui, play._replace(x=play.x + 12), "right", GOLD if touch.hovered else MUTED
            )
        chosen = tries if touch.pressed and tries else chosen
    stack.take(0, 10)
    return chosen
