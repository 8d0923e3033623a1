"""Small made-up matches, in which home attacks +x."""

import numpy as np

from tools.importing.tracking import Player, Tracking

HALF_TURN = np.float32([-1, -1, 1])


def match(seconds=12.0, rate=25.0, side=11, length=105.0, width=68.0, **fields):
    """Two teams sway about their places, goalkeepers first, and the ball rolls round the centre."""
    time = np.arange(round(seconds * rate)) / rate
    back = np.append(0.45, np.linspace(0.25, 0.03, side - 1)) * length
    across = np.append(0, np.resize([0.35, -0.2, 0.1, -0.35, 0.2], side - 1)) * width
    places = np.zeros((len(time), 2 * side, 3), np.float32)
    phase = time[:, None] * 0.7 + np.arange(2 * side)
    places[:, :, 0] = np.append(-back, back) + np.sin(phase)
    places[:, :, 1] = np.append(across, -across) + np.cos(phase)
    ball = np.stack([3 * np.sin(time / 2), 3 * np.cos(time / 2), 0.11 + 0 * time], axis=1)
    cast = [Player(team, number) for team in (0, 1) for number in range(1, side + 1)]
    period = np.ones(len(time), np.int64)
    return Tracking(time, period, ball.astype(np.float32), places, cast, "a test", **fields)


def game(seconds=12.0, **fields):
    raw = match(seconds, side=5, length=28.0, width=15.0, **fields)
    raw.ball[:, 2] = 1.1
    return raw


def turn(raw, frames=slice(None)):
    raw.places[frames] *= HALF_TURN
    raw.ball[frames] *= HALF_TURN
    return raw


def bring_on(raw, number, column, frame):
    """A substitute takes over from `column`."""
    substitute = np.full_like(raw.places[:, :1], np.nan)
    substitute[frame:, 0] = raw.places[frame:, column]
    raw.places[frame:, column] = np.nan
    raw.places = np.concatenate([raw.places, substitute], axis=1)
    raw.cast.append(Player(raw.cast[column].team, number))


def speeds(places, rate=25):
    return np.linalg.norm(np.diff(places[..., :2], axis=0), axis=-1) * rate
