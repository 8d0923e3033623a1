"""The strategy view in an offscreen frame."""

from contextlib import closing

import numpy as np
import pytest

from game.stage.quality import Quality
from sim_core.recording.moment import moment_at
from tests.game.chalkboard.plays import CALLED, ENDED, PASSED, pick_and_roll
from tests.game.stage.studio import Studio, leave, share_changed

ON_THE_ROLL = (7.5, -1.375, 0)
ABOVE = (0, -0.01, 3)


@pytest.fixture(scope="module")
def studio(opengl):
    studio = Studio(pick_and_roll(), Quality.LOW)
    with closing(studio.stage):
        yield studio


def switch(studio, time, on=True):
    studio.stage.show_strategy(moment_at(studio.recording, time), on)


def test_a_run_is_bold_in_its_turn_and_lighter_before_and_after(studio):
    def brightness(time):
        switch(studio, time)
        return studio.colour(ON_THE_ROLL, ABOVE, change=leave).min()

    to_come, in_turn, done, gone = map(brightness, (CALLED + 0.5, PASSED - 1.4, ENDED, ENDED + 2))
    assert in_turn > 250
    assert in_turn - 30 > to_come > done > gone + 15


def test_a_line_stays_in_sight_from_far_off_and_low_down(studio):
    def brightest(time):
        switch(studio, time)
        return studio.picture(ON_THE_ROLL, (0, -7, 1.5), 60, change=leave)[43:47, 80].min(1).max()

    assert brightest(PASSED - 1.4) > brightest(ENDED + 2) + 80


def test_switching_it_off_leaves_the_picture_as_it_was(studio):
    pictures = []
    for on in (False, True, False):
        switch(studio, PASSED, on)
        pictures.append(studio.picture((8, 0, 0), (0, -9, 9), 50, PASSED))
    assert share_changed(pictures[0], pictures[1]) > 0.3
    assert np.array_equal(pictures[0], pictures[2])
