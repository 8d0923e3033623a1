import pytest

from strategies.load import strategy_warnings
from tests.strategies.samples import SMALL, written

DRIBBLE = SMALL[: SMALL.index("    passes:")]
RETREAT = DRIBBLE[: DRIBBLE.index("    paths:")].replace("[11.8, 0.5]", "[-2, 0]")
PASS_BACK = SMALL.replace("[7.3, 5.6]", "[-2, 5.6]")


def backcourt_warnings(folder, text):
    return [each for each in strategy_warnings(written(folder, text)) if "backcourt" in str(each)]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (PASS_BACK, 26, "role 1 is to pass to role 2 back"),
        (DRIBBLE.replace("[8, 1]", "[-1, 1]"), 22, "role 1 is to take the ball back"),
        (RETREAT, 18, "role 1 is to take the ball back"),
        (DRIBBLE.replace("[4.9, 0]", "[-5, 0]").replace("[11.8, 0.5]", "[-2, 0]"), 22, "take"),
    ],
    ids=["pass", "dribble out and in", "jog with no path", "over and back"],
)
def test_the_ball_may_not_go_back_over_half_court(tmp_path, text, line, words):
    (warning,) = backcourt_warnings(tmp_path, text)
    assert str(warning).startswith(f"{tmp_path / 'team.yaml'}:{line}: warning: ")
    assert words in warning.message
    assert "x above 0" in warning.mend


@pytest.mark.parametrize(
    "text",
    [
        PASS_BACK.replace("[4.9, 0]", "[-1, 0]"),
        DRIBBLE.replace("[7.3, 5.6]", "[-2, 5.6]"),
        RETREAT + "    shot: 0.5\n",
        RETREAT.replace("basketball", "soccer"),
    ],
    ids=["bringing it up", "without the ball", "after the shot", "soccer"],
)
def test_other_uses_of_the_back_half_are_allowed(tmp_path, text):
    assert backcourt_warnings(tmp_path, text) == []
