"""Tracks from a broadcast whose team is known but not their player.

Shown as people of their own they would make more than eleven, so each goes to a team-mate who is
out of sight for all of it and could have run there and back.
"""

import numpy as np

from tools.importing.tracking import Floats, Places, Player, Wholes

RUNNING = 7.0  # m/s
SLACK = 2.0  # m by which two sightings of one man may differ
LONGEST_UNSEEN = 300.0  # s, beyond which he may have left the pitch
KEEPERS_RANGE = 20.0  # m from where he is seen before and after

Track = tuple[int, Wholes, Places]  # its team, its frames, and its (x, y) in each


def identified(tracks: list[Track], places: Places, cast: list[Player], time: Floats) -> int:
    """Writes the tracks that have a likely owner into `places`, and counts them."""
    seen = [np.flatnonzero(np.isfinite(places[:, column, 0])) for column in range(len(cast))]
    count = 0
    for team, frames, xy in sorted(tracks, key=lambda track: -len(track[1])):
        detours = {
            column: _detour(frames, xy, seen[column], places[:, column, :2], time, player)
            for column, player in enumerate(cast)
            if player.team == team
        }
        owner = min(detours, key=detours.__getitem__, default=None)
        if owner is not None and np.isfinite(detours[owner]):
            places[frames, owner, :2], places[frames, owner, 2] = xy, 0.0
            seen[owner] = np.insert(seen[owner], np.searchsorted(seen[owner], frames[0]), frames)
            count += 1
    return count


def _detour(
    frames: Wholes, xy: Places, seen: Wholes, own: Places, time: Floats, player: Player
) -> float:
    """Metres from the track's ends to his sightings either side of it; infinite if it is not he."""
    later = int(np.searchsorted(seen, frames[0]))
    if not 0 < later < len(seen) or seen[later] <= frames[-1] or frames[-1] >= len(time):
        return np.inf
    sightings = seen[later - 1 : later + 1]
    metres = np.hypot(*(own[sightings] - xy[[0, -1]]).T)
    seconds = np.abs(time[sightings] - time[frames[[0, -1]]])
    reach = np.minimum(SLACK + RUNNING * seconds, KEEPERS_RANGE if player.goalkeeper else np.inf)
    possible = (metres <= reach).all() and seconds.min() <= LONGEST_UNSEEN
    return float(metres.sum()) if possible else np.inf
