import numpy as np
import pytest

from game.cameras.crew import CAMERAS, PERSONAL, Crew
from game.cameras.framing import in_picture
from game.cameras.venue import venue_for
from game.playback import Playback
from sim_core.basketball.court import BOARD_TOP, nba_court
from sim_core.errors import InputError
from sim_core.recording.moment import moment_at
from tests.game.matches import Live, fast_break, frames, recorded

COURT = venue_for("basketball", "nba")
MATCH = fast_break()
WIDE = 16 / 9
# The director's has tests of its own.
MANUAL = [name for name in CAMERAS if name != "director"]
ON_THE_BALL = [name for name in MANUAL if name not in (*PERSONAL, "free")]
every_camera = pytest.mark.parametrize("name", MANUAL)


def built(name):
    return Crew(MATCH.header, name).on_air


def numbers(view):
    return np.array([*view.eye, *view.target, view.fov])


def path(name, recording, times):
    camera = built(name)
    return np.array([numbers(camera.view(recording, time, WIDE)) for time in times])


@pytest.mark.parametrize("name", ON_THE_BALL)
@pytest.mark.parametrize("aspect", [4 / 3, WIDE, 21 / 9])
def test_the_ball_is_always_in_the_picture(name, aspect):
    camera = built(name)
    for time in np.arange(0, 14, 0.3):
        ball = moment_at(MATCH, time).ball[None]
        assert np.abs(in_picture(camera.view(MATCH, time, aspect), ball, aspect)).max() < 1


@pytest.mark.parametrize("name", ["sideline", "tactical"])
@pytest.mark.parametrize("aspect", [4 / 3, WIDE])
@pytest.mark.parametrize(("time", "end"), [(1, -1), (12, 1)])
def test_a_half_court_attack_shows_all_ten_players_and_the_board(name, aspect, time, end):
    players = moment_at(MATCH, time).bodies[:10]
    points = [(body["x"], body["y"], z) for body in players for z in (0, 2.1)]
    points.append((end * nba_court().hoop_x, 0, BOARD_TOP))
    view = built(name).view(MATCH, time, aspect)
    assert np.abs(in_picture(view, np.array(points), aspect)).max() < 1


@every_camera
def test_no_camera_bobs_with_the_dribble(name):
    held = recorded(*frames(14, dribble=False))
    times = np.arange(0, 3, 0.07)
    assert np.array_equal(path(name, MATCH, times), path(name, held, times))


@pytest.mark.parametrize("name", [name for name in ON_THE_BALL if name != "behind"])
def test_paths_have_no_jerks_even_in_slow_motion(name):
    step = 1 / 120
    acceleration = np.diff(path(name, MATCH, np.arange(3, 9, step)), 2, axis=0) / step**2
    assert np.abs(acceleration[:, :6]).max() < 30  # m/s²
    assert np.abs(acceleration[:, 6]).max() < 150  # degrees/s²


@every_camera
def test_a_live_match_gives_the_views_of_the_saved_one_in_any_order(name):
    playback, camera = Playback(Live(MATCH)), built(name)
    times, live = np.arange(0, 14, 0.45), []
    for time in times:
        playback.seek(time)
        live.append(numbers(camera.view(playback.recording, time, WIDE)))
    assert np.array_equal(live, path(name, MATCH, times[::-1])[::-1])


@every_camera
def test_a_new_period_is_a_cut_and_not_a_pan(name):
    match, bodies = frames(8)
    first_period = recorded(match[:50], bodies[:50])
    match["period"][50:], match["ball_x"][50:] = 2, 12.0
    assert np.allclose(path(name, recorded(match, bodies), [1.9]), path(name, first_period, [1.9]))


@pytest.mark.parametrize("name", [name for name in MANUAL if name != "first-person"])
def test_the_user_cannot_steer_a_camera_into_the_stands(name):
    random, camera = np.random.default_rng(1), built(name)
    for _ in range(150):
        camera.drag(*random.normal(0, 0.6, 2))
        camera.zoom(random.normal(0, 8))
        x, y, z = camera.view(MATCH, random.uniform(0, 14), WIDE).eye
        beyond = max(abs(x) - COURT.half_length, abs(y) - COURT.half_width)
        assert beyond <= COURT.stands.near_side + 1e-9
        over_the_court = name == "free" and beyond < 0  # where only it may fly low
        assert z >= (0.3 if over_the_court else COURT.stands.lowest_eye(beyond) - 1e-9)


def test_the_fixed_cameras_stand_still_at_the_corners_and_the_middles():
    eyes = [path(f"fixed{number}", MATCH, [1, 12])[:, :3] for number in range(1, 9)]
    assert all(np.array_equal(early, late) for early, late in eyes)
    lines = (COURT.half_length, COURT.half_width)
    posts = {tuple(np.sign(np.trunc(eye[0, :2] / lines))) for eye in eyes}
    assert posts == {(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)} - {(0, 0)}


def test_the_sideline_camera_follows_the_ball_and_takes_height_and_distance():
    camera = built("sideline")
    left, right = (camera.view(MATCH, time, WIDE).eye for time in (1, 12))
    assert left[0] < -2 < 2 < right[0]
    camera.drag(0, 0.2)
    assert camera.view(MATCH, 12, WIDE).eye[2] > right[2]
    camera.zoom(3)
    assert camera.view(MATCH, 12, WIDE).eye[1] == pytest.approx(right[1] + 3)


def test_the_orbit_turns_round_the_ball_at_one_distance():
    camera = built("orbit")
    before = camera.view(MATCH, 6, WIDE)
    camera.drag(0.9, 0)
    after = camera.view(MATCH, 6, WIDE)
    assert np.array_equal(before.target, after.target)
    assert (before.eye + after.eye)[:2] / 2 == pytest.approx(before.target[:2])


def test_an_unknown_camera_lists_the_known_ones():
    with pytest.raises(InputError, match=r"'fixed9'.*sideline, tactical, .*fixed1"):
        Crew(MATCH.header, "fixed9")
