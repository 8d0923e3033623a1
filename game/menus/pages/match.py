"""The first page: the match in the window, and what to do next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.facts import known_score, score_in_words
from game.menus.menu import Menu, Page
from game.menus.pages.shirts import draw_shirt
from game.menus.setup import OFFERS
from game.overlays.canvas import CENTRE, LEFT, RIGHT, Rect, Style
from game.overlays.theme import GOLD, Weight
from game.widgets.controls import padded, tile
from game.widgets.layout import Stack, split
from game.widgets.look import BODY, CARD, GAP, HEADING, NOTE, TITLE
from game.widgets.ui import Ui
from sim_core.recording.branch import what_if_of
from sim_core.recording.header import Side

_SCORE = Style(52, Weight.BOLD)
_TILES_ACROSS = 2
_FOOT = 30.0
_KEYS = "The match waits while the menu is open. Back in it, H lists the keys."


class _Step(NamedTuple):
    title: str
    note: str
    action: Callable[[], None]


def draw(ui: Ui, area: Rect, menu: Menu) -> None:
    steps = _steps(menu)
    rows = -(-len(steps) // _TILES_ACROSS)
    board = min(max(0.3 * area.height, 100), 160)
    height = max((area.height - board - _FOOT) / rows - GAP, 58)
    with ui.scrolling("match", area) as stack:
        _scoreboard(ui, stack.take(board), menu)
        for cell, step in zip(stack.grid(len(steps), _TILES_ACROSS, height), steps, strict=True):
            if tile(ui, cell, step.title, step.note, lit=step is steps[0]):
                menu.attempt(step.action)
        ui.text(stack.take(_FOOT - GAP, 0), _KEYS, NOTE, CENTRE)


def first_on(menu: Menu) -> str:
    return _steps(menu)[0].title


def _steps(menu: Menu) -> list[_Step]:
    """The likeliest first."""
    turn, again = menu.turn_to, menu.watch_again
    new = _Step("New match", "Pick the sport and the teams", partial(turn, Page.NEW))
    rematch = _Step("Rematch", "The same teams, and a new game", menu.rematch)
    coach = _Step("Coach", "Call a play, or change a strategy", partial(turn, Page.COACH))
    highlights = _Step("Highlights", "Only the best of this match", partial(again, True))
    restart = _Step("From the start", "Watch this match again", partial(again, False))
    save = _Step("Save", "Keep the whole match in a file", partial(turn, Page.SAVE))
    leave = _Step("Quit", "Close Sideline", partial(menu.spectator.do, "quit"))
    other = _Step("Open", "A saved or a real match, or your own strategy", partial(turn, Page.OPEN))
    design = _Step("Designer", "Draw your own plays, and test them", menu.design)
    settings = _Step("Settings", "Picture, sound and graphics", partial(turn, Page.SETTINGS))
    play = _Step("Play", "Take over a player, with keys or a gamepad", partial(_play, menu))
    if menu.spectator.takeover:
        play = _Step("Hand back", "Stop playing, and watch", partial(_play, menu))
    what_if = _Step("What if", "Play on from here, with any strategy", partial(turn, Page.WHAT_IF))
    if menu.booking.original:
        back = _Step("Back to the original", "Leave this what-if", menu.back_to_original)
        return [back, what_if, coach, play, new, other, save, leave]
    if not menu.booking.setup:
        return [new, other, what_if, highlights, restart, design, settings, save, leave]
    if menu.spectator.playback.at_end:
        return [rematch, new, highlights, restart, design, other, save, leave]
    return [new, coach, play, what_if, highlights, rematch, design, other, save, leave]


def _play(menu: Menu) -> None:
    menu.close()
    menu.spectator.do("take over")


def _scoreboard(ui: Ui, board: Rect, menu: Menu) -> None:
    playback = menu.spectator.playback
    recording, header = playback.recording, playback.recording.header
    ui.box(board, CARD)
    home, rest = split(padded(board, 18), (board.width - 36) * 0.38, 0)
    middle, away = split(rest, -home.width, 0)
    lines = Stack(middle._replace(y=board.middle[1] - 48))
    ended = "THE END" if header.origin else "FULL TIME"  # a file may hold only part of a match
    state = ended if playback.at_end else "LIVE" if menu.booking.setup else "RECORDED"
    state = "WHAT IF" if what_if_of(header) else state
    ui.text(lines.take(18, 0), state, HEADING._replace(colour=GOLD), CENTRE)
    score = score_in_words(known_score(recording, playback.time))
    size = min(_SCORE.size, _SCORE.size * (middle.width - 12) / ui.width_of(score, _SCORE))
    ui.text(lines.take(58, 0), score, _SCORE._replace(size=size), CENTRE)
    rules = OFFERS[header.sport].rules.get(header.rules)
    terms = header.origin or f"{rules.title if rules else ''} · seed {header.seed}"
    ui.text(lines.take(18), terms, NOTE, CENTRE)
    for team, (cell, side) in enumerate(((home, header.home), (away, header.away))):
        _team(ui, cell, header.sport, side, recording.side_at(team, playback.time).strategy, team)


def _team(ui: Ui, cell: Rect, sport: str, side: Side, strategy: str, team: int) -> None:
    size = min(0.6 * cell.height, 0.28 * cell.width)
    words, shirt = split(cell, -size) if team else split(cell, size)[::-1]
    draw_shirt(ui, shirt, sport, side.shirt, side.trim)
    style = TITLE._replace(size=22) if words.width > 180 else BODY
    name = ui.wrap(side.name, style, words.width)
    name[1:] = [" ".join(name[1:])] if name[1:] else []
    lines = Stack(words._replace(y=cell.middle[1] - (len(name) * (style.size + 4) + 20) / 2))
    align = RIGHT if team else LEFT
    for line in name:
        ui.text(lines.take(style.size + 4, 0), line, style, align)
    ui.text(lines.take(22), strategy, NOTE, align)
