"""Small tracked matches, with their findings written by hand."""

import numpy as np

from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY
from tools.detection.findings import Findings
from tools.importing.filming import film
from tools.importing.tracking import Player, Tracking

SEVEN, RIVAL, KEEPER = range(3)
CAST = [Player(HOME, 7, height=1.8), Player(AWAY, 7), Player(AWAY, 1, goalkeeper=True)]


def tracked(ball, seconds=6.0, places=((-1.3, 0), (20, 10), (50, 0)), sport="soccer", **more):
    """`ball` is rows of time, x, y and z. Everyone stands still, facing +y."""
    time = np.arange(round(seconds * FRAME_RATE)) / FRAME_RATE
    times, *axes = np.array(ball, float).T
    standing = np.zeros((len(time), len(CAST), 3), np.float32)
    standing[..., :2] = places
    return Tracking(
        time=time,
        period=np.ones(len(time), np.int64),
        ball=np.stack([np.interp(time, times, axis) for axis in axes], 1).astype(np.float32),
        places=standing,
        cast=CAST,
        origin="Test",
        sport=sport,
        facing=np.full(standing.shape[:2], np.pi / 2, np.float32),
        **more,
    )


def struck(height=0.11, speed=12.0, rise=0.0):
    """From the centre spot along +x, at 3 s."""
    flight = [(3.5, speed / 2, 0, height + rise), (4, speed, 0, 0.11)]
    return tracked([(3, 0, 0, height), *flight])


def filmed(tracking, *happenings, holder=NOBODY):
    count = len(tracking.time)
    holders, live = np.full(count, holder), np.ones(count, bool)
    return film(tracking, Findings(list(happenings), holders, ~live, np.full(count, HOME), live))


def body_at(recording, time, body=SEVEN):
    frame = round(time * FRAME_RATE)
    return recording.frames(frame, frame + 1).bodies[0, body]
