"""How often a team is outside its strategy, and by how much (Otranto 3.1.5 and 4.1.1)."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from sim_core.statistics.seen import Numbers
from tools.estimates import ratio
from tools.lab.analysis.findings import Deviation
from tools.lab.analysis.plays import Run
from tools.lab.analysis.sightings import Search
from tools.lab.analysis.steps import Picture
from tools.lab.findings import Figure
from tools.runs import laid_end_to_end

SAMPLE_S = 0.5
_MEASURED_EVERY = 2  # samples, for the distance
_OUT_OF_SIGHT = 1e4  # m


def deviation_of(search: Search, runs: list[Run]) -> Deviation | None:
    hold, times = samples_of(search)
    if not len(times):
        return None
    starts, stops = np.array([(-1.0, -1.0), *((run.start, run.stop) for run in runs)]).T
    in_a_play = times <= stops[np.searchsorted(starts, times, "right") - 1]
    attack = np.unique(search.holds.spell[hold], return_inverse=True)[1]
    some = np.flatnonzero(search.holds.restart[hold] == 0)[::_MEASURED_EVERY]
    metres = _from_the_nearest_map(search, hold[some], times[some])
    known = np.isfinite(metres)
    strays = [seen.stray for run in runs for seen in run.sightings]
    return Deviation(
        seconds=len(times) * SAMPLE_S,
        attacks=attack.max() + 1,
        share=_mean(~in_a_play, attack, most=1.0),
        distance=_mean(metres[known], attack[some][known]) if known.any() else None,
        stray=float(np.mean(strays)) if strays else None,
    )


def samples_of(search: Search) -> tuple[Numbers, Numbers]:
    """Moments at which the team had the ball in play, each with its hold."""
    holds = search.holds
    start = np.where(holds.restart > 0, holds.stop, holds.start)
    first, last = (np.ceil(times / SAMPLE_S).astype(int) for times in (start, holds.until))
    counts = np.maximum(last - first, 0)
    hold, nth = laid_end_to_end(counts)
    return hold, (first[hold] + nth) * SAMPLE_S


def _from_the_nearest_map(search: Search, hold: Numbers, times: Numbers) -> Numbers:
    """Metres by the spatial metric, or infinity where no map can be judged."""
    drawn, nearest = search.drawn, np.full(len(times), np.inf)
    places = search.movement.places(search.team, times[:, None], search.holds.line_up[hold])
    judged = times <= search.holds.stop[hold]  # nobody has the ball's role while it flies
    if search.movement.header.sport == "basketball":
        judged &= places[:, 0].real > 0.0  # no map shows the ball being brought up
    places, mirrored = places[judged], any(picture.mirrored for picture in drawn.maps)
    least = nearest[judged]
    for picture, leaving in zip(drawn.maps, drawn.leaving, strict=True):
        if leaving and picture.areas.weight.any() and not (picture.restart or picture.on_the_break):
            for side in (places, places.conj())[: 1 + mirrored]:
                _lower(least, picture, side)
    nearest[judged] = least
    return nearest


def _lower(least: Numbers, picture: Picture, places: Numbers) -> None:
    """To this map's distance, where that is less. The holder, who is first, has the ball's role."""
    areas = picture.areas
    roles = np.flatnonzero(areas.drawn)
    gaps = np.stack([areas.gap(role, places) for role in roles.tolist()], axis=1)
    has_ball = (roles == picture.ball)[:, None] == (np.arange(places.shape[1]) == 0)
    costs = gaps * (areas.weight[roles] / areas.weight.sum())[:, None]
    costs = np.where(has_ball & np.isfinite(costs), costs, _OUT_OF_SIGHT)
    for row in np.flatnonzero(costs.min(axis=2).sum(axis=1) < np.minimum(least, _OUT_OF_SIGHT)):
        if (distance := costs[row][linear_sum_assignment(costs[row])].sum()) < _OUT_OF_SIGHT:
            least[row] = min(least[row], distance)


def _mean(values: Numbers, attack: Numbers, most: float = np.inf) -> Figure:
    """Whole attacks are the sample, since the moments of one hang together."""
    counts = np.bincount(attack)
    if np.count_nonzero(counts) < 2:
        return Figure(value=values.mean())
    found = ratio(np.bincount(attack, values)[counts > 0], counts[counts > 0])
    return Figure(value=found.value, interval=found.interval(0.0, most))
