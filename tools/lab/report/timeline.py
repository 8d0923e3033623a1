"""A match from left to right. Places along it are percentages and heights are pixels, so that it
fits any screen while its lettering keeps its size."""

import math

import numpy as np

from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.statistics.clock import played, stretches
from sim_core.statistics.possession import possession_of
from sim_core.statistics.real import opening_score
from sim_core.statistics.seen import track_at
from tools.lab.report.colours import painted
from tools.lab.report.maps import mark
from tools.lab.report.match import Match, period_name
from tools.pages.markup import Markup, percent, tag

_HEIGHT, _MIDDLE, _REACH = 236, 108, 80  # pixels: in all, down to the axis, and either side of it
_SHOT_ROW = 96  # from the axis
_WAYS = {HOME: -1, AWAY: 1}  # home's side is the top
_LEAD_STEP = 5  # points


def lead_chart(match: Match) -> Markup:
    """Home's lead over the game clock."""
    course, (home, away) = match.course, opening_score(match.recording)
    start, stop = _clock(match, [0.0, match.recording.duration])
    times, leads = [start, *course.played, stop], [home - away, *course.margins]
    most = _LEAD_STEP * max(math.ceil(max(map(abs, leads)) / _LEAD_STEP), 1)
    areas = []
    for team, way in _WAYS.items():
        steps = (
            f"V{_MIDDLE + way * _REACH * max(-way * lead, 0) / most:.1f}H{until:.1f}"
            for lead, until in zip(leads, times[1:], strict=True)
        )
        outline = f"M{start:.1f},{_MIDDLE}{''.join(steps)}V{_MIDDLE}z"
        areas.append(tag("path", kind="area", d=outline, style=painted(match.colours[team])))
    box = f"0 0 {_length(match):g} {_HEIGHT}"
    stretched = tag("svg", *areas, viewBox=box, preserveAspectRatio="none")
    return _chart(match, "The lead through the game", f"+{most}", stretched)


def possession_chart(match: Match) -> Markup:
    """Each team's share of the ball in each stretch, with its shots beyond."""
    held, length = possession_of(match.recording), _length(match)
    teams = []
    for team, way in _WAYS.items():
        marks = []
        for (_, start, stop), home in zip(held.stretches, held.home_shares, strict=True):
            if home is not None:
                share = home if team == HOME else 1 - home
                marks.append(_column(start / length, stop / length, share, way))
        shots = match.shots(team)
        for shot, clock in zip(shots, _clock(match, [shot.time for shot in shots]), strict=True):
            x, y = percent(clock / length), _MIDDLE + way * _SHOT_ROW
            marks.append(tag("svg", mark(shot.outcome), x=x, y=y))
        teams.append(tag("g", *marks, style=painted(match.colours[team])))
    return _chart(match, "Possession and shots through the match", "100%", *teams)


def _column(start: float, stop: float, share: float, way: int) -> Markup:
    """The side that had more of the ball is the stronger."""
    return tag(
        "rect",
        tag("title", f"{share:.0%}"),
        kind="column" if share > 0.5 else "column lesser",
        x=percent(start),
        width=percent(stop - start),
        y=_MIDDLE + min(way, 0) * _REACH * share,
        height=_REACH * share,
    )


def _chart(match: Match, shows: str, furthest: str, *content: Markup) -> Markup:
    """`furthest` is what the outer lines stand for."""
    grid = []
    for y, words in ((_MIDDLE - _REACH, furthest), (_MIDDLE, "0"), (_MIDDLE + _REACH, furthest)):
        grid.append(tag("line", x1=0, x2="100%", y1=y, y2=y))
        grid.append(tag("text", words, kind="level", x=-8, y=y))
    periods = _periods(match.header, match.last_period, _length(match))
    drawn = tag("svg", *grid, *periods, *content, height=_HEIGHT, role="img", aria_label=shows)
    return tag("div", drawn, kind="timeline")


def _periods(header: Header, last: int, length: float) -> list[Markup]:
    marks = []
    for period, start, stop in stretches(header, 1, last):
        for x in (percent(start / length), percent(stop / length)):
            marks.append(tag("line", x1=x, x2=x, y1=0, y2=2 * _MIDDLE))
        middle, name = percent((start + stop) / 2 / length), period_name(header, period) or ""
        if header.sport == "soccer" and period <= header.periods:
            name = minutes_between(start, stop)
        marks.append(tag("text", name, x=middle, y=_HEIGHT - 8))
    return marks


def minutes_between(start: float, stop: float) -> str:
    return f"{start / 60:.3g}–{stop / 60:.3g}'"


def _length(match: Match) -> float:
    return stretches(match.header, 1, match.last_period)[-1].stop


def _clock(match: Match, times: list[float]) -> list[float]:
    return played(match.header, track_at(match.recording, np.array(times))).tolist()
