"""What the defence tester paints on the court."""

import cmath
from collections.abc import Sequence

from game.overlays.canvas import CENTRE, Rect, Style
from game.overlays.theme import GOLD, WHITE, Colour, Weight
from tools.designer.model.areas import middle_of, outlines
from tools.designer.model.defence_tester import DefenceTester, Guard, Job
from tools.designer.screens.defence.words import ZONES
from tools.designer.widgets.board import OURS, THEIRS, TOKEN, Board

_TINTS: tuple[Colour, ...] = (  # by Zone: no two neighbours are alike
    (0, 0, 0, 40), (120, 190, 255, 30), (255, 255, 255, 8), (255, 190, 90, 44),
    (255, 255, 255, 8), (110, 220, 170, 30), (120, 190, 255, 30), (255, 255, 255, 8),
    (255, 130, 130, 34),
)  # fmt: skip
_EDGE: Colour = (255, 255, 255, 34)
_AREA = Style(13, Weight.REGULAR, (255, 255, 255, 105))
_CAPTION = Style(13, Weight.SEMIBOLD, WHITE)
_BODY, _LEAST_TOKEN = 0.45, 9.0  # m; points
_CLEAR_OF = 62.0  # points from a player, and so from his caption
_SIGHT, _HALF_VIEW = 3.2 * TOKEN, 0.42  # points; radians


def paint_areas(board: Board, players: Sequence[complex]) -> None:
    """Each has its name, where there is room for it."""
    for zone, outline in outlines():
        board.ui.shape([board.point(place) for place in reversed(outline)], _TINTS[zone])
        board.line((*outline, outline[0]), _EDGE, 1)
        across, down = zip(*map(board.point, outline), strict=True)
        middle, lines = middle_of(outline), ZONES[zone].rsplit(" ", 1)
        (x, y), width = board.point(middle), max(board.ui.width_of(line, _AREA) for line in lines)
        fits = max(across) - min(across) > width + 10 and max(down) - min(down) > 18 * len(lines)
        if fits and min(abs(place - middle) for place in players) * board.scale > _CLEAR_OF:
            for index, line in enumerate(lines):
                cell = Rect(x - 50, y + 14 * (index - len(lines) / 2), 100, 14)
                board.ui.text(cell, line, _AREA, CENTRE)


def paint_players(
    board: Board, tester: DefenceTester, guards: Sequence[Guard], lit: tuple[int | None, int | None]
) -> None:
    """`lit` is the attacker and the defender who are selected."""
    for index, guard in enumerate(guards):
        ink = (*(GOLD if index == lit[1] else WHITE)[:3], 130)
        if guard.job != Job.ZONE:
            board.line((guard.place, tester.attackers[guard.man].place), ink, 1.4)
        _gaze(board, guard)
    for index, attacker in enumerate(tester.attackers):
        _caption(board, attacker.place, ZONES[tester.zone_of(index)], guards)
    radius = min(max(_BODY * board.scale, _LEAST_TOKEN), TOKEN)  # or a man would hide his defender
    for index, guard in enumerate(guards):
        key = f"defender {index + 1}"
        board.token(guard.place, str(guard.number), OURS, key, index == lit[1], radius)
    for index, attacker in enumerate(tester.attackers):
        key = f"attacker {index + 1}"
        board.token(attacker.place, str(attacker.number), THEIRS, key, index == lit[0], radius)
    board.ball(tester.attackers[tester.holder].place, held=True)


def _gaze(board: Board, guard: Guard) -> None:
    facing, reach = cmath.phase(guard.looks_at - guard.place), _SIGHT / board.scale
    rim = (guard.place + cmath.rect(reach, facing - _HALF_VIEW * at / 3) for at in range(-3, 4))
    board.ui.shape([board.point(place) for place in (guard.place, *rim)], (255, 235, 190, 70))


def _caption(board: Board, place: complex, text: str, guards: Sequence[Guard]) -> None:
    """Above him or below, whichever is farther from the nearest defender, and within the board."""
    (x, y), room, width = board.point(place), board.rect, board.ui.width_of(text, _CAPTION) + 12
    nearest = min((guard.place for guard in guards), key=lambda at: abs(at - place))
    above, below = y - TOKEN - 24, y + TOKEN + 6
    fits = [top for top in (above, below) if room.y <= top <= room.bottom - 18] or [above]
    top = fits[0 if board.point(nearest)[1] > y else -1]
    cell = Rect(min(max(x - width / 2, room.x), room.right - width), top, width, 18)
    if room.contains(x, y):
        board.ui.box(cell, (14, 17, 24, 200), 9)
        board.ui.text(cell, text, _CAPTION, CENTRE)
