import pytest

from game.widgets.folders import Browser, Entry
from sim_core.errors import InputError


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "zone").mkdir()
    for name in ("Ébène.yaml", "flex.YAML", "dribble.yaml", "notes.txt", ".hidden.yaml"):
        (tmp_path / name).write_text(name, "utf-8")
    return tmp_path


def test_folders_come_first_and_only_files_that_suit_are_listed(folder):
    names = [entry.path.name for entry in Browser(folder, [".yaml"]).entries]
    assert names == ["zone", "dribble.yaml", "Ébène.yaml", "flex.YAML"]


def test_it_starts_in_the_nearest_folder_that_is_still_there(folder):
    assert Browser(folder / "zone" / "gone" / "too", [".yaml"]).folder == folder / "zone"


@pytest.mark.parametrize("form", ["dribble.yaml", ' "{}" ', "zone/../dribble.yaml", "{uri}"])
def test_a_path_may_be_typed_as_it_is_copied(folder, form):
    browser, wanted = Browser(folder, [".yaml"]), folder / "dribble.yaml"
    browser.typed = form.format(wanted, uri=wanted.as_uri())
    assert browser.enter() == wanted


@pytest.mark.parametrize("typed", ["", "lost.yaml", "~nobody-at-all/a.yaml", "a" * 5000, "a\0b"])
@pytest.mark.parametrize("saving", [False, True])
def test_a_path_that_leads_nowhere_is_refused(folder, typed, saving):
    browser = Browser(folder, [".yaml"], name="new" if saving else None)
    browser.typed = f"lost/{typed}" if saving and typed == "lost.yaml" else typed
    with pytest.raises(InputError):
        browser.enter()
    assert browser.folder == folder


def test_a_folder_that_has_gone_changes_nothing(folder):
    browser = Browser(folder, [".yaml"])
    with pytest.raises(InputError, match="gone: this folder cannot be read"):
        browser.pick(Entry(folder / "gone", True))
    assert browser.folder == folder


def test_saving_adds_the_suffix_and_asks_before_it_replaces(folder):
    browser = Browser(folder, [".yaml"], name="final 3.2")
    assert browser.enter() == folder / "final 3.2.yaml"
    browser.typed = "dribble"
    assert (browser.enter(), browser.replacing) == (None, folder / "dribble.yaml")
    assert (browser.answer(False), browser.replacing) == (None, None)
    browser.enter()
    assert browser.answer(True) == folder / "dribble.yaml"
