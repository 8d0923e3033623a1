import pytest

from game.cameras.crew import Crew
from game.overlays.control_bar import ControlBar
from game.overlays.notice import Notice
from game.playback import Playback
from game.spectator import CONTROLS_S, NOTICE_S, Spectator
from sim_core.recording.file import load_recording
from tests.game.matches import Live, fast_break, header


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def watching(cast=None):
    return Spectator(Playback(Live(fast_break(cast=cast))), Crew(header()))


def notice(spectator):
    return next((shown for shown in spectator.graphics(None) if isinstance(shown, Notice)), None)


def test_saving_writes_the_whole_match_and_never_over_another_file(tmp_path):
    spectator = watching()
    for command in ("save", "forward", "forward", "save"):
        spectator.do(command)
    first, second = (load_recording(tmp_path / f"har-mes-seed7{n}.sideline") for n in ("", "-2"))
    assert first.duration == second.duration == 14
    assert notice(spectator).text == f"har-mes-seed7-2.sideline in {tmp_path}"


def test_the_match_goes_on_after_a_save_and_the_notice_goes_away():
    spectator = watching()
    spectator.do("save")
    spectator.advance(NOTICE_S)
    spectator.playback.seek(99)
    assert (spectator.playback.time, notice(spectator)) == (14, None)


def test_a_team_name_cannot_lead_out_of_the_working_folder(tmp_path):
    spectator = watching(header("../ United"))
    spectator.do("save")
    assert list(tmp_path.iterdir()) == [tmp_path / "mes-seed7.sideline"]


def test_a_failed_save_is_reported_on_screen(monkeypatch):
    def disk_full(recording, path):
        raise OSError("No space left on device")

    monkeypatch.setattr("game.quick_save.save_recording", disk_full)
    spectator = watching()
    spectator.do("save")
    assert (notice(spectator).tag, notice(spectator).text) == (
        "NOT SAVED",
        "No space left on device",
    )


def has_buttons(spectator, hovered=None):
    return any(isinstance(shown, ControlBar) for shown in spectator.graphics(hovered))


def test_the_buttons_leave_a_running_match_and_come_back_when_wanted():
    spectator = watching()
    assert has_buttons(spectator)
    spectator.advance(60)
    assert not has_buttons(spectator)
    assert has_buttons(spectator, hovered="pause")
    spectator.do("pause")
    spectator.advance(2 * CONTROLS_S)
    assert has_buttons(spectator)


def test_escape_closes_what_is_open_before_it_opens_the_menu():
    spectator = watching()
    spectator.do("next figures")
    spectator.do("help")
    spectator.do("escape")
    assert spectator.figures and not spectator.panel
    spectator.do("escape")
    assert not (spectator.figures or spectator.wants_menu)
    spectator.do("escape")
    assert spectator.wants_menu


def test_the_statistics_turn_both_ways_and_close_after_the_last():
    spectator, pages = watching(), []
    spectator.do("next figures")
    while spectator.figures:
        assert spectator.graphics(None)[0] is not None
        pages.append(spectator.figures)
        spectator.do("next figures")
    spectator.do("last figures")
    assert len(set(pages)) == len(pages) > 5
    assert spectator.figures == pages[-1]


def test_only_the_director_shows_replays():
    spectator = watching()
    assert spectator.playback.replays_allowed
    spectator.do("tactical")
    assert not spectator.playback.replays_allowed
    spectator.do("director")
    assert spectator.playback.replays_allowed


def test_a_followed_player_is_kept_between_personal_cameras_until_one_is_asked_for_twice():
    spectator = watching()
    spectator.follow(3)
    assert (spectator.crew.name, spectator.followed) == ("follow", 3)
    spectator.do("first-person")
    assert spectator.followed == 3
    spectator.do("first-person")
    assert spectator.followed is None
