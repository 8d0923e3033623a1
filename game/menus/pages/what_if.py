"""The What if page: playing on from the moment in the picture, once or many times."""

from functools import partial
from typing import Any

from game.menus.menu import SIDES, Menu
from game.menus.pages.shirts import draw_shirt
from game.menus.teams import card_of
from game.menus.what_if import RUNS
from game.overlays.canvas import RIGHT, Rect
from game.overlays.theme import GOLD, RAISED, WHITE, accents
from game.widgets.controls import button, heading, nothing_here
from game.widgets.fields import progress_bar
from game.widgets.layout import Stack, columns, split
from game.widgets.look import BODY, CARD, NOTE, TITLE
from game.widgets.ui import Ui
from sim_core.errors import InputError

PLAY_ON = "Play on from here"
_CARD, _SMALL_BUTTON = 92.0, 30.0
_SCALES = (0.1, 0.25, 0.5, 1.0)  # the chance at the end of a bar
_PURPOSE = (
    "Play on to watch one way that it might have gone. The match itself stays as it is. "
    f"Or have {RUNS} continuations played out of sight, for each side's chance of scoring next."
)


def draw(ui: Ui, area: Rect, menu: Menu) -> None:
    with ui.scrolling("what if", area) as rows:
        title, back = split(rows.take(), -200)
        ui.text(title, f"From {menu.supposing.moment}", TITLE._replace(size=22))
        if menu.booking.original and button(ui, back, "Back to the original"):
            menu.back_to_original()
        for team, cell in enumerate(columns(rows.take(_CARD), 2)):
            _team(ui, cell, menu, team)
        play, reckon = columns(rows.take(42, 18), 2)
        if button(ui, play, PLAY_ON, lit=True):
            menu.with_engine(menu.play_on)
        if menu.supposing.reckoning:
            if button(ui, reckon, "Stop", "Chances"):
                menu.supposing.forget()
        elif button(ui, reckon, f"Run {RUNS} continuations", "Chances"):
            menu.with_engine(menu.supposing.reckon)
        _findings(ui, rows, menu)


def _team(ui: Ui, cell: Rect, menu: Menu, team: int) -> None:
    side, chosen = menu.supposing.side(team), menu.supposing.strategies[team]
    ui.box(cell, CARD)
    shirt, words = split(cell.inset(10), 56)
    draw_shirt(ui, shirt, menu.booking.recording.header.sport, side.shirt, side.trim)
    lines = Stack(words)
    ui.text(lines.take(21, 0), side.name, TITLE._replace(size=19))
    strategy = _title_of(chosen) if chosen else side.strategy or "The default strategy"
    ui.text(lines.take(20, 3), strategy, BODY._replace(size=16, colour=GOLD) if chosen else NOTE)
    change, undo = columns(lines.take(_SMALL_BUTTON), 2, 6)
    if button(ui, change, "Strategy…", f"{SIDES[team]} strategy"):
        menu.ask_for_what_if_strategy(team)
    if chosen and button(ui, undo, "As it was", f"{SIDES[team]} as it was"):
        menu.supposing.choose(team, None)


def _title_of(strategy: str) -> str:
    try:
        return card_of(strategy).strategy
    except InputError:  # it was broken after it was chosen, which playing on will report
        return strategy


def _findings(ui: Ui, rows: Stack, menu: Menu) -> None:
    reckoning, found = menu.supposing.reckoning, menu.supposing.chances
    if reckoning:
        heading(ui, rows, reckoning.tally)
        progress_bar(ui, rows.take(8), reckoning.share)
        ui.text(rows.take(22), "They go on if you return to the match.", NOTE)
    elif found:
        heading(ui, rows, found.question)
        scale = min(s for s in _SCALES if s >= max(found.home.interval[1], found.away.interval[1]))
        for team, chance in enumerate((found.home, found.away)):
            _chance(ui, rows.take(46), menu, team, chance, scale)
        note = f"From {found.runs} continuations, with 95% intervals. A full bar is {scale:.0%}."
        ui.paragraph(rows, " ".join([note, *found.notes]), NOTE)
    else:
        nothing_here(ui, rows, _PURPOSE)


def _chance(ui: Ui, row: Rect, menu: Menu, team: int, chance: Any, scale: float) -> None:
    figures, watch = split(row, -130, 16)
    lines = Stack(figures)
    name, figure = split(lines.take(26, 3), -220)
    ui.text(name, chance.team, BODY)
    ui.text(figure, str(chance), BODY, RIGHT)
    bar, (low, high) = lines.take(12), (end / scale for end in chance.interval)
    ui.box(bar, RAISED, 3)
    colour = accents(menu.booking.recording.header)[team]
    ui.box(bar._replace(width=bar.width * chance.chance / scale), colour, 3)
    whisker = Rect(bar.x + low * bar.width, bar.middle[1] - 1, (high - low) * bar.width, 2)
    ui.box(whisker, WHITE, 0)
    for x in (whisker.x, whisker.right):
        ui.box(Rect(x - 1, bar.y - 2, 2, bar.height + 4), WHITE, 0)
    cell = watch._replace(y=watch.y + 6, height=36)
    if chance.seed is not None and button(ui, cell, "Watch a score", f"{SIDES[team]} scores"):
        menu.with_engine(partial(menu.play_on, chance.seed))
