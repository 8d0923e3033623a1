"""`import` and `detect`, and real matches in the other commands and in Python."""

import json
from pathlib import Path

import numpy as np
import pytest

import sideline
from game import viewer
from sideline import Game
from sideline.sources import open_booking
from sim_core.recording.file import load_recording
from tests.game.matches import frames, header, recorded
from tests.tools.importing.tables import EVENTS, TRACKING
from tools.detection.soccer import Settings
from tools.importing.detector_settings import settings_from
from tools.sports import SPORTS


@pytest.fixture(scope="module")
def games():
    """Into the second period, where the positions jump."""
    matches = {sport: open_booking(sport, minutes=0.25).source for sport in SPORTS}
    for match in matches.values():
        while not (match.recording.events["period"] == 2).any():
            match.extend_to(match.recording.duration + 5)
    return {sport: Game(match.recording) for sport, match in matches.items()}


@pytest.fixture
def tables(games, tmp_path):
    games["soccer"].export(tracking=tmp_path / "t.csv", events=tmp_path / "e.csv")


def in_order(game):
    return game.tracking().sort_by([(name, "ascending") for name in ("time", "team", "player")])


@pytest.mark.parametrize("suffix", [".csv", ".parquet"])
@pytest.mark.parametrize("sport", ["basketball", "soccer"])
def test_export_then_import_returns_the_same_positions(games, tmp_path, sport, suffix):
    games[sport].export(tracking=tmp_path / f"t{suffix}")
    again = sideline.import_match(tmp_path / f"t{suffix}")
    before, after = in_order(games[sport]), in_order(again)
    assert after.drop(["x", "y", "z"]).equals(before.drop(["x", "y", "z"]))
    for axis in "xyz":
        np.testing.assert_allclose(after[axis], before[axis], rtol=0, atol=0.01)
    assert not again.warnings


def test_robots_are_exported_at_their_true_size_and_an_unseen_ball_not_at_all():
    match, bodies = frames(1)
    match["ball_unseen"][1:] = 1
    table = Game(recorded(match, bodies, cast=header().model_copy(update={"scale": 4}))).tracking()
    rows = table.to_pylist()
    assert [row["x"] for row in rows if row["team"] == "ball"] == [-5.5 / 4]
    assert rows[0]["x"] == -5 / 4


def test_import_writes_a_recording_and_says_what_it_found(run, tables):
    status, out, errors = run("import e.csv t.csv --home-name Köln --out a.sideline")
    assert status == 0 and load_recording(Path("a.sideline")).header.home.name == "Köln"
    assert "Köln" in out and "11 and 11 players" in out and "with the source's" in out
    assert "Reading t.csv" in errors and "Wrote a.sideline" in errors
    assert "from positions" in run("import e.csv t.csv --ignore-events --out a.sideline")[1]


def test_the_end_that_home_attacks_can_be_given(games, tables, tmp_path):
    turned = sideline.import_match(tmp_path / "t.csv", home_attacks="left", smoothing=0)
    before = in_order(games["soccer"])["x"].to_numpy()
    np.testing.assert_allclose(in_order(turned)["x"], -before, atol=0.01)


def test_watch_and_export_import_a_cut_off_table_and_warn(run, tables, monkeypatch):
    Path("cut.csv").write_bytes(Path("t.csv").read_bytes()[:-10])
    shown = []
    monkeypatch.setattr(viewer, "watch", lambda opener, *_, **__: shown.append(opener.take()))
    for line in ("watch cut.csv e.csv", "export cut.csv --events found.csv"):
        status, _, errors = run(line)
        assert status == 0 and "Warning: cut.csv is cut off" in errors
    assert shown[0].recording.header.origin and "cut off" in shown[0].warnings[0]
    assert ",pass," in Path("found.csv").read_text()


def test_detect_scores_and_its_settings_are_read_again(run, tables, monkeypatch):
    monkeypatch.setattr("tools.detection.tuning.RANGES", {"vicinity": (1.0,)})
    status, out, _ = run("detect t.csv e.csv --set vicinity=0,01 --tune s.yaml --json")
    result = json.loads(out)
    assert status == 0 and result["scores"]["passes"]["true"] == Path("e.csv").read_text().count(
        ",pass,"
    )
    assert settings_from(Path("s.yaml"), {}) == Settings(**result["settings"])
    assert settings_from(Path("s.yaml"), {"Min-Turn": "8"}).min_turn == 8


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("import t.csv --out t.csv", ".sideline"),
        ("import absent.csv --out a.sideline", "absent.csv: No such file"),
        ("import t.csv --format tabel --out a.sideline", "Choose from"),
        ("import t.csv --sport golf --out a.sideline", "soccer"),
        ("import t.csv --home-attacks up --out a.sideline", "right (+x)"),
        ("import t.csv --smoothing nan --out a.sideline", "from 0 for none"),
        ("import t.csv --set vicinity --out a.sideline", "a name and a value"),
        ("import t.csv --set vicinty=1 --out a.sideline", "Did you mean 'vicinity'?"),
        ("import t.csv --settings s.yaml --out a.sideline", "s.yaml:3: vicinity cannot be '-1'"),
        ("import t.csv --settings e.csv --out a.sideline", "not a file of the detector's"),
        ("detect t.csv", "no passes or shots to score against"),
        ("detect t.csv e.csv --tune mine.yaml", "holds something other than settings"),
        ("export t.csv e.csv --events e.csv", "would be lost"),
        ("watch e.csv", "has events but no positions"),
        ("watch soccer t.csv", "cannot follow soccer"),
    ],
)
def test_bad_input_exits_2_with_the_mend_and_changes_nothing(run, tmp_path, line, says):
    files = {"t.csv": TRACKING, "e.csv": EVENTS, "mine.yaml": "format: 1"}
    files["s.yaml"] = "format: 1\ndetector:\n  vicinity: -1\n"
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    status, out, errors = run(line)
    assert (status, out) == (2, "") and says in errors
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files
