"""Where the play is round a given time, as a camera operator senses it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.cameras.camera import Points
from sim_core.recording.frames import FRAME_RATE, OFFICIALS
from sim_core.recording.recording import Recording

REACH_S = 1.8  # how far a camera looks back and ahead; less than the playhead's lead
OVERHEAD = 2.4  # m. A lower ball counts as being this high, so that nothing bobs with a dribble.


class Action(NamedTuple):
    """The frames round a time, within its period: across a break the picture cuts."""

    offsets: NDArray[np.float64]  # (frames,) s from that time
    ball: Points  # (frames, 3), never below OVERHEAD
    players: Points  # (frames, 2): the middle of the players on the field
    nearest: NDArray[np.float64]  # (frames,) the lowest y of any player, and at most 0

    def play(self, ball_share: float) -> Points:
        """(frames, 2): a point between the players and the ball."""
        return self.players + ball_share * (self.ball[:, :2] - self.players)

    def smoothed(self, values: NDArray[np.float64], reach: float = REACH_S) -> Points:
        """The mean of per-frame `values` under a bell that fades to nothing `reach` seconds
        either way. Frames enter and leave it unnoticed, so the mean moves smoothly with time."""
        weights = np.maximum(1.0 - (self.offsets / reach) ** 2, 0.0) ** 2
        return weights @ values / weights.sum()


def action_at(recording: Recording, time: float) -> Action:
    time = min(max(time, 0.0), recording.duration)
    now = int(time * FRAME_RATE + 1e-6)
    reach = int(REACH_S * FRAME_RATE) + 1
    first = max(now - reach, 0)
    match, bodies = recording.frames(first, now + reach + 1)

    same_period = np.flatnonzero(match["period"] == match["period"][now - first])
    span = slice(same_period[0], same_period[-1] + 1)
    match, bodies = match[span], bodies[span]

    ball = np.stack([match["ball_x"], match["ball_y"], np.maximum(match["ball_z"], OVERHEAD)], 1)
    playing = bodies["present"] * [person.team != OFFICIALS for person in recording.header.cast]
    shares = playing / np.maximum(playing.sum(axis=1, keepdims=True), 1)
    players = np.stack([(shares * bodies[axis]).sum(axis=1) for axis in "xy"], 1)
    nearest = (playing * bodies["y"]).min(axis=1, initial=0.0)
    return Action((first + same_period) / FRAME_RATE - time, ball, players, nearest)
