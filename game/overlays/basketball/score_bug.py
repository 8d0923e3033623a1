"""Basketball's score bug: teams, score, period, both clocks, the bonus and time-outs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from PIL import Image

from game.overlays.basketball import wording
from game.overlays.canvas import CENTRE, RIGHT, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import (
    GOLD,
    MARGIN,
    MUTED,
    RAISED,
    RED,
    SMALLEST_TYPE,
    Strip,
    Weight,
    ink_on,
)
from sim_core.recording.frames import AWAY, HOME, Frame
from sim_core.recording.header import Header

HEIGHT = 50.0
_TEAM_WIDTH, _CLOCKS_WIDTH, _GAP = 186.0, 196.0, 4.0
_WIDTH = 2 * (_TEAM_WIDTH + _GAP) + _CLOCKS_WIDTH
_NAME_WIDTH = 86.0
_DASH, _DASH_STEP = 5.0, 7.3  # one for each time-out left


class TeamScore(NamedTuple):
    strip: Strip
    points: int
    bonus: bool  # the next foul on this team gives free throws
    has_ball: bool
    time_outs: int


@dataclass(frozen=True)
class ScoreBug:
    PLACE: ClassVar[Place] = Place(0.5, 1.0, 0.0, -MARGIN)

    home: TeamScore
    away: TeamScore
    period: str
    game_clock: str
    shot_clock: str

    def paint(self, scale: float) -> Canvas:
        canvas = Canvas(_WIDTH, HEIGHT, scale)
        canvas.image.paste(_scoreline(self.home, self.away, scale))
        self._paint_clocks(canvas, 2 * (_TEAM_WIDTH + _GAP))
        return canvas

    def _paint_clocks(self, canvas: Canvas, x: float) -> None:
        middle = HEIGHT / 2
        canvas.text(x + 32, middle, self.period, Style(20, colour=MUTED), CENTRE)
        canvas.text(x + 128, middle, self.game_clock, Style(28, Weight.BOLD), RIGHT)
        cell = Rect(x + _CLOCKS_WIDTH - 54, _GAP, 50, HEIGHT - 2 * _GAP)
        running_out = "." in self.shot_clock
        canvas.box(cell, RED if running_out else RAISED)
        digits = Style(25, Weight.BOLD, ink_on(RED) if running_out else GOLD)
        canvas.text(*cell.middle, self.shot_clock, digits, CENTRE)


def score_bug(header: Header, frame: Frame, time_outs: Sequence[int] = (0, 0)) -> ScoreBug:
    """`time_outs` are those that home and away have left."""
    has_ball = frame.possession
    home = (Strip.of(header.home), frame.home_score, frame.home_in_bonus > 0, has_ball == HOME)
    away = (Strip.of(header.away), frame.away_score, frame.away_in_bonus > 0, has_ball == AWAY)
    return ScoreBug(
        TeamScore(*home, time_outs[HOME]),
        TeamScore(*away, time_outs[AWAY]),
        wording.period_name(frame.period, header.periods),
        wording.game_clock(frame.game_clock),
        wording.shot_clock(frame.shot_clock),
    )


@lru_cache(2)
def _scoreline(home: TeamScore, away: TeamScore, scale: float) -> Image.Image:
    """All that stays the same while the clocks run."""
    canvas = Canvas(_WIDTH, HEIGHT, scale)
    canvas.backing(radius=8)
    _paint_team(canvas, _GAP, home)
    _paint_team(canvas, _TEAM_WIDTH + 2 * _GAP, away)
    return canvas.image


def _paint_team(canvas: Canvas, x: float, team: TeamScore) -> None:
    shirt = team.strip.shirt
    ink, upper, lower = ink_on(shirt), 18.5, 37.0
    canvas.plate(Rect(x, _GAP, _TEAM_WIDTH, HEIGHT - 2 * _GAP), shirt)
    canvas.box(Rect(x + 6, _GAP + 6, 4, HEIGHT - 2 * _GAP - 12), team.strip.trim, 2)

    name = Style(23, Weight.BOLD, ink).shrunk(team.strip.short_name, _NAME_WIDTH, 16)
    short_name = name.fit(team.strip.short_name, _NAME_WIDTH)
    canvas.text(x + 17, upper, short_name, name)
    if team.has_ball:
        canvas.disc(x + 26 + name.width_of(short_name), upper, 3.5, ink)
    for index in range(team.time_outs):
        canvas.box(Rect(x + 18 + index * _DASH_STEP, lower - 1.5, _DASH, 3), ink, 1)
    if team.bonus:
        canvas.text(x + 71, lower, "BONUS", Style(SMALLEST_TYPE, Weight.BOLD, ink))
    points = Style(35, Weight.BOLD, ink)
    canvas.text(x + _TEAM_WIDTH - 10, HEIGHT / 2, str(team.points), points, RIGHT)
