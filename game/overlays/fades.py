"""Graphics fade in and out, by a clock that is read from the broadcast itself."""

import math
from collections.abc import Collection, Hashable, Sequence

from game.overlays.canvas import Point
from game.overlays.layout import Hung, is_clear
from game.showing import Showing

FADE_S = 0.2
_THINNEST, _THINS_WITHIN = 0.25, 36.0  # an opacity, and points


def seconds_between(before: Showing | None, now: Showing) -> float:
    """Of the spectator's own time, so a clip fades as the window does. It is endless across a
    jump and while the picture stands still: what is seen then owes nothing to what came before."""
    if before is None or before.take != now.take or not now.rate or before.time == now.time:
        return math.inf
    return abs((now.time - before.time) / now.rate)


def thinned(hung: Hung, ball: Point) -> Hung:
    """So that the ball can be seen through it."""
    (x, y), rect = ball, hung.rect
    away = math.hypot(max(rect.x - x, 0, x - rect.right), max(rect.y - y, 0, y - rect.bottom))
    share = away / (_THINS_WITHIN * hung.canvas.scale)
    if share >= 1:
        return hung
    return hung._replace(opacity=hung.opacity * (_THINNEST + (1 - _THINNEST) * share))


class Fades:
    def __init__(self) -> None:
        self._last: dict[Hashable, Hung] = {}

    def apply(
        self, wanted: Sequence[Hung], elapsed: float, at_once: Collection[Hashable]
    ) -> tuple[list[Hung], list[Hung]]:
        """Those wanted and those still leaving, with their opacities. The slots in `at_once`
        answer the user, and do not fade in."""
        step, before = elapsed / FADE_S, self._last
        shown = []
        for hung in wanted:
            last = before.pop(hung.slot, None)
            opacity = step + (last.opacity if last else 0.0)
            fading = opacity < 1 and hung.slot not in at_once
            shown.append(hung._replace(opacity=opacity) if fading else hung)
        leaving = [
            hung._replace(opacity=hung.opacity - step)
            for hung in before.values()
            if hung.opacity > step and is_clear(hung.rect, wanted)
        ]
        self._last = {hung.slot: hung for hung in (*shown, *leaving)}
        return shown, leaving
