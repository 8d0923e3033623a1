from itertools import pairwise

import pytest

from sim_core.behaviour import situations
from sim_core.behaviour.lessons import STILL
from sim_core.behaviour.situations import MASKS, Level, code_of, direction_of, read
from tests.sim_core.behaviour.scenes import lesson


def test_khaustovs_attributes_of_a_winger_with_a_man_in_front():
    winger = lesson((30, 31), going=(3, 0), mates=[(20, 20), (40, 31)], opponents=[(34, 31)])
    code = code_of(winger[0].saw, True)
    expected = {
        "COLUMN": 14,
        "ROW": 9,
        "HEADING": 0,
        "PACE": 1,
        "DANGER_AHEAD": 4,
        "MARKER_SIDE": 0,
        "MARKER_GAP": 1,
        "SAFEST_PASS": 0,
        "SAFEST_FORWARD_PASS": 5,
        "HAS_SAFE_PASS": 1,
        "FIRST_FORWARD": 3,
        "SECOND_FORWARD": 2,
    }
    assert {name: read(code, getattr(situations, name)) for name in expected} == expected


@pytest.mark.parametrize("tree", ["R0 R1 R2 R3", "R0 COURSE HEADING", "OFF0 OFF1 OFF2"])
def test_a_node_has_one_parent(tree):
    masks = [MASKS[Level[name]] for name in tree.split()]
    assert all(coarse & fine == coarse != fine for fine, coarse in pairwise(masks))


def test_directions_count_up_to_the_left():
    moves = [(1, 0), (1, 1), (0, 1), (-1, 0), (1, -1), (0.1, 0.1)]
    assert [direction_of(*move) for move in moves] == [0, 1, 2, 4, 7, STILL]


def test_a_player_off_the_pitch_is_in_the_nearest_cell():
    code = code_of(lesson((60, -40))[0].saw, True)
    assert (read(code, situations.COLUMN), read(code, situations.ROW)) == (17, 0)
