"""A map on the board, and its free roles on the bench."""

import math

import numpy as np

from game.chalkboard import curves
from game.overlays.canvas import CENTRE, Rect
from game.overlays.theme import GOLD, RAISED, WHITE, Colour, colour_of
from game.widgets.controls import padded
from game.widgets.look import CARD, HEADING, NOTE, WELL
from strategies.parts import Role
from tools.designer.model.map_edits import taker_of
from tools.designer.screens.map.grips import HANDLE, Grip, Layout, Part, Who, way_of
from tools.designer.widgets.board import OURS, THEIRS, TOKEN, Board
from tools.designer.widgets.mouse import mark

_FAN = TOKEN + 20  # points: the radius of the fan of ways that he may face


def paint_map(layout: Layout, selected: Who | None, carried: Grip | None) -> None:
    """`carried` is in the user's hand, and is painted there."""
    for grip in layout.players(free=False):
        if (role := grip.who.in_map(layout.drawn)) and not _is(carried, grip):
            _zone(layout.board, role, _ink(layout, grip.who), grip.who == selected)
    _players(layout, False, selected, carried)
    if carried is None:
        _handles(layout.board, layout.handles(selected))


def paint_bench(layout: Layout, selected: Who | None, carried: Grip | None) -> None:
    ui = layout.board.ui
    ui.box(layout.bench, CARD, 0)
    ui.box(layout.bench._replace(height=1), RAISED, 0)
    for opposing, label in ((False, "FREE ROLES"), (True, "OPPONENTS")):
        ui.text(padded(layout.bench_half(opposing), 10), label, HEADING._replace(size=12))
    _players(layout, True, selected, carried)


def _players(layout: Layout, free: bool, selected: Who | None, carried: Grip | None) -> None:
    board, ball = layout.board, layout.ball()
    for grip in layout.players(free):
        if not _is(carried, grip):
            _token(layout, grip, grip.who == selected, grip.who.key)
    is_here = (ball.who.in_map(layout.drawn) is None) == free
    if is_here and not (carried and carried.who == ball.who):
        board.ball(ball.place)
        mark(board.ui, "ball", board.point(ball.place), HANDLE)
    if carried and carried.part is Part.BALL:
        board.ball(carried.place)
    elif carried:
        _token(layout, carried, True)
        stays = carried.who == Who(taker_of(layout.drawn) or 0)
        _tag(board, carried.place, "Takes the restart" if stays else "Free")


def _is(carried: Grip | None, grip: Grip) -> bool:
    return carried is not None and (carried.who, carried.part) == (grip.who, grip.part)


def _ink(layout: Layout, who: Who) -> Colour:
    role = who.in_map(layout.drawn)
    return colour_of(role.colour) if role and role.colour else THEIRS if who.opposing else OURS


def _token(layout: Layout, grip: Grip, lit: bool, key: str = "") -> None:
    layout.board.token(grip.place, str(grip.who.role), _ink(layout, grip.who), key, lit)


def _tag(board: Board, place: complex, text: str) -> None:
    (x, y), width = board.point(place), board.ui.width_of(text, NOTE) + 14
    cell = Rect(x - width / 2, y - TOKEN - 28, width, 22)
    board.ui.box(cell, RAISED)
    board.ui.text(cell, text, NOTE._replace(colour=WHITE), CENTRE)


def _zone(board: Board, role: Role, ink: Colour, lit: bool) -> None:
    centre, (length, width) = complex(*role.at), role.size
    outline = curves.ellipse(centre, length / 2, width / 2, math.radians(role.facing)).tolist()
    _fill(board, outline[:-1], (*ink[:3], 60 if lit else 32))
    board.line(outline, GOLD if lit else ink, 1.5)
    if role.tolerance < 180:
        turns = np.exp(1j * np.radians(np.linspace(-role.tolerance, role.tolerance, 17)))
        fan = [centre, *(centre + way_of(role) * turns * _FAN / board.scale).tolist()]
        _fill(board, fan, (*WHITE[:3], 60))
        board.line([*fan, centre], (*WHITE[:3], 140), 1.0)


def _fill(board: Board, anticlockwise: list[complex], colour: Colour) -> None:
    board.ui.shape([board.point(place) for place in reversed(anticlockwise)], colour)


def _handles(board: Board, handles: list[Grip]) -> None:
    if handles:
        board.line((grip.place for grip in handles if grip.part is not Part.WIDTH), GOLD, 1.5)
    for grip in handles:
        x, y = board.point(grip.place)
        cell = Rect(x - HANDLE, y - HANDLE, 2 * HANDLE, 2 * HANDLE)
        turns = grip.part is Part.FACING
        board.ui.box(cell.inset(-1.5), WELL, 2 * HANDLE if turns else 2)
        board.ui.box(cell, GOLD if turns else WHITE, HANDLE if turns else 1)
        mark(board.ui, f"{grip.part.value} handle", (x, y), HANDLE)
