"""The Files tab and the questions that keep work safe, by mouse and keys."""

import pytest

from game.menus.preferences import strategies_folder
from tests.tools.designer.coach import Coach
from tests.tools.designer.test_storage import HEAD, written
from tools.designer.designer import CLOSE_REQUEST
from tools.designer.model import storage
from tools.designer.model.drafts import drafts_folder
from tools.designer.screens.files import FilesScreen
from tools.designer.studio import FILES


@pytest.fixture
def owls(coach, tmp_path):
    """The file that the coach has open, with a change that is not saved."""
    coach.now = 0.0
    coach.studio.clock = lambda: coach.now
    path = written(tmp_path / "owls.yaml")
    coach.designer.begin(storage.opened(path))
    coach.document.put(("team", "short"), "OWL")
    coach.wait()
    return path


def lets_seconds_pass(coach):
    for _ in range(3):
        coach.now += 1.5
        coach.wait(1)
    coach.wait()


def test_a_strategy_is_made_saved_duplicated_renamed_and_deleted(coach):
    def names():
        return sorted(path.name for path in strategies_folder().iterdir())

    coach.wait()
    coach.click("New soccer")
    coach.write("Corners")
    coach.press("enter")
    coach.press("control", "s")
    coach.press("enter")
    coach.click("tab: Files", f"file: {coach.document.path}", "Duplicate…", "OK")
    assert names() == ["corners-copy.yaml", "corners.yaml"]
    coach.press("f2")
    coach.write("Free kicks")
    coach.press("enter")
    assert storage.opened(strategies_folder() / "free-kicks.yaml").get("name") == "Free kicks"
    coach.press("delete")
    coach.press("enter")
    assert names() == ["corners.yaml", "free-kicks.yaml"]
    coach.click("Delete…", "Delete it")
    assert names() == ["corners.yaml"]


def test_quitting_asks_and_saves(coach, owls):
    coach.press("control", "q")
    coach.press("escape")
    assert not coach.studio.has_quit
    coach.press("control", "q")
    coach.press("enter")
    assert coach.studio.has_quit
    assert "OWL" in owls.read_text()


def test_closing_the_window_asks_and_work_given_up_leaves_no_draft(coach, owls, monkeypatch):
    def user(_rate):
        assert list(drafts_folder().glob("*.json"))
        coach.base.messenger.send(CLOSE_REQUEST)
        coach.wait()
        coach.click("Don't save")

    lets_seconds_pass(coach)
    monkeypatch.setattr(coach.designer.window, "next_frame", user)
    assert coach.designer.visit() is None
    assert not coach.designer.window.is_open
    assert (owls.read_text(), list(drafts_folder().iterdir())) == (HEAD, [])


def test_opening_a_bad_file_costs_nothing_and_a_good_one_asks(coach, owls, tmp_path):
    written(tmp_path / "bad.yaml", "- a list")
    written(tmp_path / "good.yaml")
    coach.press("control", "o")
    coach.click("entry: bad.yaml")
    assert coach.sees("this is not a strategy")
    coach.click("entry: good.yaml", "Don't save")
    assert coach.document.path.name == "good.yaml"


def test_a_change_on_disk_is_noticed_and_reloading_can_be_undone(coach, owls):
    written(owls, HEAD.replace("Owls", "Larks"))
    lets_seconds_pass(coach)
    coach.click("Reload")
    assert (coach.document.get("name"), coach.document.is_changed) == ("Larks", False)
    coach.press("control", "z")
    assert coach.document.get("team", "short") == "OWL"


def test_saving_over_a_change_on_disk_asks_first(coach, owls):
    theirs = written(owls, HEAD + "# theirs\n").read_text()
    coach.press("control", "s")
    coach.click("Save a copy", "enter path")
    assert (owls.read_text(), coach.document.path.name) == (theirs, "owls-copy.yaml")
    written(coach.document.path)
    coach.press("control", "s")
    coach.click("Keep mine")
    assert "OWL" in coach.document.path.read_text()


def test_a_save_that_fails_says_so_and_does_not_quit(coach, owls):
    coach.document.path = owls.parent / "gone" / "owls.yaml"
    coach.press("control", "q")
    coach.click("Save")
    assert coach.sees("there is no folder") and not coach.studio.has_quit
    coach.click("Save as…", "enter path", "Replace")
    assert coach.studio.has_quit and "OWL" in owls.read_text()


def test_a_deleted_file_is_noticed_and_its_work_counts_as_unsaved(coach, owls):
    coach.press("control", "s")
    owls.unlink()
    lets_seconds_pass(coach)
    coach.click("Keep mine")
    assert coach.document.is_changed


def test_a_crash_in_a_screen_leaves_a_draft_for_the_next_start(coach, owls, monkeypatch):
    coach.studio.tab = FILES
    with monkeypatch.context() as patch:
        patch.setattr(FilesScreen, "draw", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            coach.designer.visit()
    coach.designer.close()
    later = Coach()

    def user(_rate):
        later.wait()
        later.click("Recover")
        later.press("control", "s")
        later.press("control", "q")

    monkeypatch.setattr(later.designer.window, "next_frame", user)
    later.designer.visit()
    later.designer.close()
    assert owls.read_text().startswith(HEAD)
    assert "OWL" in owls.read_text()
    assert not list(drafts_folder().iterdir())


def test_a_problem_bars_a_match_and_leads_to_its_map(coach, owls):
    coach.document.put(("maps", "Top"), {"reward": 1, "ball": 9, "roles": {1: {"at": 5j}}})
    coach.press("f7")
    lets_seconds_pass(coach)
    coach.waits_for("1 problem")
    coach.click("remark 1")
    assert (coach.studio.map, coach.designer.exit.match) == ("Top", None)
    coach.document.put(("maps", "Top", "ball"), 1)
    coach.press("f7")
    coach.click("Save and watch")
    assert (
        coach.designer.exit.match.home.strategy == str(owls) == coach.studio.preferences.recent[0]
    )
