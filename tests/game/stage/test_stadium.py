"""What an offscreen frame of soccer shows."""

from contextlib import closing

import numpy as np
import pytest

from game.stage.card import RED, YELLOW, card_in_hand
from game.stage.goals import bulge
from game.stage.quality import Quality
from sim_core.recording.events import Card, Event, Kind
from sim_core.recording.frames import FRAME_RATE, BodyFrame, Frame, Move
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from sim_core.records import table
from sim_core.soccer.pitch import LINE_WIDTH, pitch_for
from tests.game.stage.studio import Studio, is_blue, leave, share_changed
from tests.models.headers import soccer_header

PITCH = pitch_for("five")
PLACES = (6.0, 8.0, 10.0, 12.0, -6.0, -8.0)  # the x of each of the cast, at y = -4
BALL = (8.0, 6.0, 0.11)
HIT, HIT_AT = (PITCH.half_length + PITCH.goal_depth - 0.11, 0.0, 1.0), 1.0
REFEREE, CARD_AT = 4, 8.0


def one_goal(card=Card.YELLOW):
    """A shot at 20 m/s hits the net at +x, and later the referee shows a card."""
    recording, time = Recording(soccer_header()), np.arange(300) / FRAME_RATE
    match, bodies = table(Frame, 300), table(BodyFrame, (300, len(PLACES)))
    ball = np.where(time[:, None] > 0.5, HIT, BALL)
    ball[:, 0] -= 20 * (time > 0.5) * np.maximum(HIT_AT - time, 0)
    match["period"], (match["ball_x"], match["ball_y"], match["ball_z"]) = 1, ball.T
    bodies["present"], bodies["x"], bodies["y"] = 1, PLACES, -4
    bodies["move"][time > CARD_AT - 1, REFEREE], bodies["contact_time"] = Move.SHOW_CARD, CARD_AT
    recording.add_frames(match, bodies)
    events = table(Event, 3)
    events["time"], events["kind"] = (0.95, HIT_AT, CARD_AT - 2), (Kind.SCORE, Kind.NET, Kind.CARD)
    events["value"], events["detail"], (events["x"], events["y"], events["z"]) = 1, card, HIT
    recording.event_log.add(events)
    return recording


@pytest.fixture(scope="module", params=[Quality.LOW, Quality.HIGH])
def studio(request, opengl):
    studio = Studio(one_goal(), request.param)
    with closing(studio.stage):
        yield studio


def is_grass(colour):
    return colour[1] > colour[0] + 15 and colour[1] > colour[2] + 25


def test_a_white_line_lies_on_grass_under_a_sky(studio):
    def ground_at(y):
        return studio.colour((3, y, 0), (0, -0.5, 2))

    assert is_grass(ground_at(-PITCH.half_width - 0.03))
    assert ground_at(-PITCH.half_width + LINE_WIDTH / 2).min() > 220
    red, _, blue = studio.picture((0, 0, 40), (0, -20, -38), fov=60).mean(axis=(0, 1))
    assert blue > red + 30


def test_the_sky_never_covers_the_grass(studio):
    """It is drawn later, and the grass leaves no depth."""
    picture = studio.picture((-8, 6, 0), (-11, 0, 0.9), fov=3)
    assert is_grass(np.median(picture, axis=(0, 1)))


@pytest.mark.parametrize("fov", [3, 45])
def test_each_side_wears_its_colours(studio, fov):
    home, away = (studio.colour((x, -4, 1.25), (0, 3, 0.5), fov) for x in PLACES[:2])
    assert is_blue(home)
    assert is_blue(away[::-1])


def test_a_player_has_a_shadow_and_takes_it_with_him(studio):
    shot = ((PLACES[0] + 0.8, -4 + 0.9, 0), (0, 1, 4))
    sunlit = studio.colour(*shot, change=leave)
    assert is_grass(sunlit)
    assert 0.4 < studio.colour(*shot)[1] / sunlit[1] < 0.65


@pytest.mark.parametrize("distance", [40, 150])
def test_a_far_ball_is_never_lost(studio, distance):
    picture = studio.picture(BALL, (0, -0.8 * distance, 0.6 * distance), 30, size=(64, 720))
    bright = picture[352:366, 25:39].min(axis=2) > 170
    assert 7 <= bright.sum(axis=1).max() <= 9


def test_a_near_ball_has_panels(studio):
    picture = studio.picture(BALL, (0, -2, 0.5), fov=3)[:, 35:125]
    assert np.mean(picture.max(axis=2) < 90) > 0.1
    assert np.mean(picture.min(axis=2) > 150) > 0.4


@pytest.mark.parametrize(
    ("target", "offset", "after_s"),
    [(HIT, (0.2, -1.5, 0), 0.15), ((-8, 23, 2.5), (0, -12, 1), 1.5)],
    ids=["net", "crowd"],
)
def test_a_goal_stirs_things_and_a_seek_puts_them_back(studio, target, offset, after_s):
    before = studio.picture(target, offset, time=0.4)
    stirred = studio.picture(target, offset, time=HIT_AT + after_s)
    assert share_changed(studio.picture(target, offset, time=HIT_AT + 7), stirred) > 0.05
    np.testing.assert_array_equal(before, studio.picture(target, offset, time=0.4))


def test_the_net_shows_before_any_ball_has_hit_it(studio):
    from_above = studio.picture((PITCH.half_length + 0.6, 0, 2), (0, -0.01, 1))
    assert 0.05 < np.mean(from_above.min(axis=2) > 170) < 0.3


def test_a_net_bulges_the_way_of_the_shot_and_settles():
    hard, soft = (bulge(np.array([speed, 0, 0]), 0.15) for speed in (25.0, 3.0))
    assert 0.8 > hard[0] > 2 * soft[0] > 0
    assert not hard[1:].any()
    assert abs(bulge(np.array([25.0, 0, 0]), 3.0)).max() < 0.002
    assert not bulge(np.zeros(3), 0.15).any()


@pytest.mark.parametrize(
    ("card", "colours"),
    [(Card.YELLOW, (YELLOW, YELLOW)), (Card.SECOND_YELLOW, (YELLOW, RED)), (Card.RED, (RED, RED))],
)
def test_the_referee_shows_the_card_that_was_given(card, colours):
    recording = one_goal(card)
    shown = [card_in_hand(recording, moment_at(recording, CARD_AT + s)) for s in (-0.9, 0, 1, 2)]
    assert shown == [None, *((REFEREE, colour) for colour in colours), None]


def test_the_card_is_in_his_hand(studio):
    shot = ((PLACES[REFEREE] + 0.85, -4, 0.96), (1, 0, 1))
    before, shown = (studio.picture(*shot, time=time) for time in (CARD_AT - 2, CARD_AT))
    assert np.sum((before[..., :2].min(axis=2) > 210) & (before[..., 2] < 40)) == 0
    assert np.sum((shown[..., :2].min(axis=2) > 210) & (shown[..., 2] < 40)) > 50


def test_drawing_prints_nothing(studio, capfd):
    studio.picture((0, 0, 0), (0, -38, 20), fov=60)
    assert capfd.readouterr() == ("", "")
