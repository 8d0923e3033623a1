"""Substitutions, from who comes and who goes."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from sim_core.recording.frames import AWAY, HOME
from tools.importing.cleaning.arrays import columns_of
from tools.importing.cleaning.grounds import ground_of
from tools.importing.tracking import Flags, Floats, Report, Tracking

ROLLING_WITHIN_S = 10.0  # between one player's going and the other's coming
FINAL_WITHIN_S = 600.0  # a camera may not have shown the leaver for minutes
OVERLAP_S = 60.0  # for which the leaver may still be seen, walking off


class _Change(NamedTuple):
    time: float
    column: int  # within the team


def with_substitutions(tracking: Tracking) -> Tracking:
    if any(report.type == "substitution" for report in tracking.reports):
        return tracking
    seen = np.isfinite(tracking.places[:, :, 0])
    shown = seen.any(axis=1)
    found = []
    for team in (HOME, AWAY):
        columns = columns_of(tracking, team)
        numbers = [tracking.cast[column].number for column in columns]
        pairs = _pairs(seen[shown][:, columns], tracking.time[shown], tracking)
        found += [
            Report(on.time, "substitution", None, team, numbers[on.column], numbers[off.column])
            for on, off in pairs
        ]
    return replace(tracking, reports=sorted(tracking.reports + found, key=lambda each: each.time))


def _pairs(seen: Flags, time: Floats, tracking: Tracking) -> list[tuple[_Change, _Change]]:
    if not seen.any():
        return []
    usual, side = int(np.median(seen.sum(axis=1))), ground_of(tracking).side
    if tracking.rules != "ifab" and usual >= side:
        return _matched(*_rolling(seen, time), ROLLING_WITHIN_S, ROLLING_WITHIN_S)
    steady = np.mean(seen.sum(axis=1) == usual) > 0.9
    return _matched(*_final(seen, time, usual if steady else side), FINAL_WITHIN_S, OVERLAP_S)


def _rolling(seen: Flags, time: Floats) -> tuple[list[_Change], list[_Change]]:
    """Every coming and going, where players may return."""
    coming, going = (
        [_Change(float(time[frame + 1]), column) for frame, column in np.argwhere(changes)]
        for changes in (seen[1:] & ~seen[:-1], seen[:-1] & ~seen[1:])
    )
    return coming, going


def _final(seen: Flags, time: Floats, side: int) -> tuple[list[_Change], list[_Change]]:
    """Only a face beyond the first `side` is new, and only who is never seen again has gone."""
    columns = np.flatnonzero(seen.any(axis=0))
    first, last = seen.argmax(axis=0), len(seen) - 1 - seen[::-1].argmax(axis=0)
    coming = sorted(_Change(float(time[first[c]]), c) for c in columns)[side:]
    going = sorted(_Change(float(time[last[c]]), c) for c in columns if last[c] < len(seen) - 1)
    return [change for change in coming if change.time > time[0]], going


def _matched(
    coming: list[_Change], going: list[_Change], within: float, overlap: float
) -> list[tuple[_Change, _Change]]:
    """One to one and nearest in time. A player who comes back for himself was only lost."""
    waits = np.subtract.outer([on.time for on in coming], [off.time for off in going])
    possible = (waits <= within) & (waits >= -overlap)
    himself = np.equal.outer([on.column for on in coming], [off.column for off in going])
    possible &= ~himself | (waits > 0)
    rows, columns = linear_sum_assignment(np.where(possible, abs(waits), 2 * within))
    return [
        (coming[row], going[column])
        for row, column in zip(rows, columns, strict=True)
        if possible[row, column] and not himself[row, column]
    ]
