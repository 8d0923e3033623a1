"""Commands that need more of a live match than one frame has time to play."""

from unittest.mock import Mock

import pytest

from game.cameras.crew import Crew
from game.overlays.match_clock import time_at
from game.playback import Playback
from game.spectator import Spectator
from sim_core.errors import SidelineError
from sim_core.recording.file import load_recording
from tests.game.director.sources import Unfolding, goal, soccer
from tests.game.test_spectator import notice

MATCH = soccer(900, [(0, 0, 0), (800, 53, 0)], [(800, 830)], goal(800, 0))
FRAME_S = 0.1


@pytest.fixture
def spectator(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Spectator(Playback(Unfolding(MATCH)), Crew(MATCH.header))


def wait(spectator):
    """Returns what he was told meanwhile."""
    told = []
    while spectator.playing_ahead:
        assert spectator.playback.time == 0
        told.append(notice(spectator))
        spectator.advance(FRAME_S)
    return told


@pytest.mark.parametrize(("command", "lands_at"), [("full time", 900), ("next score", 791)])
def test_a_far_seek_shows_its_progress_and_then_lands(spectator, command, lands_at):
    spectator.do(command)
    told = wait(spectator)
    assert {each.tag for each in told} == {"PLAYING AHEAD"} and len(told) == 3
    assert spectator.playback.time == pytest.approx(lands_at)


def test_the_timeline_leads_where_it_would_in_the_saved_match(spectator):
    spectator.seek_along(0.1)
    assert wait(spectator)
    assert spectator.playback.time == time_at(MATCH, 0.1)


@pytest.mark.parametrize("command", ["escape", "restart"])
def test_he_can_change_his_mind(spectator, command):
    spectator.do("full time")
    spectator.do(command)
    spectator.advance(FRAME_S)
    assert spectator.playback.time == pytest.approx(FRAME_S)
    assert not (spectator.wants_menu or spectator.playback.recording.finished or notice(spectator))


def test_a_change_of_speed_does_not_give_up_the_seek(spectator):
    spectator.do("full time")
    spectator.do("faster")
    assert wait(spectator) and (spectator.playback.time, spectator.playback.speed) == (900, 2)


@pytest.mark.parametrize("then", [wait, Spectator.stop_waiting])
def test_a_save_is_never_dropped_or_hurried_by_a_key(spectator, tmp_path, then):
    for command in ("save", "escape", "forward", "menu", "save"):
        spectator.do(command)
    spectator.seek_along(0.5)
    assert not list(tmp_path.iterdir()) and not spectator.wants_menu
    then(spectator)
    (path,) = tmp_path.iterdir()
    assert load_recording(path).duration == 900 and notice(spectator).tag == "SAVED"


@pytest.mark.parametrize(("command", "tag"), [("save", "NOT SAVED"), ("full time", "STOPPED")])
def test_a_match_that_cannot_be_played_out_says_so_and_is_still_there(spectator, command, tag):
    spectator.do(command)
    spectator.playback.source.extend_to = Mock(side_effect=SidelineError("It got stuck."))
    wait(spectator)
    assert (notice(spectator).tag, notice(spectator).text) == (tag, "It got stuck.")
    spectator.advance(FRAME_S)
    assert spectator.playback.time == pytest.approx(FRAME_S)
