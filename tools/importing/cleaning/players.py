"""The players on the new clock: jumps removed, short gaps bridged, and hidden while absent."""

from math import inf

import numpy as np

from sim_core.recording.frames import FRAME_RATE
from tools.importing.cleaning import jumps
from tools.importing.cleaning.arrays import head_count, lengths, spans
from tools.importing.cleaning.curves import rounded
from tools.importing.cleaning.grounds import ground_of
from tools.importing.cleaning.smoothing import noise_of, smoothed, widened, width_for
from tools.importing.cleaning.timeline import HOLE_S, Timeline
from tools.importing.cleaning.tracks import Track, resampled, track_of
from tools.importing.tracking import Flags, Places, Tracking, Wholes

EXACT = 0.002  # m of noise; below it, nothing is smoothed
CLEAN = 0.006  # below this there is only rounding to centimetres, which would shake the stride
ROUNDING, UNROUNDING_S = 0.005, 0.06
SAMPLED_PLAYERS, SAMPLED_FRAMES = 4, 15_000
TOP_SPEED = 12.0  # m/s
GAP_SPEED = 8.0  # m/s; a gap that would need more is not bridged
GAP_SLACK, GAP_STEPS = 1.0, 1.5  # m; and the source's steps that make a gap
LONGEST_EASED = 3.5  # m; after a longer jump he is somewhere else
GLIMPSE_S = 1.0  # a player seen for less than this would only flicker


def players_on(
    timeline: Timeline, source: Tracking, smoothing: float | None
) -> tuple[Places, float]:
    """Their places in the new frames, and the noise that the source had."""
    tracks = [
        track_of(source.places[:, column, :2], source.time, timeline)
        for column in range(len(source.cast))
    ]
    noise = noise_of(tracks, timeline.step)
    side = ground_of(source).side
    full = {team: head_count(source, team) >= side for team in {p.team for p in source.cast}}
    for column, player in enumerate(source.cast):
        tracks[column] = _mended(tracks[column], timeline, noise, full[player.team])
    width, furthest = _smoothing(tracks, timeline, noise) if smoothing is None else (smoothing, inf)
    period = timeline.held(source.period)
    places = np.empty((len(timeline.time), len(source.cast), 3), np.float32)
    for column, track in enumerate(tracks):
        path, pieces = resampled(track, timeline, rounded)
        if width:
            path += np.clip(smoothed(path, pieces, width) - path, -furthest, furthest)
        path[_teleports(pieces, period)] = np.nan
        places[:, column, :2] = path
        heights = _jump_height(source, column, timeline)
        places[:, column, 2] = np.where(np.isnan(path[:, 0]), np.nan, heights)
    return places, noise


def _smoothing(tracks: list[Track], timeline: Timeline, noise: float) -> tuple[float, float]:
    """The Gaussian's width in seconds, and how far it may move a player on each axis."""
    if noise <= EXACT:
        return 0.0, 0.0
    if noise <= CLEAN:
        return UNROUNDING_S, ROUNDING
    longest = sorted(tracks, key=lambda track: len(track.time))[-SAMPLED_PLAYERS:]
    paths = [resampled(track, timeline, rounded) for track in longest]
    for path, pieces in paths:
        path[:-1][pieces[1:] != pieces[:-1]] = np.nan
    sample = np.concatenate([path[:SAMPLED_FRAMES] for path, _ in paths])
    return widened(width_for(noise, timeline.step), sample), inf


def _mended(track: Track, timeline: Timeline, noise: float, full: Flags) -> Track:
    """`full` marks the source's frames in which his team has all its players."""
    if len(track.time) < 2:
        return track
    track = jumps.without_spikes(track, noise)
    track = jumps.without_excursions(track, TOP_SPEED, noise, HOLE_S - timeline.step)
    taken, gone = np.diff(track.time), lengths(np.diff(track.place, axis=0))
    gap = taken > GAP_STEPS * timeline.step
    absent = gap & ((taken > HOLE_S) | (gone > GAP_SPEED * taken + GAP_SLACK))
    missed = np.flatnonzero(np.diff(track.frame) > 1)
    absent[missed] |= full[track.frame[missed] + 1] & (taken[missed] > GLIMPSE_S)  # replaced
    track = track.broken_at(absent)
    leaps = jumps.leaps(track, TOP_SPEED, noise)
    teleports = leaps & (gone > LONGEST_EASED)
    track = jumps.eased(track.broken_at(teleports), leaps & ~teleports)
    return track.without(_glimpses(track, timeline, full))


def _glimpses(track: Track, timeline: Timeline, full: Flags) -> Flags:
    """Short pieces, unless they are cut short by the end of a stretch or fill a full team."""
    stretch = np.pad(timeline.stretch, 1, constant_values=-1)
    glimpses = np.zeros(len(track.time), bool)
    for piece in spans(track.piece):
        first, last = piece.start, piece.stop - 1
        if track.time[last] - track.time[first] < GLIMPSE_S:
            before, after = track.frame[first], track.frame[last] + 2
            opens = stretch[before] != stretch[before + 1]
            closes = stretch[after] != stretch[after - 1]
            glimpses[piece] = sum((opens, closes, full[track.frame[piece]].all())) < 2
    return glimpses


def _teleports(pieces: Wholes, period: Wholes) -> Flags:
    """The frame before each change of place, in which he is hidden so as not to be seen flying."""
    moved = (pieces[1:] != pieces[:-1]) & (pieces[1:] >= 0) & (period[1:] == period[:-1])
    return np.append(moved, False)


def _jump_height(source: Tracking, column: int, timeline: Timeline) -> Places:
    heights = np.fmax(source.places[:, column, 2], 0)
    if timeline.step * FRAME_RATE < 1.01 or not heights.any():
        return timeline.held(heights)
    return np.interp(timeline.source_time, source.time, heights).astype(np.float32)
