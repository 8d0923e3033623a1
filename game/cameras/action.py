"""Where the play is round a given time, as a camera operator senses it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from animation.real.takes import frame_shown, take_at
from game.cameras.camera import Points
from game.cameras.venue import Venue
from sim_core.recording.frames import FRAME_RATE, OFFICIALS
from sim_core.recording.recording import Recording
from sim_core.records import Table

REACH_S = 1.8  # how far a camera looks back and ahead; less than the playhead's lead
OVERHEAD = 2.4  # m. A lower ball counts as being this high, so that nothing bobs with a dribble.
GLIDE_S = 3.0  # how long a camera takes to go over to a spare ball
_JUMP = 2.0  # m between frames: no kick moves a ball so far, so it is another ball
_FOLLOWED_OUT = 3.0  # m beyond the lines. Nobody follows a ball into the stands.
_GLIDE_FRAMES = round(GLIDE_S * FRAME_RATE)


class Action(NamedTuple):
    """The frames round a time, within its period: across a break, or a hole in real
    tracking, the picture cuts."""

    offsets: NDArray[np.float64]  # (frames,) s from that time
    ball: Points  # (frames, 3), never below OVERHEAD
    players: Points  # (frames, 2): the middle of the players on the field
    nearest: NDArray[np.float64]  # (frames,) the lowest y of any player, and at most 0

    def play(self, ball_share: float) -> Points:
        """(frames, 2): a point between the players and the ball."""
        return self.players + ball_share * (self.ball[:, :2] - self.players)

    def smoothed(self, values: NDArray[np.float64], reach: float = REACH_S) -> Points:
        return bell(self.offsets, reach) @ values


def bell(offsets: NDArray[np.float64], reach: float) -> NDArray[np.float64]:
    """Weights for a mean over frames so many seconds away, which fade to nothing at `reach`.
    Frames enter and leave unnoticed, so the mean moves smoothly with time."""
    weights = np.maximum(1.0 - (offsets / reach) ** 2, 0.0) ** 2
    return weights / weights.sum()


def action_at(recording: Recording, time: float, venue: Venue) -> Action:
    time = min(max(time, 0.0), recording.duration)
    now = frame_shown(recording, int(time * FRAME_RATE + 1e-6))
    reach = int(REACH_S * FRAME_RATE) + 1
    first = max(now - reach - _GLIDE_FRAMES, 0)
    match, bodies = recording.frames(first, now + reach + 1)

    take, numbers = take_at(recording, now), first + np.arange(len(match))
    in_take = (numbers >= take.start) & (numbers < take.stop)
    same_period = np.flatnonzero((match["period"] == match["period"][now - first]) & in_take)
    track = ball_track(match[same_period[0] : same_period[-1] + 1], venue)
    seen = same_period[same_period >= now - reach - first]
    ball, bodies = track[-len(seen) :], bodies[seen[0] : seen[-1] + 1]

    playing = bodies["present"] * [person.team != OFFICIALS for person in recording.header.cast]
    shares = playing / np.maximum(playing.sum(axis=1, keepdims=True), 1)
    players = np.stack([(shares * bodies[axis]).sum(axis=1) for axis in "xy"], 1)
    nearest = (playing * bodies["y"]).min(axis=1, initial=0.0)
    return Action((first + seen) / FRAME_RATE - time, ball, players, nearest)


def ball_track(match: Table, venue: Venue) -> Points:
    """(frames, 3): what the operator follows. Where the ball jumps, it glides after it."""
    ball = np.stack([match["ball_x"], match["ball_y"], np.maximum(match["ball_z"], OVERHEAD)], 1)
    jumps = np.flatnonzero(np.linalg.norm(np.diff(ball, axis=0), axis=1) > _JUMP)
    limit = venue.lines + _FOLLOWED_OUT
    ball[:, :2] = np.clip(ball[:, :2], -limit, limit)
    for before, jump in zip(jumps, ball[jumps + 1] - ball[jumps], strict=True):
        after = ball[before + 1 : before + 1 + _GLIDE_FRAMES]
        left = 0.5 + 0.5 * np.cos(np.pi * np.arange(len(after)) / _GLIDE_FRAMES)
        after -= left[:, None] * jump
    return ball
