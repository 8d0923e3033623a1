import numpy as np
import pytest

from game.stage.hoops import clock_digits
from game.stage.swish import swish
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import Move
from sim_core.recording.recording import Recording
from sim_core.records import table
from tests.game.stage.scenes import SCORE_AT, one_basket
from tests.models.headers import header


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


def net_at(recording, age, end=1):
    time = SCORE_AT + age
    return swish(recording, recording.events_between(time - 6, time), end, time)


def shot_and_score(move, *rims):
    """A shot, knocks on the rim so many seconds before the score, and the score."""
    recording, events = Recording(header()), table(Event, 2 + len(rims))
    events["time"] = SCORE_AT - np.array([0.1 if move == Move.DUNK else 0.9, *rims, 0])
    events["kind"], events["x"], events["vx"], events["vz"] = Kind.RIM, 12.7, 2, 2
    events["kind"][[0, -1]], events["detail"][0] = (Kind.SHOT, Kind.SCORE), move
    recording.event_log.add(events)
    return recording


def test_only_the_net_that_was_scored_in_swings_and_it_settles():
    recording = one_basket()
    assert net_at(recording, 0.12).x > 0.03
    assert not any(net_at(recording, 0.12, end=-1))
    for at_rest in (0, 4):
        np.testing.assert_allclose(net_at(recording, at_rest), 0, atol=1e-3)


def test_a_swish_whips_the_net_higher_than_a_rattle_does():
    clean, rattled = (net_at(shot_and_score(Move.JUMP_SHOT, *rims), 0.3) for rims in ((), (0.3,)))
    assert -0.8 < clean.stretch < 1.8 * rattled.stretch < 0


def test_a_dunk_bends_the_rim_and_a_knock_only_shakes_it():
    dunk, knock = shot_and_score(Move.DUNK), shot_and_score(Move.JUMP_SHOT, 0.03)
    assert net_at(dunk, 0).bend > 5 * net_at(knock, 0).bend > 0
    assert abs(net_at(dunk, 1).bend) < 0.001
