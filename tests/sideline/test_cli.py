"""The command, as a user's shell meets it."""

import json
import os
import re
import subprocess
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from pyarrow import csv, parquet

import sideline
from game.overlays.basketball.time_outs import time_outs_left
from game.playback import Playback
from sideline.sources import open_booking
from sim_core.recording.events import Kind
from sim_core.recording.file import load_recording
from sim_core.recording.moment import moment_at

ROOT = Path(__file__).parents[2]
KEYS = "points fga fgm fg3a fg3m fta ftm oreb dreb assists steals blocks turnovers fouls passes"


def python(*arguments):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.check_output([sys.executable, *arguments], env=environment, text=True)


def test_simulate_prints_json_alone(run):
    status, out, _ = run("simulate basketball --minutes 1 --matches 3 --seed 5 --json")
    season = json.loads(out)
    assert (status, season["sport"], season["rules"]) == (0, "basketball", "nba")
    assert [match["seed"] for match in season["matches"]] == [5, 6, 7]
    assert list(season["matches"][0]["home"]) == KEYS.split()
    assert season["matches"][0]["simulated_seconds"] > 240


@pytest.fixture(scope="module")
def another_process():
    script = """
import sys, sideline, sideline.cli
print("numba" in sys.modules)
game = sideline.simulate("basketball", home="motion", away="horns", minutes=1, seed=4)
game.tracking()
print("panda3d" in sys.modules, "sim_core.soccer.step" in sys.modules, game.digest)
"""
    return python("-c", script).split()


def test_the_digest_is_the_same_in_another_process_and_when_watched(run, another_process):
    line = "simulate basketball --home motion --away horns --minutes 1 --seed 4 --json"
    (headless,) = json.loads(run(line)[1])["matches"]
    playback = Playback(open_booking("basketball", seed=4, minutes=1).source, speed=16)
    while not playback.at_end:
        playback.advance(0.031)
    assert playback.recording.digest() == headless["digest"] == another_process[-1]


def test_results_do_not_depend_on_the_number_of_jobs():
    one, two = (sideline.simulate_many("basketball", 12, minutes=0.5, jobs=jobs) for jobs in (1, 2))
    assert [result.digest for result in one] == [result.digest for result in two]
    assert len({result.digest for result in one}) == 12


def test_headless_work_loads_no_panda3d_and_help_no_numba(another_process):
    assert another_process[:3] == ["False"] * 3


def test_a_saved_game_exports_tables_that_agree_with_its_box_score(run):
    box = json.loads(run("simulate basketball --minutes 4 --out a.sideline --json")[1])["matches"][
        0
    ]
    assert run("export a.sideline --tracking t.parquet --events e.csv")[0] == 0
    assert sideline.load("a.sideline").digest == box["digest"]

    rows = csv.read_csv("e.csv").to_pylist()
    shots = [row for row in rows if (row["type"], row["team"]) == ("shot", "home")]
    assert len(shots) == box["home"]["fga"] + box["home"]["fta"]
    assert (
        sum(row["points"] for row in shots if row["outcome"] == "scored") == box["home"]["points"]
    )
    assert {row["outcome"] for row in rows if row["type"] == "pass"} == {"complete", "incomplete"}

    tracking = parquet.read_table("t.parquet")
    first = tracking.slice(0, 12).to_pydict()
    assert tracking.column_names == ["time", "period", "team", "player", "x", "y", "z", "live"]
    assert first["team"] == ["home"] * 5 + ["away"] * 5 + ["ball", "home"]
    assert (first["player"][10], first["time"][11], first["live"][0]) == (None, 0.04, 0)


@pytest.mark.parametrize("rules", ["nba", "fiba"])
def test_one_game_has_player_lines_that_agree_with_its_frames(run, rules):
    line = f"simulate basketball --rules {rules} --minutes 3 --out a.sideline --json"
    match, game = json.loads(run(line)[1])["matches"][0], sideline.load("a.sideline")
    assert match["players"] == [asdict(player) for player in game.players()]
    frames = load_recording(Path("a.sideline")).frames()
    ticked = np.maximum(-np.diff(frames.match["game_clock"]), 0)
    seconds = ticked @ frames.bodies["present"][:-1]
    filmed = seconds[[*range(5), *range(13, 20), *range(5, 10), *range(20, 27)]] / 60
    assert [player.minutes for player in game.players()] == pytest.approx(filmed, abs=0.03)
    home = [player for player in game.players() if player.team == "home"]
    margin = match["home"]["points"] - match["away"]["points"]
    assert sum(player.points for player in home) == match["home"]["points"]
    assert sum(player.plus_minus for player in home) == 5 * margin
    _, rows = np.unique(game.tracking()["time"], return_counts=True)
    assert rows.max() == 11


@pytest.mark.parametrize("rules", ["nba", "fiba"])
def test_the_score_bug_counts_time_outs_as_the_officials_do(rules):
    recording = open_booking("basketball", rules=rules, minutes=4).source.play_out()
    called = recording.events[recording.events["kind"] == Kind.TIME_OUT]
    assert len(called)
    for event in called:
        moments = (moment_at(recording, event["time"] + shift) for shift in (-0.001, 0.1))
        shown = [time_outs_left(recording, moment, event["team"]) for moment in moments]
        assert shown == [event["value"] + 1, event["value"]]


def test_a_team_name_stays_text_in_the_box_score(run):
    Path("s.yaml").write_text("{format: 1, sport: basketball, name: '[bold]Zoë[/x]'}", "utf-8")
    for options in ("", "--matches 2"):
        status, out, _ = run(f"simulate basketball --minutes 0.25 --home s.yaml {options}")
        assert status == 0 and "[bold]Zoë[/x]" in out


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("simulate baskeball", "Did you mean basketball"),
        ("simulate basketball --rules street", "Choose from: nba"),
        ("simulate soccer --rules nba", "Choose from: ifab, five"),
        ("simulate basketball --knockout", "Leave out --knockout"),
        ("simulate soccer --away horns", "horns: this strategy is for basketball"),
        ("render basketball --home possession --at 1 --out a.png", "or one of: motion, horns"),
        ("render SAMPLE --knockout --at 1 --out a.png", "cannot be changed by --knockout"),
        ("bench --sport socer", "Did you mean soccer"),
        ("simulate basketball --minutes nan", "Give 0.25 to 60"),
        ("simulate basketball --seed -1", "whole number from 0"),
        ("simulate basketball --home horn", "horns"),
        ("simulate basketball --out game.yaml", "game.sideline"),
        ("simulate basketball --out absent/a.sideline", "no folder absent"),
        ("simulate basketball --matches 2 --out a.sideline", "one game"),
        ("export absent.sideline --events e.csv", "absent.sideline: No such file"),
        ("export SAMPLE", "nothing to export"),
        ("export SAMPLE --events e.xlsx", ".csv or .parquet"),
        ("export SAMPLE --events e.csv --tracking e.csv", "its own file"),
        ("render SAMPLE --seed 3 --at 1 --out a.png", "cannot be changed by --seed"),
    ],
)
def test_bad_input_exits_2_with_the_mend_and_writes_nothing(run, tmp_path, line, says):
    sample = tmp_path / "sample.sideline"
    sample.write_bytes((ROOT / "tests/sim_core/recording/format-1.sideline").read_bytes())
    status, out, errors = run(line.replace("SAMPLE", sample.name))
    assert (status, out) == (2, "")
    assert says in errors
    assert list(tmp_path.iterdir()) == [sample]


def test_with_no_display_the_bare_command_prints_a_box_score_and_films(run, monkeypatch, opengl):
    monkeypatch.setattr("game.screen.has_display", lambda: False)
    monkeypatch.setattr("sideline.sources.open_booking", partial(open_booking, minutes=1))
    monkeypatch.setattr("sideline.commands.opening.CLIP_SIZE", (160, 90))
    monkeypatch.setattr("sideline.commands.opening.BEFORE_BASKET_S", 0.2)
    monkeypatch.setattr("sideline.commands.opening.AFTER_BASKET_S", 0.0)
    status, out, _ = run("")
    clip = Path("out/first-game.mp4")
    assert status == 0 and "Final" in out and str(clip.resolve()) in out
    assert clip.stat().st_size > 10_000


def test_bench_counts_what_happened_in_its_games(run):
    status, out, _ = run("bench games --sport basketball --games 2")
    one, two = sideline.simulate_many("basketball", 2, home="motion", away="horns", jobs=1)
    home, away = one.home.points + two.home.points, one.away.points + two.away.points
    assert status == 0
    assert re.search(rf"points +{home / 2:.2f} +{away / 2:.2f}", out)


def test_the_manuals_python_example_runs(run, capsys):
    page = (ROOT / "docs/python.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "shots" in capsys.readouterr().out
    assert sideline.load("game.sideline").duration > 480
    assert all(f"`{name}" in page or f".{name}`" in page for name in sideline.__all__)


def test_check_gives_warnings_or_raises(tmp_path):
    broken = tmp_path / "broken.yaml"
    broken.write_text("format: 1\nsport: basketball\nname: A\nmapps: {}\n")
    assert sideline.check("motion") == []
    with pytest.raises(sideline.InputError, match=r"broken\.yaml:4"):
        sideline.check(broken)
