"""Which detected touch each reported one is. A provider's clock is late, and unevenly so."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from sim_core.recording.events import TOUCHES, Kind
from sim_core.recording.frames import NOBODY
from tools.detection.findings import Happening
from tools.detection.reports.ledger import Ledger
from tools.importing.tracking import Report

TOUCH_TYPES = {
    "pass": Kind.PASS, "shot": Kind.SHOT, "fouled_shot": Kind.SHOT, "clearance": Kind.CLEARANCE,
    "tackle": Kind.TACKLE, "deflection": Kind.DEFLECTION, "block": Kind.BLOCK, "save": Kind.SAVE,
    "tip": Kind.TIP,
}  # fmt: skip
RELEASES = (Kind.PASS, Kind.SHOT, Kind.CLEARANCE, Kind.TOSS)
LOOSE_S, EXACT_S = 4.5, 0.6  # how far from its touch a report may be
_EXACT_WITHIN_S, _EXACT_SHARE = 0.25, 0.8
_FEWEST = 5  # pairs that can show a lag
# What a pair costs, beside the square of its share of the window.
_OTHER_RELEASE, _OTHER_TOUCH, _OTHER_OUTCOME, _UNPAIRED = 0.1, 0.5, 0.1, 1.6


class Alignment(NamedTuple):
    touches: dict[int, Happening]  # by the report's place in the ledger's
    lag: float  # s by which a report is usually late
    window: float

    @property
    def exact(self) -> bool:
        return self.window == EXACT_S


def aligned(ledger: Ledger) -> Alignment:
    """Once to learn the source's lag, and again allowing for it."""
    if ledger.tracking.exact_reports:
        return Alignment(_paired(ledger, 0.0, EXACT_S), 0.0, EXACT_S)
    first = _paired(ledger, 0.0, LOOSE_S)
    lags = np.array([ledger.reports[i].time - touch.time for i, touch in first.items()])
    if len(lags) < _FEWEST:
        return Alignment(first, 0.0, LOOSE_S)
    exact = np.mean(np.abs(lags) < _EXACT_WITHIN_S) > _EXACT_SHARE
    lag, window = (0.0, EXACT_S) if exact else (float(np.median(lags)), LOOSE_S)
    return Alignment(_paired(ledger, lag, window), lag, window)


def _paired(ledger: Ledger, lag: float, window: float) -> dict[int, Happening]:
    """The cheapest pairing for each player. As time costs by its square, it keeps his order."""
    told, made = defaultdict(list), defaultdict(list)
    for index, report in enumerate(ledger.reports):
        if report.type in TOUCH_TYPES:
            told[ledger.column(report.team, report.player)].append(index)
    for happening in ledger.story:
        if happening.kind in TOUCHES:
            made[happening.player].append(happening)
    completed = {h.cause for h in ledger.story if h.kind == Kind.CATCH}
    pairs = {}
    for player in told.keys() & made.keys() - {NOBODY}:
        reports, touches = [ledger.reports[index] for index in told[player]], made[player]
        gaps = np.subtract.outer([r.time - lag for r in reports], [t.time for t in touches])
        costs = np.full(gaps.shape, _UNPAIRED)
        for row, column in zip(*np.nonzero(np.abs(gaps) < window), strict=True):
            unlike = _unlikeness(reports[row], touches[column], touches[column] in completed)
            costs[row, column] = min((gaps[row, column] / window) ** 2 + unlike, _UNPAIRED)
        for row, column in zip(*linear_sum_assignment(costs), strict=True):
            if costs[row, column] < _UNPAIRED:
                pairs[told[player][row]] = touches[column]
    return pairs


def _unlikeness(report: Report, touch: Happening, completed: bool) -> float:
    kind = TOUCH_TYPES[report.type]
    if kind == touch.kind:
        return _OTHER_OUTCOME * (report.outcome == ("incomplete" if completed else "complete"))
    if kind in RELEASES:
        return _OTHER_RELEASE if touch.kind in RELEASES else _OTHER_TOUCH
    return _OTHER_TOUCH * (2 if touch.kind in RELEASES else 1)
