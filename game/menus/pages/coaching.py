"""The Coach page: either team's plays, defences and strategy."""

from itertools import groupby

from game.menus.bench import Bench
from game.menus.menu import SIDES, Menu, Page
from game.overlays.canvas import CENTRE, LEFT, Rect
from game.overlays.theme import GOLD, MUTED, RED, colour_of, ink_on
from game.widgets.controls import LIT, button, fill, heading, nothing_here, padded
from game.widgets.layout import Stack, columns, split
from game.widgets.look import BODY, CARD, GAP, NOTE, TITLE
from game.widgets.ui import Ui

_CHOICE = 32.0
_SAVED = (
    "This match was played before it was saved, so nothing in it can change. "
    "Start a new match to call plays and defences, and to swap a team's strategy as it plays."
)
_OVER = "Go back into it to change how it goes from there, or start another."


def draw(ui: Ui, area: Rect, menu: Menu) -> None:
    bench = menu.bench
    if bench is None:
        _closed(ui, area, menu, "A saved match cannot be coached", _SAVED)
        return
    if bench.is_over:
        _closed(ui, area, menu, "The match is over", _OVER)
        return
    rows = Stack(area)
    _teams(ui, rows.take(42, 14), menu, bench)
    left, right = columns(rows.rest_of(area), 2, 24)
    _plays(ui, left, menu, bench)
    with ui.scrolling("defences", right) as stack:
        _strategy(ui, stack, menu, bench)
        _defences(ui, stack, menu, bench)


def _closed(ui: Ui, area: Rect, menu: Menu, title: str, why: str) -> None:
    rows = Stack(padded(area, max(area.width - 480, 0) / 2)._replace(y=area.middle[1] - 100))
    ui.text(rows.take(), title, TITLE)
    ui.paragraph(rows, why, NOTE._replace(size=17))
    rows.take(GAP)
    if button(ui, split(rows.take(), 160)[0], "New match", lit=True):
        menu.turn_to(Page.NEW)


def _teams(ui: Ui, row: Rect, menu: Menu, bench: Bench) -> None:
    header = menu.booking.recording.header
    for team, (cell, side) in enumerate(
        zip(columns(row, 2, 24), (header.home, header.away), strict=True)
    ):
        touch, shirt = ui.touch(f"coach {SIDES[team]}", cell), colour_of(side.shirt)
        chosen = team == bench.team
        ui.box(cell, shirt if chosen else fill(False, touch.hovered, CARD))
        ui.box(cell._replace(width=5), shirt, 2)
        label = f"Coaching {side.name}" if chosen else side.name
        ink = ink_on(shirt) if chosen else MUTED
        ui.text(padded(cell), label, LIT._replace(size=19, colour=ink), CENTRE)
        if chosen:
            ui.outline(cell, GOLD)
        if touch.pressed:
            bench.team, menu.message = team, None


def _plays(ui: Ui, area: Rect, menu: Menu, bench: Bench) -> None:
    status, rows = bench.status, Stack(area)
    heading(ui, rows, "Call a play")
    line = rows.take(_CHOICE)
    if status.play:
        words, withdraw = split(line, -96)
        ui.text(words, f"Called, and waiting for {status.waits_for}", BODY._replace(colour=GOLD))
        if button(ui, withdraw, "Call it off"):
            menu.attempt(bench.withdraw)
    else:
        ui.text(line, "They run it at the next chance.", NOTE)
    plays = bench.coach.play_list(bench.team, bench.time)
    rest = rows.rest_of(area)
    with ui.scrolling(f"plays of {bench.team}", rest) as stack:
        if not plays:
            nothing_here(ui, stack, "This strategy has no plays drawn.")
        for start, group in groupby(plays, lambda play: play.start):
            ui.text(stack.take(20, 3), f"From {start}", NOTE)
            for play in group:
                if _choice(ui, stack, "play", play.name, play.name == status.play):
                    menu.attempt(bench.call_play, play.name)
            stack.take(0, 6)


def _strategy(ui: Ui, stack: Stack, menu: Menu, bench: Bench) -> None:
    heading(ui, stack, "Strategy")
    name, swap = split(stack.take(_CHOICE), -96)
    ui.text(name, bench.status.strategy, TITLE._replace(size=20))
    if button(ui, swap, "Swap…", "Swap"):
        menu.ask_for_swap(bench)
    if bench.error:
        heading(ui, stack, "Not reloaded")
        top = stack.y
        ui.paragraph(stack, bench.error, NOTE)
        ui.box(Rect(stack.x - 5, top, 2, stack.y - top), RED, 0)
        stack.take(0)


def _defences(ui: Ui, stack: Stack, menu: Menu, bench: Bench) -> None:
    heading(ui, stack, "Call a defence")
    now = bench.status.defence
    for name in bench.coach.defences(bench.team):
        if _choice(ui, stack, "defence", name, name == now):
            menu.attempt(bench.call_defence, name)


def _choice(ui: Ui, stack: Stack, kind: str, name: str, lit: bool) -> bool:
    label = name[:1].upper() + name[1:]
    return button(ui, stack.take(_CHOICE, 3), label, f"{kind}: {name}", lit, LEFT)
