"""What `sideline bench director` measures, over short matches that the simulation plays."""

from itertools import islice

import numpy as np
import pytest

from game.cameras.framing import in_picture
from game.director.cameraman import PAN_SPEED, TILT_SPEED, ZOOM_SPEED
from game.director.rundown import rundown_of
from game.playback import LEAD_S, Playback
from sim_core.recording.moment import moment_at
from sim_core.recording.source import Saved
from tests.game.director.sources import Unfolding, director_of, goal, soccer
from tests.game.matches import recorded
from tools.bench.director import RATE, WIDE, broadcast, frame_rates_differ, judge, tape_of
from tools.fixtures import arrange


@pytest.fixture(scope="module", params=[("soccer", "five", 1.0), ("basketball", "fiba", 0.4)])
def match(request):
    sport, rules, minutes = request.param
    return arrange(sport, rules=rules, minutes=minutes).match(2).play_out()


@pytest.mark.parametrize(("aspect", "highlights"), [(WIDE, False), (4 / 3, True)])
def test_the_director_keeps_his_rules(match, aspect, highlights):
    verdict = judge(match, tape_of(broadcast(Saved(match), RATE, aspect, highlights)), aspect)
    assert verdict.ball_at_edge + verdict.ball_out <= 0.01 * verdict.live_frames
    assert verdict.scoring_out == 0
    assert verdict.shortest_view >= 2
    assert verdict.pan <= PAN_SPEED + 1e-6
    assert verdict.tilt <= TILT_SPEED + 1e-6
    assert verdict.zoom <= ZOOM_SPEED + 1e-6
    assert (verdict.far_side, verdict.obstructed, verdict.replays_over_play) == (0, 0, 0)


def test_a_goal_from_a_cut_back_at_the_touchline_is_in_every_frame_of_its_replay():
    ball = [(0, 20, -33), (8, 25, -33), (9, 30, -15), (10, 53, 0)]
    match = soccer(25, ball, [(10, 30)], goal(10, 0, x=30.0, y=-15.0))
    verdict = judge(match, tape_of(broadcast(Saved(match), RATE)))
    assert verdict.scoring_frames > 4 * RATE
    assert (verdict.replays, verdict.ball_out, verdict.scoring_out) == (1, 0, 0)


def test_the_judge_notices_bad_work(match):
    tape = tape_of(islice(broadcast(Saved(match), RATE), 20 * RATE))
    tape.pan[300:] += 90
    tape.take[330:] += 1
    tape.take[360:] += 1
    tape.eye[:, 1] = 200
    verdict = judge(match, tape)
    assert min(verdict.ball_out, verdict.far_side, verdict.obstructed) > 0
    assert verdict.pan > PAN_SPEED
    assert verdict.shortest_view <= 1


def test_the_path_is_the_same_at_30_and_144_frames_a_second(match):
    assert frame_rates_differ(match, seconds=20) < 1e-6


def test_a_match_known_only_a_little_ahead_is_cut_and_framed_like_the_saved_one(match):
    source, live, saved = Unfolding(match), director_of(match), director_of(match)
    for step, time in enumerate(np.arange(0, match.duration, 0.83)):
        source.extend_to(time + LEAD_S)
        assert rundown_of(source.recording).cut_at(time) == rundown_of(match).cut_at(time)
        if step % 4 == 0:
            ours, theirs = live.view(source.recording, time, WIDE), saved.view(match, time, WIDE)
            assert np.allclose(np.hstack(ours), np.hstack(theirs), rtol=0, atol=1e-9)


@pytest.mark.parametrize("highlights", [False, True])
def test_a_live_match_is_edited_like_the_saved_one(match, highlights):
    live, saved = (Playback(kind(match), highlights_only=highlights) for kind in (Unfolding, Saved))
    while not saved.at_end:
        assert live.showing._replace(replay=None) == saved.showing._replace(replay=None)
        live.advance(0.5)
        saved.advance(0.5)
    assert live.at_end


def test_tracking_with_no_events_is_followed_too(match):
    bare = recorded(*match.frames(0, 750), cast=match.header)
    verdict = judge(bare, tape_of(broadcast(Saved(bare), RATE)))
    assert verdict.ball_out == 0 < verdict.live_frames
    assert verdict.shortest_view >= 2


def test_all_ten_are_in_the_picture_of_a_half_court_attack():
    game = arrange("basketball", minutes=1).match(1).play_out()
    director, whole = director_of(game), []
    for time in np.arange(5, game.duration, 0.5):
        moment, view = moment_at(game, time), director.view(game, time, WIDE)
        x, y = moment.bodies["x"][:10], moment.bodies["y"][:10]
        if moment.match.live and view.eye[0] == 0 and (min(x) > 3 or max(x) < -3):
            waists = in_picture(view, np.column_stack([x, y, np.ones(10)]), WIDE)
            whole.append(np.abs(waists).max() < 1)
    assert len(whole) > 100 and np.mean(whole) > 0.9
