import json
import re
from pathlib import Path

import pytest

import sideline


@pytest.fixture(scope="module")
def game():
    return sideline.simulate("basketball", home="horns", away="motion", minutes=0.75)


def test_the_structure_needs_no_recording(run):
    code, out, _ = run("analyze --strategy horns")
    assert code == 0
    assert "Zipper catch" in out
    assert "Deviation" not in out


def test_the_command_prints_what_the_function_returns(run, game):
    game.save("game.sideline")
    code, out, _ = run("analyze game.sideline --strategy horns --json")
    assert code == 0
    assert json.loads(out) == sideline.analyze(game, strategy="horns").model_dump(mode="json")
    _, out, _ = run("analyze game.sideline --strategy horns")
    assert all(word in out for word in ("Plays", "Risks", "Rewards", "Deviation", "Application"))


def test_a_bare_tracking_table_shows_the_same_plays(game, tmp_path):
    def completed(*match):
        (team,) = sideline.analyze(*match, strategy="horns", team="home").teams
        return {play.name for play in team.plays if play.completions}

    game.export(tracking=tmp_path / "tracking.parquet")
    assert len(completed(game)) >= 2
    assert completed(tmp_path / "tracking.parquet") == completed(game)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("game.sideline --strategy press", "game.sideline: is basketball"),
        ("game.sideline --strategy horns --team nobody", "game.sideline: has no team"),
        ("gone.sideline --strategy horns", "gone.sideline"),
        ("--strategy horns --team home", "needs a match"),
    ],
)
def test_bad_input_is_refused(run, game, line, words):
    game.save("game.sideline")
    code, _, err = run(f"analyze {line}")
    assert code == 2
    assert words in err


def test_the_manuals_example_runs(capsys):
    page = (Path(__file__).parents[2] / "docs/analysis.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("In no play for")
