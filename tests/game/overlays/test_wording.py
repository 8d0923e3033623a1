import pytest

from game.overlays.basketball.wording import game_clock, period_name, shot_clock


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (720.00000001, "12:00"),
        (719.2, "12:00"),
        (61, "1:01"),
        (59.96, "1:00"),
        (59.9, "59.9"),
        (0.02, "0.1"),
        (0, "0.0"),
    ],
)
def test_game_clock(seconds, text):
    assert game_clock(seconds) == text


@pytest.mark.parametrize(
    ("seconds", "text"), [(24.00000001, "24"), (4.96, "5"), (4.9, "4.9"), (0, "0.0"), (-1, "")]
)
def test_shot_clock(seconds, text):
    assert shot_clock(seconds) == text


def test_periods():
    names = [period_name(period, 4) for period in range(1, 7)]
    assert names == ["1st", "2nd", "3rd", "4th", "OT", "2OT"]
