"""Each player's time on the ball: Khaustov's algorithm 1."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import NOBODY
from tools.detection.soccer.scene import Scene
from tools.detection.soccer.settings import Settings
from tools.detection.soccer.touches import Touch
from tools.importing.tracking import Flags, Wholes


class Spell(NamedTuple):
    """Touches by one player, with nobody else's between them. However far the ball runs from
    him, it is still his if he is the next to play it."""

    player: int
    touches: list[int]  # frames
    end: int  # the frame of the next player's touch, or the last of the play
    next_player: int  # or NOBODY

    @property
    def release(self) -> int:
        return self.touches[-1]


def spells_of(touches: list[Touch], stop: int) -> list[Spell]:
    """Those of a play that ends before the frame `stop`."""
    groups = [list(group) for _, group in groupby(touches, lambda touch: touch.player)]
    endings = [group[0] for group in groups[1:]] + [Touch(stop - 1, NOBODY)]
    return [
        Spell(group[0].player, [touch.frame for touch in group], ending.frame, ending.player)
        for group, ending in zip(groups, endings, strict=False)
    ]


def far_ball_of(scene: Scene, holder: Wholes, settings: Settings) -> Flags:
    """Line 8: the frames at which the ball is outside its holder's vicinity."""
    held = np.flatnonzero(holder != NOBODY)
    far_ball = np.zeros(len(holder), bool)
    far_ball[held] = scene.gaps[held, holder[held]] >= settings.vicinity
    return far_ball
