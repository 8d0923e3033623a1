"""Soccer's score bug: the clock, the score and red cards, with added time or penalties below."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from PIL import Image

from game.facts import NO_SCORE
from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import (
    DARK,
    GOLD,
    GREEN,
    HOVERED,
    MARGIN,
    PANEL,
    RED,
    WHITE,
    Strip,
    Weight,
    ink_on,
)
from sim_core.recording.events import Card, Kind
from sim_core.recording.frames import AWAY, HOME, Frame
from sim_core.recording.header import Header, Side
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from sim_core.recording.result import untracked_result
from sim_core.recording.stream import stream_of
from sim_core.statistics.incidents import clock_span
from sim_core.statistics.soccer import SHOOT_OUT, shoot_out_kicks

_ROW, _LOWER_ROW, _GAP = 40.0, 26.0, 3.0
_CLOCK_WIDTH, _TEAM_WIDTH, _SCORE_WIDTH = 86.0, 100.0, 86.0
_SCORE_X = _CLOCK_WIDTH + _TEAM_WIDTH + _GAP
_TEAM_X = (_CLOCK_WIDTH, _SCORE_X + _SCORE_WIDTH + _GAP)
_WIDTH = _TEAM_X[AWAY] + _TEAM_WIDTH + _GAP
_ROUND = 5  # kicks each in a shoot-out, before sudden death
_SLACK_S = 1e-3  # a stored clock is a float, and 44:59.9999 must read 45:00


class TeamScore(NamedTuple):
    strip: Strip
    goals: int | None  # None where the tracking misses some
    red_cards: int
    kicks: tuple[bool, ...]  # in a shoot-out: whether each was scored


class Clock(NamedTuple):
    time: str  # it stops where added time begins
    note: str = ""  # the added time played, or else that this is extra time
    board: str = ""  # the added time that the referee has shown


@dataclass(frozen=True)
class ScoreBug:
    PLACE: ClassVar[Place] = Place(0.0, 0.0, MARGIN, MARGIN)

    teams: tuple[TeamScore, TeamScore]
    clock: Clock
    shoot_out: bool

    def paint(self, scale: float) -> Canvas:
        has_lower_row = self.shoot_out or bool(self.clock.note)
        canvas = Canvas(_WIDTH, _ROW + has_lower_row * (_GAP + _LOWER_ROW), scale)
        canvas.image.paste(_scoreline(self.teams, scale))
        canvas.text(_CLOCK_WIDTH / 2, _ROW / 2, self.clock.time, Style(24, Weight.BOLD), CENTRE)
        if self.shoot_out:
            self._paint_shoot_out(canvas)
        else:
            self._paint_added_time(canvas)
        return canvas

    def _paint_added_time(self, canvas: Canvas) -> None:
        x = 0.0
        for text, width, colour in (
            (self.clock.note, _CLOCK_WIDTH, PANEL),
            (self.clock.board, 40, GOLD),
        ):
            if text:
                cell = Rect(x, _ROW + _GAP, width, _LOWER_ROW)
                canvas.box(cell, colour)
                canvas.text(*cell.middle, text, Style(18, Weight.BOLD, ink_on(colour)), CENTRE)
                x += width + _GAP

    def _paint_shoot_out(self, canvas: Canvas) -> None:
        row = Rect(_CLOCK_WIDTH, _ROW + _GAP, _WIDTH - _CLOCK_WIDTH, _LOWER_ROW)
        canvas.box(row, PANEL)
        y = row.middle[1]
        score = " – ".join(str(sum(team.kicks)) for team in self.teams)
        canvas.text(_SCORE_X + _SCORE_WIDTH / 2, y, score, Style(19, Weight.BOLD, GOLD), CENTRE)
        first = max(max(len(team.kicks) for team in self.teams) - _ROUND, 0)
        for x, team in zip(_TEAM_X, self.teams, strict=True):
            marks = [GREEN if scored else RED for scored in team.kicks[first:]] + [HOVERED] * _ROUND
            for place, colour in enumerate(marks[:_ROUND]):
                height = 5 if colour == RED else 12  # a dash, for those who confuse red and green
                canvas.box(Rect(x + 10 + 17 * place, y - height / 2, 12, height), colour, 6)


def score_bug(recording: Recording, moment: Moment) -> ScoreBug:
    header, frame = recording.header, moment.match
    events = stream_of(recording).subscribe(Kind.CARD, Kind.SHOOT_OUT_KICK).until(moment.time)
    sent_off = events["team"][(events["kind"] == Kind.CARD) & (events["detail"] != Card.YELLOW)]
    shoot_out = bool(frame.period == SHOOT_OUT)

    def team_score(team: int, side: Side, goals: int) -> TeamScore:
        kicks = tuple(shoot_out_kicks(events, team)) if shoot_out else ()
        known = None if untracked_result(header) else goals
        return TeamScore(Strip.of(side), known, int((sent_off == team).sum()), kicks)

    home = team_score(HOME, header.home, frame.home_score)
    away = team_score(AWAY, header.away, frame.away_score)
    return ScoreBug((home, away), clock_of(header, frame), shoot_out)


def clock_of(header: Header, frame: Frame) -> Clock:
    if frame.period == SHOOT_OUT:
        return Clock("PENS")
    end = clock_span(header, frame.period)[1]
    if frame.game_clock + _SLACK_S < end:
        return Clock(_digits(frame.game_clock), "ET" if frame.period > header.periods else "")
    minutes = frame.added_time / 60
    board = f"+{minutes:.0f}" if minutes >= 1 else ""
    return Clock(_digits(end), _digits(frame.game_clock - end, 1), board)


def _digits(seconds: float, width: int = 2) -> str:
    whole = int(seconds + _SLACK_S)
    return f"{whole // 60:0{width}}:{whole % 60:02}"


@lru_cache(2)
def _scoreline(teams: tuple[TeamScore, TeamScore], scale: float) -> Image.Image:
    """All that stays the same while the clock runs."""
    canvas = Canvas(_WIDTH, _ROW, scale)
    canvas.backing()
    for x, team in zip(_TEAM_X, teams, strict=True):
        _paint_team(canvas, Rect(x, _GAP, _TEAM_WIDTH, _ROW - 2 * _GAP), team)
    cell = Rect(_SCORE_X, _GAP, _SCORE_WIDTH, _ROW - 2 * _GAP)
    canvas.box(cell, WHITE, radius=4)
    score = NO_SCORE if teams[HOME].goals is None else " – ".join(str(it.goals) for it in teams)
    canvas.text(*cell.middle, score, Style(27 if len(score) < 7 else 22, Weight.BOLD, DARK), CENTRE)
    return canvas.image


def _paint_team(canvas: Canvas, cell: Rect, team: TeamScore) -> None:
    shirt = team.strip.shirt
    canvas.plate(cell, shirt)
    canvas.box(Rect(cell.x + 5, cell.y + 5, 4, cell.height - 10), team.strip.trim, 2)
    (x, y), room = cell.middle, cell.width - 34
    name = Style(23, Weight.BOLD, ink_on(shirt)).shrunk(team.strip.short_name, room, 16)
    canvas.text(x, y, name.fit(team.strip.short_name, room), name, CENTRE)
    for count in range(team.red_cards):  # edged in white, to show on a red shirt
        card = Rect(cell.x + cell.width - 15 - 2 * count, cell.y + 3 + 5 * count, 12, 15)
        canvas.box(card, WHITE, 2)
        canvas.box(card.inset(2), RED, 1)
