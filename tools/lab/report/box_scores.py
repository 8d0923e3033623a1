"""The teams' totals side by side, and a line for each player."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from sim_core.statistics.footballers import FootballerLine
from sim_core.statistics.whereabouts import distance_run
from tools.lab.report.colours import painted
from tools.lab.report.match import BOTH, Match
from tools.pages.markup import Markup, joined, percent, tag
from tools.pages.page import table
from tools.scoresheet import basketball
from tools.scoresheet.layout import UNKNOWN, label_of

SOCCER_KEY = """Minutes without added time, goals, assists, shots, shots on target, passes
completed of those tried, tackles, saves, fouls, yellow and red cards, and kilometres covered."""
BASKETBALL_KEY = """Minutes, points, field goals, threes, free throws, offensive and defensive
rebounds, assists, steals, blocks, turnovers, fouls, and the margin while on court. A team's own
figures in brackets are not in its totals."""
_FOOTBALLERS = {
    "G": "goals", "A": "assists", "SH": "shots", "ON": "shots_on_target", "PASS": "passes",
    "TK": "tackles", "SV": "saves", "FL": "fouls", "YC": "yellow_cards", "RC": "red_cards",
}  # fmt: skip
_RATES = {"basketball": basketball.RATES, "soccer": {"passes": ("passes_completed", "passes")}}


class _Figure(NamedTuple):
    size: float  # of its bar, against the other team's
    words: str


def team_totals(match: Match) -> Markup:
    rows = {}
    if match.possession is not None:
        rows["Possession"] = [_Figure(share, f"{share:.0%}") for share in match.possession]
    rates = _RATES[match.header.sport]
    for name in (field.name for field in fields(match.lines[0])[1:]):  # the first is the score
        if rate := next((it for it in rates.items() if name in it[1]), None):
            rows[label_of(rate[0])] = [_rate(line, *rate[1]) for line in match.lines]
        elif name not in match.uncounted:
            counts = (getattr(line, name) for line in match.lines)
            rows[label_of(name)] = [_Figure(count, str(count)) for count in counts]
    return tag("div", *(_duel(*row, match.colours) for row in rows.items()), kind="duels")


def _rate(line: Any, made: str, tried: str) -> _Figure:
    good, tries = getattr(line, made), getattr(line, tried)
    return _Figure(good, f"{good}/{tries} ({good / tries:.0%})" if tries else "0/0")


def _duel(label: str, figures: Sequence[_Figure], colours: Sequence[str]) -> Markup:
    home, away = figures
    total = home.size + away.size or 1
    bars = (
        tag("span", style=f"{painted(colour)};width:{percent(figure.size / total)}")
        for figure, colour in zip(figures, colours, strict=True)
    )
    words = tag("b", home.words), tag("span", label), tag("b", away.words)
    return tag("div", *words, tag("div", *bars))


def player_tables(match: Match) -> list[Markup]:
    rows_of = _basketballers if match.header.sport == "basketball" else _footballers
    return [rows_of(match, team) for team in BOTH]


def _basketballers(match: Match, team: int) -> Markup:
    lines, unknown = match.players(team).values(), match.uncounted
    rows = [[_named(it), *basketball.player_cells(it, unknown)] for it in lines if it.played]
    foot = [
        ["Team", *basketball.team_cells(match.recording, team)],
        ["Totals", "", *basketball.line_cells(match.lines[team], unknown), ""],
    ]
    return joined(table(["", *basketball.COLUMNS], rows, foot, "players"), _unused(match, team))


def _footballers(match: Match, team: int) -> Markup:
    rows = [
        [
            _named(line),
            f"{line.minutes:.0f}",
            *(_cell(line, name, match.uncounted) for name in _FOOTBALLERS.values()),
            f"{distance_run(match.recording, body, match.recording.duration) / 1000:.1f}",
        ]
        for body, line in match.players(team).items()
        if line.played
    ]
    return joined(
        table(["", "MIN", *_FOOTBALLERS, "KM"], rows, kind="players"), _unused(match, team)
    )


def _cell(line: FootballerLine, name: str, unknown: frozenset[str]) -> str:
    if name == "passes":
        return f"{line.passes_completed}/{line.passes_completed + line.passes_failed}"
    if name in unknown:
        return UNKNOWN
    return str(getattr(line, name) or "") or tag("span", "0", kind="nought")


def _named(line: Any) -> Markup:
    name = tag("b" if line.started else "span", line.name)
    return joined(tag("small", str(line.number)), name)


def _unused(match: Match, team: int) -> str:
    names = ", ".join(line.name for line in match.players(team).values() if not line.played)
    words = "Not seen" if match.header.origin else "Did not play"
    return names and tag("p", f"{words}: {names}", kind="note")
