import numpy as np
import pytest

from game.stage.hoops import clock_digits, net_sway
from tests.game.stage.scenes import SCORE_AT, one_basket


@pytest.mark.parametrize(
    ("game_clock", "shot_clock", "shown"),
    [
        (720, 24, "12:00 24"),
        (431.2, 14.2, "7:12 15"),
        (60, 5, "1:00 5"),
        (59.9, 4.9, "59.9 4.9"),
        (9.31, 0.01, "9.4 0.1"),
        (0, 0, "0.0 0.0"),
        (12, -1, "12.0 "),
    ],
)
def test_the_clocks_over_the_basket(game_clock, shot_clock, shown):
    game, (tens, units, has_point, has_tenths) = clock_digits(game_clock, shot_clock)
    a, b, c, d, e, f = ("" if digit < 0 else str(digit) for digit in (*game, tens, units))
    assert f"{a}{b}{'.' if has_tenths else ':'}{c}{d} {e}{'.' * has_point}{f}" == shown


def test_only_the_net_that_was_scored_in_swings_and_it_settles():
    events = one_basket().events
    assert net_sway(events, 1, SCORE_AT + 0.12)[0] > 0.03
    assert not any(net_sway(events, -1, SCORE_AT + 0.12))
    for at_rest in (SCORE_AT, SCORE_AT + 4):
        np.testing.assert_allclose(net_sway(events, 1, at_rest), 0, atol=1e-3)
