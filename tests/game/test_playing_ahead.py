"""Commands that need more of a live match than one frame has time to play."""

import pytest

from game.cameras.crew import Crew
from game.overlays.match_clock import time_at
from game.playback import Playback
from game.spectator import Spectator
from sim_core.recording.file import load_recording
from sim_core.recording.source import Saved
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
    assert spectator.playback.time == time_at(Saved(MATCH), 0.1)


@pytest.mark.parametrize("command", ["escape", "restart"])
def test_he_can_change_his_mind(spectator, command):
    spectator.do("full time")
    spectator.do(command)
    spectator.advance(FRAME_S)
    assert spectator.playback.time == pytest.approx(FRAME_S)
    assert not (spectator.wants_menu or spectator.playback.recording.finished or notice(spectator))


@pytest.mark.parametrize("then", [wait, Spectator.stop_waiting, lambda him: him.do("forward")])
def test_a_save_is_never_dropped(spectator, tmp_path, then):
    spectator.do("save")
    assert not list(tmp_path.iterdir())
    then(spectator)
    (path,) = tmp_path.iterdir()
    assert load_recording(path).duration == 900 and notice(spectator).tag == "SAVED"
