"""Substitutions, from who comes and who goes."""

from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from sim_core.recording.frames import AWAY, HOME
from tools.importing.cleaning.arrays import columns_of, lengths
from tools.importing.cleaning.grounds import ground_of
from tools.importing.tracking import Flags, Report, Tracking, Wholes

ROLLING_WITHIN_S = 10.0  # between one player's going and the other's coming
FINAL_WITHIN_S = 600.0  # a camera may not have shown the leaver for minutes
OVERLAP_S = 60.0  # for which the leaver may still be seen, walking off
PLACE_S = 0.001  # for each metre between them, which pairs those who change at one time
STEADY = 0.9  # of the time with the same head count: then the whole team is in view
Changes = tuple[Wholes, Wholes]  # frames, and columns


def with_substitutions(tracking: Tracking) -> Tracking:
    if any(report.type == "substitution" for report in tracking.reports):
        return tracking
    seen = np.isfinite(tracking.places[:, :, 0])
    found = [report for team in (HOME, AWAY) for report in _of_team(tracking, seen, team)]
    return replace(tracking, reports=sorted(tracking.reports + found, key=lambda each: each.time))


def _of_team(tracking: Tracking, everyone: Flags, team: int) -> list[Report]:
    frames, columns = np.flatnonzero(everyone.any(axis=1)), columns_of(tracking, team)
    seen = everyone[frames][:, columns]
    if not seen.any():
        return []
    counts, side = seen.sum(axis=1), ground_of(tracking).side
    usual = int(np.median(counts))
    if tracking.rules != "ifab" and usual >= side:
        changes, within, overlap = _rolling(seen), ROLLING_WITHIN_S, ROLLING_WITHIN_S
    else:
        side = usual if np.mean(counts == usual) > STEADY else side
        changes, within, overlap = _final(seen, side), FINAL_WITHIN_S, OVERLAP_S
    coming, going = ((frames[rows], columns[whose]) for rows, whose in changes)
    numbers = [player.number for player in tracking.cast]
    return [
        Report(float(tracking.time[frame]), "substitution", None, team, numbers[on], numbers[off])
        for frame, on, off in _matched(tracking, coming, going, within, overlap)
    ]


def _rolling(seen: Flags) -> tuple[Changes, Changes]:
    """Every coming and going, where players may return."""
    (before, coming), (last, going) = (
        np.nonzero(changes) for changes in (seen[1:] & ~seen[:-1], seen[:-1] & ~seen[1:])
    )
    return (before + 1, coming), (last, going)


def _final(seen: Flags, side: int) -> tuple[Changes, Changes]:
    """Only a face beyond the first `side` is new, and only who is never seen again has gone."""
    played = np.flatnonzero(seen.any(axis=0))
    first, last = seen.argmax(axis=0), len(seen) - 1 - seen[::-1].argmax(axis=0)
    coming = played[np.argsort(first[played])][side:]
    coming, going = coming[first[coming] > 0], played[last[played] < len(seen) - 1]
    return (first[coming], coming), (last[going], going)


def _matched(
    tracking: Tracking, coming: Changes, going: Changes, within: float, overlap: float
) -> list[tuple[int, int, int]]:
    """The frame, who comes on and who goes off: one to one, and nearest in time.

    A player who comes back for himself was only lost for a while.
    """
    waits = tracking.time[coming[0], None] - tracking.time[going[0]]
    himself = coming[1][:, None] == going[1]
    possible = (waits <= within) & (waits >= -overlap) & (~himself | (waits > 0))
    apart = lengths(tracking.places[coming][:, None] - tracking.places[going])
    costs = np.where(possible, abs(waits) + PLACE_S * apart, 2 * within)
    return [
        (coming[0][on], coming[1][on], going[1][off])
        for on, off in zip(*linear_sum_assignment(costs), strict=True)
        if possible[on, off] and not himself[on, off]
    ]
