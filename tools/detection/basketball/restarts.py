"""Throw-ins and free throws, and from them when the ball is in play."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from sim_core.recording.frames import FRAME_RATE, OFFICIALS
from tools.detection.basketball.flights import Flight
from tools.detection.basketball.floor import Floor
from tools.importing.tracking import Flags

_SET = FRAME_RATE  # frames for which a free-thrower has stood at the line
_LINE_M, _SHUFFLE_M, _LEFT_ALONE_M = 1.0, 0.6, 1.0
_STANDING = 0.8  # m/s, on average over everyone
_PLAYING = 1.7
_ON_THE_LINE_M = 0.05
_TAKEN_OUT = 8 * FRAME_RATE  # frames from a basket to its throw-in
_BASELINE_M = 0.4
_SWISH_M, _LIKELY_M = 0.12, 0.24  # from the hoop's centre


def is_free_throw(floor: Floor, flight: Flight) -> bool:
    """He has stood alone at the line, and everyone else has stood too."""
    player, frame = flight.hold.player, flight.release
    if not flight.is_shot or frame < _SET:
        return False
    flag = floor.tracking.live
    if flag is not None and flag[frame - _SET // 2]:
        return False
    line = np.sign(floor.hoop_of(player, frame).real) * floor.court.free_throw_x
    then, now = floor.places[frame - _SET], floor.places[frame]
    moved, apart = np.abs(now - then), np.abs(np.delete(now, player) - now[player])
    at_line = abs(now[player] - line) < _LINE_M and moved[player] < _SHUFFLE_M
    standing = flag is not None or np.nanmean(moved) < _STANDING
    return bool(at_line and not (apart < _LEFT_ALONE_M).any() and standing)


def is_throw_in(floor: Floor, flight: Flight) -> bool:
    """From off the court to a player who is on it, and who does not take it off again."""
    thrower, catcher = flight.hold.player, flight.catcher
    if floor.teams[thrower] == OFFICIALS or flight.is_shot or catcher is None:
        return False
    if floor.teams[catcher.player] == OFFICIALS or catcher.player == thrower:
        return False
    stood = floor.places[max(flight.release - _SET // 2, flight.hold.start) : flight.release + 1]
    outside = np.median(floor.inside_by(stood[:, thrower])) < _ON_THE_LINE_M
    return bool(outside and floor.inside_by(floor.places[catcher.start])[catcher.player] > 0)


def is_basket(floor: Floor, flights: list[Flight], index: int) -> bool:
    """Of a shot that may have gone through. If its path leaves doubt, what follows tells."""
    off_centre = flights[index].off_centre
    taken_out = None if off_centre < _SWISH_M else _is_taken_out(floor, flights, index)
    return off_centre < _LIKELY_M if taken_out is None else taken_out


def _is_taken_out(floor: Floor, flights: list[Flight], index: int) -> bool | None:
    """Whether the others take the ball behind that baseline, or play goes on. None if neither."""
    flight, flag = flights[index], floor.tracking.live
    team = floor.teams[flight.hold.player]
    way = np.sign(floor.hoop_of(flight.hold.player, flight.release).real)
    for later in flights[index + 1 : index + 4]:
        player = later.hold.player
        if later.hold.start > flight.end + _TAKEN_OUT or is_free_throw(floor, later):
            return None
        x = way * floor.places[later.hold.start : later.release + 1, player].real
        if floor.teams[player] != team and (x > floor.court.half_length - _BASELINE_M).any():
            return True
        if later.is_shot or (x < 0).any():
            return False if flag is None or flag[flight.end : later.release].all() else None
    return None


def inferred_live(floor: Floor, flights: list[Flight]) -> Flags:
    """The ball is dead before each restart: since a basket, or since the players last ran.
    Positions do not show a whistle."""
    speeds = np.abs(np.diff(floor.places[:, floor.teams != OFFICIALS], axis=0)) * FRAME_RATE
    mean = np.nansum(speeds, axis=1) / np.maximum(np.isfinite(speeds).sum(axis=1), 1)
    running = uniform_filter1d(np.append(mean, 0.0), FRAME_RATE) > _PLAYING
    out = floor.inside_by(floor.ball) < -_BASELINE_M
    live, since, basket = np.ones(floor.frames, bool), 0, None
    for flight in flights:
        if is_free_throw(floor, flight) or is_throw_in(floor, flight):
            frames = np.arange(since, flight.hold.start + 1)
            whistle = max(frames[running[frames]], default=since)
            first_out = min(frames[out[frames]], default=whistle)
            live[min(whistle, first_out, basket or whistle) : flight.release] = False
            since, basket = flight.release + FRAME_RATE, None
        if flight.is_shot:
            since, basket = flight.release + 1, flight.through
    return live
