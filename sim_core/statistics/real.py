"""What is different in counting a real match: its file may begin at any score, lose sight of its
players, and know nothing of the referee."""

from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.recording.result import untracked_result
from sim_core.recording.stream import stream_of
from sim_core.statistics.seen import Numbers
from sim_core.statistics.whereabouts import sampled_track, whereabouts_of

# Positions do not show these, so a file without one of them cannot say that there were none.
_TOLD_BY = {
    Kind.FOUL: ("fouls",),
    Kind.CARD: ("yellow_cards", "red_cards"),
    Kind.OFFSIDE: ("offsides",),
}
_OF_GOALS = ("goals", "assists", "shots_on_target")


class Sightings(NamedTuple):
    track: Numbers  # (samples,) of TrackPoint
    present: Numbers  # (samples, cast)


def uncounted(recording: Recording) -> frozenset[str]:
    """The figures of a Line that this recording cannot give. Their zeros mean nothing."""
    if not recording.header.origin:
        return frozenset()
    kinds = recording.events["kind"]
    untold = [name for kind, names in _TOLD_BY.items() if kind not in kinds for name in names]
    return frozenset([*untold, *(_OF_GOALS if untracked_result(recording.header) else ())])


def opening_score(recording: Recording) -> tuple[int, int]:
    """What was scored before the recording begins."""
    if not recording.header.origin or not recording.frame_count:
        return 0, 0
    first = recording.match_frames_of(0)[0]
    at_once = stream_of(recording).subscribe(Kind.SCORE).until(0.0)
    home, away = (int(at_once["value"][at_once["team"] == t].clip(1).sum()) for t in (HOME, AWAY))
    return int(first["home_score"]) - home, int(first["away_score"]) - away


def sightings(recording: Recording, until: float) -> Sightings:
    track = sampled_track(recording, max(until, 0.0))
    return Sightings(track, ~np.isnan(whereabouts_of(recording).places(0, len(track))[..., 0]))
