"""What marks a replay: a badge while it runs, and a wipe into it and out of it."""

import math
from dataclasses import dataclass
from typing import ClassVar

from game.overlays import icons
from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import DARK, GOLD, MARGIN, MUTED, RAISED, Colour, Weight
from game.showing import Replay, Showing

WIPE_S = 0.3  # on each side of the cut
_STEPS = 60  # of the badge's bar
_HEIGHT, _BORDER, _TAG_WIDTH, _SKIP_WIDTH, _PADDING = 34.0, 3.0, 104.0, 76.0, 11.0
_TITLE = Style(17)


@dataclass(frozen=True)
class ReplayBadge:
    PLACE: ClassVar[Place] = Place(0.0, 0.0, MARGIN, MARGIN)

    title: str
    shown: float  # the share of it that has run
    skippable: bool

    def paint(self, scale: float) -> Canvas:
        title, x = _TITLE.fit(self.title, 170), _BORDER + _TAG_WIDTH + _PADDING
        bar = Rect(x, _HEIGHT - 6, max(_TITLE.width_of(title), 50), 2)
        skip = Rect(bar.right + _PADDING, _BORDER, _SKIP_WIDTH, _HEIGHT - 2 * _BORDER)
        canvas = Canvas(skip.right + _BORDER if self.skippable else skip.x, _HEIGHT, scale)
        canvas.backing()
        canvas.box(skip._replace(x=_BORDER, width=_TAG_WIDTH), GOLD, radius=4)
        icons.AGAIN.paint(canvas, 20, _HEIGHT / 2, DARK)
        canvas.text(34, _HEIGHT / 2, "REPLAY", Style(18, Weight.BOLD, DARK))
        canvas.text(x, _HEIGHT / 2 - 2, title, _TITLE)
        canvas.box(bar, RAISED, 1)
        canvas.box(bar._replace(width=self.shown * bar.width), GOLD, 1)
        if self.skippable:
            canvas.box(skip, RAISED, radius=4)
            canvas.text(skip.x + 12, _HEIGHT / 2, "Skip", Style(16))
            icons.NEXT.paint(canvas, skip.right - 18, _HEIGHT / 2, MUTED)
            canvas.buttons["skip replay"] = skip
        return canvas


@dataclass(frozen=True)
class HighlightsBadge:
    """It says why the match jumps."""

    PLACE: ClassVar[Place] = ReplayBadge.PLACE

    def paint(self, scale: float) -> Canvas:
        canvas = Canvas(134, _HEIGHT, scale)
        canvas.backing()
        icons.STAR.paint(canvas, 18, _HEIGHT / 2, GOLD)
        canvas.text(33, _HEIGHT / 2, "HIGHLIGHTS", Style(16, Weight.BOLD))
        return canvas


def badge_for(replay: Replay, skippable: bool) -> ReplayBadge:
    shown = min(max(replay.elapsed / max(replay.length, 1e-6), 0.0), 1.0)
    return ReplayBadge(replay.title, round(shown * _STEPS) / _STEPS, skippable)


@dataclass(frozen=True)
class Wordmark:
    """It rides on the wipe."""

    def paint(self, scale: float) -> Canvas:
        canvas = Canvas(360, 100, scale)
        canvas.text(180, 40, "SIDELINE", Style(76, Weight.BOLD), CENTRE)
        canvas.box(Rect(120, 86, 120, 6), GOLD, 3)
        return canvas


@dataclass(frozen=True)
class Wipe:
    """A slanted band, edged in the teams' colours. Lengths are in widths of the picture."""

    SLANT: ClassVar[float] = 0.2
    HALF_WIDTH: ClassVar[float] = 0.6  # so that it hides the whole picture at the cut
    STRIPE: ClassVar[float] = 0.07

    phase: float  # -1 as it comes in at the left, 0 at the cut, 1 as it leaves
    colours: tuple[Colour, Colour]

    @property
    def middle(self) -> float:
        reach = 0.5 + self.SLANT / 2 + self.HALF_WIDTH + self.STRIPE
        return 0.5 + reach * math.copysign(abs(self.phase) ** 1.4, self.phase)


class Wiper:
    """A Showing does not say that a replay has just ended, so that is remembered here."""

    def __init__(self) -> None:
        self._last: float | None = None
        self._was_replay = False

    def phase(self, showing: Showing, elapsed: float) -> float | None:
        """`elapsed` is since the last frame, and endless across a cut. A picture that stands
        still is never hidden."""
        replay, last = showing.replay, self._last
        to_cut = replay.length - replay.elapsed if replay else showing.until_replay
        if replay and replay.elapsed < min(to_cut, WIPE_S):
            phase = replay.elapsed / WIPE_S
        elif to_cut < WIPE_S:
            phase = -max(to_cut, 0.0) / WIPE_S
        elif last is None or replay:
            phase = math.inf
        else:
            phase = 0.0 if self._was_replay else abs(last) + elapsed / WIPE_S
        self._last = phase if phase < 1 and showing.rate > 0 else None
        self._was_replay = replay is not None
        return self._last
