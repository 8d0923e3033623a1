import cmath
import random

import numpy as np
import pytest

from sim_core.planning.limits import MAX_PATH_LEGS
from strategies.sports import BASKETBALL
from tools.designer.model.recorder import Recorder


def dragged(*way, tremor=0.0):
    """Through each time and place, at 60 samples a second."""
    (times, places), rng = zip(*way, strict=True), random.Random(1)
    recorder = Recorder(complex(places[0]), BASKETBALL)
    for time in np.arange(0, times[-1] + 1e-6, 1 / 60):
        shake = cmath.rect(tremor, rng.uniform(0, 7))
        recorder.feed(time, complex(np.interp(time, times, np.array(places, complex))) + shake)
    return recorder


def test_a_shaky_hand_gives_a_wait_two_legs_and_a_hold():
    way = (0, 9), (1, 9), (2, 6), (3.2, 6), (4.7, 12 + 1j)
    up, away = dragged(*way, tremor=0.03).legs()
    assert (up.wait, up.speed, up.hold) == pytest.approx((1, 3, 1.2), abs=0.21)
    assert (away.wait, away.speed, away.hold) == pytest.approx((0, 4.1, 0), abs=0.21)
    assert (*up.to, *away.to) == pytest.approx((6, 0, 12, 1), abs=0.15)


def test_a_curve_and_a_change_of_pace_each_get_a_few_points():
    curve = [(turn, 8 + cmath.rect(3, turn)) for turn in np.linspace(0, 3, 60)]
    assert 3 <= len(dragged(*curve).legs()) <= 6
    speeds = [leg.speed for leg in dragged((0, 0), (3, 3), (4, 9)).legs()]
    assert speeds == pytest.approx([1, 6], abs=0.3)


def test_a_hand_that_is_too_fast_for_a_body_is_caught_up_with_in_the_next_hold():
    dash, _ = dragged((0, 0), (0.25, 8), (3, 8), (4, 11)).legs()
    assert dash.speed == BASKETBALL.top_speed and dash.hold == pytest.approx(2, abs=0.11)


def test_standing_shows_only_once_it_will_be_kept():
    assert dragged((0, 0), (1, 3), (1.2, 3)).standing == 0
    assert dragged((0, 0), (1, 3), (2, 3)).standing == pytest.approx(1, abs=0.06)
    assert dragged((0, 0), (2, 0)).legs() == []


def test_a_scribble_keeps_to_the_limits():
    rng = random.Random(2)
    way = [(at / 4, complex(rng.uniform(-20, 20), rng.uniform(-9, 9))) for at in range(1, 120)]
    recorder = dragged((0, 0), *way)
    legs = recorder.legs()
    assert recorder.is_full and 0 < len(legs) <= MAX_PATH_LEGS
    assert all(leg.speed <= 8 and abs(leg.to[0]) < 14.33 and abs(leg.to[1]) < 7.63 for leg in legs)
