"""A match whose tracking misses goals shows its real result, or no score."""

import pytest
from rich.console import Console

from game.overlays.incident import Incident, score_line
from game.overlays.panels.occasion import Occasion
from game.overlays.soccer.commentary import COMMENTARY
from game.overlays.soccer.score_bug import score_bug
from game.overlays.soccer.summary import summary
from game.stage.scoreboard import reading_of
from sim_core.recording.branch import marked
from sim_core.recording.events import Kind
from sim_core.recording.file import load_recording, save_recording
from sim_core.recording.moment import moment_at
from sim_core.recording.result import untracked_result, with_result
from sim_core.statistics import box_score
from tests.tools.importing.filming.takes import filmed, struck
from tools.lab.report.match import Match
from tools.scoresheet import game_sheet


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    """Its last seconds, as they are saved and opened again."""
    tracking, path = struck(), tmp_path_factory.mktemp("result") / "match.sideline"
    tracking.period[:], tracking.game_clock = 2, tracking.time + 90 * 60
    match = filmed(tracking)
    match.header = with_result(match.header, (4, 0))
    save_recording(match, path)
    return load_recording(path)


def test_no_score_is_shown_before_full_time(recording):
    moment = moment_at(recording, 1.0)
    assert score_line(recording, 1.0) == "HOME v AWAY"
    assert [team.goals for team in score_bug(recording, moment).teams] == [None, None]
    assert reading_of(recording.header, moment.match).scores == ("–", "–")
    assert [banner.score for banner in summary(Occasion(recording, 1.0)).banners] == ["–", "–"]


def test_the_real_result_is_given_at_full_time_and_in_reports(recording):
    (end,) = recording.events[recording.events["kind"] == Kind.GAME_END]
    assert COMMENTARY[Kind.GAME_END](Incident(recording, end)) == "Full time. Home win 4–0."
    assert [it.score for it in summary(Occasion(recording, recording.duration)).banners] == [4, 0]
    assert (Match(recording).score, Match(recording).periods) == ((4, 0), {})
    assert "goals" in box_score(recording).uncounted
    console = Console(record=True)
    console.print(game_sheet(recording))
    assert ["Home", "4"] in [line.split() for line in console.export_text().splitlines()]


def test_a_what_if_has_a_score_of_its_own(recording):
    assert untracked_result(marked(recording.header, 1.0, seed=1)) is None
