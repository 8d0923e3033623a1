"""Every moment at which a team may have run one step, with the evidence for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from sim_core.recording.frames import NOBODY
from sim_core.statistics.seen import Numbers
from tools.lab.analysis.holds import Holds
from tools.lab.analysis.movement import Movement
from tools.lab.analysis.steps import Drawn, Picture, Step
from tools.lab.analysis.timing import Outcome, Starts, Timings, starts_in, timings_of
from tools.lab.analysis.tolerances import Tolerances

_WORST = -2.0  # times the evidence for: one man who is far off does not rule a play out
_UNSEEN = -0.3  # the evidence from a player who is out of the picture, as a share of that for
_UNSEEN_GAP = 1.0  # m beyond `near`, that he is taken to be from his ellipse
_FORBIDDEN = -1e3
_FAINTEST = -3.0  # evidence: a sighting with less is dropped
_SHORTEST_TRY_S = 0.5  # of a step that broke off with no pass made
_BREAK_WITHIN_S = 0.3  # of winning the ball
_RUNS_AT = 1.5  # m/s, from which a role counts as running
_BATCH = 2000  # starts judged at once, which bounds the memory


class Sighting(NamedTuple):
    start: float  # s of the recording
    stop: float
    step: int
    mirrored: bool
    hold: int
    outcome: int  # Outcome
    touches: int  # the passes and the shot that were made as drawn
    evidence: float  # from the runs and the ball
    distance: float  # m from its first map as it began: the weighted mean gap
    stray: float  # m: the mean distance of the players from their runs


@dataclass(frozen=True)
class Search:
    movement: Movement
    team: int
    holds: Holds
    drawn: Drawn
    allowed: Tolerances

    def sightings(self) -> list[Sighting]:
        """In order of their starts."""
        starts, found = starts_in(self.holds), list[Sighting]()
        ball = self.movement.places(self.team, starts.time, self.holds.player[starts.hold])
        for origin, leaving in zip(self.drawn.maps, self.drawn.leaving, strict=True):
            for mirrored in (False, True) if leaving else ():
                near = starts.only(self._may_start(origin, starts, _sided(ball, mirrored)))
                for first in range(0, len(near.hold), _BATCH):
                    batch = Starts(*(column[first : first + _BATCH] for column in near))
                    for step in leaving:
                        found += self._judged(step, mirrored, batch)
        return sorted(found)

    def _may_start(self, origin: Picture, starts: Starts, ball: Numbers) -> Numbers:
        holds, areas = self.holds, origin.areas
        suits = holds.restart[starts.hold] == origin.restart
        if origin.on_the_break:
            fresh = starts.time < holds.start[starts.hold] + _BREAK_WITHIN_S
            return fresh & holds.won[starts.hold] & (ball.real < 0.0)
        if not areas.drawn[origin.ball]:
            return suits
        reach = self.allowed.reach + 2 * self.drawn.near
        reach *= 2 if origin.restart else 1  # a set piece serves restarts from about there
        radius = max(areas.half_width[origin.ball], areas.half_height[origin.ball])
        suits &= np.abs(ball - areas.centre[origin.ball]) < radius + reach
        suits[suits] = areas.gap(origin.ball, ball[suits]) < reach
        return suits

    def _judged(self, index: int, mirrored: bool, starts: Starts) -> Iterator[Sighting]:
        step, allowed = self.drawn.steps[index], self.allowed
        origin = self.drawn.maps[step.origin]
        timed = timings_of(step, origin, starts, self.holds, allowed)
        tried = (timed.touches > 0) | (timed.stop - timed.knots[:, 0] >= _SHORTEST_TRY_S)
        timed = Timings(*(column[tried | (timed.outcome == Outcome.DONE)] for column in timed))
        times = np.column_stack([timed.knots[:, 0], timed.knots @ _between_knots(step)])
        line_up = self.holds.line_up[timed.hold]
        places = self.movement.places(self.team, times[:, :, None], line_up[:, None, :])
        places, judged = _sided(places, mirrored), times[:, 1:] <= timed.stop[:, None] + 1e-6
        roles = _roles_of(step, origin)
        tables = [self._weigh(step, origin, role, places, judged) for role in roles]
        distances, runs, strays = (np.stack(part, axis=1) for part in zip(*tables, strict=True))
        runs += _barred(step, origin, roles, line_up, timed.takers)
        ball = allowed.touch * (timed.touches - timed.lateness)
        both, each = runs - allowed.miscast * distances, np.arange(len(roles))
        hope = ball + runs.max(axis=2).sum(axis=1)
        for row in np.flatnonzero(hope > _FAINTEST).tolist():
            cast = each, linear_sum_assignment(both[row], maximize=True)[1]
            evidence = ball[row] + runs[row][cast].sum()
            if evidence > _FAINTEST:
                yield Sighting(
                    float(times[row, 0]), float(timed.stop[row]), index, mirrored,
                    int(timed.hold[row]), int(timed.outcome[row]), int(timed.touches[row]),
                    float(evidence), float(distances[row][cast].sum()), _mean(strays[row][cast]),
                )  # fmt: skip

    def _weigh(
        self, step: Step, origin: Picture, role: int, places: Numbers, judged: Numbers
    ) -> tuple[Numbers, Numbers, Numbers]:
        """(starts, players) each: had he this role, his part of the map's distance, the evidence
        from how he ran, and his mean distance from its run."""
        allowed, areas, run = self.allowed, origin.areas, step.runs[role]
        distance, offset = np.zeros(places[:, 0].shape), np.zeros_like(places[:, 0])
        if areas.drawn[role]:
            offset = np.nan_to_num(places[:, 0] - np.complex64(areas.centre[role]))
        if areas.drawn[role] and not origin.on_the_break:
            # A restart is taken where it was awarded, wherever it was drawn.
            gap = areas.gap(role, places[:, 0]) * (not origin.restart or role != origin.ball)
            offset[gap > allowed.reach + self.drawn.near] = 0.0  # he is no part of this picture
            gap = np.nan_to_num(gap, nan=self.drawn.near + _UNSEEN_GAP)
            distance = gap * areas.weight[role] / max(areas.weight.sum(), 1e-9)
        kept = np.flatnonzero(np.isfinite(run))
        errors = places[:, 1 + kept] - run[kept, None].astype(np.complex64)
        progress = (step.times / max(step.times[-1], 1e-9))[kept, None].astype(np.float32)
        behind = np.nan_to_num(-np.diff(run, prepend=areas.centre[role]))[kept, None]
        if step.shoots and role == self.drawn.maps[step.destination].ball:
            behind[-1:] = 0.0  # where he shoots from tells a floater from a lay-up
        off = _off_the_run(errors, offset[:, None], progress, behind.astype(np.complex64))
        worth = self._worth(step, origin, role)[kept] * judged[:, kept]
        runs = np.einsum("stp,st->sp", _closeness(off, allowed.on_track), worth)
        counted = judged[:, kept, None] & np.isfinite(off)
        with np.errstate(invalid="ignore"):
            return distance, runs, np.where(counted, off, 0.0).sum(axis=1) / counted.sum(axis=1)

    def _worth(self, step: Step, origin: Picture, role: int) -> Numbers:
        """The evidence from being on the role's run at each of the step's times."""
        allowed, run, seconds = self.allowed, step.runs[role], step.times[0]
        if origin.on_the_break or not origin.areas.drawn[role]:
            return np.full(len(run), allowed.arriving)
        metres = np.abs(np.diff(run, prepend=origin.areas.centre[role]))
        pace = np.minimum(metres / max(_RUNS_AT * seconds, 1e-9), 1.0)
        worth = seconds * (allowed.standing + pace * (allowed.running - allowed.standing))
        if role == self.drawn.maps[step.destination].ball:
            worth[-1] += allowed.ending
        return worth


def _sided(places: Numbers, mirrored: bool) -> Numbers:
    return places.conj() if mirrored else places


def _roles_of(step: Step, origin: Picture) -> list[int]:
    with_runs = np.flatnonzero(origin.areas.drawn | np.isfinite(step.runs[:, -1])).tolist()
    return sorted({origin.ball, *with_runs, *(receiver for _, receiver in step.passes)})


def _between_knots(step: Step) -> Numbers:
    """(knots, times): the weights that give the step's times from its knots."""
    return np.array([np.interp(step.times, step.knots, one) for one in np.eye(len(step.knots))])


def _off_the_run(errors: Numbers, offset: Numbers, progress: Numbers, behind: Numbers) -> Numbers:
    """Metres. A player who starts off his mark may keep that offset, or lose it as he goes; and
    he may be as far behind as the run's last place."""
    errors = errors - np.clip(_share(errors, offset), 1.0 - progress, 1.0) * offset
    return np.abs(errors - np.clip(_share(errors, behind), 0.0, 1.0) * behind)


def _share(errors: Numbers, way: Numbers) -> Numbers:
    return (errors * way.conj()).real / np.maximum(np.abs(way) ** 2, 1e-6)


def _closeness(metres: Numbers, tolerance: float) -> Numbers:
    """1 on the spot, 0 at the tolerance, and negative beyond it."""
    closeness = np.maximum(1.0 - np.log2(1.0 + (metres / tolerance) ** 2), _WORST)
    return np.where(np.isnan(closeness), _UNSEEN, closeness)


def _barred(
    step: Step, origin: Picture, roles: list[int], line_up: Numbers, takers: Numbers
) -> Numbers:
    """(starts, roles, players): a role that has the ball can be only the man who had it."""
    barred = np.zeros((len(line_up), len(roles), line_up.shape[1]))
    barred[:, roles.index(origin.ball), 1:] = _FORBIDDEN
    for (_, role), taker in zip(step.passes, takers.T, strict=True):
        in_sight = (line_up == taker[:, None]).any(axis=1)
        # One who came into sight only later stands in a place that the line-up left empty.
        column = np.where(in_sight, taker, NOBODY)[:, None]
        barred[:, roles.index(role)] += _FORBIDDEN * ((line_up != column) & (taker >= 0)[:, None])
    return barred


def _mean(metres: Numbers) -> float:
    known = [each for each in metres.tolist() if each >= 0.0]
    return sum(known) / len(known) if known else 0.0
