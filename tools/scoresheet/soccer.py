"""A soccer match's report: the score, who scored and who was booked, and the teams' figures."""

from dataclasses import asdict

from rich.console import Group
from rich.table import Table
from rich.text import Text

from sim_core.recording.events import Card
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.statistics import box_score
from sim_core.statistics.incidents import Goal, bookings, goals
from sim_core.statistics.soccer import possession, shoot_out_kicks
from tools.scoresheet.layout import label_of, line_score, listed, table_of, told_apart

RATES = {
    "passes completed": ("passes_completed", "passes"),
    "shots on target": ("shots_on_target", "shots"),
    "goals from shots": ("goals", "shots"),
}
PERIODS = {1: "1st", 2: "2nd", 3: "ET1", 4: "ET2"}
CARDS = {Card.YELLOW: "yellow", Card.SECOND_YELLOW: "second yellow", Card.RED: "red"}


def game_sheet(recording: Recording) -> Group:
    header = recording.header
    scored = [(goal.minute, goal.team, scorer(header, goal)) for goal in goals(recording)]
    booked = [
        (minute, team, f"{who(header, player)}, {CARDS[card]}")
        for minute, team, player, card in bookings(recording)
    ]
    lists = (
        _listing(header, "Shoot-out", _shoot_out(recording)),
        _listing(header, "Goals", scored),
        _listing(header, "Cards", booked),
    )
    return Group(
        line_score(recording, PERIODS.get),
        *(table for table in lists if table.row_count),
        _figures(recording),
    )


def _shoot_out(recording: Recording) -> list[tuple[str, int, str]]:
    kicks = {team: shoot_out_kicks(recording.events, team) for team in (HOME, AWAY)}
    return [
        (str(sum(taken)), team, " ".join("scored" if kick else "missed" for kick in taken))
        for team, taken in kicks.items()
        if taken
    ]


def _listing(header: Header, title: str, rows: list[tuple[str, int, str]]) -> Table:
    table = table_of(title, [])
    table.add_column()
    table.add_column()
    names = told_apart(header.home.short_name, header.away.short_name)
    for first, team, text in rows:
        table.add_row(first, Text(names[team]), Text(text))
    return table


def scorer(header: Header, goal: Goal) -> str:
    note = f" ({goal.note})" if goal.note else ""
    assist = "" if goal.assist == NOBODY else f", from {header.cast[goal.assist].name}"
    return f"{who(header, goal.scorer)}{note}{assist}"


def who(header: Header, body: int) -> str:
    return "" if body == NOBODY else listed(header.cast[body].number, header.cast[body].name)


def _figures(recording: Recording) -> Table:
    header, box = recording.header, box_score(recording)
    table = table_of("", told_apart(header.home.name, header.away.name, "\n"))
    table.add_row("Possession", *(f"{share:.0%}" for share in possession(recording.events)))
    home, away = asdict(box.home), asdict(box.away)
    for name in (name for name in home if name not in box.uncounted):
        table.add_row(label_of(name), str(home[name]), str(away[name]))
    return table
