"""Heat maps: where the ball, a team or a player has been while the ball was in play."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import FRAME_RATE, HOME
from sim_core.recording.recording import Recording
from sim_core.statistics.ground import Ground, ground_of
from sim_core.statistics.seen import THE_END, Numbers, in_play, ways
from sim_core.statistics.whereabouts import EVERY, sampled_track, whereabouts_of

CELLS = (72, 44)  # along and across; the first divides into thirds
_BLUR = 1.6  # cells: the standard deviation


class Heat(NamedTuple):
    seconds: Numbers  # CELLS: from the team's own end, and from its right

    @property
    def thirds(self) -> tuple[float, ...]:
        """The shares of the team's own third, the middle one and the one that it attacks."""
        totals = self.seconds.reshape(3, -1).sum(axis=1)
        return tuple((totals / (totals.sum() or 1.0)).tolist())

    def smoothed(self) -> Numbers:
        along, across = map(_blur, CELLS)
        return along @ self.seconds @ across.T


def ball_heat(recording: Recording, until: float = THE_END) -> Heat:
    """With home attacking +x."""
    track = sampled_track(recording, until)
    way, live = ways(track, HOME), in_play(recording.header, track)
    x, y = (way * track["ball_x"])[live], (way * track["ball_y"])[live]
    return _binned(ground_of(recording), x, y)


def team_heat(recording: Recording, team: int, until: float = THE_END) -> Heat:
    """Without its goalkeeper, who would outshine the rest by standing still."""
    cast = enumerate(recording.header.cast)
    bodies = [body for body, person in cast if person.team == team and not person.goalkeeper]
    return _heat_of(recording, team, bodies, until)


def player_heat(recording: Recording, player: int, until: float = THE_END) -> Heat:
    return _heat_of(recording, recording.header.cast[player].team, [player], until)


def _heat_of(recording: Recording, team: int, bodies: Sequence[int], until: float) -> Heat:
    track = sampled_track(recording, until)
    places = whereabouts_of(recording).places(0, len(track))
    live = np.flatnonzero(in_play(recording.header, track))
    way = ways(track, team)[live, None].astype(np.float32)
    x, y = (way * places[..., axis][np.ix_(live, np.array(bodies, np.intp))] for axis in (0, 1))
    present = ~np.isnan(x)
    return _binned(ground_of(recording), x[present], y[present])


def _binned(ground: Ground, x: Numbers, y: Numbers) -> Heat:
    """What is over a line counts for the nearest cell inside it."""
    along, across = (
        np.clip((metres / half + 1) * (cells / 2), 0, cells - 1).astype(np.intp)
        for metres, half, cells in zip((x, y), ground[:2], CELLS, strict=True)
    )
    samples = np.bincount(along * CELLS[1] + across, minlength=CELLS[0] * CELLS[1])
    return Heat(samples.reshape(CELLS) * (EVERY / FRAME_RATE))


@cache
def _blur(cells: int) -> Numbers:
    """A matrix that spreads each cell over its neighbours, and loses nothing at the edges."""
    offsets = np.subtract.outer(np.arange(cells), np.arange(cells))
    weights = np.exp(-0.5 * (offsets / _BLUR) ** 2)
    return weights / weights.sum(axis=0)
