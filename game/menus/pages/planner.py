"""One team's planner options, over those of its strategy."""

from game.menus.menu import Menu
from game.overlays.canvas import Rect
from game.widgets.controls import button, dropdown, nothing_here, segments
from game.widgets.fields import slider
from game.widgets.layout import Stack, split
from game.widgets.look import BODY, NOTE
from game.widgets.ui import Ui
from sim_core.errors import InputError
from strategies.overrides import PLANNER_OPTIONS, PlannerOption

_MOST_SEGMENTS = 3


def draw(ui: Ui, area: Rect, menu: Menu, team: int) -> None:
    card, changes = menu.form.card(team), menu.form.side(team).planner
    with ui.scrolling("planner", area) as stack:
        if isinstance(card, InputError):
            nothing_here(ui, stack, str(card))
            return
        for key, option in PLANNER_OPTIONS.items():
            if key in card.planner:
                changes[key] = _option(ui, stack, key, option, changes.get(key, card.planner[key]))
                if changes[key] == card.planner[key]:
                    del changes[key]
        if changes and button(ui, split(stack.take(), 240)[0], "Back to the strategy's own"):
            changes.clear()


def _option(ui: Ui, stack: Stack, key: str, option: PlannerOption, now: str | float) -> str | float:
    words, control = stacks = stack.beside(2, 24)
    ui.text(words.take(22, 0), key.capitalize(), BODY)
    ui.paragraph(words, option.about, NOTE)
    row = control.take(gap=0)
    stack.follow(stacks)
    stack.take(0, 20)
    if not option.words:
        return slider(ui, row, "", now if isinstance(now, float) else 0.0, key)
    labels = {word: word.replace("-", " ").capitalize() for word in option.words}
    widget = segments if len(labels) <= _MOST_SEGMENTS else dropdown
    return widget(ui, row, key, labels, str(now))
