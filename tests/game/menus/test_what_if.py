"""The What if page, with no match drawn behind it."""

import threading

import pytest

from game.menus.menu import Page
from game.overlays.what_if_badge import what_if_badge
from game.playback import check_start
from sideline.sources import open_booking
from sim_core.errors import InputError
from tests.game.matches import fast_break
from tests.game.menus.test_pages import open_menu


@pytest.fixture
def menu(hand):
    menu = open_menu(hand, open_booking("basketball", minutes=1))
    menu.spectator.playback.seek(12.0)
    menu.turn_to(Page.WHAT_IF)
    hand.wait()
    return menu


def test_he_plays_on_with_another_strategy_and_can_go_back(hand, menu):
    original = menu.booking
    hand.click("home strategy")
    hand.click("team: horns")
    hand.click("Play on from here")
    booking = menu.take_next_match()
    recording = booking.recording
    assert booking.at == booking.original.at == 12.0 and booking.original.source is original.source
    assert [recording.side_at(0, time).strategy for time in (11.0, 13.0)] == [
        original.recording.header.home.strategy,
        "Horns",
    ]
    assert what_if_badge(recording, 12.0).text.startswith("Simulated from")
    assert what_if_badge(original.recording, 12.0) is None
    booking.coach._clock = iter(range(100)).__next__
    assert not any(booking.coach.reload(13.0) for _ in range(3))  # no file has been saved


def test_the_chances_come_from_another_thread_which_stops_with_the_window(hand, menu, monkeypatch):
    monkeypatch.setattr("game.menus.what_if.RUNS", 3)
    hand.click("Chances")
    menu.supposing.reckoning.outcome.result(60)
    menu.follow_work()
    assert menu.supposing.chances.runs == 3
    assert "95% intervals" in " ".join(hand.draw().words)

    monkeypatch.setattr("game.menus.what_if.RUNS", 10**6)
    threads = threading.active_count()
    hand.click("Chances")
    assert "played" in menu.supposing.standing_notice.text
    menu.stop_work()
    assert threading.active_count() == threads and menu.supposing.chances is None


def test_a_saved_match_cannot_be_opened_past_its_end():
    with pytest.raises(InputError, match="--at from 0 to 2"):
        check_start(fast_break(2), 5.0)
