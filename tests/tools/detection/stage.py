"""Small cleaned Trackings, drawn by where the ball and each player are at a few times."""

import numpy as np

from sim_core.recording.frames import FRAME_RATE
from tools.importing.tracking import Tracking


def path(seconds, *stops):
    """Straight lines between stops of (time, x, y) or (time, x, y, z)."""
    times, *axes = np.array([(*stop, 0.0)[:4] for stop in stops], float).T
    time = np.arange(round(seconds * FRAME_RATE)) / FRAME_RATE
    return np.stack([np.interp(time, times, axis) for axis in axes], axis=1).astype(np.float32)


def fly(ball, start, stop):
    """Turn the ball's path between those times into a parabola with the same ends."""
    first, last = round(start * FRAME_RATE), round(stop * FRAME_RATE)
    time = np.arange(last - first + 1) / FRAME_RATE
    ball[first : last + 1, 2] += 9.81 / 2 * time * (time[-1] - time)
    return ball


def staged(sport, ball, players, dead=()):
    """`players` maps each Player to his path, or to the (x, y) where he stands.
    Home attacks +x. `dead` holds spans of seconds."""
    frames = len(ball)
    time = np.arange(frames) / FRAME_RATE
    places = [
        np.broadcast_to((*way, 0), (frames, 3)) if len(way) == 2 else way
        for way in players.values()
    ]
    live = np.ones(frames, bool)
    for start, stop in dead:
        live[(start <= time) & (time < stop)] = False
    return Tracking(
        time=time,
        period=np.ones(frames, np.int64),
        ball=ball,
        places=np.stack(places, axis=1).astype(np.float32),
        cast=list(players),
        origin="test",
        sport=sport,
        rules="ifab" if sport == "soccer" else "nba",
        live=live,
        home_attacks=np.ones(frames, np.int64),
        measured_rate=FRAME_RATE,
    )


def told(happenings, *kinds):
    return [(h.kind, h.player) for h in happenings if not kinds or h.kind in kinds]


def only(happenings, kind):
    (happening,) = [h for h in happenings if h.kind == kind]
    return happening
