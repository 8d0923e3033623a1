"""A team's card, and the choice among all of a sport's."""

from game.menus.dialogs import TeamChoice
from game.menus.menu import Menu
from game.menus.pages.shirts import draw_shirt
from game.menus.teams import TeamCard
from game.overlays.canvas import Rect
from game.overlays.theme import GOLD, RAISED, RED, colour_of
from game.widgets.controls import button
from game.widgets.layout import Stack, split
from game.widgets.look import BODY, CARD, GAP, NOTE, ROW, TITLE
from game.widgets.ui import LINE_HEIGHT, Ui
from sim_core.errors import InputError

_CARD_HEIGHT = 124.0
_ROOMY = 340.0  # the width from which a card has large type


def draw(ui: Ui, area: Rect, menu: Menu, choice: TeamChoice) -> None:
    names = list(choice.cards)
    with ui.scrolling("teams", area._replace(height=area.height - ROW - GAP)) as stack:
        for cell, name in zip(stack.grid(len(names), 2, _CARD_HEIGHT), names, strict=True):
            if draw_card(ui, cell, f"team: {name}", choice.cards[name], name == choice.current):
                menu.attempt(menu.take_team, choice, name)
    own, rest = split(area._replace(y=area.bottom - ROW, height=ROW), 240)
    if button(ui, own, "Your own strategy file…", "From a file"):
        menu.ask_for_strategy_file(choice)
    if button(ui, split(rest, 240)[0], "Draw one in the designer…", "Designer"):
        menu.design()


def first_in(choice: TeamChoice) -> str:
    return f"team: {choice.current if choice.current in choice.cards else next(iter(choice.cards))}"


def draw_card(ui: Ui, cell: Rect, key: str, card: TeamCard | InputError, lit: bool = False) -> bool:
    touch = ui.touch(key, cell)
    ui.box(cell, RAISED if touch.hovered else CARD)
    inside = cell.inset(12)
    if isinstance(card, InputError):
        ui.outline(cell, RED)
        ui.paragraph(Stack(inside), str(card), NOTE, _lines_in(inside.height))
        return touch.pressed
    ui.box(cell._replace(width=5), colour_of(card.shirt), 2)
    roomy = cell.width >= _ROOMY
    shirt, words = split(inside._replace(x=inside.x + 4), 84 if roomy else 46, 12)
    draw_shirt(ui, shirt, card.sport, card.shirt, card.trim)
    lines = Stack(words._replace(width=words.width - 4))
    ui.text(lines.take(24, 0), card.team, TITLE._replace(size=22 if roomy else 18))
    ui.text(lines.take(22, 0), card.strategy, BODY._replace(size=16, colour=GOLD))
    ui.paragraph(lines, card.style, NOTE, _lines_in(cell.bottom - 6 - lines.y))
    if lit:
        ui.outline(cell, GOLD)
    return touch.pressed


def _lines_in(height: float) -> int:
    return int(height / (NOTE.size * LINE_HEIGHT))
