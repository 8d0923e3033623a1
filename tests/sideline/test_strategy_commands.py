import json
import os
from itertools import permutations
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from sideline.commands.strategy import check, plan, schema
from sim_core.errors import InputError
from strategies import json_schema
from tests.strategies.samples import HEADING, SMALL, changed, written


def run(*arguments):
    app = typer.Typer()
    app.command()(check)
    app.command()(plan)
    app.command()(schema)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def worked_example():
    path = Path(os.environ.get("SIDELINE_TEST_DATA", "")).parent / "examples/worked-example.yaml"
    if not path.is_file():
        pytest.skip("needs SIDELINE_TEST_DATA")
    return path


@pytest.mark.parametrize(
    ("options", "probabilities"),
    [((), (0.5083, 0.3706, 0.1211)), (("--experience", 0), (0.2196, 0.1601, 0.6203))],
)
def test_the_worked_example_has_its_probabilities(worked_example, options, probabilities):
    plays = json.loads(run("plan", worked_example, "--from", "S0", "--json", *options).stdout)[
        "plays"
    ]
    assert [play["maps"][1:] for play in plays] == [["S1", "S3"], ["S1", "S4"], ["S2", "S5"]]
    assert [play["score"] for play in plays] == pytest.approx([0.144, 0.105, 0.0343])
    assert [play["probability"] for play in plays] == pytest.approx(probabilities, abs=5e-5)
    assert run("check", worked_example).stderr == ""


def test_plan_explains_each_opening_and_leaves_names_alone(tmp_path):
    text = run("plan", written(tmp_path, SMALL.replace("Top", "'[red]Top'"))).stdout
    assert "100.00% 100.00% 100.00%      0.56  [red]Top > Rim" in text


def test_plan_keeps_to_the_plays_of_a_phase(tmp_path):
    path = written(tmp_path, SMALL + "phases: {Late: {when: {period: 4}, without: [Rim]}}\n")
    assert "Top > Rim" in run("plan", path, "--phase", "default").stdout
    assert run("plan", path, "--phase", "Late").stdout == "The phase Late allows no play.\n"
    with pytest.raises(InputError, match="Did you mean 'Late'"):
        run("plan", path, "--phase", "late")


def test_plan_from_a_dead_end_has_no_plays(tmp_path):
    path = written(tmp_path, SMALL)
    assert json.loads(run("plan", path, "--from", "Rim", "--json").stdout)["plays"] == []
    assert "No transition leaves Rim" in run("plan", path, "--from", "Rim").stdout


@pytest.mark.parametrize(
    ("options", "words"),
    [(("--from", "top"), "Did you mean 'Top'"), (("--experience", "nan"), "Give 0 to 1")],
)
def test_plan_refuses_bad_options(tmp_path, options, words):
    with pytest.raises(InputError, match=words):
        run("plan", written(tmp_path, SMALL), *options)


def test_plan_samples_a_graph_with_too_many_plays(tmp_path):
    maps = "".join(f"  {n}: {{reward: 0.5, ball: 1, roles: {{}}}}\n" for n in range(10))
    steps = "".join(f"  - {{from: {a}, to: {b}, risk: 0}}\n" for a, b in permutations(range(10), 2))
    path = written(tmp_path, f"{HEADING}maps:\n{maps}transitions:\n{steps}")
    answer = json.loads(run("plan", path, "--from", 0, "--json").stdout)
    assert answer["exact"] is False
    chances = [play["probability"] for play in answer["plays"]]
    assert chances == pytest.approx([1 / 362_880] * 20)  # 9! plays, all alike


def test_check_passes_a_file_with_warnings(tmp_path):
    path = changed(tmp_path, "speed: 3", "speed: 15")
    result = run("check", path, "man-to-man")
    assert result.exit_code == 0
    assert result.stderr.startswith(f"{path}:23: warning: ")
    assert result.stdout.splitlines() == [
        f"{path}: a valid strategy, with 1 warning",
        "man-to-man: a valid defence table",
    ]


def test_check_reports_every_broken_file(tmp_path):
    with pytest.raises(InputError, match=r"team\.yaml:20: .*\n.*zone\.csv:1: "):
        run("check", changed(tmp_path, "0.2", ".nan"), written(tmp_path, "", "zone.csv"))


def test_schema_prints_the_committed_file():
    assert json.loads(run("schema").stdout) == json.loads(json_schema.FILE.read_bytes())
