import json
import os
import subprocess
import sys

import pytest

from sideline.designing import open_designer
from sim_core.errors import InputError, SidelineError
from strategies.bundled import DEFENCES, PLAYBOOKS, ROSTERS
from strategies.check import check_file
from tools.designer.model import disk, library, storage
from tools.designer.model.drafts import Drafts, read_draft
from tools.designer.model.problems import remarks_on

HEAD = "# Ours.\nformat: 1\nsport: basketball\nname: Owls # for now\n"
TABLE = DEFENCES.find("man-to-man").read_text("utf-8")
EDITED = TABLE + "# edited\n"
LINKED = HEAD + "defence: {table: zone.csv}\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs modes and links")


def written(path, text=HEAD):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
    return path


@pytest.fixture
def with_table(tmp_path):
    written(tmp_path / "zone.csv", TABLE)
    return storage.opened(written(tmp_path / "owls.yaml", LINKED))


@pytest.mark.parametrize("name", PLAYBOOKS.names())
def test_opening_and_saving_a_bundled_strategy_changes_no_byte(name, tmp_path):
    document = storage.opened(name)
    assert document.path is None
    storage.save(document, tmp_path / "mine.yaml")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [PLAYBOOKS.find(name).read_bytes()]


def test_a_json_file_is_known_by_its_suffix_in_either_case(tmp_path):
    storage.save(storage.blank("soccer"), tmp_path / "MINE.JSON")
    assert json.loads((tmp_path / "MINE.JSON").read_text())["sport"] == "soccer"


def test_nothing_is_saved_among_the_bundled_files():
    with pytest.raises(InputError, match="Sideline's own"):
        disk.check_replaceable(PLAYBOOKS.find("flex"))


def test_work_that_breaks_the_rules_is_saved_and_reopened_with_its_comments(tmp_path):
    document = storage.opened(written(tmp_path / "owls.yaml"))
    document.put(("transitions",), [{"from": "Nowhere"}])
    storage.save(document)
    assert not document.is_changed
    assert document.path.read_text().startswith(HEAD)
    assert storage.opened(document.path).data == document.data


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not a strategy"),
        ("name: [", "not valid YAML"),
        ("format: 2\nsport: soccer", "format '2' is not known"),
        ("format: 1\nsport: chess", "'chess' is not known"),
        (HEAD + "name: Again", "already given on line 4"),
    ],
)
def test_what_is_no_strategy_is_refused_by_name(tmp_path, text, said):
    with pytest.raises(InputError, match=f"odd.yaml.*{said}"):
        storage.opened(written(tmp_path / "odd.yaml", text))


@posix
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    file, link = written(tmp_path / "real" / "owls.yaml"), tmp_path / "link.yaml"
    file.chmod(0o640)
    link.symlink_to(file)
    document = storage.opened(link)
    document.put(("name",), "Larks")
    storage.save(document)
    assert link.is_symlink()
    assert "Larks # for now" in file.read_text()
    assert file.stat().st_mode & 0o777 == 0o640


def test_a_full_disk_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    document = storage.opened(written(tmp_path / "owls.yaml"))
    document.put(("name",), "Larks")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        storage.save(document)
    assert [path.read_text() for path in tmp_path.iterdir()] == [HEAD]
    assert document.is_changed


def test_a_file_that_appears_at_a_new_path_is_not_written_over(tmp_path):
    document = storage.asked_for(str(tmp_path / "short-corners.yaml"), "soccer")
    assert document.data == {"format": "1", "sport": "soccer", "name": "Short corners"}
    written(document.path)
    with pytest.raises(storage.ChangedOnDiskError):
        storage.save(document)


@pytest.mark.parametrize(
    ("file", "sport", "said"),
    [
        ("hornz", None, "Did you mean 'horns'"),
        ("no/such/folder.yaml", None, "there is no folder"),
        (None, "chess", "basketball, soccer"),
    ],
)
def test_the_command_line_is_checked(file, sport, said):
    with pytest.raises(InputError, match=said):
        storage.asked_for(file, sport)


def test_an_edited_bundled_table_gets_a_free_file_and_undo_leaves_it_again(tmp_path):
    strangers = written(tmp_path / "owls-defence.csv", "not ours")
    document = storage.opened(
        written(tmp_path / "owls.yaml", LINKED.replace("zone.csv", "man-to-man"))
    )
    document.attach("man-to-man", EDITED)
    assert storage.save(document) == ["owls-defence-2.csv"]
    assert storage.opened(document.path).get("defence", "table") == "owls-defence-2.csv"
    assert (tmp_path / "owls-defence-2.csv").read_text("utf-8") == EDITED
    assert strangers.read_text() == "not ours"
    document.attach("owls-defence-2.csv", EDITED + "# again\n")
    assert storage.save(document) == []
    document.undo()
    document.undo()
    assert document.get("defence", "table") == "man-to-man"


def test_its_own_table_is_saved_in_place_and_undo_reaches_back_past_the_save(with_table, tmp_path):
    with_table.attach("zone.csv", EDITED)
    storage.save(with_table)
    assert (tmp_path / "zone.csv").read_text("utf-8") == EDITED
    with_table.undo()
    storage.save(with_table)
    assert (tmp_path / "zone.csv").read_text("utf-8") == TABLE


def test_a_table_from_a_spreadsheet_keeps_its_mark_and_line_endings(tmp_path):
    table = written(tmp_path / "zone.csv", "\ufeff" + TABLE.replace("\n", "\r\n"))
    before, document = table.read_bytes(), storage.opened(written(tmp_path / "owls.yaml", LINKED))
    document.attach("zone.csv", EDITED)
    storage.save(document)
    assert table.read_bytes() == before + b"# edited\r\n"


@pytest.mark.parametrize(("other", "text"), [("larks.yaml", LINKED), ("zone.csv", TABLE + "# his")])
def test_a_table_that_another_uses_or_has_changed_is_left_alone(with_table, tmp_path, other, text):
    written(tmp_path / other, text)
    before = (tmp_path / "zone.csv").read_bytes()
    with_table.attach("zone.csv", EDITED)
    assert storage.save(with_table) == ["owls-defence.csv"]
    assert (tmp_path / "zone.csv").read_bytes() == before


def test_linked_files_follow_a_strategy_to_another_folder(with_table, tmp_path):
    roster = written(tmp_path / "club" / "squad.csv", ROSTERS.find("nba").read_text("utf-8"))
    strangers = written(tmp_path / "away" / "zone.csv", "not ours")
    with_table.put(("roster",), "club\\squad.csv")
    assert storage.save(with_table, tmp_path / "away" / "owls.yaml") == ["zone-2.csv", "squad.csv"]
    assert check_file(with_table.path).playable
    assert (strangers.read_text(), roster.exists()) == ("not ours", True)
    with_table.undo()
    assert with_table.get("defence", "table") == "zone-2.csv"


def test_renaming_reaches_the_open_document_and_keeps_its_changes(tmp_path):
    document = storage.opened(written(tmp_path / "owls.yaml"))
    document.put(("team", "short"), "OWL")
    written(tmp_path / "taken.yaml")
    with pytest.raises(InputError, match="already a file"):
        library.rename(document.path, "Taken", document)
    path = library.rename(document.path, 'Bob\'s "A": #1', document)
    assert [item.name for item in library.listed(tmp_path, [])].count('Bob\'s "A": #1') == 1
    assert (path.name, document.is_changed) == ("bob-s-a-1.yaml", True)
    storage.save(document)
    assert storage.opened(path).data == document.data


def test_a_duplicate_has_its_own_name_in_the_form_of_the_original(tmp_path):
    file = written(tmp_path / "one.json", '{"format": 1, "sport": "soccer", "name": "One"}')
    copy = library.duplicate(file, "One")
    assert (copy.name, copy.read_text()) == ("one-2.json", file.read_text())
    assert library.item_for(copy)[1:3] == ("One", "soccer")


def test_the_remarks_are_those_of_the_check(tmp_path):
    document = storage.opened(written(tmp_path / "owls.yaml"))
    for ball in (1, 9):
        document.put(("maps", "Top"), {"reward": 1, "ball": ball, "roles": {1: {"at": 5j}}})
        storage.save(document)
        (remark,), (problem,) = (
            remarks_on(document.version, None),
            check_file(document.path).problems,
        )
        assert (remark.message, remark.is_warning) == (problem.message, ball == 1)
        assert remark.place[:2] == ("maps", "Top")


def test_a_draft_is_offered_only_once_its_designer_has_died(with_table, tmp_path):
    folder = tmp_path / "drafts"
    with_table.attach("zone.csv", EDITED)
    mine, other = Drafts(folder), Drafts(folder)
    mine.keep(with_table)
    assert not list(other.left_behind())
    mine.release()
    (path,) = other.left_behind()
    recovered = other.recover(path)
    with pytest.raises(InputError, match="another designer"):
        mine.recover(path)
    for part in ("version", "path", "origin"):
        assert getattr(recovered, part) == getattr(with_table, part)
    assert recovered.is_changed
    other.drop()
    assert not list(folder.iterdir())


@posix
def test_a_killed_process_lets_go_of_its_draft(tmp_path):
    drafts = Drafts(tmp_path)
    drafts.keep(storage.blank("soccer"))
    lock = drafts._own[1].fileno()
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, pass_fds=[lock]) as heir:
        drafts.release()
        assert not list(drafts.left_behind())
        heir.kill()
    assert len(list(drafts.left_behind())) == 1


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2}', "[" * 5000])
def test_a_damaged_draft_is_named_and_left(tmp_path, text):
    with pytest.raises(InputError, match=r"old\.json: this draft is damaged"):
        read_draft(written(tmp_path / "old.json", text))


def test_with_no_display_the_designer_says_so_and_makes_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr("sideline.designing.has_display", lambda: False)
    with pytest.raises(SidelineError, match="no display"):
        open_designer(str(tmp_path / "new.yaml"), None, (800, 600))
    assert not list(tmp_path.iterdir())
