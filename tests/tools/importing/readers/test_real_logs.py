"""Files that the servers and the NBA wrote themselves."""

import os
from pathlib import Path

import pytest

from tools.importing.pipeline import read_match


@pytest.mark.parametrize(
    ("pattern", "home", "players", "seconds", "cut_off"),
    [
        ("robocup/Carleton*", "Carleton", 10, 90.1, False),
        ("robocup/magma*", "magmaOffenburg", 22, 28.4, True),
        ("robocup/one_nao*", "DAInamite", 1, 39.6, False),
        ("basketball/*single_event*", "New Orleans Pelicans", 10, 14.96, False),
        ("basketball/*event1*", "Miami Heat", 10, 5.96, False),
    ],
)
def test_a_real_file_is_read_without_damage(pattern, home, players, seconds, cut_off):
    if "SIDELINE_TEST_DATA" not in os.environ:
        pytest.skip("needs SIDELINE_TEST_DATA")
    game = read_match(Path(os.environ["SIDELINE_TEST_DATA"]).glob(pattern))
    assert (game.home.name, len(game.cast)) == (home, players)
    assert game.time[-1] == pytest.approx(seconds, abs=0.01)
    said = " ".join(game.warnings)
    assert "damaged" not in said and ("cut off" in said) == cut_off
