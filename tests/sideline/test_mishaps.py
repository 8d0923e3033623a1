"""Ctrl-C, a full disk, a useless cache and a user's own modules each end with one message."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from sideline import first_start
from sideline.namesakes import PACKAGES, check_namesakes

ROOT = Path(__file__).parents[2]
EXPORT = "export game.sideline --events kept.csv"


@pytest.fixture
def while_writing(run, monkeypatch):
    """Runs a command whose file is half written when `mishap` is called."""
    sample = ROOT / "tests/sim_core/recording/format-1.sideline"
    Path("game.sideline").write_bytes(sample.read_bytes())
    Path("kept.csv").write_text("old")

    def export(mishap):
        def write_csv(_, file, *__, **___):
            file.write(b"half")
            mishap()

        monkeypatch.setattr("pyarrow.csv.write_csv", write_csv)
        status, _, errors = run(EXPORT)
        assert sorted(path.name for path in Path().iterdir()) == ["game.sideline", "kept.csv"]
        assert Path("kept.csv").read_text() == "old"
        return status, errors

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield export
    signal.signal(signal.SIGINT, usual)


def press_ctrl_c():
    signal.raise_signal(signal.SIGINT)


def press_it_in_a_library():
    try:
        press_ctrl_c()
    except KeyboardInterrupt:
        raise SystemError("returned a result with an exception set") from None


@pytest.mark.parametrize("press", [press_ctrl_c, press_it_in_a_library])
def test_ctrl_c_stops_a_command_and_keeps_the_old_file(while_writing, press):
    assert while_writing(press) == (1, "Stopped.\n")


def test_a_full_disk_names_the_file_and_keeps_the_old_one(while_writing):
    def fill_the_disk():
        raise OSError(errno.ENOSPC, "Error writing bytes")

    status, errors = while_writing(fill_the_disk)
    assert status == 1
    assert errors.startswith(f"kept.csv: {os.strerror(errno.ENOSPC)}. Make room")


def test_a_cache_that_cannot_be_written_is_named_and_no_child_compiles_for_it(
    tmp_path, monkeypatch, capsys
):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SIDELINE_CACHE", str(tmp_path / "file" / "cache"))
    monkeypatch.setattr("tools.sports.is_compiled", lambda _: False)
    first_start.compile_game("soccer")
    (notice,) = capsys.readouterr().err.splitlines()
    assert "cannot be written" in notice and "SIDELINE_CACHE" in notice


def test_a_users_own_packages_do_not_disturb_python_m(tmp_path):
    for name in PACKAGES:
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong one')")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "sideline", "--help"]
    shown = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
    assert "Watch and play:\n  watch " in shown


def test_a_script_is_told_which_of_its_modules_hides_ours(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "models")
    (tmp_path / "models").mkdir()  # a folder of data hides nothing
    check_namesakes()
    (tmp_path / "models" / "__init__.py").touch()
    with pytest.raises(ImportError, match=r"models: has the name of Sideline's own package"):
        check_namesakes()
