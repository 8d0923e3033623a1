"""A ball that a player has sent away, and what became of it."""

from typing import NamedTuple

from sim_core.recording.events import Restart


class Strike(NamedTuple):
    frame: int  # the last before the ball left him
    player: int  # a column of the Tracking's cast
    end: int  # the frame of the next touch, or at which the ball went out or dead
    next_player: int  # who touched it then, or NOBODY
    restart: Restart  # the one that it takes, or NONE
    goal: bool  # it went into the goal that he attacks, if only off an opponent
