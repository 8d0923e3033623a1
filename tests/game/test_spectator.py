import pytest

from game.cameras.crew import Crew
from game.overlays.notice import Notice
from game.playback import Playback
from game.spectator import NOTICE_S, Spectator
from sim_core.recording.file import load_recording
from tests.game.matches import Live, fast_break, header


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def watching(cast=None):
    return Spectator(Playback(Live(fast_break(cast=cast))), Crew(header()))


def notice(spectator):
    return next((shown for shown in spectator.graphics(None) if isinstance(shown, Notice)), None)


def test_saving_writes_the_match_so_far_and_never_over_another_file(tmp_path):
    spectator = watching()
    for command in ("save", "forward", "forward", "save"):
        spectator.do(command)
    first, second = (load_recording(tmp_path / f"har-mes-seed7{n}.sideline") for n in ("", "-2"))
    assert first.duration < second.duration == spectator.playback.recording.duration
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

    monkeypatch.setattr("game.spectator.save_recording", disk_full)
    spectator = watching()
    spectator.do("save")
    assert (notice(spectator).tag, notice(spectator).text) == (
        "NOT SAVED",
        "No space left on device",
    )
