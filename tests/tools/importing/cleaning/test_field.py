import numpy as np
import pytest
from numpy.testing import assert_allclose

from sim_core.errors import InputError
from sim_core.recording.header import Lines
from tests.tools.importing.cleaning.scenes import game, match, turn
from tools.importing.cleaning import Cleaning, clean


@pytest.mark.parametrize(
    ("raw", "sport", "rules"),
    [
        (match(2), None, "ifab"),
        (match(2, side=5, length=42, width=26), None, "five"),
        (game(2), None, "nba"),
        (game(2), "soccer", "five"),
    ],
)
def test_the_rules_are_told_from_the_field_and_the_teams(raw, sport, rules):
    cleaned = clean(raw, Cleaning(sport=sport))
    assert (cleaned.rules, cleaned.warnings) == (rules, [])


@pytest.mark.parametrize(("hoop", "rules"), [(12.425, "fiba"), (12.725, "nba")])
def test_a_basket_tells_the_court(hoop, rules):
    raw = game(1)
    raw.ball[:] = np.linspace([hoop, 0, 3.3], [hoop, 0, 2.3], 25)
    assert clean(raw).rules == rules


@pytest.mark.parametrize(
    ("scene", "centre", "metres", "words"),
    [
        (match, (52.5, 34, 0), 1, "metres from a corner"),
        (match, (0, 0, 0), 0.01, "centimetres from the centre"),
        (game, (14.325, 7.62, 0), 0.3048, "feet from a corner"),
        (game, (0, 0, 0), 0.3048, "feet from the centre"),
    ],
)
def test_other_units_and_origins_are_mended_with_a_warning(scene, centre, metres, words):
    raw = scene(2)
    raw.places, raw.ball = (((x + centre) / metres).astype("f4") for x in (raw.places, raw.ball))
    cleaned = clean(raw)
    assert words in cleaned.warnings[0]
    assert_allclose(cleaned.places, scene(2).places, atol=0.001)


@pytest.mark.parametrize(("size", "cause"), [((1, 1), "fractions"), ((100, 100), "fits no pitch")])
def test_shares_of_the_field_are_refused(size, cause):
    raw = match(2)
    raw.places[:, :, :2] = (raw.places[:, :, :2] / [105, 68] + 0.5) * size
    with pytest.raises(InputError, match=cause):
        clean(raw)


def test_robots_are_scaled_and_their_lines_are_not_scaled_again():
    lines = Lines(length=90, width=60)
    raw = match(2, length=30, width=20, scale=3.0, lines=lines, sport="soccer")
    cleaned = clean(raw)
    assert_allclose(cleaned.places, raw.places * 3, atol=0.001)
    assert cleaned.lines == lines


def test_a_match_is_turned_round_whole_and_never_mirrored():
    raw = turn(match(), slice(150))
    raw.period[150:] = 2
    cleaned = clean(raw)
    assert_allclose(cleaned.places, turn(match(), slice(150, None)).places, atol=0.001)
    assert cleaned.home_attacks[[0, -1]].tolist() == [1, -1]
    assert [player.number for player in cleaned.cast if player.goalkeeper] == [1, 1]


def test_sides_need_not_change_ends():
    raw = match()
    raw.period[150:] = 2
    assert (clean(raw).home_attacks == 1).all()


def test_an_excerpt_of_a_second_half_is_not_turned():
    raw = turn(game())
    raw.period[:] = 3
    cleaned = clean(raw)
    assert_allclose(cleaned.places, raw.places)
    assert (cleaned.home_attacks == -1).all()


def test_the_direction_can_be_overridden():
    assert_allclose(clean(match(2), Cleaning(home_attacks=-1)).places, turn(match(2)).places)
