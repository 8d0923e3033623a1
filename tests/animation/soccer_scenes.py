"""Soccer drills made at random."""

import math

import numpy as np

from animation.drills.footballer import dive, footballer, play, slide
from sim_core.recording.frames import Move
from sim_core.soccer.reach import reach_of


def at_full_stretch(seed, move, lowest, highest):
    """A ball at the edge of the simulation's reach, in front of him or to his side."""
    luck = np.random.default_rng(seed)
    who = {"height": luck.uniform(1.68, 1.98), "left_handed": bool(seed % 2)}
    z = luck.uniform(lowest, highest) * who["height"]
    out, bearing = (
        reach_of(move or Move.TRAP, who["height"], z),
        math.radians(luck.uniform(-30, 90)),
    )
    if move == Move.DIVE:
        bearing = math.radians(luck.uniform(30, 100))
    offset = (out * math.sin(bearing), out * math.cos(bearing), z)
    if move in (Move.DIVE, Move.SLIDE):
        return dive(offset, **who) if move == Move.DIVE else slide(offset, **who)
    return play(footballer(luck.uniform(0, 7), **who), move, offset, luck.normal(0, 8, 3))
