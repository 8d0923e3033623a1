"""What an offscreen frame shows."""

from contextlib import closing

import numpy as np
import pytest
from panda3d.core import CardMaker

from game.stage.display import open_display, read_pixels
from game.stage.quality import Quality
from models.arena.floor import maple
from models.arena.seating import bench_for
from sim_core.basketball.court import APRON, LINE_WIDTH, nba_court
from tests.game.stage.scenes import BALL, PLACES, SCORE_AT, one_basket
from tests.game.stage.studio import SIZE, Studio, is_blue, leave, share_changed

COURT = nba_court()
HOOP = (COURT.hoop_x, 0, 2.8)


@pytest.fixture(scope="module", params=Quality)
def studio(request, opengl):
    studio = Studio(one_basket(), request.param)
    with closing(studio.stage):
        yield studio


def is_wood(colour):
    return colour[0] > colour[1] > colour[2] > 60 and colour[0] > colour[2] + 40


def test_the_floor_has_wood_paint_and_a_line_between(studio):
    def floor_at(y):
        return studio.colour((-3, y, 0), (0, -0.5, 2))

    assert is_wood(floor_at(COURT.half_width - 0.02))
    assert floor_at(COURT.half_width + LINE_WIDTH / 2).min() > 190
    assert is_blue(floor_at(COURT.half_width + LINE_WIDTH + 0.02))


def test_the_planks_have_the_colour_of_the_maple_and_differ(studio):
    picture = studio.picture((-3.5, 3.5, 0), (0, -0.01, 6), fov=14)
    varnished = 0.97 * maple().mean(axis=(0, 1))
    np.testing.assert_allclose(picture.mean(axis=(0, 1)), varnished, rtol=0.03)
    assert 3 < picture[..., 2].std() < 15


@pytest.mark.parametrize("fov", [3, 40])
def test_each_side_wears_its_colours(studio, fov):
    home, away = (studio.colour((x + 0.08, -4, 1.0), (0, 3, 1), fov) for x in PLACES[:2])
    assert is_blue(home)
    assert is_blue(away[::-1])


def test_whoever_is_absent_leaves_neither_body_nor_shadow(studio):
    assert is_wood(studio.colour((PLACES[0] + 0.08, -4, 1.0), (0, 3, 3), change=leave))
    between_feet = ((PLACES[0], -4, 0), (0, 3, 1))
    assert studio.colour(*between_feet, change=leave)[0] > studio.colour(*between_feet)[0] + 20


def test_the_ball_is_orange(studio):
    red, green, blue = np.median(studio.picture(BALL, (0, -3, 0), fov=2), axis=(0, 1))
    assert red > 1.5 * green > 1.5 * blue


def test_the_shot_clock_shows_its_value(studio):
    def red_pixels(seconds):
        def set_clock(moment):
            moment.match.shot_clock = seconds

        picture = studio.picture((13.2, 0, 4.3), (-3, 0, 0), fov=6, change=set_clock)[:, 40:120]
        return np.sum((picture[..., 0] > 200) & (picture[..., 1] < 90))

    # These have 9, 4 and no segments lit.
    assert red_pixels(18) > 2 * red_pixels(11) > red_pixels(-1) == 0


@pytest.mark.parametrize(
    ("target", "offset", "after_s"),
    [(HOOP, (0, -0.5, 1.5), 0.12), ((0, 16, 2.5), (0, -10, 1), 1.5)],
    ids=["net", "crowd"],
)
def test_a_basket_stirs_things_and_a_seek_puts_them_back(studio, target, offset, after_s):
    before = studio.picture(target, offset, time=SCORE_AT - 0.01)
    assert share_changed(before, studio.picture(target, offset, time=SCORE_AT + after_s)) > 0.02
    np.testing.assert_array_equal(before, studio.picture(target, offset, time=SCORE_AT - 0.01))


@pytest.mark.parametrize("place", [(0, COURT.half_width + APRON, 0.4), (0, -3.7, 13)])
def test_the_scoreboards_follow_the_score(studio, place):
    def score(moment):
        moment.match.home_score = moment.match.away_score = 108

    shot = (place, (0, -9, 0.5 - place[2] / 2), 8 + place[2])
    before = studio.picture(*shot)
    assert share_changed(before, studio.picture(*shot, change=score)) > 0.02
    np.testing.assert_array_equal(before, studio.picture(*shot))


def test_benches_that_were_out_of_sight_are_there_when_the_camera_turns(studio):
    bench = bench_for(COURT)
    coach, offset = (np.mean(bench.coach_xs), bench.coach_y, 1.0), (0, -6, 1)
    straight = studio.picture(coach, offset, fov=40)
    studio.picture((0, -9, 0), (0, 2, 2))
    studio.stage.aim(np.add(coach, offset), coach, 40)
    np.testing.assert_array_equal(read_pixels(studio.base), straight)
    assert studio.stage._venue.benches.figures.pelvises[-1, 2] > 0.8


def test_the_centre_hung_scoreboard_never_hides_the_court(studio):
    assert is_wood(studio.colour((0.5, 5, 0), (0, -10, 24), fov=3))


def test_the_stage_follows_the_display_to_a_new_size(studio):
    shot = (BALL, (0, -3, 0), 10)
    before = studio.picture(*shot)
    open_display((90, 90), offscreen=True)
    square = studio.picture(*shot)
    open_display(SIZE, offscreen=True)
    assert share_changed(square, before[:, 35:125]) < 0.01


def test_overlays_are_on_top_and_the_first_row_is_the_highest(studio):
    card = CardMaker("card")
    card.set_frame(-1, 0, 0, 1)
    node = studio.base.render2d.attach_new_node(card.generate())
    node.set_color(1, 0, 0, 1)
    picture = studio.picture((-3, 4, 0), (0, -1, 3))
    node.remove_node()
    assert picture.shape == (SIZE[1], SIZE[0], 3)
    assert picture[5, 5].tolist() == [255, 0, 0]
    assert is_wood(picture[-5, 5])


def test_drawing_prints_nothing(studio, capfd):
    studio.picture((0, 0, 0), (0, -18, 9), fov=60)
    assert capfd.readouterr() == ("", "")
