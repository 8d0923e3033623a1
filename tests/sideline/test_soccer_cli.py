"""Short soccer matches through the command and the API."""

import json

from pyarrow import csv

import sideline
from sideline.sources import open_booking
from tests.sideline.test_cli import python

KEYS = (
    "goals shots shots_on_target passes passes_completed fouls corners throw_ins goal_kicks "
    "offsides yellow_cards red_cards penalties"
)
RESTARTS = {"throw_in", "goal_kick", "corner", "free_kick", "indirect_free_kick", "penalty"}


def test_a_saved_match_exports_tables_that_agree_with_its_figures(run):
    status, out, _ = run("simulate soccer --minutes 2 --out a.sideline --json")
    season = json.loads(out)
    assert (status, season["sport"], season["rules"]) == (0, "soccer", "ifab")
    figures = season["matches"][0]["home"]
    assert list(figures) == KEYS.split()
    assert run("export a.sideline --events e.csv")[0] == 0

    rows = [row for row in csv.read_csv("e.csv").to_pylist() if row["team"] == "home"]
    passes = [row for row in rows if row["type"] == "pass" and row["detail"] not in RESTARTS]
    assert len(passes) == figures["passes"] > 0
    assert sum(row["outcome"] == "complete" for row in passes) == figures["passes_completed"]
    assert sum(row["type"] == "shot" for row in rows) == figures["shots"]
    first_frame = sideline.load("a.sideline").tracking().slice(0, 23)["team"].to_pylist()
    assert first_frame == ["home"] * 11 + ["away"] * 11 + ["ball"]


def test_a_knockout_match_always_has_a_winner(run):
    results = sideline.simulate_many("soccer", 3, minutes=0.25, knockout=True)
    assert {result.winner for result in results} <= {0, 1}
    assert all(bool(r.shoot_out) == (r.home.goals == r.away.goals) for r in results)
    status, out, _ = run("simulate soccer --rules five --minutes 0.25 --knockout --matches 2")
    assert status == 0 and "on penalties" in out and "draws" not in out


def test_a_spectator_gets_two_different_strategies():
    header = open_booking("soccer", away="possession", rules="five").recording.header
    assert header.rules == "five"
    assert header.home.strategy != header.away.strategy


def test_soccer_loads_neither_basketballs_engine_nor_panda3d():
    script = """
import sys, sideline
print(sideline.simulate("soccer", minutes=0.25).duration > 30)
print("panda3d" in sys.modules, "sim_core.basketball.step" in sys.modules)
"""
    assert python("-c", script).split() == ["True", "False", "False"]
