"""Silveira's dribbles (eq. 6.12): kicks after which the same player has the ball.

Those with enough touches and length (eq. 6.13) are picked out by `sim_core.statistics.dribbles`.
"""

import numpy as np

from sim_core.recording.events import TOUCHES, Kind
from sim_core.recording.frames import FRAME_RATE, NOBODY
from tools.detection.estimator import Estimator
from tools.detection.findings import Happening, time_of
from tools.detection.kicks import kicks_of
from tools.importing.tracking import Tracking, Wholes

_REACH_M = 1.2
_STEP_S = 0.3  # he cannot touch it twice in less
_PUSHED = 1.5  # m/s
_HANDS_M = 0.6  # a ball above this is being carried or juggled


def with_dribbles(
    tracking: Tracking, happenings: list[Happening], holder: Wholes, estimator: Estimator
) -> list[Happening]:
    """With a DRIBBLE at each such kick that is not yet a touch."""
    touches = [happening for happening in happenings if happening.kind in TOUCHES]
    times = np.array([touch.time for touch in touches])
    kicks, pushes, latest = kicks_of(tracking, estimator), [], -np.inf
    for frame, after in zip(kicks.frame.tolist(), kicks.after, strict=True):
        time, player = frame / FRAME_RATE, int(holder[frame])
        following = int(np.searchsorted(times, time))
        if player == NOBODY or not 0 < following < len(touches):
            continue
        last, then = touches[following - 1], touches[following]
        his = last.player == player == then.player and last.kind in (Kind.CATCH, Kind.DRIBBLE)
        apart = min(time - max(last.time, latest), then.time - time) >= _STEP_S
        if his and apart and np.hypot(*after) > _PUSHED and _at_his_feet(tracking, frame, player):
            pushes.append(Happening(time, Kind.DRIBBLE, tracking.cast[player].team, player))
            latest = time
    return sorted(happenings + pushes, key=time_of)


def _at_his_feet(tracking: Tracking, frame: int, player: int) -> bool:
    ball, place = tracking.ball[frame], tracking.places[frame, player]
    in_play = tracking.live is None or tracking.live[frame]
    return bool(in_play and np.hypot(*(ball - place)[:2]) < _REACH_M and not ball[2] > _HANDS_M)
