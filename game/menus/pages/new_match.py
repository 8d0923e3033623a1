"""The New match page."""

from pathlib import Path

from game.menus.form import Form
from game.menus.menu import SIDES, Menu
from game.menus.pages.team_picker import draw_card
from game.menus.setup import OFFERS
from game.overlays.canvas import Rect
from game.widgets.controls import arrow_button, button, dropdown, heading, segments, switch
from game.widgets.fields import text_field
from game.widgets.layout import Stack, columns, split
from game.widgets.look import GAP, NOTE, ROW
from game.widgets.ui import Ui
from strategies.overrides import roster_names

_BETWEEN = 24.0  # the two sides
_START_HEIGHT = 46.0
_FROM_A_FILE = "\0"  # no roster can be called this


def draw(ui: Ui, area: Rect, menu: Menu) -> None:
    form = menu.form
    with ui.scrolling("new match", area._replace(height=area.height - _START_HEIGHT - 14)) as stack:
        _sport_and_rules(ui, stack, form)
        sides = stack.beside(2, _BETWEEN)
        for team, side in enumerate(sides):
            _side(ui, side, menu, team)
        stack.follow(sides)
        _conditions(ui, stack, form)
    foot = area._replace(y=area.bottom - _START_HEIGHT, height=_START_HEIGHT)
    rest, start = split(foot, -200)
    swap, rest = split(rest._replace(y=foot.middle[1] - ROW / 2, height=ROW), 190)
    if button(ui, swap, "Swap home and away"):
        form.change_ends()
    if button(ui, start, f"{form.offer.start.upper()}  ›", "Start", lit=True):
        menu.attempt(menu.start)


def _sport_and_rules(ui: Ui, stack: Stack, form: Form) -> None:
    left, right = stacks = stack.beside(2, _BETWEEN)
    heading(ui, left, "Sport")
    titles = {sport: sport.capitalize() for sport in OFFERS}
    sport = segments(ui, left.take(gap=14), "sport", titles, form.setup.sport)
    if sport != form.setup.sport:
        form.choose_sport(sport)
    heading(ui, right, "Rules")
    titles = {name: rules.title for name, rules in form.offer.rules.items()}
    form.setup.rules = segments(ui, right.take(), "rules", titles, form.rules)
    stack.follow(stacks)


def _side(ui: Ui, stack: Stack, menu: Menu, team: int) -> None:
    form, name = menu.form, SIDES[team]
    heading(ui, stack, name)
    if draw_card(ui, stack.take(140, 6), f"{name} card", form.card(team)):
        menu.ask_for_team(team)
    before, rest = split(stack.take(gap=14), 44, 6)
    choose, after = split(rest, -44, 6)
    for cell, way, by in ((before, "left", -1), (after, "right", 1)):
        if arrow_button(ui, cell, way, f"{name} {way}"):
            menu.attempt(form.step_strategy, team, by)
    if button(ui, choose, "Choose a team…", f"{name} team"):
        menu.ask_for_team(team)
    left, right = stacks = stack.beside(2, GAP)
    _roster(ui, left, menu, team)
    heading(ui, right, "Planner")
    changed = len(form.side(team).planner)
    if button(
        ui, right.take(gap=14), f"{changed} changed…" if changed else "Options…", f"{name} planner"
    ):
        menu.ask_for_planner(team)
    stack.follow(stacks)


def _roster(ui: Ui, stack: Stack, menu: Menu, team: int) -> None:
    side = menu.form.side(team)
    labels: dict[str | None, str] = {None: "Their own"}
    labels |= {name: _roster_title(name) for name in roster_names(menu.form.setup.sport)}
    if side.roster not in labels:
        labels[side.roster] = Path(str(side.roster)).name
    labels[_FROM_A_FILE] = "From a file…"
    heading(ui, stack, "Roster")
    chosen = dropdown(ui, stack.take(), f"{SIDES[team]} roster", labels, side.roster)
    if chosen == _FROM_A_FILE:
        menu.ask_for_roster(team)
    else:
        side.roster = chosen


def _roster_title(name: str) -> str:
    league = OFFERS["basketball"].rules.get(name)
    return f"Average {league.title}" if league else f"{name.replace('-', ' ').capitalize()} squad"


def _conditions(ui: Ui, stack: Stack, form: Form) -> None:
    left, right = stack.beside(2, _BETWEEN)
    length, seed = left.beside(2, GAP)
    heading(ui, length, f"Minutes a {form.offer.period}")
    usual = f"{form.rule_set.minutes:g}"
    form.minutes = text_field(ui, length.take(), "minutes", form.minutes, usual).text
    heading(ui, seed, "Seed")
    form.seed = text_field(ui, seed.take(), "seed", form.seed, "Any").text
    heading(ui, right, "Occasion" if form.offer.outdoors else "")
    if form.offer.outdoors:
        knockout, night = columns(right.take(), 2)
        form.setup.knockout = switch(ui, knockout, "Knockout", form.setup.knockout)
        form.setup.floodlights = switch(ui, night, "Floodlights", form.setup.floodlights)
    else:
        ui.paragraph(right, "The same seed and teams play the same game again.", NOTE, 2)
    stack.follow([length, right])
