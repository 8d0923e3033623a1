import numpy as np
import pytest

from game.cameras.framing import in_picture
from game.cameras.venue import venue_for
from game.director.cameraman import FORESIGHT, PAN_SPEED
from game.director.rundown import HOLD_S, LINGER_S, NOTICE_S, rundown_of
from game.director.shot import Angle
from game.director.sightlines import is_hidden
from game.playback import LEAD_S
from game.settings import Direction
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, Move
from sim_core.recording.moment import moment_at
from tests.game.director.sources import (
    BOOKED,
    REFEREE,
    SCORER,
    Unfolding,
    award,
    director_of,
    soccer,
    two_goals,
)
from tests.game.matches import frames, recorded

WIDE = 16 / 9
STILL = [(0, 0, 0), (1, 0, 0)]


def seen(recording, time, points=None):
    points = moment_at(recording, time).ball[None] if points is None else np.array(points)
    return in_picture(director_of(recording).view(recording, time, WIDE), points, WIDE)


def fov(recording, time):
    return director_of(recording).view(recording, time, WIDE).fov


def angles(recording):
    return [cut.shot.angle for cut in rundown_of(recording).cuts]


def test_the_director_looks_no_further_ahead_than_a_live_match_is_known():
    assert max(NOTICE_S, (FORESIGHT + 1) / FRAME_RATE) <= LEAD_S


def test_the_main_camera_stays_at_the_halfway_line_and_leads_the_attack():
    match = soccer(20, [(0, -20, 0), (20, 10, 0)])
    eyes = np.array([director_of(match).view(match, time, WIDE).eye for time in (2, 18)])
    assert np.array_equal(eyes[0], eyes[1])
    assert eyes[0, 0] == 0
    assert seen(match, 10)[0, 0] < -0.05


def test_the_operator_lags_a_fast_ball_and_keeps_it_in_the_picture():
    match = soccer(12, [(5, -25, 0), (6.5, 20, 0)])
    across = [seen(match, time)[0, 0] for time in np.arange(4, 9, 0.25)]
    assert across[10] > 0.15
    assert np.abs(across).max() < 0.9


def test_not_even_an_impossible_ball_makes_him_pan_too_fast():
    match = soccer(12, [(5, -50, -33), (7.1, 50, -33)])
    camera = director_of(match)
    views = [camera.view(match, time, WIDE) for time in np.arange(3, 10, 0.05)]
    pan = np.degrees([np.arctan2(*(view.target - view.eye)[:2]) for view in views])
    assert 0.8 * PAN_SPEED < np.abs(np.diff(pan)).max() / 0.05 <= PAN_SPEED + 1e-6


def test_he_tightens_on_a_dribbler_and_on_a_shot():
    near = [(0, 38, 0), (1, 38, 0)]
    dribble, shot = (
        [{"time": 2.0, "kind": kind, "player": 1}] for kind in (Kind.DRIBBLE, Kind.SHOT)
    )
    assert fov(soccer(12, STILL, events=dribble), 7) < 0.85 * fov(soccer(12, STILL), 7)
    assert fov(soccer(12, near, events=shot), 4) < 0.95 * fov(soccer(12, near), 4)


def test_near_the_goal_the_picture_is_tighter_and_has_the_goal_in_it():
    def width(x):
        match = soccer(8, [(0, x, 0), (1, x, 0)])
        view = director_of(match).view(match, 4, WIDE)
        return view.fov * np.linalg.norm(view.eye - [x, 0, 0])

    assert width(38) < 0.85 * width(0)
    posts = [(52.5, y, z) for y in (-3.66, 3.66) for z in (0, 2.44)]
    assert np.abs(seen(soccer(8, [(0, 30, 10), (1, 30, 10)]), 4, posts)).max() < 1


@pytest.mark.parametrize(
    ("restart", "x", "y", "angle"),
    [
        (Restart.CORNER, 52, -33.5, Angle.CORNER),
        (Restart.CORNER, 52, 33.5, Angle.CORNER),
        (Restart.GOAL_KICK, -47, 3.7, Angle.GOAL_KICK),
        (Restart.FREE_KICK, 30, 5, Angle.FREE_KICK),
        (Restart.INDIRECT_FREE_KICK, -30, -30, Angle.FREE_KICK),
        (Restart.PENALTY, 41.5, 0, Angle.PENALTY),
    ],
)
def test_each_set_piece_has_its_camera(restart, x, y, angle):
    match = soccer(30, [(0, x, y), (1, x, y)], [(5, 20)], [award(5, restart, x, y)])
    assert angles(match) == [Angle.MAIN, Angle.CLOSE_UP, angle, Angle.MAIN]
    view = director_of(match).view(match, 20, WIDE)
    assert view.eye[1] < 0
    assert not is_hidden(venue_for("soccer", "ifab"), view.eye, np.array([x, y, 0.1]))
    assert np.abs(seen(match, 20, [(x, y, 0), *[(52.5, 0, 2.4)] * (x > 0)])).max() < 0.9


def test_a_shoot_out_is_seen_from_the_penalty_camera():
    kicks = soccer(30, [(0, 41.5, 0), (1, 41.5, 0)], [(0, 5), (6, 20), (21, 31)])
    match, bodies = (rows.copy() for rows in kicks.frames())
    match["period"] = 5
    shown = angles(recorded(match, bodies, cast=kicks.header))
    assert shown[:3] == [Angle.PENALTY, Angle.CLOSE_UP, Angle.PENALTY]


def test_no_cut_comes_in_the_middle_of_a_shot():
    shot = [{"time": 23.0, "kind": Kind.SHOT}, {"time": 24.5, "kind": Kind.MISS}]
    match = soccer(30, STILL, [(5, 20)], [award(5, Restart.CORNER), *shot])
    assert rundown_of(match).cuts[-1].time > 25


def test_the_scorer_is_seen_close_up():
    match = two_goals()
    time = 20 + LINGER_S + 3
    him = moment_at(match, time).bodies[SCORER]
    hips, head = seen(match, time, [(him["x"], him["y"], z) for z in (1.0, 1.8)])
    assert np.abs(head).max() < 0.7
    assert head[1] - hips[1] > 0.5


def test_a_booking_shows_the_referee_and_then_the_culprit():
    card = {"time": 5.0, "kind": Kind.CARD, "player": BOOKED}
    cuts = rundown_of(soccer(30, STILL, [(5, 25)], [card])).cuts
    assert [cut.shot.subject for cut in cuts[1:3]] == [REFEREE, BOOKED]


@pytest.mark.parametrize("dead_for", np.arange(0.2, 9, 0.8))
def test_a_stoppage_of_any_length_has_no_short_view_and_no_close_up_over_play(dead_for):
    events = [{"time": 5.0, "kind": Kind.CARD, "player": BOOKED}, award(5, Restart.FREE_KICK)]
    rundown = rundown_of(soccer(20, STILL, [(5, 5 + dead_for)], events))
    assert np.diff([cut.time for cut in rundown.cuts] + [20]).min() >= HOLD_S - 1e-9
    assert rundown.cut_at(5 + dead_for - 0.5).shot.angle != Angle.CLOSE_UP


def test_the_free_throw_camera_stays_on_for_both_and_the_tip_off_has_its_own():
    match, bodies = frames(45)
    time = np.arange(len(match)) / FRAME_RATE
    match["ball_x"][time < 3] = 0
    match["live"] = ((time >= 2) & (time < 10)) | ((time >= 20) & (time < 21)) | (time >= 27)
    throw = {"kind": Kind.SHOT, "detail": Move.FREE_THROW, "team": HOME}
    events = [
        {"time": 10.0, "kind": Kind.FOUL, "team": AWAY, "player": 6, "value": 2},
        *({"time": 20.0, **throw}, {"time": 21.0, "kind": Kind.SCORE, "value": 1}),
        *({"time": 27.0, **throw}, {"time": 28.5, "kind": Kind.MISS}),
    ]
    expected = [Angle.TIP_OFF, Angle.MAIN, Angle.CLOSE_UP, Angle.FREE_THROW, Angle.MAIN]
    assert angles(recorded(match, bodies, events)) == expected


def test_without_cuts_the_main_camera_shows_everything():
    match = two_goals()
    camera = director_of(match, Direction(cuts=False))
    assert len({tuple(camera.view(match, time, WIDE).eye) for time in (10, 24, 50)}) == 1


def test_a_future_that_is_taken_back_leaves_no_trace():
    source = Unfolding(two_goals())
    recording, camera = source.recording, director_of(source.recording)
    source.extend_to(18)
    extent = recording.extent
    source.extend_to(100)
    assert camera.is_close_up(recording, 24) and not camera.is_close_up(recording, 1)
    camera.view(recording, 19, WIDE)
    recording.cut_back(extent)
    recording.add_frames(*soccer(100, [(18, 36, 0), (30, 0, 0)]).frames(extent.frames))
    fresh = recorded(*recording.frames(), cast=recording.header)
    for time in (19, 24):
        ours, theirs = (
            camera.view(recording, time, WIDE),
            director_of(fresh).view(fresh, time, WIDE),
        )
        assert np.allclose(np.hstack(ours), np.hstack(theirs))


def test_a_stanchion_or_a_net_hides_what_is_behind_it():
    court, pitch = venue_for("basketball", "nba"), venue_for("soccer", "ifab")
    eyes = np.array([[-20.0, 0, 2.5], [-20, 6, 2.5], [-20, 0, 12]])
    assert is_hidden(court, eyes, np.array([-10.0, 0, 1])).tolist() == [True, False, False]
    eyes = np.array([[60.0, 0, 2], [60, 20, 2]])
    assert is_hidden(pitch, eyes, np.array([41.0, 0, 0])).tolist() == [True, False]


@pytest.mark.parametrize("y", [-24, 0, 24])
def test_a_free_kick_shows_those_who_wait_at_the_edge_of_the_box(y):
    ball = [(0, 30, y), (12, 30, y), (14, 42, 0)]
    match = soccer(16, ball, [(3, 12)], [award(3, Restart.FREE_KICK, 30, y)])
    assert Angle.FREE_KICK in angles(match)
    assert np.abs(seen(match, 11.5, [(35, side * 9, 1) for side in (-1, 1)])).max() < 1


def test_no_camera_is_cut_to_itself(monkeypatch):
    monkeypatch.setattr("game.director.close_up._best_post", lambda venue, posts, *_: posts[0])
    card = {"time": 5.0, "kind": Kind.CARD, "player": BOOKED}
    match = soccer(30, STILL, [(5, 25)], [card])
    cuts, director = rundown_of(match).cuts[1:3], director_of(match)
    referee, culprit = (director.view(match, cut.time, WIDE).eye for cut in cuts)
    assert np.linalg.norm(referee - culprit) > 10


def test_the_camera_of_a_deep_free_kick_is_not_behind_the_goal():
    kick = award(5, Restart.FREE_KICK, x=-48.0)
    match = soccer(30, [(0, -48, 0), (1, -48, 0)], [(5, 25)], [kick])
    director = director_of(match)
    assert director.shot_at(match, 24.0).angle == Angle.FREE_KICK
    assert director.view(match, 24.0, WIDE).eye[0] >= -52.5
