import math
from itertools import combinations
from random import Random

from models.athlete.looks import Outfit, looks_of
from models.athlete.strips import strip_of
from models.colours import rgb
from tests.models.headers import soccer_header


def test_a_side_wears_its_own_shirt_shorts_and_socks():
    match = soccer_header()
    colours = ("#1040d0", "#ffffff", "#ffffff", "#101010")
    assert strip_of(match.cast[0], match) == tuple(map(rgb, colours))


def test_goalkeepers_and_officials_clash_with_nobody():
    luck = Random(1)
    for _ in range(300):
        home, away, keeper = (f"#{luck.randrange(1 << 24):06x}" for _ in range(3))
        match = soccer_header(home=home, away=away, keeper=luck.choice((keeper, home, None)))
        shirts = [strip_of(person, match).shirt for person in match.cast[:5]]
        apart = [math.dist(*pair) for pair in combinations(shirts, 2)]
        assert min(apart[1:]) > 0.45, match


def test_a_goalkeeper_keeps_his_colour_unless_it_is_taken():
    match = soccer_header(keeper="#f0f000")
    home, away = (strip_of(person, match).shirt for person in match.cast[2:4])
    assert home == rgb("#f0f000") != away


def test_only_goalkeepers_have_gloves_and_only_assistants_have_flags():
    match = soccer_header()
    kits = [looks_of(person, match).kit for person in match.cast]
    assert [kit.outfit == Outfit.GOALKEEPER for kit in kits] == [0, 0, 1, 1, 0, 0]
    assert [kit.flag for kit in kits] == [0, 0, 0, 0, 0, 1]
