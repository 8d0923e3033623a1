"""Silveira's possession score (eq. 6.6): the ball is the team's whose best player scores least."""

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY
from tools.detection.findings import Happening
from tools.importing.tracking import Flags, Floats, Tracking, Wholes

DISTANCE_WEIGHT = 1.0  # his alpha, for each metre from the ball
TIME_WEIGHT = 0.4  # his beta, for each second since the team last had it
_EVERY = 5  # frames between scorings
_CONTROLLED = (Kind.CATCH, Kind.DRIBBLE, Kind.COLLECT, Kind.PASS, Kind.SHOT)
_CONTESTED = (Kind.DEFLECTION, Kind.BLOCK, Kind.TACKLE, Kind.SAVE, Kind.CLEARANCE, Kind.TIP)
_HEAD_START_S = 10.0  # after a controlled touch, the others have been without it at least so long


def possession_of(tracking: Tracking, happenings: list[Happening], live: Flags) -> Wholes:
    """HOME, AWAY or NOBODY for each frame. A touch without control sets both teams' times to
    nought, as he has it. Beyond him, a controlled touch or a restart settles the matter, and a
    pass that arrives is the passer's team's however near to an opponent it rolls."""
    distances = _nearest(tracking).tolist()
    settled, contested = _claims(happenings, len(distances))
    in_play, step = live[::_EVERY].tolist(), _EVERY / FRAME_RATE
    owner, without, owners = NOBODY, [0.0, 0.0], []
    for scoring, (home, away) in enumerate(distances):
        if scoring in contested:
            without = [0.0, 0.0]
        if settled[scoring] != NOBODY:
            owner = settled[scoring]
            without[1 - owner] = max(without[1 - owner], _HEAD_START_S)
        elif in_play[scoring] and min(home, away) < np.inf:
            owner = HOME if score(home, without[HOME]) <= score(away, without[AWAY]) else AWAY
        if owner != NOBODY:
            without[owner] = 0.0
            without[1 - owner] += step
        owners.append(owner)
    return np.repeat(np.array(owners, np.int64), _EVERY)[: len(live)]


def score(metres: float, seconds: float) -> float:
    return DISTANCE_WEIGHT * metres + TIME_WEIGHT * seconds


def _nearest(tracking: Tracking) -> Floats:
    """(scorings, 2): from the ball to each team's nearest player; infinite if either is unseen."""
    offsets = tracking.places[::_EVERY, :, :2] - tracking.ball[::_EVERY, None, :2]
    metres = np.nan_to_num(np.hypot(offsets[..., 0], offsets[..., 1]), nan=np.inf, posinf=np.inf)
    teams = tracking.teams
    return np.stack([metres[:, teams == t].min(axis=1, initial=np.inf) for t in (HOME, AWAY)], 1)


def _claims(happenings: list[Happening], scorings: int) -> tuple[list[int], set[int]]:
    """Whose the ball is beyond doubt at each scoring, and those at which it was knocked loose."""
    settled, contested = np.full(scorings, NOBODY), set()
    last_team, since = NOBODY, 0
    for happening in happenings:
        scoring, team = int(np.ceil(happening.time * FRAME_RATE / _EVERY)), happening.team
        if team not in (HOME, AWAY):
            continue
        if happening.kind in _CONTESTED:
            contested.add(scoring)
            last_team = NOBODY
        elif happening.kind in (*_CONTROLLED, Kind.RESTART):
            kept = team == last_team and happening.kind != Kind.RESTART
            settled[since if kept else scoring : scoring + 1] = team
            last_team, since = team, scoring
    return settled.tolist(), contested
