import math

import numpy as np
import pytest

from sim_core.basketball.court import beyond_arc, nba_court
from sim_core.basketball.defending.marking import (
    CONTACT,
    DefenceTable,
    Direction,
    Gaze,
    marking_spot,
)
from sim_core.records import blank
from strategies.bundled import DEFENCES
from strategies.defence import read_defence

COURT = nba_court()
HOOP = COURT.hoop_x
MAN_TO_MAN = read_defence(DEFENCES.find("man-to-man"))
BALL = (HOOP - 6, 5)


def everywhere(direction, distance, gaze=Gaze.TARGET, shade=0.0):
    table = blank(DefenceTable)
    for column in ("on_ball", "same_side", "opposite_side"):
        table.ball_in[column] = (direction, distance, gaze, shade)
    return table


def man_to_man(ball, target):
    return marking_spot(COURT, MAN_TO_MAN, *ball, *target, ball == target)[:2]


@pytest.mark.parametrize(
    ("direction", "distance", "target", "spot"),
    [
        (Direction.BASKET, 0, (HOOP, 5), (HOOP, 4.4)),
        (Direction.BASKET, 1, (HOOP, 5), (HOOP, 3.4)),
        (Direction.BASKET, 9, (HOOP, 5), (HOOP, 0)),
        (Direction.BALL, 1, (HOOP, 5), (HOOP - 1.6, 5)),
        (Direction.BALL, 9, (HOOP, 5), (HOOP - 3, 5)),
        (Direction.CENTRE, 0.4, (8, -6), (7.2, -5.4)),
        (Direction.PAINT, 1, (13, -7), (13, -3.438)),
        (Direction.PAINT, -1, (3, 1), (9.534, 1)),
        (Direction.PAINT, 1, (10, 0), (11.1, 0)),
        (Direction.THREE_POINT_LINE, 1, (-8, 0), (HOOP - 8.24, 0)),
        (Direction.THREE_POINT_LINE, 1, (5, 0), (6.1, 0)),
        (Direction.THREE_POINT_LINE, -1, (HOOP, 7.5), (HOOP, 5.706)),
    ],
)
def test_directions(direction, distance, target, spot):
    table = everywhere(direction, distance)
    assert marking_spot(COURT, table, *BALL, *target, False)[:2] == pytest.approx(spot)


@pytest.mark.parametrize(
    ("gaze", "point"),
    [
        (Gaze.TARGET, (HOOP, -5)),
        (Gaze.BALL, BALL),
        (Gaze.SIDELINE, (HOOP, -7.62)),
        (Gaze.END_LINE, (-14.325, -4.4)),
        (Gaze.BOTH, (HOOP - 3, 0)),
    ],
)
def test_gazes(gaze, point):
    table = everywhere(Direction.BASKET, 0, gaze)
    assert marking_spot(COURT, table, *BALL, HOOP, -5, False)[2:] == pytest.approx(point)


def test_shade_moves_him_towards_the_ball():
    table = everywhere(Direction.BASKET, 0, shade=1)
    assert marking_spot(COURT, table, *BALL, HOOP, 5.6, False)[:2] == pytest.approx((HOOP - 1, 5))


@pytest.mark.parametrize("direction", Direction)
@pytest.mark.parametrize("spot", [(HOOP, 0.0), (0.0, 0.0), (COURT.free_throw_x, 0.0)])
def test_a_man_on_the_very_goal_is_still_marked_from_outside_his_body(direction, spot):
    for on_ball in (False, True):
        x, y, *_ = marking_spot(COURT, everywhere(direction, 0), *spot, *spot, on_ball)
        assert CONTACT - 1e-9 <= math.dist((x, y), spot) < 9


def test_the_table_mirrors():
    random = np.random.default_rng(0)
    for (ball_x, ball_y), (x, y) in random.uniform((-3, -7), (14, 7), (200, 2, 2)):
        left = marking_spot(COURT, MAN_TO_MAN, ball_x, ball_y, x, y, False)
        right = marking_spot(COURT, MAN_TO_MAN, ball_x, -ball_y, x, -y, False)
        assert left == pytest.approx(np.multiply(right, (1, -1, 1, -1)))


def test_man_to_man_picks_up_at_the_arc_and_bodies_up_in_the_paint():
    for far in ((-10, 3), (1, -2)):
        assert beyond_arc(COURT, *man_to_man(far, far)) == pytest.approx(1)
    for holder, air in (((4.9, 0), 0.5), ((7.3, 5.6), 0.5), ((13, 7.1), 0.5), ((10.5, 1), 0)):
        assert math.dist(man_to_man(holder, holder), holder) == pytest.approx(CONTACT + air)


def test_man_to_man_sags_one_pass_away_and_helps_two_passes_away():
    wing = (7.3, 5.6)
    x, y = man_to_man(wing, (13, 7.1))
    assert x < 12.6
    assert 5.3 < y < 6.2  # off the passing lane, on the basket's side
    assert man_to_man(wing, (13, -7.1))[1] == pytest.approx(-COURT.lane_half_width, abs=0.3)
