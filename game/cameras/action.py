"""Where the play is round a given time, as a camera operator senses it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.cameras.camera import Points
from game.cameras.passage import bell, passage_at
from game.cameras.venue import Venue
from game.facts import are_players
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording
from sim_core.records import Table

REACH_S = 1.8  # how far a camera looks back and ahead; less than the playhead's lead
OVERHEAD = 2.4  # m. A lower ball counts as being this high, so that nothing bobs with a dribble.
GLIDE_S = 3.0  # how long a camera takes to go over to a spare ball
_JUMP = 2.0  # m between frames: no kick moves a ball so far, so it is another ball
_FOLLOWED_OUT = 3.0  # m beyond the lines. Nobody follows a ball into the stands.
_REACH_FRAMES = int(REACH_S * FRAME_RATE) + 1
_GLIDE_FRAMES = round(GLIDE_S * FRAME_RATE)


class Action(NamedTuple):
    """What matters of a Passage to a camera that follows the play."""

    offsets: NDArray[np.float64]  # (frames,) s from that time
    ball: Points  # (frames, 3), never below OVERHEAD
    players: Points  # (frames, 2): the middle of the players on the field
    nearest: NDArray[np.float64]  # (frames,) the lowest y of any player, and at most 0

    def play(self, ball_share: float) -> Points:
        """(frames, 2): a point between the players and the ball."""
        return self.players + ball_share * (self.ball[:, :2] - self.players)

    def smoothed(self, values: NDArray[np.float64], reach: float = REACH_S) -> Points:
        return bell(self.offsets, reach) @ values


def action_at(recording: Recording, time: float, venue: Venue) -> Action:
    passage = passage_at(recording, time, _REACH_FRAMES + _GLIDE_FRAMES, _REACH_FRAMES)
    seen = slice(max(passage.now - _REACH_FRAMES, 0), None)
    ball, bodies = ball_track(passage.match, venue)[seen], passage.bodies[seen]
    playing = bodies["present"] * are_players(recording.header)
    nearest = (playing * bodies["y"]).min(axis=1, initial=0.0)
    return Action(passage.offsets[seen], ball, middle_of(bodies, playing), nearest)


def middle_of(bodies: Table, counted: NDArray[np.int64]) -> Points:
    """(frames, 2): of the bodies for which `counted` is 1."""
    shares = counted / np.maximum(counted.sum(axis=1, keepdims=True), 1)
    return np.stack([(shares * bodies[axis]).sum(axis=1) for axis in "xy"], 1)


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
