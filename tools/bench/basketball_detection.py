"""How well a simulated basketball game's events are found from its positions alone."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME, OFFICIALS
from sim_core.recording.recording import Recording
from tools.detection.basketball import detect
from tools.detection.findings import Happening
from tools.detection.scoring import Score, pairs
from tools.importing.recorded import tracking_of
from tools.importing.tracking import Report, Tracking

KINDS = {
    "passes": Kind.PASS, "shots": Kind.SHOT, "baskets": Kind.SCORE, "rebounds": Kind.REBOUND,
    "blocks": Kind.BLOCK, "turnovers": Kind.TURNOVER, "steals": Kind.STEAL,
}  # fmt: skip
ROWS = ("passes", "completed passes", "failed passes", *list(KINDS)[1:])
_BALL_NOISE_M, _BALL_BLUR = 0.08, 1.0  # and the frames over which it is then smoothed
_DRIFT_M, _DRIFT_FRAMES = 0.1, 8.0  # a player's place wanders slowly


class Detected(NamedTuple):
    scores: dict[str, Score]  # for each of ROWS
    points_off: list[int]  # for each team of each game: by how much its final score is wrong


def measure(recordings: Iterable[Recording], noisy: bool) -> Detected:
    """An event is found if it has the right player and is within half a second, and a shot only
    with the right number of points."""
    totals, points_off = {row: np.zeros(3, int) for row in ROWS}, []
    for recording in recordings:
        tracking = _without_officials(tracking_of(recording))
        found = detect(_as_cameras_see(tracking) if noisy else tracking).happenings
        true = _happenings_of(recording)
        ours, theirs = _by_row(found), _by_row(true)
        for row in ROWS:
            matched = pairs(ours[row], theirs[row], by_player=True)
            totals[row] += len(ours[row]), len(theirs[row]), len(matched)
        points_off += [_points(found, team) - _points(true, team) for team in (HOME, AWAY)]
    return Detected({row: Score(*totals[row].tolist()) for row in ROWS}, points_off)


def _without_officials(tracking: Tracking) -> Tracking:
    tracking.places[:, [player.team == OFFICIALS for player in tracking.cast]] = np.nan
    return tracking


def _as_cameras_see(tracking: Tracking) -> Tracking:
    """Like SportVU: a jittery, smoothed ball, players who drift, and no jumps."""
    luck = np.random.default_rng(0)
    ball = tracking.ball + luck.normal(0, _BALL_NOISE_M, tracking.ball.shape)
    drift = gaussian_filter1d(luck.normal(size=tracking.places.shape), _DRIFT_FRAMES, axis=0)
    places = (tracking.places + drift * _DRIFT_M / drift.std()) * (1, 1, 0)
    ball = gaussian_filter1d(ball, _BALL_BLUR, axis=0)
    return replace(tracking, ball=ball.astype(np.float32), places=places.astype(np.float32))


def _happenings_of(recording: Recording) -> list[Happening]:
    columns = ["time", "kind", "team", "player", "to_player", "detail", "value"]
    happenings = [Happening(*row) for row in recording.events[columns].tolist()]
    for happening, cause in zip(happenings, recording.events["cause"].tolist(), strict=True):
        if happening.kind == Kind.CATCH and cause >= 0:
            happening.cause = happenings[cause]
    return happenings


def _by_row(happenings: list[Happening]) -> dict[str, list[Report]]:
    """As reports to be paired by team and player; a shot's points stand in for its team."""
    names = {kind: name for name, kind in KINDS.items()}
    completed = {h.cause for h in happenings if h.kind == Kind.CATCH}
    rows = defaultdict(list)
    for h in happenings:
        if name := names.get(h.kind):
            report = Report(
                h.time, name, None, h.value if h.kind == Kind.SHOT else h.team, h.player
            )
            rows[name].append(report)
            if h.kind == Kind.PASS:
                rows["completed passes" if h in completed else "failed passes"].append(report)
    return rows


def _points(happenings: list[Happening], team: int) -> int:
    return sum(h.value for h in happenings if h.kind == Kind.SCORE and h.team == team)
