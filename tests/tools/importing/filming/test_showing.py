"""What is drawn and counted of a filmed match."""

from dataclasses import replace

import numpy as np
import pytest

from animation.real.staging import staged_frames
from animation.real.takes import take_at
from game.cameras.action import action_at
from game.cameras.crew import PERSONAL, Crew
from game.cameras.venue import venue_for
from game.director.camera import DirectorCamera
from game.facts import score_at
from game.overlays.match_clock import share_at
from game.overlays.names import surname
from game.overlays.panels.desk import Desk
from game.stage.team_sheet import TeamSheet
from sim_core.recording.events import Delivery, Kind
from sim_core.recording.frames import HOME
from sim_core.recording.header import Lines
from sim_core.recording.moment import moment_at
from sim_core.soccer.markings import marked_pitch
from sim_core.statistics import box_score
from sim_core.statistics.footballers import footballer_lines
from sim_core.statistics.incidents import goals
from sim_core.statistics.whereabouts import distance_run
from tests.tools.importing.filming.takes import RIVAL, SEVEN, filmed, struck, tracked
from tools.detection.findings import Happening

PASS = Happening(3.0, Kind.PASS, HOME, SEVEN)
SMALL = Lines(length=28.4, width=18.9, box_depth=1.9, box_width=7.0, circle_radius=2.4)


def test_a_man_is_drawn_at_his_header_and_in_the_air_however_the_frames_are_read():
    recording = filmed(struck(height=2.2), PASS)
    his = staged_frames(recording, 0, 150).bodies[:, SEVEN]
    assert np.hypot(his["x"][75], his["y"][75]) < 0.5
    assert his["z"][75] == pytest.approx(2.2 - 0.95 * 1.8, abs=0.01)
    assert his[["x", "z"]][[0, -1]].tolist() == [pytest.approx((-1.3, 0.0))] * 2
    later = staged_frames(recording, 100, 150).bodies[:, SEVEN]
    assert later["x"] == pytest.approx(his["x"][100:])


def test_a_throw_in_is_shown_from_over_his_head():
    recording = filmed(struck(), replace(PASS, value=Delivery.THROW_IN))
    heights = [moment_at(recording, time).ball[2] for time in (2.2, 3.0, 4.5)]
    assert heights == pytest.approx([0.64 * 1.8, 1.1 * 1.8, 0.11], abs=0.01)


def test_a_hole_in_the_tracking_is_a_cut():
    tracking = tracked([(3, -30, 0, 0.11), (3.01, 30, 0, 0.11)])
    tracking.ball[75] = tracking.places[75] = np.nan
    recording = filmed(tracking)
    assert (take_at(recording, 74).stop, take_at(recording, 76).start) == (75, 76)
    empty = moment_at(recording, 3.02)
    assert empty.bodies["present"].all()
    assert empty.ball[0] == pytest.approx(-30)
    venue = venue_for("soccer", "ifab")
    assert action_at(recording, 3.02, venue).ball[:, 0] == pytest.approx(-30)
    assert action_at(recording, 3.04, venue).ball[:, 0] == pytest.approx(30)
    before, during, after = (
        DirectorCamera(venue).view(recording, time, 16 / 9).target for time in (2.96, 3.02, 3.04)
    )
    assert during == pytest.approx(before)
    assert np.linalg.norm(after - before) > 0.3


@pytest.mark.parametrize("camera", PERSONAL)
def test_a_personal_camera_cuts_at_a_hole_too(camera):
    tracking = struck()
    tracking.places[76:, :, 0] += 20
    tracking.ball[75] = tracking.places[75] = np.nan
    recording = filmed(tracking)
    crew = Crew(recording.header, camera)
    crew.subject.chosen = SEVEN
    early, before, during, after, late = (
        crew.on_air.view(recording, time, 16 / 9).target[0] for time in (1, 2.96, 3.02, 3.04, 5)
    )
    assert (before, during, after) == pytest.approx((early, early, late), abs=0.5)
    assert late - early == pytest.approx(20, abs=2)


def test_a_file_that_begins_late_is_counted_from_its_own_clock_and_score():
    tracking = struck()
    late = {"game_clock": 3600 + tracking.time, "period": 2 * tracking.period}
    goal = Happening(4.0, Kind.SCORE, HOME, SEVEN, value=1)
    recording = filmed(replace(tracking, opening_score=(2, 1), **late), goal)
    assert (score_at(recording, 5.0), goals(recording)[0].minute) == ((3, 1), "61'")
    assert footballer_lines(recording)[SEVEN].minutes == pytest.approx(0.1, abs=0.01)
    assert share_at(recording, recording.duration) == 1.0
    assert [banner.score for banner in Desk(recording).summary(5.0).banners] == [3, 1]


def test_fouls_are_not_counted_unless_the_file_tells_of_one():
    silent = filmed(struck())
    told = filmed(struck(), Happening(1.0, Kind.FOUL, HOME, SEVEN, RIVAL))
    assert box_score(silent).uncounted - box_score(told).uncounted == {"fouls"}
    assert set(Desk(told).names) - set(Desk(silent).names) == {"fouls"}
    assert ("Fouls", "–", "–") in [figure[:3] for figure in Desk(silent).summary(5.0).figures]


def test_a_robot_runs_real_metres_and_none_when_he_is_put_in_place():
    tracking = replace(struck(), scale=3.0)
    tracking.places[:, SEVEN, 0] = 3.0 * tracking.time.clip(0, 2) + 30 * (tracking.time > 4)
    assert distance_run(filmed(tracking), SEVEN, 6.0) == pytest.approx(2.0, abs=0.01)


def test_a_man_out_of_sight_is_not_on_the_bench_and_is_known_by_team_and_number():
    tracking = struck()
    tracking.places[:50, RIVAL] = np.nan
    recording = filmed(tracking)
    assert TeamSheet(recording).substitutes == (0, 0)
    assert footballer_lines(recording)[RIVAL].started
    assert [surname(recording.header, body) for body in (SEVEN, RIVAL)] == ["HOME 7", "AWAY 7"]


def test_a_small_pitch_has_its_markings_in_proportion():
    pitch = marked_pitch("ifab", SMALL)
    assert pitch.goal_area_depth < pitch.penalty_distance < pitch.box_depth
    assert venue_for("soccer", "ifab", SMALL).half_length == 14.2


@pytest.mark.parametrize("sport", ["soccer", "basketball"])
def test_every_panel_is_made_of_two_frames(sport):
    lines = SMALL if sport == "soccer" else None
    desk = Desk(filmed(tracked([(0, 0, 0, 1)], 0.08, sport=sport, lines=lines)))
    assert all(desk.named(name, 0.04).title for name in desk.names)
