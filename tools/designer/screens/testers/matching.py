"""The matching tester: the map and the allocation under each of the six methods."""

from dataclasses import replace

import numpy as np
from imgui_bundle import imgui

from game.chalkboard import curves
from game.chalkboard.diagram import Diagram
from game.chalkboard.notation import strokes_of
from game.overlays.canvas import CENTRE, RIGHT, Rect
from game.overlays.theme import GOLD, MUTED, RAISED, WHITE, Weight
from game.widgets.controls import padded
from game.widgets.layout import Stack, columns
from game.widgets.look import BODY, CARD, HEADING, NOTE
from sim_core.planning.playbook import Allocation, Metric
from tools.designer.model.drawing import ground_for
from tools.designer.model.rehearsing import METHODS, Matched, Method
from tools.designer.screens.testers.bench import ALLOCATIONS, METRICS, Bench
from tools.designer.widgets.board import BALL, OURS, THEIRS, Board, board_on
from tools.designer.widgets.page import Page

_STRIP, _WORDS = 172.0, 44.0  # points high
_ROLE_INK = (255, 170, 170, 255)
_ROLE, _NAME = NOTE._replace(size=13, colour=_ROLE_INK), BODY._replace(size=14)
_ABOUT = {
    Allocation.FIXED: "Each takes the role of his own number.",
    Allocation.GREEDY: "The closest player and role are paired first, and so on.",
    Allocation.MINIMAL: "The best of all the ways to hand out the roles.",
}
_MEASURES = {
    Metric.TEMPORAL: "The distance is that of the man with farthest to go.",
    Metric.SPATIAL: "The distance is the average over the roles.",
}


def draw_field(page: Page, bench: Bench) -> None:
    area = page.area._replace(height=page.area.height - _STRIP)
    with board_on(page, area) as (board, mouse):
        bench.follow(board, mouse)
        if matched := bench.matched():
            _paint_roles(board, bench, matched)
        bench.paint_opponents(board)
        for who, place in enumerate(bench.scene.players, 1):
            board.token(place, str(who), OURS, f"player {who}")
        board.ball(bench.scene.players[bench.scene.holder], held=True)
    strip = area._replace(y=area.bottom, height=_STRIP).inset(8)
    for cell, method in zip(columns(strip, len(METHODS), 6), METHODS, strict=True):
        _card(page, cell, bench, method)


def draw_panel(page: Page, bench: Bench) -> None:
    page.heading(_title(bench.method))
    page.note(f"{_ABOUT[bench.method.allocation]} {_MEASURES[bench.method.metric]}")
    if verdict := bench.verdict(matched := bench.matched()):
        page.note(verdict, GOLD)
    if matched is None:
        return
    _line(page, name_of(matched), f"{matched.distance:.1f} m", bold=True)
    for part in matched.parts:
        gap = bench.rehearsals.gap(matched, part)
        words = f"Player {part.player + 1} takes role {part.zone.role + 1}"
        _line(page, words, f"{gap:.1f} m" if gap else "in place")
    ball = bench.rehearsals.strategy.maps[matched.map].ball
    if (receiver := matched.fit.player_of[ball - 1]) != bench.scene.holder:
        page.panel.take(0, 4)
        page.note(f"It needs a pass to player {receiver + 1} first, which counts in the distance.")


def name_of(matched: Matched) -> str:
    return matched.map + ", mirrored" * matched.mirrored


def _title(method: Method) -> str:
    return f"{ALLOCATIONS[method.allocation]}, {METRICS[method.metric].lower()}"


def _line(page: Page, words: str, figure: str, bold: bool = False) -> None:
    row = page.panel.take(24 if bold else 20, 0)
    style = BODY._replace(weight=Weight.BOLD) if bold else NOTE._replace(colour=WHITE)
    page.ui.text(row._replace(width=row.width - 60), words, style)
    page.ui.text(row, figure, style if bold else NOTE, RIGHT)


def _paint_roles(board: Board, bench: Bench, matched: Matched) -> None:
    board.strokes(strokes_of(Diagram({}, matched.zones), ground_for(board.sport).conventions))
    for zone, player in matched.parts:
        if abs((place := bench.scene.players[player]) - zone.centre) * board.scale > 1:
            board.dashes(np.array([place, zone.centre]), WHITE, 1.6)
        board.disc(zone.centre, 2.5, _ROLE_INK)
        x, y = board.point(zone.centre)
        board.ui.text(Rect(x - 30, y + 18, 60, 14), f"role {zone.role + 1}", _ROLE, CENTRE)


def _card(page: Page, cell: Rect, bench: Bench, method: Method) -> None:
    ui, matched, sport = page.ui, bench.matched(method), page.studio.document.sport
    touch = ui.touch(_title(method), cell)
    ui.box(cell, RAISED if touch.hovered else CARD)
    lines = Stack(padded(cell, 8)._replace(y=cell.y + 5))
    top, is_chosen = lines.take(18, 0), method == bench.method
    ui.text(top, _title(method), HEADING._replace(size=12, colour=GOLD if is_chosen else MUTED))
    ui.text(lines.take(18, 0), name_of(matched) if matched else "No map", _NAME)
    picture = Rect(cell.x, cell.y + _WORDS, cell.width, cell.height - _WORDS).inset(4)
    lens = replace(page.studio.lens, zoom=1.0, shift=0j)
    imgui.push_clip_rect(*ui.corners(picture), True)
    _miniature(Board(ui, picture, sport, lens), bench, matched)
    imgui.pop_clip_rect()
    if matched:
        tag = Rect(picture.x, picture.bottom - 20, 52, 20)
        ui.box(tag, CARD, 0)
        ui.text(tag, f"{matched.distance:.1f} m", _NAME._replace(weight=Weight.BOLD), CENTRE)
    if is_chosen:
        ui.outline(cell, GOLD)
    if touch.pressed:
        bench.method = method


def _miniature(board: Board, bench: Bench, matched: Matched | None) -> None:
    board.paint_field()
    for zone in matched.zones if matched else ():
        outline = curves.ellipse(zone.centre, zone.half_width, zone.half_height, zone.facing)
        board.line([*outline[:-1:4], outline[0]], THEIRS if zone.opposing else OURS, 1.0)
    for zone, player in matched.parts if matched else ():
        board.line((bench.scene.players[player], zone.centre), WHITE, 1.2)
    for who, place in enumerate(bench.scene.players):
        board.disc(place, 2.8, BALL if who == bench.scene.holder else WHITE)
