import json

import pytest

from game.menus.form import usual_setup
from game.menus.preferences import Preferences, PreferencesFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_nothing_is_written_until_something_changes(path):
    file = PreferencesFile(path)
    file.save()
    assert not path.exists() and file.take_complaint() is None


def test_every_kind_of_setting_comes_back(tmp_path):
    path = tmp_path / "new folder" / "settings.json"
    file = PreferencesFile(path)
    mine = file.preferences
    mine.quality, mine.ui_scale, mine.last_match = "medium", 1.25, usual_setup("soccer")
    mine.graphics.radar, mine.sound.volume, mine.director.replays = False, 0.3, False
    mine.note_file(tmp_path / "Żubry.yaml")
    file.save()
    assert PreferencesFile(path).preferences == mine
    assert json.loads(path.read_text())["format"] == 1


def test_two_windows_keep_each_other_s_changes_and_keys_that_neither_knows(path):
    path.write_text('{"format": 1, "theme": "dark", "sound": {"music": true}}')
    first, second = PreferencesFile(path), PreferencesFile(path)
    first.preferences.sound.on, second.preferences.sound.volume = False, 0.1
    first.save()
    second.save()
    sound = {"music": True, "on": False, "volume": 0.1}
    assert json.loads(path.read_text()) == {"format": 1, "theme": "dark", "sound": sound}


@pytest.mark.parametrize("damage", [b'{"ui_scale": 1.', b"[]", b"\0" * 40, b"[" * 9000])
def test_a_damaged_file_is_kept_aside(path, damage):
    path.with_name("settings-damaged-1.json").write_text("an earlier one")
    path.write_bytes(damage)
    file = PreferencesFile(path)
    assert file.preferences == Preferences()
    assert "settings-damaged-2.json" in file.take_complaint()
    assert path.with_name("settings-damaged-2.json").read_bytes() == damage
    assert PreferencesFile(path).take_complaint() is None


def test_a_bad_value_costs_only_itself(path):
    path.write_text('{"ui_scale": NaN, "quality": "low", "sound": {"volume": 7, "on": false}}')
    file = PreferencesFile(path)
    assert file.preferences == Preferences(quality="low", sound={"on": False})
    assert "`ui_scale`, `sound.volume`" in file.take_complaint()


def test_a_newer_file_is_read_as_far_as_it_can_be_and_never_written(path):
    newer = '{"format": 2, "ui_scale": 1.25, "quality": "ultra"}'
    path.write_text(newer)
    file = PreferencesFile(path)
    assert file.preferences.ui_scale == 1.25 and "newer Sideline" in file.take_complaint()
    file.preferences.sound.on = False
    file.save()
    assert path.read_text() == newer and list(path.parent.iterdir()) == [path]


def test_a_folder_that_cannot_be_made_is_complained_of_once(path):
    path.write_text("")
    file, complaints = PreferencesFile(path / "settings.json"), []
    for volume in (0.1, 0.2):
        file.preferences.sound.volume = volume
        file.save()
        complaints.append(file.take_complaint())
    assert "cannot be saved" in complaints[0] and complaints[1] is None
