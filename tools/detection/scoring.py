"""Precision, recall and F1 of found events against true ones (Khaustov, eq. 4.5 to 4.7)."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY
from sim_core.recording.recording import Recording
from tools.detection.findings import Findings
from tools.importing.tracking import Player, Report, Tracking

WINDOW_S = 0.5  # either way: Khaustov's

CLASSES: dict[str, Callable[[Report], bool]] = {
    "passes": lambda report: report.type == "pass",
    "completed passes": lambda report: report.type == "pass" and report.outcome == "complete",
    "failed passes": lambda report: report.type == "pass" and report.outcome == "incomplete",
    "shots": lambda report: report.type == "shot",
}


class Score(NamedTuple):
    found: int
    true: int
    matched: int

    @property
    def precision(self) -> float:
        return self.matched / self.found if self.found else 1.0

    @property
    def recall(self) -> float:
        return self.matched / self.true if self.true else 1.0

    @property
    def f1(self) -> float:
        return 2 * self.matched / (self.found + self.true) if self.found + self.true else 1.0


def scores(
    found: list[Report], true: list[Report], window: float = WINDOW_S, by_player: bool = False
) -> dict[str, Score]:
    """For each of CLASSES."""
    result = {}
    for name, belongs in CLASSES.items():
        ours, theirs = list(filter(belongs, found)), list(filter(belongs, true))
        result[name] = Score(len(ours), len(theirs), len(pairs(ours, theirs, window, by_player)))
    return result


def pooled(matches: Iterable[dict[str, Score]]) -> dict[str, Score]:
    """The scores of several matches, as if they were one."""
    totals = dict.fromkeys(CLASSES, Score(0, 0, 0))
    for match in matches:
        for name, score in match.items():
            totals[name] = Score(*(a + b for a, b in zip(totals[name], score, strict=True)))
    return totals


def pairs(
    found: list[Report], true: list[Report], window: float = WINDOW_S, by_player: bool = False
) -> list[tuple[Report, Report]]:
    """As many pairs as can be made, one to one, of events at most `window` seconds apart.

    Every window is as wide, so it is best to give each true event the earliest that is left.
    """
    waiting: dict[object, list[Report]] = defaultdict(list)
    for report in sorted(found, key=lambda report: -report.time):
        waiting[by_player and (report.team, report.player)].append(report)
    made = []
    for report in sorted(true, key=lambda report: report.time):
        left = waiting[by_player and (report.team, report.player)]
        while left and left[-1].time < report.time - window:
            left.pop()
        if left and left[-1].time <= report.time + window:
            made.append((left.pop(), report))
    return made


def reports_of(tracking: Tracking, findings: Findings) -> list[Report]:
    """The passes and shots that a detector has found."""
    completed = {h.cause for h in findings.happenings if h.kind == Kind.CATCH}
    return [
        _report(tracking.cast, h.time, h.kind, h.player, h.to_player, h in completed)
        for h in findings.happenings
        if h.kind in (Kind.PASS, Kind.SHOT)
    ]


def true_reports(recording: Recording) -> list[Report]:
    """The passes and shots of a recording, as its events table has them."""
    from tools.tables import TEAMS, events_table

    rows = [row for row in events_table(recording).to_pylist() if row["type"] in ("pass", "shot")]
    return [
        Report(*(row[name] for name in Report._fields))._replace(team=TEAMS.index(row["team"]))
        for row in rows
    ]


def _report(
    cast: list[Player], time: float, kind: Kind, player: int, to_player: int, completed: bool
) -> Report:
    team, number = (None, None) if player == NOBODY else cast[player][:2]
    receiver = None if to_player == NOBODY else cast[to_player].number
    outcome = None if kind == Kind.SHOT else "complete" if completed else "incomplete"
    return Report(time, kind.name.lower(), None, team, number, receiver, outcome)
