"""Passages of soccer, written as where the ball and the players are at a few times."""

import numpy as np

from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from tools.importing.tracking import Player, Tracking

NAMES = ("h1", "h2", "h3", "a1", "a2")
ELSEWHERE = ((-30, 25), (-30, -25), (-20, 28), (30, 28), (30, -28))


def passage(ball, dead=None, flag=True, **players):
    """The ball is (time, x, y[, z]) rows; a player is a place, or such rows. Home attacks +x."""
    time = np.arange(round(ball[-1][0] * FRAME_RATE) + 1) / FRAME_RATE
    cast = [Player(HOME if name[0] == "h" else AWAY, int(name[1]), name, False) for name in NAMES]
    paths = [players.get(name, place) for name, place in zip(NAMES, ELSEWHERE, strict=True)]
    places = [_along(time, p if isinstance(p, list) else [(0, *p)], 0.0) for p in paths]
    live = np.ones(len(time), bool) if dead is None else (time < dead[0]) | (time >= dead[1])
    ones = np.ones(len(time), np.int64)
    return Tracking(
        time, ones, _along(time, ball, 0.11), np.stack(places, axis=1), cast, "test", "soccer",
        "ifab", live=live if flag else None, home_attacks=ones, measured_rate=FRAME_RATE,
    )  # fmt: skip


def _along(time, rows, height):
    times, *axes = np.array([(*row, height)[:4] for row in rows], float).T
    return np.stack([np.interp(time, times, axis) for axis in axes], axis=1).astype(np.float32)
