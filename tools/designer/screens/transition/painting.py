"""The transition on the board, with its handles. Each handle is marked with a key."""

import math

import numpy as np

from game.chalkboard import curves
from game.chalkboard.diagram import Diagram, Places
from game.chalkboard.notation import Sign
from game.overlays.canvas import CENTRE, Rect, Style
from game.overlays.theme import DARK, GOLD, MUTED, WHITE, Colour, Weight, colour_of
from game.widgets.look import HEADING, WELL
from tools.designer.model.flight import ball_at
from tools.designer.model.recorder import Recorder
from tools.designer.model.scene import Scene, Spot
from tools.designer.screens.transition.layout import BENCH_LEFT, BENCH_TOP, Layout
from tools.designer.screens.transition.state import Desk, OnPass, OnPoint, OnShot, Tool
from tools.designer.widgets.board import BALL, OURS, TOKEN, Board
from tools.designer.widgets.mouse import mark
from tools.designer.widgets.scrubber import paint_moment

FADED = 0.3
_HANDLE = 6.0  # points
_BESIDE = ((0, 25), (0, -25), (-35, 0), (35, 0), (-28, 20), (28, 20), (-28, -20), (28, -20))
_RING: Colour = (*WHITE[:3], 170)
_TAG = Style(13, Weight.BOLD)
_SHADE: Colour = (*WELL[:3], 215)
_BENCHED: Colour = (88, 96, 114, 255)
_GLOW: Colour = (*GOLD[:3], 60)


def paint_scene(layout: Layout, desk: Desk) -> None:
    board, scene, selected = layout.board, layout.scene, desk.selected
    role = selected.role if isinstance(selected, OnPoint) else None
    if role:
        board.line((point.place for point in scene.path(role)), _GLOW, 9)
    elif selected is not None:
        for stroke in layout.lines_of(selected.number if isinstance(selected, OnPass) else None):
            board.line(stroke.points.tolist(), _GLOW, 9)
    board.strokes((it for it in layout.strokes if it.sign >= Sign.ZONE), FADED)
    _paint_stays(layout)
    board.strokes(it for it in layout.strokes if it.sign < Sign.ZONE)
    _paint_points(layout, selected, desk.tool is Tool.MOVE)
    paint_players(board, scene, scene.diagram, layout.time, role)
    _paint_ball_handles(layout, selected)
    if role and desk.tool is Tool.MOVE and scene.runs(role):
        board.disc(layout.onward(role), 8, GOLD, "run on")
        _letter(board, layout.onward(role), "+", DARK)
    _paint_bench(layout)


def paint_players(
    board: Board, scene: Scene, diagram: Diagram, time: float, lit: int | None
) -> None:
    drawn = scene.origin.roles
    colours = {role: colour_of(it.colour) for role, it in drawn.items() if it.colour}
    colours |= dict.fromkeys(scene.free_roles, _BENCHED)
    paint_moment(board, diagram, time, colours, [lit] if lit else [], "player")
    if ball_at(diagram, time) is None and (taker := drawn.get(scene.origin.ball)):
        board.ball(complex(*taker.at), held=True)


def paint_aim(board: Board, start: complex, end: complex, receiver: Spot | None) -> None:
    """A pass that is being drawn."""
    board.dashes(np.array([start, end]), GOLD if receiver else MUTED, 2.4)
    if receiver:
        _ring(board, end, TOKEN + 3, GOLD, 2.4)
        _tag(board, end, f"to {receiver.role}", GOLD, TOKEN + 16)


def paint_recording(board: Board, recorder: Recorder) -> None:
    """A ring closes round a player who is held still, once for each second."""
    time, here = recorder.samples[-1]
    if stood := recorder.standing:
        _ring(board, here, TOKEN + 8, _GLOW, 4)
        _ring(board, here, TOKEN + 8, GOLD, 4, stood % 1)
        _tag(board, here, f"waiting {stood:.1f} s", GOLD, TOKEN + 24)
    badge = Rect(board.rect.middle[0] - 70, board.rect.y + 8, 140, 26)
    board.ui.box(badge, OURS, 13)
    words = "Time is up: let go" if recorder.is_full else f"REC  {time:.1f} s"
    board.ui.text(badge, words, _TAG._replace(size=15), CENTRE)


def _paint_points(layout: Layout, selected: object, are_live: bool) -> None:
    board, scene = layout.board, layout.scene
    for point, place in layout.points():
        path = scene.path(point.role)
        if point.number and scene.runs(point.role):
            middle = (path[point.number - 1].place + place) / 2
            mark(board.ui, f"leg {point.role}.{point.number}", board.point(middle))
        mark(board.ui, "point {}.{}".format(*point), board.point(place), _HANDLE)
        # Rings, through which the arrow's head or the screen's bar shows.
        if point == selected:
            _ring(board, place, _HANDLE + 2, GOLD, 2.4)
        elif are_live:
            _ring(board, place, _HANDLE, _RING, 1.4)


def _paint_stays(layout: Layout) -> None:
    """How long each hold and wait is, where it hides the least."""
    board, points = layout.board, list(layout.points())
    drawn = [_dotted(it.points, 8 / board.scale) for it in layout.strokes if it.sign < Sign.ZONE]
    crowd = np.concatenate([[place for _, place in points], *drawn])
    for (role, number), place in points:
        path = layout.scene.path(role)
        onward = path[number + 1].leg.wait if number + 1 < len(path) else 0.0
        if stay := path[number].leg.hold + onward:
            x, y = board.point(place)
            spots = np.array([board.place((x + right, y + down)) for right, down in _BESIDE])
            spot = spots[np.abs(spots[:, None] - crowd).min(axis=1).argmax()]
            _tag(board, complex(spot), f"{stay:.1f} s", MUTED, 0)
            crowd = np.append(crowd, spot)


def _dotted(line: Places, spacing: float) -> Places:
    along = curves.distances(line)
    return np.interp(curves.spaced(0.0, along[-1], spacing), along, line)


def _paint_ball_handles(layout: Layout, selected: object) -> None:
    board, scene = layout.board, layout.scene
    for number in range(len(scene.step.passes)):
        if (flight := scene.flight(number)) and (lines := layout.lines_of(number)):
            points = lines[0].points
            middle = (points[len(points) // 2] + points[(len(points) - 1) // 2]) / 2
            mark(board.ui, f"pass {number + 1}", board.point(complex(middle)))
            if selected == OnPass(number) and lines[0].dashed:
                ends = layout.ends(flight.start, flight.end)
                for key, end in zip(("start", "head"), ends, strict=True):
                    _handle(board, end, GOLD, f"pass {number + 1} {key}")
    if shot := scene.diagram.shot:
        start, _ = layout.ends(shot.start, shot.target)
        mark(board.ui, "shot", board.point(start))
        if isinstance(selected, OnShot):
            _handle(board, start, BALL, "shot")


def _paint_bench(layout: Layout) -> None:
    board, bench = layout.board, layout.bench()
    if not bench:
        return
    bottom = board.point(list(bench.values())[-1])[1] + TOKEN + 8
    left, top = board.rect.x + BENCH_LEFT - 21, board.rect.y + BENCH_TOP - TOKEN - 25
    board.ui.box(Rect(left, top, 42, bottom - top), _SHADE)
    board.ui.text(Rect(left, top + 2, 42, 20), "FREE", HEADING, CENTRE)
    for role, place in bench.items():
        board.token(place, str(role), _BENCHED, f"free {role}")


def _ring(
    board: Board, place: complex, radius: float, colour: Colour, width: float, share: float = 1.0
) -> None:
    """Clockwise from the top. `radius` is in points."""
    (x, y), turns = board.point(place), np.linspace(0.0, math.tau * share, 25)
    board.ui.line(
        [(x + radius * math.sin(it), y - radius * math.cos(it)) for it in turns], colour, width
    )


def _handle(board: Board, place: complex, colour: Colour, key: str) -> None:
    board.disc(place, 7.5, colour, key)
    board.disc(place, 3.5, WELL)


def _letter(board: Board, place: complex, text: str, ink: Colour) -> None:
    x, y = board.point(place)
    board.ui.text(Rect(x - 9, y - 9, 18, 18), text, _TAG._replace(size=16, colour=ink), CENTRE)


def _tag(board: Board, place: complex, text: str, ink: Colour, below: float = 22.0) -> None:
    (x, y), width = board.point(place), board.ui.width_of(text, _TAG) + 10
    cell = Rect(x - width / 2, y + below - 9, width, 18)
    board.ui.box(cell, _SHADE, 9)
    board.ui.text(cell, text, _TAG._replace(colour=ink), CENTRE)
