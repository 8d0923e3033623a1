"""Takes small offscreen pictures of a recording."""

import numpy as np

from game.stage.display import open_display, read_pixels
from game.stage.stage import Stage
from game.stage.staging import AS_BUILT
from sim_core.recording.moment import moment_at
from tests.game.stage.scenes import at_rest

SIZE = (160, 90)


class Studio:
    def __init__(self, recording, quality, staging=AS_BUILT):
        self.base, self.recording = open_display(SIZE, offscreen=True), recording
        self.stage = Stage(self.base, self.recording, quality, staging)

    def picture(self, target, offset, fov=20, time=0.0, change=lambda moment: None, size=None):
        if size:
            open_display(size, offscreen=True)
        moment = moment_at(self.recording, time)
        change(moment)
        self.stage.aim(np.add(target, offset), target, fov)
        self.stage.show(moment, at_rest(moment))
        picture = read_pixels(self.base).astype(int)
        if size:
            open_display(SIZE, offscreen=True)
        return picture

    def colour(self, *shot, **options):
        picture = self.picture(*shot, **options)
        row, column = np.array(picture.shape[:2]) // 2
        return picture[row - 1 : row + 1, column - 1 : column + 1].mean(axis=(0, 1))


def is_blue(colour):
    return colour[2] > 2 * colour[0] + 20


def share_changed(before, after):
    return np.mean(np.abs(before - after).max(axis=2) > 30)


def leave(moment):
    moment.bodies["present"] = 0
