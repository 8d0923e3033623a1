import math

import numpy as np
import pytest

from game.cameras.crew import Crew
from game.cameras.framing import in_picture
from game.playback import Playback
from sim_core.recording.moment import moment_at
from sim_core.soccer.pitch import pitch_for
from tests.game.cameras.test_cameras import ON_THE_BALL, WIDE, numbers
from tests.game.matches import Live, recorded
from tests.game.soccer_matches import attack, frames, header

MATCHES = {rules: attack(rules=rules) for rules in ("ifab", "five")}
both_pitches = pytest.mark.parametrize("rules", MATCHES)
a_camera_of_each_sort = pytest.mark.parametrize("name", ["sideline", "orbit", "fixed2"])


def views(name, recording, times, aspect=WIDE):
    camera = Crew(recording.header, name).on_air
    return [camera.view(recording, time, aspect) for time in times]


def path(name, recording, times):
    return np.array([numbers(view) for view in views(name, recording, times)])


def with_spare_ball():
    """After the goal, the next ball is on the centre spot."""
    match, bodies = frames(26)
    match["live"][400:] = 0
    match["ball_x"][500:] = match["ball_y"][500:] = 0
    return recorded(match, bodies, cast=header())


@pytest.mark.parametrize("name", ON_THE_BALL)
@both_pitches
@pytest.mark.parametrize("aspect", [4 / 3, WIDE])
def test_the_ball_is_always_in_the_picture(name, rules, aspect):
    match, times = MATCHES[rules], np.arange(0, 17, 0.5)
    for time, view in zip(times, views(name, match, times, aspect), strict=True):
        assert np.abs(in_picture(view, moment_at(match, time).ball[None], aspect)).max() < 1, time


@both_pitches
@pytest.mark.parametrize("time", [12.5, 14, 15.5])
def test_the_sideline_camera_shows_the_goal_under_attack(rules, time):
    pitch = pitch_for(rules)
    posts = [
        (pitch.half_length, side * pitch.goal_half_width, z)
        for side in (-1, 1)
        for z in (0, pitch.goal_height)
    ]
    (view,) = views("sideline", MATCHES[rules], [time])
    assert np.abs(in_picture(view, np.array(posts), WIDE)).max() < 1


@pytest.mark.parametrize("y", [-33.5, 33.5])
def test_a_corner_shows_its_taker_and_everyone_waiting_in_the_box(y):
    match, bodies = frames(4)
    match["ball_x"], match["ball_y"], bodies["x"] = 52, y, 42
    (view,) = views("sideline", recorded(match, bodies, cast=header()), [2])
    people = np.array([(53, y, 0), (37, -7, 0), (37, 7, 1.8), (50, 0, 1.8)])
    assert np.abs(in_picture(view, people, WIDE)).max() < 1


def test_the_sideline_camera_shows_about_45_metres_of_midfield():
    match, bodies = frames(4)
    match["ball_x"] = match["ball_y"] = bodies["x"] = 0
    (view,) = views("sideline", recorded(match, bodies, cast=header()), [2])
    width = 2 * WIDE * math.tan(math.radians(view.fov) / 2) * np.linalg.norm(view.eye)
    assert view.eye[1:] == pytest.approx([-59, 20])
    assert 42 < width < 52


@a_camera_of_each_sort
def test_a_camera_glides_over_to_a_spare_ball(name):
    match, step = with_spare_ball(), 0.05
    seen = views(name, match, np.arange(17.5, 25, step))
    headings = np.array([view.target - view.eye for view in seen])
    headings /= np.linalg.norm(headings, axis=1, keepdims=True)
    turning = np.degrees(np.linalg.norm(np.diff(headings, 2, axis=0), axis=1)) / step**2
    assert turning.max() < 60  # degrees/s²
    assert np.abs(np.diff([view.eye for view in seen], 2, axis=0)).max() / step**2 < 30  # m/s²
    assert np.abs(in_picture(seen[-1], np.zeros((1, 3)), WIDE)).max() < 0.5


@a_camera_of_each_sort
def test_a_live_match_gives_the_views_of_the_saved_one(name):
    match, times = with_spare_ball(), np.arange(16, 26, 0.45)
    playback, live = Playback(Live(match)), []
    for time in times:
        playback.seek(time)
        live.append(path(name, playback.recording, [time])[0])
    assert np.array_equal(live, path(name, match, times))


@a_camera_of_each_sort
def test_no_camera_heeds_those_who_are_off_the_pitch(name):
    match, bodies = frames()
    absent = bodies["present"] == 0
    bodies["x"][absent], bodies["y"][absent] = 60, -100
    moved, times = recorded(match, bodies, cast=header()), [1, 8, 15]
    assert np.array_equal(path(name, moved, times), path(name, MATCHES["ifab"], times))


@both_pitches
def test_no_camera_stands_or_can_be_steered_in_the_stands(rules):
    pitch, random = pitch_for(rules), np.random.default_rng(1)
    for name in (*ON_THE_BALL, "follow", "free"):
        camera = Crew(MATCHES[rules].header, name).on_air
        for _ in range(60 if name in ("sideline", "orbit") else 1):
            x, y, z = camera.view(MATCHES[rules], random.uniform(0, 18), WIDE).eye
            out_x, out_y = abs(x) - pitch.half_length, abs(y) - pitch.half_width
            assert out_x <= 30 + 1e-9 and out_y <= (45 if y < 0 else 30) + 1e-9
            assert z >= 2 + 0.5 * max(out_x, out_y, 0) - 1e-9
            camera.drag(*random.normal(0, 0.6, 2))
            camera.zoom(random.normal(0, 8))
